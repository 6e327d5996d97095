package org.diorama.gltf;

import java.nio.file.Path;
import java.util.List;
import org.diorama.assets.MeshAsset;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.obj.ObjReader;
import org.diorama.gltf.read.GltfReader;
import org.diorama.gltf.tree.GltfTree;

/** Reads mesh files. They may refer to local files only. */
public final class MeshFiles {
    /** In lower case, without dots. */
    public static final List<String> EXTENSIONS = List.of("gltf", "glb", "obj");

    /**
     * @param files the absolute paths of the file and of all that it refers to, missing textures included
     * @param warnings what was left out, each naming the file
     */
    public record Loaded(MeshAsset asset, List<Path> files, List<String> warnings) {
        public Loaded {
            files = List.copyOf(files);
            warnings = List.copyOf(warnings);
        }
    }

    private MeshFiles() {}

    /** The file's default scene, flattened to one space. */
    public static MeshAsset read(Path file) throws InputException {
        return load(file).asset();
    }

    public static GltfTree readTree(Path file) throws InputException {
        return SafeFiles.extension(file).equals("obj") ? ObjReader.readTree(file) : GltfReader.readTree(file);
    }

    public static Loaded load(Path file) throws InputException {
        return switch (SafeFiles.extension(file)) {
            case "gltf", "glb" -> GltfReader.read(file);
            case "obj" -> ObjReader.read(file);
            default ->
                throw new InputException(
                        file, "it is not a mesh file; those end in ." + String.join(", .", EXTENSIONS));
        };
    }
}
