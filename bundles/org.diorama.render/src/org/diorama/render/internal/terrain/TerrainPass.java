package org.diorama.render.internal.terrain;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.diorama.assets.Sampling;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.FrameCache;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.shadow.SweptShadows;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3d;
import org.joml.Matrix3x2d;
import org.joml.Matrix4dc;
import org.lwjgl.opengl.GL41C;

/** Draws terrains, and keeps their pages and templates on the GPU while the scene has them. */
public final class TerrainPass extends CompoundResource {
    private static final Shader TERRAIN = new Shader("terrain.vert", "terrain.frag", "");
    private static final Shader TERRAIN_SIDES = new Shader("terrain.vert", "terrain_sides.frag", "");
    private static final Shader UNDERSIDE = TERRAIN_SIDES.with("HOLES");
    private static final Shader TERRAIN_SILHOUETTE = new Shader("terrain.vert", "silhouette.frag", "");
    private static final Shader MARK = new Shader("terrain.vert", "terrain_mark.frag", "");
    private static final Shader MARKED = Shader.compute("terrain_marked.comp");

    private static final String SHADOW_PAGES = PageMap.of(Channel.SHADOWS).uniform();

    private record Identity(String id, Tiling size, List<PageMap> maps) {}

    private final Device device;
    private final PatchGrid grid;
    private final FrameCache<Identity, PageCache> pages = own(new FrameCache<>());
    private final FrameCache<TemplateImages, TemplateArrays> templates = own(new FrameCache<>());
    private final FrameCache<OverlayImage, Texture> overlays = own(new FrameCache<>());
    private final FrameCache<SweptShadows, Texture> sweeps = own(new FrameCache<>());

    private final FrameCache<List<Route>, RoadStrips> strips = own(new FrameCache<>());

    public TerrainPass(Device device) {
        this.device = device;
        grid = own(new PatchGrid(device));
    }

    public void update(List<PreparedTerrain> grounds) {
        for (PreparedTerrain ground : grounds) {
            pages(ground).update(ground.terrain());
            templates(ground);
            texture(ground.overlay());
            strips(ground);
            SweptShadows swept = ground.swept();
            if (swept != null) {
                texture(swept);
            }
        }
        pages.sweep();
        templates.sweep();
        overlays.sweep();
        strips.sweep();
        sweeps.sweep();
    }

    /**
     * Draws a terrain's surface and sides in their light.
     *
     * @param sunAngle along the sun's path, in radians
     * @param target the one that is bound, if the ground may be shaded there after it is drawn
     */
    public void drawLit(
            PreparedTerrain ground,
            PassCamera camera,
            int pictureHeight,
            Lighting lighting,
            double sunAngle,
            @Nullable Target target) {
        Drawing drawing = new Drawing(ground, camera, pictureHeight);
        String defines = ground.defines();
        if (lighting.seesBacks()) {
            drawing.surface(material(ground, lighting.use(device, TERRAIN.with(defines), camera), sunAngle));
            return;
        }
        GL41C.glEnable(GL41C.GL_CULL_FACE);
        if (target != null && drawing.canShadeAfterwards(target)) {
            drawing.surface(camera.apply(device.use(MARK.with(defines))));
            drawing.shadeMarked(material(ground, lighting.use(device, MARKED.with(defines), camera), sunAngle), target);
        } else {
            drawing.surface(material(ground, lighting.use(device, TERRAIN.with(defines), camera), sunAngle));
        }
        if (!ground.object().terrain().holes().isEmpty()) {
            // Without an underside, a hole would show the sky beyond its hill.
            GL41C.glCullFace(GL41C.GL_FRONT);
            drawing.surface(lighting.use(device, UNDERSIDE, camera));
            GL41C.glCullFace(GL41C.GL_BACK);
        }
        GL41C.glDisable(GL41C.GL_CULL_FACE);
        drawing.sides(lighting.use(device, TERRAIN_SIDES, camera));
    }

    private Program material(PreparedTerrain ground, Program program, double sunAngle) {
        Terrain terrain = ground.object().terrain();
        templates(ground).apply(program, terrain.templates());
        strips(ground).ifPresent(roads -> roads.apply(program));
        Overlay overlay = terrain.settings().overlay();
        Matrix3x2d toImage = overlay.frame().toImage();
        program.set("overlayImage", texture(ground.overlay()))
                .set("overlayOpacity", overlay.file().isPresent() ? overlay.opacity() : 0)
                .set("overlayAcross", toImage.m00, toImage.m10, toImage.m20)
                .set("overlayDown", toImage.m01, toImage.m11, toImage.m21);
        return program.set("sunAngle", ground.swept() == null ? sunAngle / Math.PI * 255 : SweptShadows.ANGLE)
                .set("isAnisotropic", device.isAnisotropic())
                .set("doubleSampling", terrain.settings().doubleSampling());
    }

    /** Draws the surface with a shader of the caller's, which has terrain.vert and may read the pages. */
    public void drawWith(
            PreparedTerrain ground, PassCamera camera, int pictureHeight, Shader shader, Consumer<Program> setUp) {
        Drawing drawing = new Drawing(ground, camera, pictureHeight);
        Program program = camera.apply(device.use(shader.with(ground.defines())));
        setUp.accept(program);
        drawing.surface(program);
    }

    public void drawSilhouette(PreparedTerrain ground, PassCamera camera, int pictureHeight) {
        Drawing drawing = new Drawing(ground, camera, pictureHeight);
        Program program = camera.apply(device.use(TERRAIN_SILHOUETTE.with(ground.defines())));
        drawing.surface(program);
        drawing.sides(program);
    }

    private PageCache pages(PreparedTerrain ground) {
        Terrain terrain = ground.terrain();
        return pages.get(
                new Identity(ground.object().id(), terrain.heights().tiling(), PageMap.allOf(terrain)),
                key -> new PageCache(device, terrain, key.maps));
    }

    private Texture texture(SweptShadows swept) {
        return sweeps.get(swept, key -> Texture.layerOfBits(key.width(), key.depth(), key.values()));
    }

    private Texture texture(OverlayImage overlay) {
        return overlays.get(
                overlay, key -> device.sharpened(Texture.of(Format.COLOUR, key.pixels(), Sampling.CLAMPED)));
    }

    private Optional<RoadStrips> strips(PreparedTerrain ground) {
        List<Route> roads = ground.object().terrain().landmarks().strips();
        return roads.isEmpty() ? Optional.empty() : Optional.of(strips.get(roads, RoadStrips::new));
    }

    private TemplateArrays templates(PreparedTerrain ground) {
        return templates.get(ground.images(), images -> new TemplateArrays(device, images));
    }

    /** One terrain as one camera sees it. */
    private final class Drawing {
        private final PreparedTerrain ground;
        private final HeightField field;
        private final PassCamera camera;
        private final PageCache cache;
        private final DetailLevels levels;
        private final List<Patch> patches;
        private final boolean holdsAllPages;

        Drawing(PreparedTerrain ground, PassCamera camera, int pictureHeight) {
            this.ground = ground;
            this.camera = camera;
            field = ground.object().terrain().heights();
            cache = pages(ground);
            levels = new DetailLevels(ground.object(), camera, pictureHeight, ground.base());
            patches = levels.select();
            // Uploads between draws would stall the GPU, so all that fit go first.
            List<Page> seen = patches.stream().map(Patch::page).distinct().toList();
            seen.stream().limit(PageCache.MOST_PAGES).forEach(cache::layerOf);
            holdsAllPages = seen.size() <= PageCache.MOST_PAGES;
        }

        /** Returns whether the ground can be shaded after it is drawn, which needs exact depths in perspective. */
        boolean canShadeAfterwards(Target target) {
            return holdsAllPages
                    && target.isMultisampled()
                    && target.canBeShadedAfterwards(device)
                    && !camera.isParallel();
        }

        void shadeMarked(Program program, Target target) {
            begin(program);
            target.shadeMarked(
                    program.set(
                            "turnBack",
                            ground.object().transform().get3x3(new Matrix3d()).invert()),
                    camera.near());
        }

        void surface(Program program) {
            begin(program);
            for (Patch patch : patches) {
                place(program, patch);
                grid.drawSurface();
            }
        }

        void sides(Program program) {
            begin(program);
            for (Patch patch : patches) {
                for (PatchGrid.Edge edge : PatchGrid.Edge.values()) {
                    if (isOuter(patch, edge)) {
                        place(program, patch);
                        grid.drawWall(edge);
                    }
                }
            }
        }

        private boolean isOuter(Patch patch, PatchGrid.Edge edge) {
            return switch (edge) {
                case TOP -> patch.y() == 0;
                case LEFT -> patch.x() == 0;
                case RIGHT -> patch.x() + patch.span() >= field.width() - 1;
                case BOTTOM -> patch.y() + patch.span() >= field.depth() - 1;
            };
        }

        private void begin(Program program) {
            Matrix4dc transform = ground.object().transform();
            GridScale scale = field.scale();
            // The eye goes as a whole sample and a rest, so that the shader's differences are exact.
            double column = Math.rint(levels.eye.x / scale.spacingX());
            double row = Math.rint(levels.eye.z / scale.spacingZ());
            cache.apply(program);
            SweptShadows swept = ground.swept();
            program.set("sweptTexels", swept == null ? 0 : 1.0 / swept.stride());
            if (swept != null) {
                program.set(SHADOW_PAGES, texture(swept));
            }
            camera.setWinding(transform.determinant3x3() < 0);
            program.set("turn", transform.get3x3(new Matrix3d()))
                    .set("turnNormal", transform.normal(new Matrix3d()))
                    .set("gridScale", scale.spacingX(), scale.stretch(), scale.spacingZ())
                    .set("lastSample", field.width() - 1, field.depth() - 1)
                    .set("eyeSample", column, row)
                    .set(
                            "eyeRest",
                            levels.eye.x - column * scale.spacingX(),
                            levels.eye.y,
                            levels.eye.z - row * scale.spacingZ())
                    .set("clearance", levels.clearance)
                    .set("base", ground.base());
        }

        private void place(Program program, Patch patch) {
            Page page = patch.page();
            double range = levels.range(patch.level());
            program.set("page", page.x(), page.y(), 1.0 / (1 << page.level()), cache.layerOf(page))
                    .set("patchPlace", patch.x(), patch.y(), 1 << patch.level())
                    .set("morphRange", DetailLevels.MORPH_START * range, 0.99 * range);
        }
    }
}
