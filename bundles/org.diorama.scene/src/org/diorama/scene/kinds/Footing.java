package org.diorama.scene.kinds;

import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.Ray;
import org.diorama.graph.WorldTrack;
import org.diorama.runtime.terrain.HeightField;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * Stands a node on the highest terrain at its place, also while its keys move it. Over no terrain it keeps its own
 * height.
 *
 * @param parent the space in which the node's transform counts
 * @param mesh the bounds of the node's own mesh, whose lowest point stands on the ground. Without one its origin does.
 * @param gap the metres between the two
 */
record Footing(List<Footing.Ground> grounds, WorldTrack parent, Bounds mesh, double gap) implements NodeDriver {
    record Ground(HeightField heights, Matrix4dc toWorld) {
        /** Returns the height in the world at a place, or negative infinity beside the terrain. */
        double heightAt(double x, double z) {
            double top = heights.bounds().transformed(toWorld).maxY() + 1;
            Ray down = new Ray(new Vector3d(x, top, z), new Vector3d(0, -1, 0)).into(toWorld);
            return toWorld.determinant3x3() == 0
                    ? Double.NEGATIVE_INFINITY
                    : top - heights.intersect(down.origin(), down.direction());
        }
    }

    @Override
    public LocalTransform move(LocalTransform transform, double time) {
        Matrix4d above = parent.apply(time);
        Matrix4d world = transform.under(above);
        double ground = grounds.stream()
                .mapToDouble(each -> each.heightAt(world.m30(), world.m32()))
                .max()
                .orElse(Double.NaN);
        double foot = mesh.isEmpty() ? world.m31() : mesh.transformed(world).minY();
        Vector3d rise = above.invertAffine().transformDirection(new Vector3d(0, ground + gap - foot, 0));
        Vec3 at = transform.position();
        return rise.isFinite()
                ? new LocalTransform(
                        new Vec3(at.x() + rise.x, at.y() + rise.y, at.z() + rise.z),
                        transform.rotation(),
                        transform.scale())
                : transform;
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return true;
    }
}
