package org.diorama.scene.mesh;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.assets.plant.Plant;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.gltf.MeshFiles;
import org.diorama.gltf.tree.Flattening;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.ExtrudedMesh;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.PlantMesh;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.outlines.Artwork;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;

/** Where a mesh comes from. */
public sealed interface MeshOrigin {
    /** Stands in for a mesh that cannot be read. */
    MeshAsset PLACEHOLDER = MeshAsset.of(Shape.BOX.mesh(Vec3.ONE), Material.plain(Rgb.of(0xff30c8), 0.6));

    /** No mesh is taken as a box. */
    static MeshOrigin of(@Nullable MeshSource mesh) {
        if (mesh instanceof FileMesh file) {
            return new InFile(file.getId(), file.getFile(), file.getPart());
        } else if (mesh instanceof ExtrudedMesh flat) {
            return new Extruded(Stencil.of(flat), flat.getHeight(), flat.getDepth(), flat.getBevel());
        } else if (mesh instanceof PlantMesh plant) {
            return new Grown(Plant.valueOf(plant.getKind().name()), plant.getSeed());
        }
        return mesh instanceof ShapeMesh shape
                ? new BuiltIn(Shape.valueOf(shape.getShape().name()), shape.getSize())
                : new BuiltIn(Shape.BOX, Vec3.ONE);
    }

    /** Returns the mesh in its own materials, or reports a problem and returns the placeholder. */
    MeshAsset load(CompileContext context);

    /** Returns what messages call it. */
    String label();

    record BuiltIn(Shape shape, Vec3 size) implements MeshOrigin {
        @Override
        public MeshAsset load(CompileContext context) {
            return context.cached(MeshAsset.class, this, () -> MeshAsset.of(shape.mesh(size), Material.DEFAULT));
        }

        @Override
        public String label() {
            return "a built-in shape";
        }
    }

    /** A text or a drawing. Each letter or shape is a node, as in a file, and so is one of its parts. */
    record Extruded(Stencil.Figures figures, double height, double depth, double bevel) implements MeshOrigin {
        @Override
        public MeshAsset load(CompileContext context) {
            return figures.artwork(context)
                    .map(artwork -> context.cached(
                            MeshAsset.class, List.of(artwork, height, depth, bevel), () -> extrude(artwork)))
                    .orElse(PLACEHOLDER);
        }

        @Override
        public String label() {
            return "an extruded mesh";
        }

        private MeshAsset extrude(Artwork artwork) {
            List<GltfNode> nodes = artwork.extruded(height, depth, bevel).stream()
                    .flatMap(block -> GltfTree.of(GltfMesh.of(block.name(), block.parts())).roots().stream())
                    .toList();
            return new GltfTree(nodes, List.of()).flattened();
        }
    }

    /** Another mesh, moved so that its pivot lies at the origin. */
    record Shifted(MeshOrigin whole, Vec3 pivot) implements MeshOrigin {
        @Override
        public MeshAsset load(CompileContext context) {
            MeshAsset mesh = whole.load(context);
            return mesh == PLACEHOLDER
                    ? mesh
                    : context.cached(MeshAsset.class, List.of(mesh, pivot), () -> shift(mesh));
        }

        @Override
        public String label() {
            return whole.label();
        }

        /** A file's nodes get one more above them, so that its rig, variants and levels move along. */
        private MeshAsset shift(MeshAsset mesh) {
            GltfTree tree = Flattening.of(mesh)
                    .map(Flattening::tree)
                    .orElseGet(() -> GltfTree.of(GltfMesh.of("Mesh", mesh.parts())));
            GltfNode root = new GltfNode("Pivot");
            root.pose.set(new Matrix4d().translation(-pivot.x(), -pivot.y(), -pivot.z()));
            root.children.addAll(tree.roots());
            return new GltfTree(List.of(root), tree.animations(), tree.credit(), tree.hasSkins()).flattened();
        }
    }

    record Grown(Plant kind, int seed) implements MeshOrigin {
        @Override
        public MeshAsset load(CompileContext context) {
            return context.cached(MeshAsset.class, this, () -> kind.grow(seed));
        }

        @Override
        public String label() {
            return "a built-in plant";
        }
    }

    /**
     * @param id of the element that names the file
     * @param part as a {@link MeshFiles.LoadedTree} names it, or empty for the whole
     */
    record InFile(String id, String path, String part) implements MeshOrigin {
        @Override
        public MeshAsset load(CompileContext context) {
            if (path.isBlank()) {
                context.report(Problem.error(id, "A mesh has no file"));
                return PLACEHOLDER;
            } else if (isPrefab()) {
                return context.prefabMesh(id, path)
                        .filter(mesh -> hasTriangles(mesh, context))
                        .orElse(PLACEHOLDER);
            }
            return context.once(
                    MeshAsset.class,
                    this,
                    () -> context.open(id, path, file -> read(file, context)).orElse(PLACEHOLDER));
        }

        @Override
        public String label() {
            return path;
        }

        public boolean isPrefab() {
            return path.toLowerCase(Locale.ROOT).endsWith("." + SceneFile.EXTENSION);
        }

        private boolean hasTriangles(MeshAsset prefab, CompileContext context) {
            if (prefab.triangles() == 0) {
                context.report(Problem.error(id, path + ": it has no mesh nodes"));
            }
            return prefab.triangles() > 0;
        }

        private MeshAsset read(Path file, CompileContext context) throws InputException {
            MeshFiles.Loaded loaded = part.isEmpty()
                    ? context.read(
                            file,
                            MeshFiles.Loaded.class,
                            same -> watched(file, context, progress -> MeshFiles.load(file, progress)),
                            MeshFiles.Loaded::files)
                    : readPart(file, context);
            loaded.warnings()
                    .forEach(warning -> context.report(Problem.warning(id, warning.replace(file.toString(), path))));
            if (loaded.asset().bounds().isEmpty()) {
                throw new InputException(file, "it has no triangles");
            }
            return loaded.asset();
        }

        /** Only a file that another program converts takes long enough to show its progress. */
        private static <T> T watched(Path file, CompileContext context, CompileContext.SlowReader<T> reader)
                throws InputException {
            return MeshFiles.needsConverting(file) ? context.slowly(file, reader) : reader.read(Progress.NONE);
        }

        private MeshFiles.Loaded readPart(Path file, CompileContext context) throws InputException {
            MeshFiles.LoadedTree tree = context.read(
                    file,
                    MeshFiles.LoadedTree.class,
                    same -> watched(file, context, progress -> MeshFiles.readTree(file, progress)),
                    MeshFiles.LoadedTree::files);
            MeshAsset found = tree.parts().get(part);
            if (found == null) {
                throw new InputException(file, "it no longer has the part " + part);
            }
            return new MeshFiles.Loaded(found, tree.files(), tree.warnings());
        }
    }
}
