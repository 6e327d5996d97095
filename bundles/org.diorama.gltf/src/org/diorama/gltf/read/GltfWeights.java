package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.diorama.assets.Attribute;
import org.diorama.assets.MeshBuilder;
import org.diorama.base.InputException;
import org.diorama.gltf.input.MeshImport;

/** The four joints that pull most on each vertex of a primitive, strongest first, with weights that add up to 1. */
final class GltfWeights {
    static final GltfWeights RIGID = new GltfWeights(new double[0], new double[0]);
    private static final double[] WHOLE = {1, 0, 0, 0};

    private final double[] joints;
    private final double[] weights;

    private GltfWeights(double[] joints, double[] weights) {
        this.joints = joints;
        this.weights = weights;
    }

    static GltfWeights read(MeshPrimitive primitive, GltfData data, MeshImport files) throws InputException {
        Map<String, Integer> attributes = primitive.getAttributes();
        List<double[]> jointSets = new ArrayList<>();
        List<double[]> weightSets = new ArrayList<>();
        for (int set = 0; attributes.containsKey("JOINTS_" + set); set++) {
            jointSets.add(data.values(attributes.get("JOINTS_" + set), 4));
            weightSets.add(data.values(attributes.get("WEIGHTS_" + set), 4));
        }
        if (jointSets.isEmpty()) {
            return RIGID;
        }
        int length = 4 * data.count(attributes.get("POSITION"));
        GltfWeights result = new GltfWeights(new double[length], new double[length]);
        for (int first = 0; first < length; first += 4) {
            Map<Double, Double> pulls = new TreeMap<>();
            for (int i = 0; i < 4 * jointSets.size(); i++) {
                double weight = weightSets.get(i / 4)[first + i % 4];
                if (weight > 0 && Double.isFinite(weight)) {
                    pulls.merge(jointSets.get(i / 4)[first + i % 4], weight, Double::sum);
                }
            }
            if (pulls.size() > 4) {
                files.warn("the weakest joints of vertices that have more than four are left out");
            }
            result.keep(first, pulls.isEmpty() ? Map.of(jointSets.get(0)[first], 1.0) : pulls);
        }
        return result;
    }

    /** Whether a skin with so many joints has all that it names. */
    boolean fits(int count) {
        return Arrays.stream(joints).allMatch(joint -> joint >= 0 && joint < count);
    }

    /** @param rigJoints for each joint of the skin, its index in the rig */
    void place(int vertex, int[] rigJoints, MeshBuilder builder) {
        double[] mapped = {rigJoints[0], 0, 0, 0};
        for (int i = 0; this != RIGID && i < 4; i++) {
            mapped[i] = weights[4 * vertex + i] == 0 ? 0 : rigJoints[(int) joints[4 * vertex + i]];
        }
        builder.set(Attribute.JOINTS, mapped, 0);
        builder.set(Attribute.WEIGHTS, this == RIGID ? WHOLE : weights, this == RIGID ? 0 : 4 * vertex);
    }

    private void keep(int first, Map<Double, Double> pulls) {
        List<Map.Entry<Double, Double>> strongest = pulls.entrySet().stream()
                .sorted(Map.Entry.<Double, Double>comparingByValue().reversed())
                .limit(4)
                .toList();
        double sum = strongest.stream().mapToDouble(Map.Entry::getValue).sum();
        for (int i = 0; i < strongest.size(); i++) {
            joints[first + i] = strongest.get(i).getKey();
            weights[first + i] = strongest.get(i).getValue() / sum;
        }
    }
}
