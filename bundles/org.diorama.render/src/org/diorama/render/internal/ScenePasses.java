package org.diorama.render.internal;

import java.util.List;
import java.util.Set;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.light.EnvironmentMaps;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.mesh.MeshPass;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.render.internal.terrain.PreparedTerrain;
import org.diorama.render.internal.terrain.TerrainPass;
import org.diorama.render.internal.terrain.WaterBody;
import org.diorama.render.internal.terrain.WaterPass;
import org.lwjgl.opengl.GL41C;

/** Draws the scene: its light, the mirror image for water, opaque surfaces, sky, water and transparent ones. */
final class ScenePasses extends CompoundResource {

    private final Device device;
    private final MeshPass meshes;
    private final TerrainPass terrains;
    private final WaterPass water;
    private final OpaquePass opaque;
    private final LightPasses lights;

    ScenePasses(Device device) {
        this.device = device;
        meshes = own(new MeshPass(device));
        terrains = own(new TerrainPass(device));
        water = own(new WaterPass(device));
        opaque = new OpaquePass(meshes, terrains);
        lights = own(new LightPasses(device, opaque));
    }

    /**
     * Fills the picture's depth, and the scene's target with light. A debug view fills the finished picture instead.
     */
    void draw(Picture picture) {
        FrameInputs inputs = picture.inputs();
        Targets targets = picture.targets();
        PassCamera camera = picture.camera();
        // This keeps the GPU busy while instances are uploaded and the light is prepared.
        clearDepth(targets.scene());
        meshes.update(inputs.batchesAndCover());
        terrains.update(inputs.grounds());
        if (DebugViews.shows(picture.view().mode())) {
            new DebugViews(picture, meshes, terrains).draw();
            return;
        }
        List<WaterBody> waters = WaterBody.seen(inputs.grounds(), camera);

        LightPasses.Lit lit = lights.light(picture, !waters.isEmpty());
        boolean hasSecondary =
                !waters.isEmpty() || inputs.batchesAndCover().stream().anyMatch(Batch::isSeeThrough);
        Lighting secondary = hasSecondary ? lit.secondary().get() : Lighting.NONE;
        GL41C.glEnable(GL41C.GL_DEPTH_TEST);
        device.reverseDepth(true);
        double mirrorLevel = Double.NaN;
        if (!waters.isEmpty() && waters.get(0).level() < camera.position().y() && !picture.isFastDraft()) {
            mirrorLevel = waters.get(0).level();
            clearDepth(targets.mirror());
            drawOpaqueAndSky(lit, targets.mirror(), camera.mirrored(mirrorLevel), secondary);
            GL41C.glEnable(GL41C.GL_CLIP_DISTANCE0);
            meshes.drawSeeThrough(seen(inputs.batches()), camera.mirrored(mirrorLevel), secondary, null);
            GL41C.glDisable(GL41C.GL_CLIP_DISTANCE0);
        }
        drawOpaqueAndSky(lit, targets.scene(), camera, lit.direct());
        targets.scene().copyTo(picture.depth(), Format.DEPTH);
        drawWater(picture, waters, mirrorLevel, secondary);
        targets.scene().bind();
        meshes.drawSeeThrough(seen(inputs.batchesAndCover()), camera, secondary, () -> {
            targets.scene().copyTo(targets.behind(), Format.LIGHT);
            targets.scene().bind();
            return targets.behind().texture(Format.LIGHT).mipmapped();
        });
        GL41C.glDisable(GL41C.GL_DEPTH_TEST);
        Lighting voxels = lit.voxels();
        if (voxels != null) {
            lights.drawVoxels(lit, voxels, camera);
        }
    }

    FinishingPasses finishing(Picture picture) {
        return new FinishingPasses(picture, lights.anyTexture());
    }

    /** Draws some of the picture's objects in white, hidden or not. */
    void drawSilhouettes(Picture picture, Set<String> ids) {
        FrameInputs inputs = picture.inputs();
        meshes.drawOutlines(inputs.batches(), ids, picture.camera());
        for (PreparedTerrain ground : inputs.grounds()) {
            if (ids.contains(ground.object().id())) {
                terrains.drawSilhouette(ground, picture.camera(), picture.view().height());
            }
        }
    }

    private static List<Batch> seen(List<Batch> batches) {
        return batches.stream().filter(batch -> !batch.shadowsOnly()).toList();
    }

    private void clearDepth(Target target) {
        target.bind();
        device.reverseDepth(true);
        GL41C.glClear(GL41C.GL_DEPTH_BUFFER_BIT);
        GL41C.glFlush();
    }

    private void drawOpaqueAndSky(LightPasses.Lit lit, Target target, PassCamera camera, Lighting lighting) {
        target.bind();
        if (camera.isMirrored()) {
            GL41C.glEnable(GL41C.GL_CLIP_DISTANCE0);
        }
        opaque.drawInto(target, lit.frame().picture().inputs(), camera, lighting);
        GL41C.glDisable(GL41C.GL_CLIP_DISTANCE0);
        EnvironmentMaps.Backing backing = lights.backing(lit, camera);
        if (!camera.isMirrored()) {
            List<Batch> catchers = lit.frame().picture().inputs().batches().stream()
                    .filter(Batch::shadowsOnly)
                    .toList();
            meshes.drawShadowCatchers(catchers, camera, lighting.and(backing.setUp()));
        }
        backing.draw(device, camera);
    }

    private void drawWater(Picture picture, List<WaterBody> waters, double mirrorLevel, Lighting lighting) {
        Targets targets = picture.targets();
        boolean hasRiver = waters.stream().anyMatch(body -> body.form() == WaterBody.Form.RIVER);
        if (hasRiver) {
            targets.scene().copyTo(targets.behind(), Format.LIGHT);
        }
        Texture solids = hasRiver ? targets.behind().texture(Format.LIGHT) : lights.anyTexture();
        Texture mirror = Double.isNaN(mirrorLevel)
                ? lights.anyTexture()
                : targets.mirror().texture(Format.LIGHT).smooth();
        targets.scene().bind();
        water.draw(
                waters,
                picture.camera(),
                lighting,
                (body, program) -> picture.applyDepth(program)
                        .set("mirrorImage", mirror)
                        .set("hasMirrorImage", body.level() == mirrorLevel)
                        .set("solidsImage", solids));
    }
}
