package org.diorama.render.internal;

import java.util.List;
import java.util.Set;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Resource;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.light.Camera;
import org.diorama.render.internal.light.Lighting;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.mesh.MeshPass;
import org.diorama.render.internal.terrain.Ground;
import org.diorama.render.internal.terrain.Pool;
import org.diorama.render.internal.terrain.TerrainPass;
import org.lwjgl.opengl.GL41C;

/** Draws the scene: its light, the mirror image for water, solids, sky, water, what is see-through, and the finish. */
final class ScenePasses implements Resource {
    private static final Shader WATER = new Shader("water.vert", "water.frag", "");

    private final Device device;
    private final MeshPass meshes;
    private final TerrainPass terrains;
    private final Solids solids;
    private final LightPasses lights;

    ScenePasses(Device device) {
        this.device = device;
        meshes = new MeshPass(device);
        terrains = new TerrainPass(device);
        solids = new Solids(meshes, terrains);
        lights = new LightPasses(device, solids);
    }

    /** Fills the picture's depth and picture targets. */
    void draw(Picture picture) {
        FrameInputs inputs = picture.inputs();
        Targets targets = picture.targets();
        Camera camera = picture.camera();
        meshes.update(inputs.batches());
        terrains.update(inputs.grounds());
        if (DebugViews.shows(picture.view().mode())) {
            new DebugViews(picture, meshes, terrains).draw();
            return;
        }
        List<Pool> pools = Pool.seen(inputs.grounds(), camera);
        // This keeps the GPU busy while the light is prepared.
        clearDepth(targets.scene());
        LightPasses.Lit lit = lights.light(picture, !pools.isEmpty());
        boolean hasAside = !pools.isEmpty() || inputs.batches().stream().anyMatch(Batch::isBlended);
        Lighting aside = hasAside ? lit.aside().get() : Lighting.NONE;
        GL41C.glEnable(GL41C.GL_DEPTH_TEST);
        device.reverseDepth(true);
        double mirrorLevel = Double.NaN;
        if (!pools.isEmpty() && pools.get(0).level() < camera.position().y() && !picture.isHurried()) {
            mirrorLevel = pools.get(0).level();
            clearDepth(targets.mirror());
            drawSolidsAndSky(lit, targets.mirror(), camera.mirrored(mirrorLevel), aside);
            GL41C.glEnable(GL41C.GL_CLIP_DISTANCE0);
            meshes.drawBlended(inputs.batches(), camera.mirrored(mirrorLevel), aside);
            GL41C.glDisable(GL41C.GL_CLIP_DISTANCE0);
        }
        drawSolidsAndSky(lit, targets.scene(), camera, lit.direct());
        targets.scene().copyTo(targets.depth(), Format.DEPTH);
        if (!pools.isEmpty()) {
            drawWater(picture, pools, mirrorLevel, aside);
        }
        targets.scene().bind();
        meshes.drawBlended(inputs.batches(), camera, aside);
        GL41C.glDisable(GL41C.GL_DEPTH_TEST);
        Lighting voxels = lit.voxels();
        if (voxels != null) {
            lights.drawVoxels(lit, voxels, camera);
        }

        finishing(picture).draw();
    }

    FinishingPasses finishing(Picture picture) {
        return new FinishingPasses(picture, lights.anyTexture());
    }

    /** Draws some of the picture's objects in white, hidden or not. */
    void drawSilhouettes(Picture picture, Set<String> ids) {
        FrameInputs inputs = picture.inputs();
        meshes.drawOutlines(
                inputs.batches().stream()
                        .filter(batch -> ids.contains(batch.id()))
                        .toList(),
                picture.camera());
        for (Ground ground : inputs.grounds()) {
            if (ids.contains(ground.object().id())) {
                terrains.drawSilhouette(ground, picture.camera(), picture.view().height());
            }
        }
    }

    private void clearDepth(Target target) {
        target.bind();
        device.reverseDepth(true);
        GL41C.glClear(GL41C.GL_DEPTH_BUFFER_BIT);
        GL41C.glFlush();
    }

    private void drawSolidsAndSky(LightPasses.Lit lit, Target target, Camera camera, Lighting lighting) {
        target.bind();
        if (camera.isMirrored()) {
            GL41C.glEnable(GL41C.GL_CLIP_DISTANCE0);
        }
        solids.drawInto(target, lit.frame().picture().inputs(), camera, lighting);
        GL41C.glDisable(GL41C.GL_CLIP_DISTANCE0);
        lights.drawBackground(lit, camera);
    }

    private void drawWater(Picture picture, List<Pool> pools, double mirrorLevel, Lighting lighting) {
        Program program = picture.applyDepth(lighting.use(device, WATER, picture.camera()));
        program.set(
                "mirrorImage",
                Double.isNaN(mirrorLevel)
                        ? lights.anyTexture()
                        : picture.targets().mirror().texture(Format.LIGHT).smooth());
        picture.targets().scene().bind();
        GL41C.glEnable(GL41C.GL_BLEND);
        GL41C.glEnable(GL41C.GL_CULL_FACE);
        GL41C.glBlendFunc(GL41C.GL_ONE, GL41C.GL_SRC1_COLOR);
        for (Pool pool : pools) {
            pool.draw(device, program.set("hasMirrorImage", pool.level() == mirrorLevel), picture.camera());
        }
        GL41C.glBlendFunc(GL41C.GL_ONE, GL41C.GL_ZERO);
        GL41C.glDisable(GL41C.GL_CULL_FACE);
        GL41C.glDisable(GL41C.GL_BLEND);
    }

    @Override
    public void free() {
        solids.free();
        lights.free();
    }
}
