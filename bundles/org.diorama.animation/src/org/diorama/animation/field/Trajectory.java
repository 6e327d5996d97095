package org.diorama.animation.field;

import java.util.List;
import java.util.function.DoubleFunction;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.keys.Curve;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Where one node stands in the space of another, as keys move both. Each list holds nine curves for every node on the
 * way down from their common ancestor: X, Y and Z of its position, rotation and scale.
 *
 * @param nodeId with spaceId, empty unless a constraint lies on that way. Their places are then among the inputs.
 */
public record Trajectory(List<Curve> toNode, List<Curve> toSpace, String nodeId, String spaceId) {
    public static final Trajectory ORIGIN = new Trajectory(List.of(), List.of(), "", "");

    private static final int CURVES_PER_NODE = 9;

    /** Writes the transform from the node's space to the other's at a time, and returns it. */
    public Matrix4d at(double time, FormationInputs inputs, Matrix4d result) {
        DoubleFunction<Matrix4dc> node = inputs.places().get(nodeId);
        DoubleFunction<Matrix4dc> space = inputs.places().get(spaceId);
        return node == null || space == null
                ? byKeysAt(time, result)
                : space.apply(time).invertAffine(result).mul(node.apply(time));
    }

    /** Does the same by the keys alone. It allocates nothing. */
    public Matrix4d byKeysAt(double time, Matrix4d result) {
        return descend(toNode, time, descend(toSpace, time, result.identity()).invertAffine());
    }

    private static Matrix4d descend(List<Curve> curves, double time, Matrix4d matrix) {
        for (int i = 0; i < curves.size(); i += CURVES_PER_NODE) {
            matrix.translate(
                            curves.get(i).at(time),
                            curves.get(i + 1).at(time),
                            curves.get(i + 2).at(time))
                    .rotateYXZ(
                            Math.toRadians(curves.get(i + 4).at(time)),
                            Math.toRadians(curves.get(i + 3).at(time)),
                            Math.toRadians(curves.get(i + 5).at(time)))
                    .scale(
                            curves.get(i + 6).at(time),
                            curves.get(i + 7).at(time),
                            curves.get(i + 8).at(time));
        }
        return matrix;
    }
}
