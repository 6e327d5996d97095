package org.diorama.render.internal;

import java.util.List;
import java.util.function.Predicate;
import org.diorama.base.Bounds;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightOptions;
import org.diorama.graph.Quality;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.light.Cascade;
import org.diorama.render.internal.light.LampMaps;
import org.diorama.render.internal.light.ShadowMaps;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.mesh.MeshPass;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.lwjgl.opengl.GL41C;

/** The shadow maps of the sun and the lamps, for one set of casters at one quality. */
final class MappedShadows extends CompoundResource {
    /** Shadows are filtered and seen at a slant, so their casters need less detail than the maps could hold. */
    private static final double DETAIL = 0.35;

    private final ShadowMaps sunMaps;
    private final LampMaps lampMaps;
    private final MeshPass meshes;

    MappedShadows(Device device, MeshPass meshes, Quality quality) {
        this.meshes = meshes;
        sunMaps = own(new ShadowMaps(device, quality.pick(1024, 2048, 4096)));
        lampMaps = own(new LampMaps(device, quality.pick(256, 512, 1024)));
    }

    /**
     * Draws what is out of date, and returns the direct light with these shadows.
     *
     * @param shining the lamps to light with
     * @param mostCascades 0 for only the cascades that do not depend on the camera
     */
    Lighting update(FrameLights frame, Predicate<Batch> casts, List<LampLight> shining, int mostCascades) {
        FrameInputs inputs = frame.picture().inputs();
        Predicate<Batch> counts = casts.and(batch -> frame.settings().shadows() != LightOptions.Shadows.NONE);
        List<Batch> inSun = inputs.casters().stream().filter(counts).toList();

        Bounds all = inSun.stream().map(Batch::bounds).reduce(Bounds.EMPTY, Bounds::union);
        List<Cascade> cascades = List.of();
        if (!all.isEmpty() && frame.sky().sunLight().lengthSquared() > 0) {
            // Light that is kept from frame to frame must not depend on the sample.
            Vector3d toSun = mostCascades == 0 || frame.picture().view().take().samples() == 1
                    ? frame.sky().direction()
                    : frame.picture()
                            .sample()
                            .towardsSun(frame.sky().direction(), frame.sun().size());
            cascades = Cascade.fixed(toSun, all, frame.volumeBounds(), sunMaps.resolution());
            PassCamera camera = frame.picture().camera();
            List<Bounds> near = inSun.stream()
                    .map(batch -> batch.boundsNear(camera.position()))
                    .toList();
            cascades = Cascade.fit(cascades, toSun, all, near, camera, mostCascades);
        }
        List<Batch> casters = inputs.batches().stream().filter(counts).toList();
        Vector2d onLamps =
                mostCascades == 0 ? new Vector2d() : frame.picture().sample().onRectangle();
        double detail = DETAIL * frame.settings().detail();
        GL41C.glEnable(GL41C.GL_DEPTH_TEST);
        Lighting lighting = sunMaps.update(
                        cascades, inSun, detail, frame.picture().view().time(), meshes::drawSilhouettes)
                .and(lampMaps.update(frame.lamps().shadowed(), onLamps, casters, detail, meshes::drawSilhouettes))
                .and(frame.lamps().lighting(shining, !casters.isEmpty()));
        GL41C.glDisable(GL41C.GL_DEPTH_TEST);
        return lighting;
    }
}
