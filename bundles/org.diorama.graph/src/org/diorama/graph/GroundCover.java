package org.diorama.graph;

import java.util.function.UnaryOperator;
import org.diorama.assets.MeshAsset;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4dc;

/**
 * Copies of a mesh that exist only near the camera, such as grass. They are made cell by cell as they are drawn, cast
 * no shadows, and cannot be picked.
 *
 * @param reach the distance from the camera at which the last of them have gone, in the content's own space
 */
public record GroundCover(
        String id, Matrix4dc transform, MeshAsset mesh, Liveliness liveliness, double reach, Sower sower)
        implements Content {
    /** Makes the copies in the squares of a grid that starts at the origin. Implement it as a record. */
    public interface Sower {
        double cellSide();

        double heightAt(double x, double z);

        /** Returns the copies in one square, which are always the same. Any thread may call it. */
        Transforms sow(int column, int row);
    }

    @Override
    public GroundCover withTransform(Matrix4dc other) {
        return new GroundCover(id, other, mesh, liveliness, reach, sower);
    }

    @Override
    public GroundCover withMesh(UnaryOperator<MeshAsset> change) {
        return new GroundCover(id, transform, change.apply(mesh), liveliness, reach, sower);
    }

    @Override
    public GroundCover withId(String other) {
        return new GroundCover(other, transform, mesh, liveliness, reach, sower);
    }

    @Override
    public <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X {
        return visitor.cover(this);
    }
}
