package org.diorama.graph;

import java.util.Optional;
import org.diorama.base.Vec3;
import org.diorama.runtime.navigation.Agent;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Asks for a navigation mesh.
 *
 * @param roadCost what a metre of road counts as, where one of other ground counts as 1
 * @param size of a box around the origin of its own space, to which the mesh is limited
 */
public record NavigationArea(String id, Matrix4dc transform, Agent agent, double roadCost, Optional<Vec3> size)
        implements Content {
    /** Returns the transform that puts a cube of one metre, centred on the origin, onto the box. */
    public Optional<Matrix4dc> box() {
        return size.map(sides -> new Matrix4d(transform).scale(sides.x(), sides.y(), sides.z()));
    }

    @Override
    public NavigationArea withTransform(Matrix4dc other) {
        return new NavigationArea(id, other, agent, roadCost, size);
    }

    @Override
    public <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X {
        return visitor.navigation(this);
    }
}
