package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.diorama.assets.Attribute;
import org.diorama.base.InputException;
import org.diorama.gltf.input.MeshImport;

/** Reads the four joints that pull most on each vertex, strongest first, with weights that add up to 1. */
final class GltfWeights {
    private GltfWeights() {}

    /** Returns the attributes {@code JOINTS} and {@code WEIGHTS}, or none if the primitive has no joints. */
    static Map<Attribute, float[]> read(MeshPrimitive primitive, int vertices, GltfData data, MeshImport files)
            throws InputException {
        Map<String, Integer> attributes = primitive.getAttributes();
        List<double[]> jointSets = new ArrayList<>();
        List<double[]> weightSets = new ArrayList<>();
        for (int set = 0; attributes.containsKey("JOINTS_" + set); set++) {
            jointSets.add(data.values(attributes.get("JOINTS_" + set), 4));
            weightSets.add(data.values(attributes.get("WEIGHTS_" + set), 4));
        }
        if (jointSets.isEmpty()) {
            return Map.of();
        }
        float[] joints = new float[4 * vertices];
        float[] weights = new float[4 * vertices];
        for (int first = 0; first < joints.length; first += 4) {
            Map<Double, Double> pulls = new TreeMap<>();
            for (int i = 0; i < 4 * jointSets.size(); i++) {
                double weight = weightSets.get(i / 4)[first + i % 4];
                if (weight > 0 && Double.isFinite(weight)) {
                    pulls.merge(jointSets.get(i / 4)[first + i % 4], weight, Double::sum);
                }
            }
            if (pulls.isEmpty()) {
                pulls.put(jointSets.get(0)[first], 1.0);
            } else if (pulls.size() > 4) {
                files.warn("the weakest joints of vertices that have more than four are left out");
            }
            List<Map.Entry<Double, Double>> strongest = pulls.entrySet().stream()
                    .sorted(Map.Entry.<Double, Double>comparingByValue().reversed())
                    .limit(4)
                    .toList();
            double sum = strongest.stream().mapToDouble(Map.Entry::getValue).sum();
            for (int i = 0; i < strongest.size(); i++) {
                joints[first + i] = strongest.get(i).getKey().floatValue();
                weights[first + i] = (float) (strongest.get(i).getValue() / sum);
            }
        }
        return Map.of(Attribute.JOINTS, joints, Attribute.WEIGHTS, weights);
    }
}
