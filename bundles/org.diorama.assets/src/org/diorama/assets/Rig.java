package org.diorama.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.diorama.assets.skeleton.BonePose;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** A skeleton, its animations, and the meshes that hang on it. It never changes, so caches may key on its identity. */
public final class Rig {
    /**
     * A bone with its pose at rest.
     *
     * @param parent the index of an earlier bone, or -1
     * @param morphs the names of the morph targets that its pose has weights for
     */
    public record Bone(String name, int parent, BonePose rest, List<String> morphs) {}

    /**
     * A bone as the vertices of a mesh refer to it.
     *
     * @param inverseBind from a mesh's space to the bone's
     */
    public record Joint(int bone, Matrix4dc inverseBind) {}

    /**
     * A mesh with joints and their weights.
     *
     * @param morphBone the bone whose pose weighs the mesh's morph targets, if it has any
     */
    public record BoundMesh(TriangleMesh mesh, int morphBone) {}

    private final List<Bone> bones;
    private final List<Joint> joints;
    private final List<BoundMesh> meshes;
    private final List<SkeletalAnimation> animations;

    /** Makes a rig. There is one mesh for each part of the asset. */
    public Rig(List<Bone> bones, List<Joint> joints, List<BoundMesh> meshes, List<SkeletalAnimation> animations) {
        this.bones = List.copyOf(bones);
        this.joints = List.copyOf(joints);
        this.meshes = List.copyOf(meshes);
        this.animations = List.copyOf(animations);
    }

    public List<Bone> bones() {
        return bones;
    }

    public List<Joint> joints() {
        return joints;
    }

    /** Whether some vertex follows several bones, as the skin of a figure does and the parts of a machine do not. */
    public boolean bends() {
        return meshes.stream()
                .map(bound -> bound.mesh.values(Attribute.WEIGHTS))
                .anyMatch(weights ->
                        IntStream.range(0, weights.length).anyMatch(i -> weights[i] > 0.01 && weights[i] < 0.99));
    }

    public List<SkeletalAnimation> animations() {
        return animations;
    }

    /** Returns the names of all morph targets, each once. */
    public List<String> morphs() {
        return bones.stream().flatMap(bone -> bone.morphs.stream()).distinct().toList();
    }

    /** Returns the animation of that name, or the first for a blank name. */
    public Optional<SkeletalAnimation> animation(String name) {
        return animations.stream()
                .filter(animation -> name.isBlank() || animation.name().equals(name))
                .findFirst();
    }

    /** Returns a copy of a bone's pose at rest, which the caller may change. */
    public BonePose rest(int bone) {
        return new BonePose().set(bones.get(bone).rest);
    }

    /** Returns for each bone the transform from its space to the asset's. */
    public List<Matrix4d> spaces(IntFunction<BonePose> poses) {
        List<Matrix4d> spaces = new ArrayList<>();
        for (Bone bone : bones) {
            spaces.add(poses.apply(spaces.size())
                    .appendTo(bone.parent < 0 ? new Matrix4d() : new Matrix4d(spaces.get(bone.parent))));
        }
        return spaces;
    }

    /** Returns the meshes in a pose, with a material for each, and with the tangents that it needs. */
    public List<MeshAsset.Part> posed(IntFunction<BonePose> poses, List<Material> materials) {
        List<Matrix4d> spaces = spaces(poses);
        Skinning skinning = new Skinning(joints.stream()
                .map(joint -> spaces.get(joint.bone).mul(joint.inverseBind, new Matrix4d()))
                .toList());
        List<MeshAsset.Part> parts = new ArrayList<>();
        for (Material material : materials) {
            BoundMesh bound = meshes.get(parts.size());
            TriangleMesh mesh = new MeshAsset.Part(bound.mesh, material).shadedMesh();
            if (!mesh.targets().isEmpty()) {
                mesh = mesh.morphed(poses.apply(bound.morphBone).weights);
            }
            parts.add(new MeshAsset.Part(skinning.bend(mesh), material));
        }
        return parts;
    }
}
