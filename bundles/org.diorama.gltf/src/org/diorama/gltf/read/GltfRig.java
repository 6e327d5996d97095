package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.assets.Rig;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.skeleton.BonePose;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.diorama.assets.skeleton.TransformCurve;
import org.diorama.base.InputException;
import org.diorama.gltf.input.MeshImport;
import org.joml.Matrix4d;
import org.joml.Vector3dc;

/** Makes the nodes of a skinned or animated glTF file into bones. A mesh without a skin hangs on its own node. */
final class GltfRig {
    private final Path file;
    private final GlTF gltf;
    private final GltfData data;
    private final MeshImport files;
    private final List<Rig.Bone> bones = new ArrayList<>();
    private final Map<Integer, Integer> boneOfNode = new HashMap<>();
    private final Map<Rig.Joint, Integer> joints = new LinkedHashMap<>();

    GltfRig(Path file, GlTF gltf, GltfData data, MeshImport files) {
        this.file = file;
        this.gltf = gltf;
        this.data = data;
        this.files = files;
    }

    boolean isNeeded() {
        return gltf.getSkins() != null || gltf.getAnimations() != null;
    }

    /** Adds a bone above all that follow, unless the origin stays where it is. */
    void moveOrigin(Vector3dc origin) {
        if (origin.lengthSquared() > 0) {
            BonePose rest = new BonePose();
            origin.negate(rest.position);
            boneOfNode.put(-1, bones.size());
            bones.add(new Rig.Bone("Origin", -1, rest));
        }
    }

    /** @param parent a node that has been added, or -1 */
    void addBone(int index, int parent) {
        Node node = gltf.getNodes().get(index);
        BonePose rest = new BonePose();
        if (node.getMatrix() != null) {
            Matrix4d matrix = new Matrix4d().set(node.getMatrix());
            matrix.getTranslation(rest.position);
            matrix.getScale(rest.scale).mul(matrix.determinant3x3() < 0 ? -1 : 1, 1, 1);
            matrix.scale(1 / rest.scale.x, 1 / rest.scale.y, 1 / rest.scale.z);
            rest.rotation.setFromNormalized(matrix.isFinite() ? matrix : new Matrix4d());
        } else {
            float[] turn = Objects.requireNonNullElse(node.getRotation(), node.defaultRotation());
            rest.position.set(Objects.requireNonNullElse(node.getTranslation(), node.defaultTranslation()));
            rest.rotation.set(turn[0], turn[1], turn[2], turn[3]);
            rest.scale.set(Objects.requireNonNullElse(node.getScale(), node.defaultScale()));
        }
        rest.rotation.normalize();
        boneOfNode.put(index, bones.size());
        bones.add(new Rig.Bone(
                Objects.requireNonNullElse(node.getName(), "Bone " + index),
                boneOfNode.getOrDefault(parent, -1),
                rest));
    }

    /** For each joint of a node's skin its index in the rig, or without a skin just that of the node itself. */
    int[] jointsOf(int node, boolean skinned) throws InputException {
        if (!skinned) {
            return new int[] {joint(node, new Matrix4d())};
        }
        var skin = data.element(gltf.getSkins(), gltf.getNodes().get(node).getSkin(), "skin");
        int[] indices = new int[skin.getJoints().size()];
        double[] matrices =
                skin.getInverseBindMatrices() == null ? new double[0] : data.values(skin.getInverseBindMatrices(), 16);
        for (int i = 0; i < indices.length; i++) {
            indices[i] = joint(
                    skin.getJoints().get(i),
                    matrices.length == 0 ? new Matrix4d() : new Matrix4d().set(matrices, 16 * i));
        }
        return indices;
    }

    Rig build(List<TriangleMesh> meshes) throws InputException {
        List<SkeletalAnimation> takes = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Animation animation : Objects.requireNonNullElse(gltf.getAnimations(), List.<Animation>of())) {
            String stem =
                    animation.getName() == null || animation.getName().isBlank() ? "Animation" : animation.getName();
            String name = stem;
            for (int number = 2; !names.add(name); number++) {
                name = stem + " " + number;
            }
            takes.add(take(name, animation));
        }
        return new Rig(bones, List.copyOf(joints.keySet()), meshes, takes);
    }

    private int joint(int node, Matrix4d inverseBind) throws InputException {
        if (!boneOfNode.containsKey(node)) {
            throw new InputException(file, "a skin has the joint " + node + ", which is not in its scene");
        }
        return joints.computeIfAbsent(new Rig.Joint(boneOfNode.get(node), inverseBind), absent -> joints.size());
    }

    private SkeletalAnimation take(String name, Animation animation) throws InputException {
        Map<Integer, List<TransformCurve>> curves = new HashMap<>();
        double duration = 0;
        for (AnimationChannel channel : animation.getChannels()) {
            String path = channel.getTarget().getPath();
            if (!Set.of("translation", "rotation", "scale").contains(path)) {
                files.warn(
                        path.equals("weights")
                                ? "its morph animation is left out"
                                : "its animation of anything but transforms is left out");
            } else if (boneOfNode.containsKey(channel.getTarget().getNode())) {
                var sampler = data.element(animation.getSamplers(), channel.getSampler(), "animation sampler");
                var part = TransformCurve.Part.valueOf(path.toUpperCase(Locale.ROOT));
                var blend = TransformCurve.Blend.valueOf(Objects.requireNonNullElse(sampler.getInterpolation(), "LINEAR"));
                double[] times = data.values(sampler.getInput(), 1);
                double[] values = data.values(sampler.getOutput(), part.size());
                boolean rises = IntStream.range(1, times.length).allMatch(i -> times[i] >= times[i - 1]);
                boolean finite = DoubleStream.concat(Arrays.stream(times), Arrays.stream(values))
                        .allMatch(Double::isFinite);
                int perKey = part.size() * (blend == TransformCurve.Blend.CUBICSPLINE ? 3 : 1);
                if (!rises || !finite || values.length != perKey * times.length) {
                    throw new InputException(file, "the keys of its animation '" + name + "' are damaged");
                }
                duration = Math.max(duration, times[times.length - 1]);
                curves.computeIfAbsent(boneOfNode.get(channel.getTarget().getNode()), absent -> new ArrayList<>())
                        .add(new TransformCurve(part, blend, times, values));
            }
        }
        return new SkeletalAnimation(name, duration, curves);
    }
}
