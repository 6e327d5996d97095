package org.diorama.examples.mannequin;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.actor.Outfit;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.base.Progress;
import org.diorama.gltf.tree.GltfAnimation;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfSkin;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.gltf.write.GlbWriter;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Writes a rigged mannequin as GLB, with its mask and its grey maps beside it. */
public final class Mannequin {
    /** Of its files, relative to the examples. */
    public static final String STEM = "meshes/mannequin";

    /** In metres a second, at which its feet keep up with the ground. */
    public static final double WALKING_SPEED = 1.2;

    private static final int AROUND = 20;
    private static final int PER_RING = 3;
    private static final int KEYS = 32;

    private Mannequin() {}

    public static void write(Path folder) throws IOException {
        List<Limb> limbs = Body.limbs();
        GlbWriter.write(tree(limbs), folder.resolve(STEM + ".glb"), Progress.NONE);
        ImageFiles.writePng(Outfit.STANDARD_MASK, folder.resolve(STEM + "-mask.png"));
        ImageFiles.writePng(GreyMaps.diffuse(limbs), folder.resolve(STEM + "-diffuse.png"));
        ImageFiles.writePng(GreyMaps.cavity(limbs), folder.resolve(STEM + "-cavity.png"));
        ImageFiles.writePng(GreyMaps.accessibility(limbs), folder.resolve(STEM + "-accessibility.png"));
    }

    private static GltfTree tree(List<Limb> limbs) {
        List<GltfNode> bones = new ArrayList<>();
        List<GltfSkin.Joint> joints = new ArrayList<>();
        for (Bone bone : Bone.values()) {
            GltfNode node = new GltfNode(bone.name().charAt(0)
                    + bone.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' '));
            node.pose.position.set((float) bone.offset().x, (float) bone.offset().y, 0);
            if (bone.parent != null) {
                bones.get(bone.parent.ordinal()).children.add(node);
            }
            bones.add(node);
            joints.add(new GltfSkin.Joint(node, new Matrix4d().translation(-bone.x, -bone.y, 0)));
        }
        GltfNode body = new GltfNode("Mannequin");
        body.mesh = GltfMesh.of(body.name, List.of(new MeshAsset.Part(mesh(limbs), Material.DEFAULT)));
        body.skin = new GltfSkin(body.name, joints);
        return new GltfTree(
                List.of(bones.get(0), body),
                Arrays.stream(Move.values()).map(move -> animation(move, bones)).toList());
    }

    private static TriangleMesh mesh(List<Limb> limbs) {
        Map<Attribute, List<Double>> values = new EnumMap<>(Attribute.class);
        Function<Attribute, List<Double>> list =
                attribute -> values.computeIfAbsent(attribute, none -> new ArrayList<>());
        List<Double> indices = new ArrayList<>();
        int vertex = 0;
        for (Limb limb : limbs) {
            int rows = PER_RING * limb.last();
            for (int i = 0; i < (rows + 1) * (AROUND + 1); i++, vertex++) {
                int row = i / (AROUND + 1);
                double along = (double) row / PER_RING;
                double around = (double) (i % (AROUND + 1)) / AROUND;
                Vector3d point = limb.point(along, around);
                Vector3d normal = limb.normal(along, around);
                add(list.apply(Attribute.POSITION), point.x, point.y, point.z);
                add(list.apply(Attribute.NORMAL), normal.x, normal.y, normal.z);
                add(list.apply(Attribute.UV), limb.uv(along, around).x, limb.uv(along, around).y);
                add(list.apply(Attribute.SECOND_UV), limb.maskUv(along, around).x, limb.maskUv(along, around).y);
                Map<Bone, Double> weights = limb.weights(point.y);
                add(
                        list.apply(Attribute.JOINTS),
                        Arrays.copyOf(
                                weights.keySet().stream()
                                        .mapToDouble(Bone::ordinal)
                                        .toArray(),
                                4));
                add(
                        list.apply(Attribute.WEIGHTS),
                        Arrays.copyOf(
                                weights.values().stream()
                                        .mapToDouble(weight -> weight)
                                        .toArray(),
                                4));
                int above = vertex - AROUND - 1;
                if (around > 0 && row > 1) {
                    add(indices, above - 1, vertex, above);
                }
                if (around > 0 && row > 0 && row < rows) {
                    add(indices, above - 1, vertex - 1, vertex);
                }
            }
        }
        Map<Attribute, float[]> attributes = new EnumMap<>(Attribute.class);
        values.forEach((attribute, numbers) -> attributes.put(attribute, floats(numbers)));
        return new TriangleMesh(
                attributes, indices.stream().mapToInt(Double::intValue).toArray());
    }

    private static GltfAnimation animation(Move move, List<GltfNode> bones) {
        List<GltfAnimation.Channel> channels = new ArrayList<>();
        float[] times = floats(IntStream.rangeClosed(0, KEYS)
                .mapToObj(key -> move.seconds * key / KEYS)
                .toList());
        for (int bone = -1; bone < Bone.values().length; bone++) {
            List<Double> numbers = new ArrayList<>();
            for (int key = 0; key <= KEYS; key++) {
                double phase = (double) (key % KEYS) / KEYS;
                if (bone < 0) {
                    add(numbers, move.hips(phase).x, move.hips(phase).y, move.hips(phase).z);
                } else {
                    Quaterniond turn = move.rotation(Bone.values()[bone], phase);
                    add(numbers, turn.x, turn.y, turn.z, turn.w);
                }
            }
            var target = bone < 0 ? PoseCurve.Target.TRANSLATION : PoseCurve.Target.ROTATION;
            channels.add(new GltfAnimation.Channel(
                    bones.get(Math.max(0, bone)),
                    new PoseCurve(target, PoseCurve.Interpolation.LINEAR, times, floats(numbers))));
        }
        return new GltfAnimation(move.label, channels);
    }

    private static float[] floats(List<Double> numbers) {
        FloatBuffer floats = FloatBuffer.allocate(numbers.size());
        numbers.forEach(number -> floats.put(number.floatValue()));
        return floats.array();
    }

    private static void add(List<Double> list, double... numbers) {
        Arrays.stream(numbers).forEach(list::add);
    }
}
