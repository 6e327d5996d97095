package org.diorama.gltf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.assets.FileBytes;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.output.OutputGuard;
import org.diorama.gltf.blender.Conversions;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.obj.ObjReader;
import org.diorama.gltf.read.GltfReader;
import org.diorama.gltf.scan.PlyReader;
import org.diorama.gltf.scan.StlReader;
import org.diorama.gltf.tree.FileLevels;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.gltf.write.GlbWriter;

/** Reads mesh files of every format that Diorama knows. They may refer to local files only. */
public final class MeshFiles {
    /** The file name extensions, in lower case and without dots. */
    public static final List<String> EXTENSIONS = Stream.concat(
                    Stream.of("gltf", "glb", "obj", "stl", "ply"), Conversions.EXTENSIONS.stream())
            .toList();

    /**
     * A file as one mesh.
     *
     * @param files the absolute paths of the file and of all that it refers to, missing textures included
     * @param warnings what was left out, each naming the file
     */
    public record Loaded(MeshAsset asset, List<Path> files, List<String> warnings) {}

    /**
     * A file with its nodes, whose parts a scene can show one by one.
     *
     * @param whole as {@link Loaded} has it
     * @param parts as {@link GltfTree#parts} gives them, and again under their named ids
     * @param namedIds as {@link GltfTree#namedIds} gives them
     * @param imageFiles where each image lies that is not embedded
     * @param files and warnings as in {@link Loaded}
     */
    public record LoadedTree(
            MeshAsset whole,
            List<GltfNode> roots,
            Map<String, MeshAsset> parts,
            Map<String, String> namedIds,
            Map<Pixels, Path> imageFiles,
            List<Path> files,
            List<String> warnings) {}

    private interface Reading<T> {
        T run() throws InputException;
    }

    private static final int MOST_ATTEMPTS = 3;

    private MeshFiles() {}

    /** Returns whether reading the file takes another program, and so may take minutes. */
    public static boolean needsConverting(Path file) {
        return Conversions.areFor(file);
    }

    /**
     * Returns the file's default scene, flattened to one space. It holds all that it needs, so it outlasts the file.
     */
    public static MeshAsset read(Path file) throws InputException {
        return ofOneVersion(
                file,
                () -> checked(
                        file,
                        FileLevels.gathered(tree(new MeshImport(file, true), false, Progress.NONE))
                                .flattened()));
    }

    /**
     * Reads as {@link #read} does, but leaves the images in their files until they are drawn. It also says which files
     * were read and what was left out.
     */
    public static Loaded load(Path file, Progress progress) throws InputException {
        return ofOneVersion(file, () -> {
            MeshImport input = new MeshImport(file, false);
            return new Loaded(
                    checked(
                            file,
                            FileLevels.gathered(tree(input, false, progress)).flattened()),
                    input.files(),
                    input.warnings());
        });
    }

    /**
     * Reads a file with its nodes. A skinned file cannot be taken apart, so its meshes give one node in their rest
     * pose.
     */
    public static LoadedTree readTree(Path file, Progress progress) throws InputException {
        return ofOneVersion(file, () -> withNodes(file, progress));
    }

    private static LoadedTree withNodes(Path file, Progress progress) throws InputException {
        MeshImport input = new MeshImport(file, false);
        GltfTree tree = tree(input, true, progress);
        MeshAsset whole = checked(file, tree.flattened());
        if (tree.hasSkins()) {
            tree = atRest(tree, whole);
        }
        Limits.requireAtMost(file, tree.depth(), GltfTree.DEEPEST_WALKED, "levels of nodes");
        Map<String, MeshAsset> parts = tree.parts();
        Map<String, String> namedIds = tree.namedIds();
        namedIds.forEach((id, named) -> parts.put(named, parts.get(id)));
        return new LoadedTree(
                whole, tree.roots(), parts, namedIds, input.imageFiles(), input.files(), input.warnings());
    }

    /**
     * Writes a file as GLB, with its nodes, lights, cameras and animations, and without compression.
     *
     * @return what was left out, each naming the file
     */
    public static List<String> convert(Path file, Path glb, Progress progress) throws InputException {
        new OutputGuard(List.of(file)).check(glb);
        MeshImport input = new MeshImport(file, false);
        GltfTree tree = tree(input, true, progress.part(0, 0.8));
        checked(file, tree.flattened());
        Limits.requireAtMost(file, tree.depth(), GltfTree.DEEPEST_WALKED, "levels of nodes");
        new OutputGuard(input.files()).check(glb);
        GlbWriter.write(tree, glb, progress.part(0.8, 1));
        return input.warnings();
    }

    /** Reads again if the file was replaced meanwhile, since it is read in several pieces. */
    private static <T> T ofOneVersion(Path file, Reading<T> reading) throws InputException {
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            FileStamp before = FileStamp.of(file);
            try {
                T result = reading.run();
                if (FileStamp.of(file).equals(before)) {
                    return result;
                }
            } catch (InputException e) {
                if (FileStamp.of(file).equals(before)) {
                    throw e;
                }
            }
        }
        throw new InputException(file, "it keeps changing while it is read");
    }

    /** @param keepsObjects whether the objects of an OBJ file stay apart */
    private static GltfTree tree(MeshImport input, boolean keepsObjects, Progress progress) throws InputException {
        Path file = input.file();
        if (needsConverting(file)) {
            return new GltfReader(Conversions.usual().convert(input, progress), input).tree();
        }
        return switch (SafeFiles.extension(file)) {
            case "gltf", "glb" -> new GltfReader(FileBytes.of(file), input).tree();
            case "obj" -> ObjReader.read(input, keepsObjects);
            case "stl" -> StlReader.read(input);
            case "ply" -> PlyReader.read(input);
            default ->
                throw new InputException(
                        file, "it is not a mesh file; those end in ." + String.join(", .", EXTENSIONS));
        };
    }

    /** Returns a tree of the flattened mesh, with the lights and cameras beside it. */
    private static GltfTree atRest(GltfTree tree, MeshAsset whole) {
        List<GltfNode> roots =
                new ArrayList<>(GltfTree.of(GltfMesh.of("", whole.parts())).roots());
        for (GltfTree.PlacedNode placed : tree.placedNodes()) {
            if (placed.node().light != null || placed.node().camera != null) {
                GltfNode node = new GltfNode(placed.node().name);
                node.matrix = placed.transform();
                node.light = placed.node().light;
                node.camera = placed.node().camera;
                roots.add(node);
            }
        }
        return new GltfTree(roots, List.of(), tree.credit(), false);
    }

    private static MeshAsset checked(Path file, MeshAsset asset) throws InputException {
        if (asset.triangles() == 0) {
            throw new InputException(file, "it holds no triangles");
        } else if (!Double.isFinite(asset.bounds().reach())) {
            throw new InputException(file, "it has a position that is not a finite number");
        }
        return asset;
    }
}
