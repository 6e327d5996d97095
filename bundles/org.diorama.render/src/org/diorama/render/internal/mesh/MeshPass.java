package org.diorama.render.internal.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Technique;
import org.diorama.assets.TriangleMesh;
import org.diorama.graph.Liveliness;
import org.diorama.graph.MeshObject;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.FrameCache;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.lwjgl.opengl.GL41C;

/** Draws batches, and keeps their meshes, textures and instances on the GPU while the scene has them. */
public final class MeshPass extends CompoundResource {
    private static final Shader STANDARD = new Shader("mesh.vert", "mesh.frag", "");
    private static final Shader SILHOUETTE = new Shader("mesh.vert", "silhouette.frag", "");
    private static final Shader IMPOSTOR = new Shader("impostor.vert", "impostor.frag", "");
    private static final Shader IMPOSTOR_SILHOUETTE = IMPOSTOR.with("SILHOUETTE");
    private static final Shader IMPOSTOR_PAINT = new Shader("mesh.vert", "impostor_paint.frag", "");
    private static final Shader MARKED = Shader.compute("mesh_marked.comp");
    private static final Shader MARKED_ONCE = MARKED.with("ONE_SAMPLE");
    private static final Shader SHADOW_CATCHER = new Shader("mesh.vert", "shadow_catcher.frag", "");
    private static final Shader FAILED = new Shader("mesh.vert", "material_failed.frag", "");

    /** The alpha from which something transparent casts a shadow. */
    private static final double SOLID_ENOUGH = 0.5;

    /** The picture is copied anew for so many of the nearest pieces of glass, which then show the others. */
    private static final int LAYERS_OF_GLASS = 4;

    /** From so many instances on, a batch's triangles are taken to be small and to hide each other. */
    private static final int CROWD = 256;

    private final Device device;
    private final FrameCache<List<MeshAsset.Part>, Impostor> impostors = own(new FrameCache<>());
    private final MeshBuffers buffers;
    private final MaterialBinder materials;

    public MeshPass(Device device) {
        this.device = device;
        buffers = own(new MeshBuffers(device));
        materials = own(new MaterialBinder(device));
    }

    /** Uploads what the batches need, in view or not, and frees the rest. */
    public void update(List<Batch> batches) {
        List<Material> used = new ArrayList<>();
        List<Batch> distant = new ArrayList<>();
        for (Batch batch : batches) {
            List<MeshAsset.Part> parts = new ArrayList<>();
            batch.asset().levels().forEach(level -> parts.addAll(level.parts()));
            if (Impostor.threshold(batch).isPresent()) {
                parts.add(Impostor.card(batch.asset()));
                distant.add(batch);
            }
            List<BatchPart> pieces = BatchPart.whole(batch);
            parts.forEach(part -> pieces.add(new BatchPart(batch, part, 0, null, 0, 0, false, Optional.empty())));
            buffers.keep(batch, pieces);
            pieces.forEach(piece -> used.add(piece.material()));
        }
        materials.keep(used);
        distant.forEach(batch -> impostor(batch).paint(device, camera -> paint(batch.asset(), camera)));
        impostors.sweep();
        buffers.sweep();
        materials.sweep();
    }

    /**
     * Draws the opaque parts of the batches.
     *
     * @param target the one that is bound, if crowds may be shaded there after they are drawn
     */
    public void drawLit(List<Batch> batches, PassCamera camera, Lighting lighting, @Nullable Target target) {
        Drawing drawing = new Drawing(camera, program -> lighting.apply(program, camera));

        boolean canMark = target != null
                && target.canBeShadedAfterwards(device)
                && !camera.isParallel()
                && batches.stream().anyMatch(batch -> batch.count() >= CROWD || batch.reach() > 0);
        boolean hasMarked = false;

        for (BatchPart piece :
                BatchPart.seen(batches, camera, material -> !material.isSeeThrough(), !lighting.seesBacks())) {
            boolean marks = canMark && !piece.batch().glows() && MaterialBinder.isMatt(piece.material());
            if (lighting.seesBacks()) {
                Program program = drawing.begin(piece, lighting.variant(litShader(piece)), cutoff(piece));
                drawing.issue(piece, program.set("doubleSided", piece.material().doubleSided()), true);
            } else {
                drawing.draw(piece, marks ? litShader(piece).with("MARK_PASS") : lighting.variant(litShader(piece)));
            }
            hasMarked |= marks;
        }
        if (target != null && hasMarked) {

            target.shadeMarked(
                    lighting.use(device, target.isMultisampled() ? MARKED : MARKED_ONCE, camera), camera.near());
        }
    }

    /**
     * Draws the batches as the background with their shadows on it. The lighting must also say what the background is.
     */
    public void drawShadowCatchers(List<Batch> batches, PassCamera camera, Lighting lighting) {
        Drawing drawing = new Drawing(camera, program -> lighting.apply(program, camera));
        for (BatchPart piece : BatchPart.seen(batches, camera, material -> true, false)) {
            drawing.draw(piece, lighting.variant(SHADOW_CATCHER));
        }
    }

    private static double cutoff(BatchPart piece) {
        return piece.material().get(MaterialFactor.ALPHA_CUTOFF);
    }

    private Impostor impostor(Batch batch) {
        return impostors.get(batch.asset().parts(), absent -> new Impostor(batch.asset()));
    }

    private void paint(MeshAsset asset, PassCamera camera) {
        new Drawing(camera, camera::apply)
                .drawAll(List.of(Batch.of(new MeshObject("", new Matrix4d(), asset))), IMPOSTOR_PAINT);
    }

    /**
     * Lays what is see-through over the picture, from far to near, and fades the picture's alpha under it.
     *
     * @param behind copies the picture as it is so far, with a mip chain. Without it, glass neither bends nor blurs.
     */
    public void drawSeeThrough(
            List<Batch> batches, PassCamera camera, Lighting lighting, @Nullable Supplier<Texture> behind) {
        Drawing drawing = new Drawing(camera, program -> lighting.apply(program, camera));
        List<BatchPart> pieces = DepthOrder.farToNear(
                BatchPart.seen(
                        batches,
                        camera,
                        material ->
                                material.blended() ? material.get(MaterialFactor.OPACITY) > 0 : material.transmits(),
                        false),
                camera.position());
        long refractingLeft =
                pieces.stream().filter(piece -> refracts(piece.material())).count();
        Texture copy = null;
        GL41C.glEnable(GL41C.GL_BLEND);
        try {
            for (BatchPart piece : pieces) {
                Material material = piece.material();
                if (behind != null && refracts(material) && (refractingLeft-- <= LAYERS_OF_GLASS || copy == null)) {
                    copy = behind.get();
                }
                Program program = drawing.begin(piece, lighting.variant(litShader(piece)), cutoff(piece));
                if (material.transmits()) {
                    GL41C.glBlendFuncSeparate(GL41C.GL_ONE, GL41C.GL_SRC1_COLOR, GL41C.GL_ONE, GL41C.GL_SRC1_ALPHA);
                    program.set("hasBehind", copy != null && refracts(material));
                    Optional.ofNullable(copy).ifPresent(picture -> program.set("behind", picture));
                } else {
                    GL41C.glBlendFuncSeparate(
                            GL41C.GL_SRC_ALPHA,
                            GL41C.GL_ONE_MINUS_SRC_ALPHA,
                            GL41C.GL_ZERO,
                            GL41C.GL_ONE_MINUS_SRC_ALPHA);
                }
                // Solid glass replaces what is behind it, so its nearest face must win in whatever order they come.
                GL41C.glDepthMask(copy != null
                        && material.transmits()
                        && !material.blended()
                        && material.get(MaterialFactor.THICKNESS) > 0);
                if (material.doubleSided()) {
                    drawing.drawWithout(GL41C.GL_FRONT, piece, program);
                }
                drawing.drawWithout(GL41C.GL_BACK, piece, program);
            }
        } finally {
            GL41C.glDepthMask(true);
            GL41C.glBlendFunc(GL41C.GL_ONE, GL41C.GL_ZERO);
            GL41C.glDisable(GL41C.GL_BLEND);
        }
    }

    /** Draws what casts shadows, as depth and white. Both sides count, so that a sheet casts a shadow either way. */
    public void drawSilhouettes(List<Batch> batches, PassCamera camera) {
        drawCover(
                BatchPart.seen(batches, camera, covers(MeshPass::solidCutoff), true),
                camera,
                MeshPass::solidCutoff,
                true);
    }

    /** Draws some nodes as depth and white, with their transparent parts, for the selection's outline. */
    public void drawOutlines(List<Batch> batches, Set<String> ids, PassCamera camera) {
        ToDoubleFunction<Material> cutoffs = material -> material.get(MaterialFactor.ALPHA_CUTOFF);
        List<Batch> chosen = batches.stream()
                .filter(batch ->
                        ids.contains(batch.id()) || batch.members().stream().anyMatch(ids::contains))
                .toList();
        drawCover(
                BatchPart.seen(chosen, camera, covers(cutoffs), true).stream()
                        .map(piece -> piece.ofNodes(ids))
                        .toList(),
                camera,
                cutoffs,
                false);
    }

    /**
     * Draws the faces that the finished picture has, with a shader that may read material.glsl and the cells.
     *
     * @param needsTangents whether to make them also where no normal map asks for them
     */
    public void drawAspect(
            List<Batch> batches, PassCamera camera, Shader shader, Consumer<Program> setUp, boolean needsTangents) {
        Drawing drawing = new Drawing(camera, setUp);
        drawing.readsCells = true;
        drawing.needsTangents = needsTangents;
        drawing.drawAll(batches, shader);
    }

    private static Predicate<Material> covers(ToDoubleFunction<Material> cutoffs) {
        return material -> material.get(MaterialFactor.OPACITY) >= cutoffs.applyAsDouble(material);
    }

    private void drawCover(
            List<BatchPart> pieces, PassCamera camera, ToDoubleFunction<Material> cutoffs, boolean passesGlass) {
        Drawing drawing = new Drawing(camera, camera::apply);
        for (BatchPart piece : pieces) {
            double cutoff = cutoffs.applyAsDouble(piece.material());
            Shader shader = passesGlass && piece.material().transmits()
                    ? variant(SILHOUETTE.with("GLASS_SHADOW"), piece.material(), cutoff)
                    : cutoff > 0 ? variant(SILHOUETTE, piece.material(), cutoff) : SILHOUETTE;
            drawing.drawAnyFace(
                    piece,
                    drawing.begin(
                            piece, (piece.isImpostor() ? IMPOSTOR_SILHOUETTE : shader).with("ONE_SAMPLE"), cutoff));
        }
    }

    private static double solidCutoff(Material material) {
        return material.blended() ? SOLID_ENOUGH : material.get(MaterialFactor.ALPHA_CUTOFF);
    }

    private static boolean refracts(Material material) {
        return material.transmits()
                && (material.get(MaterialFactor.THICKNESS) > 0 || material.get(MaterialFactor.ROUGHNESS) > 0);
    }

    private Shader litShader(BatchPart piece) {
        Material material = piece.material();
        Technique technique = material.technique();
        Shader kind = piece.isImpostor()
                ? IMPOSTOR
                : technique == null ? STANDARD : new Shader(STANDARD.vertex(), technique.shader(), "OWN_SPACE");
        return material.blended()
                ? variant(kind.with("BLEND"), material, 0)
                : variant(kind, material, material.get(MaterialFactor.ALPHA_CUTOFF));
    }

    private Shader variant(Shader shader, Material material, double cutoff) {
        return shader.with((materials.defines(material) + (cutoff > 0 ? " CUT_OUT" : "")).strip());
    }

    /** One pass over pieces, which sets a program and a material up only when they change. */
    private final class Drawing {
        private final PassCamera camera;
        private final Consumer<Program> setUp;
        private boolean readsCells;
        private boolean needsTangents;
        private @Nullable Program current;
        private @Nullable Material bound;

        Drawing(PassCamera camera, Consumer<Program> setUp) {
            this.camera = camera;
            this.setUp = setUp;
        }

        /** Draws every part as triangles, with a shader that may read material.glsl. */
        void drawAll(List<Batch> batches, Shader shader) {
            for (BatchPart piece : BatchPart.seen(batches, camera, material -> true, false)) {
                draw(piece, variant(shader, piece.material(), cutoff(piece)));
            }
        }

        Program begin(BatchPart piece, Shader shader, double alphaCutoff) {
            Batch batch = piece.batch();
            Program program = device.tryUse(shader.with(batch.liveliness().equals(Liveliness.NONE) ? "" : "LIVELY")
                            .with(batch.isPainted() ? "PAINTED" : "")
                            .with(batch.reach() > 0 ? "SHRINKS" : piece.fades() ? "FADES" : ""))
                    .orElseGet(() -> device.use(FAILED));
            if (program != current) {
                setUp.accept(program);
            }
            if (program != current || !Objects.equals(piece.material(), bound)) {
                materials.bind(program, piece.material(), alphaCutoff);
            }
            if (piece.isImpostor()) {
                impostor(batch).apply(program, batch, camera);
            }
            current = program;
            bound = piece.material();
            return program;
        }

        /** Draws the sides that the material shows. */
        void draw(BatchPart piece, Shader shader) {
            Program program = begin(piece, shader, cutoff(piece));
            if (piece.material().doubleSided()) {
                issue(piece, program, true);
            } else {
                drawWithout(GL41C.GL_BACK, piece, program);
            }
        }

        void drawWithout(int face, BatchPart piece, Program program) {
            GL41C.glEnable(GL41C.GL_CULL_FACE);
            GL41C.glCullFace(face);
            try {
                issue(piece, program, true);
            } finally {
                GL41C.glCullFace(GL41C.GL_BACK);
                GL41C.glDisable(GL41C.GL_CULL_FACE);
            }
        }

        void drawAnyFace(BatchPart piece, Program program) {
            issue(piece, program, false);
        }

        private void issue(BatchPart piece, Program program, boolean facingMatters) {
            TriangleMesh mesh = piece.part().shadedMesh();
            boolean anchored = readsCells
                            && piece.batch().members().isEmpty()
                            && piece.batch().reach() == 0
                    || piece.material().projection() != null;
            buffers.draw(
                    program,
                    piece,
                    needsTangents ? mesh.withTangents(Attribute.UV) : mesh,
                    camera,
                    anchored,
                    facingMatters);
        }
    }
}
