package org.diorama.gltf;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.obj.ObjReader;
import org.diorama.gltf.read.GltfReader;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfTree;

/** Reads mesh files of every format that Diorama knows. They may refer to local files only. */
public final class MeshFiles {
    /** The file name extensions, in lower case and without dots. */
    public static final List<String> EXTENSIONS = List.of("gltf", "glb", "obj");

    /** Whoever walks the nodes of a file may recurse this deep. */
    private static final int DEEPEST_TREE = 100;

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
     * @param parts as {@link GltfTree#parts} gives them
     * @param imageFiles where each image lies that is not embedded
     * @param files and warnings as in {@link Loaded}
     */
    public record LoadedTree(
            List<GltfNode> roots,
            Map<String, MeshAsset.Part> parts,
            Map<Pixels, Path> imageFiles,
            List<Path> files,
            List<String> warnings) {}

    private MeshFiles() {}

    /** Returns the file's default scene, flattened to one space. */
    public static MeshAsset read(Path file) throws InputException {
        return load(file).asset();
    }

    /** Reads as {@link #read} does, and also says which files were read and what was left out. */
    public static Loaded load(Path file) throws InputException {
        MeshImport input = new MeshImport(file);
        MeshAsset asset = isObj(file)
                ? new MeshAsset(List.copyOf(ObjReader.read(input, false).parts().values()))
                : new GltfReader(input).tree().flattened();
        return new Loaded(checked(file, asset), input.files(), input.warnings());
    }

    /** Reads a file with its nodes. A skinned file cannot be taken apart, so it gives one node in its rest pose. */
    public static LoadedTree readTree(Path file) throws InputException {
        MeshImport input = new MeshImport(file);
        GltfReader gltf = isObj(file) ? null : new GltfReader(input);
        GltfTree tree = gltf == null ? ObjReader.read(input, true) : gltf.tree();
        MeshAsset whole = checked(file, tree.flattened());
        if (gltf != null && gltf.hasSkins()) {
            tree = GltfTree.of(GltfMesh.of("", whole.parts()));
        }
        List<GltfNode> level = tree.roots();
        for (int depth = 1; !level.isEmpty(); depth++) {
            Limits.requireAtMost(file, depth, DEEPEST_TREE, "levels of nodes");
            level = level.stream().flatMap(node -> node.children.stream()).toList();
        }
        return new LoadedTree(tree.roots(), tree.parts(), input.imageFiles(), input.files(), input.warnings());
    }

    private static boolean isObj(Path file) throws InputException {
        if (!EXTENSIONS.contains(SafeFiles.extension(file))) {
            throw new InputException(file, "it is not a mesh file; those end in ." + String.join(", .", EXTENSIONS));
        }
        return SafeFiles.extension(file).equals("obj");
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
