package org.diorama.render.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.graph.BounceVolume;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.Quality;
import org.diorama.render.frame.ViewMode;
import org.diorama.render.internal.field.FieldShadows;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.ResourceSlot;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.light.EnvironmentMaps;
import org.diorama.render.internal.light.Probe;
import org.diorama.render.internal.light.ScreenLight;
import org.diorama.render.internal.light.TerrainShadowMap;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.render.internal.voxel.VoxelGrid;
import org.diorama.render.internal.voxel.Voxels;
import org.diorama.runtime.shading.NoiseImage;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector3dc;
import org.lwjgl.opengl.GL41C;

/** Works out the light of a picture before its materials are drawn, and keeps what the next picture can use again. */
final class LightPasses extends CompoundResource {
    private static final Shader VOXEL_VIEW = Shader.screen("voxel_view.frag");
    private static final int FAST_DRAFT_CUBE_SIDE = 32;
    private static final int FAST_DRAFT_CONES = 3;

    /**
     * The lighting of each pass of one picture.
     *
     * @param direct for the opaque surfaces that the camera sees
     * @param secondary for surfaces to which no light is traced per pixel: transparent ones, water, and mirror images
     * @param voxels for {@link #drawVoxels}, if the view shows them
     */
    record Lit(
            FrameLights frame,
            Lighting sky,
            Lighting direct,
            Supplier<Lighting> secondary,
            @Nullable Lighting voxels) {}

    /** The resources that are kept for frames of one quality, so that drafts do not throw out what full frames need. */
    private final class Caches extends CompoundResource {
        final SceneShadows shadows = own(new SceneShadows(device, opaque.meshes()));
        final EnvironmentMaps surroundings = own(new EnvironmentMaps(device));
        final ResourceSlot<Probe> probe = own(new ResourceSlot<>());
        final ResourceSlot<Voxels> voxels = own(new ResourceSlot<>());
    }

    private final Device device;
    private final OpaquePass opaque;
    private final Caches full;
    private final Caches fast;

    private final TerrainShadowMap groundShade = own(new TerrainShadowMap());
    private final Texture noise =
            own(Texture.repeating(Format.COLOUR, new Pixels(NoiseImage.SIZE, NoiseImage.SIZE, NoiseImage.rgba())));
    private List<Object> fullVoxelInputs = List.of();

    LightPasses(Device device, OpaquePass opaque) {
        this.device = device;
        this.opaque = opaque;
        full = own(new Caches());
        fast = own(new Caches());
    }

    Lit light(Picture picture, boolean hasWater) {
        FrameLights frame = FrameLights.of(picture);
        Caches caches = caches(picture);
        SceneShadows shadows = caches.shadows;
        shadows.begin(frame);
        Lighting sky = sky(frame, hasWater);
        Lighting far = environment(frame, caches, sky);
        boolean showsVoxels = frame.volume() != null && picture.view().mode() == ViewMode.VOXELS;
        boolean traces = (shadows.isTraced() || frame.volume() != null) && !showsVoxels;
        ScreenLight screen = traces ? drawSurfaces(frame, sky, shadows.isTraced()) : null;
        Lighting voxels = voxels(frame, caches, sky, far);
        Lighting cones = voxels == null ? Lighting.NONE : voxels.and(new Lighting("VOXEL_CONES", List.of()));
        Lighting near = probe(frame, caches, sky, () -> sky.and(far).and(cones).and(shadows.secondary(frame, false)))
                .orElse(far);
        Lighting lit = sky.and(near).and(shares(picture.view().mode()));
        Lighting direct = lit.and(shadows.onOpaque(frame));
        if (screen != null && voxels != null) {
            direct = direct.and(gather(frame, screen, far.and(voxels)));
        }
        if (screen != null && shadows.isTraced()) {
            direct = direct.and(shadows.trace(frame, screen));
        }
        return new Lit(
                frame,
                sky,
                direct,
                () -> lit.and(cones).and(shadows.secondary(frame, true)),
                showsVoxels ? voxels : null);
    }

    /**
     * Returns what a camera sees behind the scene. Water mirrors the surroundings, whatever the picture's background.
     */
    EnvironmentMaps.Backing backing(Lit lit, PassCamera camera) {
        Picture picture = lit.frame.picture();
        return picture.background().isMatte() && !camera.isMirrored()
                ? EnvironmentMaps.matte(picture.matteLight())
                : caches(picture).surroundings.backing(lit.frame.environment(), lit.sky, !camera.isMirrored());
    }

    /** Draws the voxels as cubes, over all that the picture holds. */
    void drawVoxels(Lit lit, Lighting voxels, PassCamera camera) {
        backing(lit, camera).draw(device, camera);
        voxels.use(device, VOXEL_VIEW, camera);
        device.drawCorners(3);
    }

    /** Returns a stand-in for a texture that a shader declares and does not read. */
    Texture anyTexture() {
        return noise;
    }

    private Caches caches(Picture picture) {
        return picture.isFastDraft() ? fast : full;
    }

    /** Returns the lighting by the sun and the sky, with the terrain's shadow on other things. */
    private Lighting sky(FrameLights frame, boolean hasWater) {
        FrameInputs inputs = frame.picture().inputs();
        if (inputs.grounds().isEmpty() || inputs.batchesAndCover().isEmpty() && !hasWater && frame.volume() == null) {
            groundShade.clear();
        } else {
            groundShade.update(inputs.grounds().get(0).object(), frame.sky().direction());
        }
        return shares(ViewMode.SHADED).with("", (program, camera) -> {
            groundShade.apply(program, camera);
            frame.sky()
                    .apply(program, camera)
                    .set("noiseMap", noise)
                    .set("sceneTime", frame.picture().view().time())
                    .set("sunShare", frame.sun().gives().isDirect() ? 1 : 0);
        });
    }

    private static Lighting shares(ViewMode mode) {
        return Lighting.NONE.with(
                "",
                (program, camera) -> program.set(
                                "lightShares",
                                mode == ViewMode.INDIRECT_LIGHT ? 0 : 1,
                                mode == ViewMode.DIRECT_LIGHT ? 0 : 1)
                        .set("isPlain", mode == ViewMode.LIGHTING));
    }

    private Lighting environment(FrameLights frame, Caches caches, Lighting sky) {
        EnvironmentLight around = frame.environment();
        if (around == null) {
            caches.surroundings.free();
            return Lighting.NONE;
        }
        return caches.surroundings.update(
                around, frame.sun(), sky, frame.picture().camera(), cubeSide(frame, around));
    }

    private static int cubeSide(FrameLights frame, EnvironmentLight around) {
        return frame.picture().isFastDraft() ? FAST_DRAFT_CUBE_SIDE : around.cubeSide();
    }

    private Optional<Lighting> probe(FrameLights frame, Caches caches, Lighting sky, Supplier<Lighting> lighting) {
        EnvironmentLight around = frame.environment();
        Vector3dc position = around == null ? null : around.probe();
        if (around == null || position == null) {
            caches.probe.free();
            return Optional.empty();
        }
        int side = cubeSide(frame, around);
        return Optional.of(caches.probe
                .get(side, () -> new Probe(device, side))
                .update(position, frame.inputs(), (target, camera) -> {
                    Lighting lit = lighting.get();
                    target.bind();
                    device.reverseDepth(true);
                    GL41C.glClear(GL41C.GL_DEPTH_BUFFER_BIT);
                    GL41C.glEnable(GL41C.GL_DEPTH_TEST);
                    opaque.draw(frame.picture().inputs(), camera, side, lit);
                    caches.surroundings.backing(around, sky, false).draw(device, camera);
                    GL41C.glDisable(GL41C.GL_DEPTH_TEST);
                }));
    }

    private @Nullable Lighting voxels(FrameLights frame, Caches caches, Lighting sky, Lighting far) {
        BounceVolume volume = frame.volume();
        if (volume == null) {
            Stream.of(full, fast).forEach(each -> each.voxels.free());
            fullVoxelInputs = List.of();
            return null;
        }
        // While only the camera moves, a draft reads the voxels of the last full frame.
        boolean coarse = caches == fast && !frame.inputs().equals(fullVoxelInputs);
        Quality quality = coarse ? Quality.LOW : volume.quality();
        VoxelGrid grid = VoxelGrid.of(volume, quality);
        Voxels voxels = (coarse ? fast : full).voxels.get(grid.counts(), () -> new Voxels(device, grid.counts()));
        var lights = new Voxels.Lights(
                frame.inputs(),
                () -> sky.and(caches.shadows.onVoxels(frame))
                        .with(
                                "",
                                (program, camera) -> program.set(
                                        "sunShare", frame.sun().gives().isIndirect() ? 1 : 0)),
                far,
                coarse ? Math.min(2, volume.bounces()) : volume.bounces(),
                coarse ? 4 : quality.pick(12, 16, 24));
        fullVoxelInputs = coarse ? fullVoxelInputs : List.of();
        int detail = 4 * grid.counts().x();
        Lighting lighting = voxels.update(
                grid,
                lights,
                volume.strength(),
                (camera, storing) -> opaque.draw(frame.picture().inputs(), camera, detail, sky.and(storing)));
        fullVoxelInputs = coarse ? fullVoxelInputs : frame.inputs();
        return lighting;
    }

    private ScreenLight drawSurfaces(FrameLights frame, Lighting sky, boolean tracesShadows) {
        Picture picture = frame.picture();
        ScreenLight screen = picture.targets()
                .screenLight(picture.camera(), tracesShadows ? FieldShadows.layersFor(frame.lamps()) : 0);
        screen.drawSurfaces(device, storing -> {
            GL41C.glEnable(GL41C.GL_DEPTH_TEST);
            opaque.draw(picture.inputs(), picture.camera(), picture.view().height(), sky.and(storing));
            GL41C.glDisable(GL41C.GL_DEPTH_TEST);
        });
        return screen;
    }

    private Lighting gather(FrameLights frame, ScreenLight screen, Lighting voxels) {
        Picture picture = frame.picture();
        BounceVolume volume = frame.volume();
        boolean isFull = volume != null && !picture.isFastDraft();
        int diffuse = volume != null && isFull ? volume.quality().pick(4, 10, 24) : FAST_DRAFT_CONES;
        int glossy = volume != null && isFull && volume.reflections()
                ? volume.quality().pick(1, 2, 4)
                : 0;
        picture.targets().coneGather(device).gather(screen, voxels, diffuse, glossy);
        return screen.lighting("GATHERED_LIGHT");
    }
}
