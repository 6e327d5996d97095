package org.diorama.gltf.tree;

import java.util.List;
import org.joml.Matrix4dc;

/** The nodes that bend a mesh. The mesh's {@code JOINTS} attribute counts them from 0. */
public record GltfSkin(String name, List<Joint> joints) {
    /**
     * One node of a skin.
     *
     * @param inverseBind from the mesh's space to the node's
     */
    public record Joint(GltfNode node, Matrix4dc inverseBind) {}
}
