package org.diorama.gltf.tree;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.gltf.MeshFiles;
import org.joml.Matrix4dc;

/**
 * A mesh file with its hierarchy kept, in parts of one material each. A skinned file has its parts at the top.
 *
 * @param parts by the names under which scenes store them: "MESH.PRIMITIVE" in glTF, with "@NODE" where that node
 *     has instances or morph weights of its own; a number in a skinned file; "OBJECT/MATERIAL" in OBJ
 * @param imageFiles of those images that are not embedded
 * @param files and warnings as in {@link MeshFiles.Loaded}
 */
public record GltfTree(
        List<Branch> roots,
        Map<String, MeshAsset.Part> parts,
        Map<Pixels, Path> imageFiles,
        List<Path> files,
        List<String> warnings) {
    /** @param transform into its parent's space */
    public record Branch(String name, Matrix4dc transform, List<String> parts, List<Branch> children) {}

    
}
