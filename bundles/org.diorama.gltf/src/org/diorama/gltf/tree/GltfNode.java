package org.diorama.gltf.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.skeleton.BonePose;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** A node of a {@link GltfTree}. It equals only itself, which is how skins and animations refer to it. */
public final class GltfNode {
    /** The transform of a node that is not instanced. */
    private static final List<Matrix4dc> ONCE = List.of(new Matrix4d());

    public final String name;
    public final List<GltfNode> children = new ArrayList<>();

    /** The transform into the parent's space and the morph weights, at rest. */
    public final BonePose pose = new BonePose();

    /** The same transform where a file gives it as a matrix, which unlike the pose can shear. */
    public @Nullable Matrix4dc matrix;

    public @Nullable GltfMesh mesh;

    /** Where the mesh is shown in the node's space, if the node has {@code EXT_mesh_gpu_instancing}. */
    public List<Matrix4dc> instances = List.of();

    /** The nodes that stand in for this one as the distance grows. They are no part of the tree. */
    public final List<GltfNode> levels = new ArrayList<>();

    public @Nullable GltfSkin skin;
    public @Nullable GltfCamera camera;
    public @Nullable GltfLight light;

    /** JSON's values by name, for the program that reads the file. */
    public Map<String, Object> extras = Map.of();

    /** Makes an empty node at its parent's origin. The name may be empty. */
    public GltfNode(String name) {
        this.name = name;
    }

    /** Returns the transform into the parent's space, at rest. */
    public Matrix4dc transform() {
        Matrix4dc given = matrix;
        return given != null ? given : pose.appendTo(new Matrix4d());
    }

    /** Returns the parts of the node's mesh by their ids, or none if it has no mesh. */
    public Map<String, MeshAsset.Part> parts() {
        GltfMesh own = mesh;
        return own == null ? Map.of() : own.parts();
    }

    public boolean hasTriangles() {
        return parts().values().stream().anyMatch(part -> part.mesh().triangles() > 0);
    }

    /** Returns the names of its mesh's morph targets. */
    public List<String> morphs() {
        GltfMesh own = mesh;
        return own == null ? List.of() : own.morphs();
    }

    /** Returns a transform into another space for each time that the mesh is shown, given the node's transform. */
    public Stream<Matrix4d> placements(Matrix4dc transform) {
        return (instances.isEmpty() ? ONCE : instances).stream().map(each -> transform.mul(each, new Matrix4d()));
    }

    /** Returns a mesh at each of the {@link #placements}. */
    List<TriangleMesh> copies(TriangleMesh part, Matrix4dc transform) {
        return placements(transform)
                .map(each -> each.equals(ONCE.get(0)) ? part : part.transformed(each))
                .toList();
    }
}
