package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.collision.PlacedShape;
import org.joml.Vector3d;

/** Finds the trunk of a tree: wood that is slim and round near the ground, under the middle of a much wider crown. */
final class Trunk {
    /** The shares of a tree's height at which its wood is cut. Roots spoil the lowest cut, and boughs the highest. */
    private static final double[] CUTS = {0.04, 0.07, 0.1, 0.14};

    /** The share of a tree's height that its capsule reaches. */
    private static final double REACH = 0.6;

    /** A crown is at least so many times as wide as its trunk. */
    private static final double CROWN = 3;

    private record Section(Vector3d centre, double radius, double length, double width) {}

    private Trunk() {}

    /** @param whole the bounds of the wood and the leaves */
    static Optional<PlacedShape> of(List<TriangleMesh> wood, Bounds whole) {
        Vector3d size = whole.size();
        return DoubleStream.of(CUTS)
                .mapToObj(share -> section(wood, whole.minY() + share * size.y))
                .filter(section -> section.radius > 0)
                .min(Comparator.comparingDouble(Section::radius))
                .filter(section -> section.length < 2 * section.width
                        && CROWN * section.length < Math.min(size.x, size.z)
                        && 4 * section.radius < REACH * size.y
                        && Math.abs(section.centre.x - whole.centre().x) < 0.35 * size.x
                        && Math.abs(section.centre.z - whole.centre().z) < 0.35 * size.z)
                .map(section -> {
                    // The round end lies below the foot, where it can be no step.
                    double length = REACH * size.y;
                    Vector3d middle = new Vector3d(section.centre.x, whole.minY() + length / 2, section.centre.z);
                    return new PlacedShape(
                            new Collider.Capsule(section.radius, length),
                            PlacedShape.along(middle, new Vector3d(0, 1, 0)));
                });
    }

    private static Section section(List<TriangleMesh> wood, double height) {
        List<Vector3d> rim = new ArrayList<>();
        Vector3d from = new Vector3d();
        Vector3d to = new Vector3d();
        for (TriangleMesh mesh : wood) {
            for (int corner = 0; corner < mesh.indices().length; corner++) {
                mesh.position(mesh.indices()[corner], from);
                mesh.position(mesh.indices()[Welded.next(corner)], to);
                if (from.y < height != to.y < height) {
                    rim.add(from.lerp(to, (height - from.y) / (to.y - from.y), new Vector3d()));
                }
            }
        }
        Bounds box = rim.stream().map(Bounds::at).reduce(Bounds.EMPTY, Bounds::union);
        Vector3d centre = box.centre();
        Vector3d size = box.size();
        double radius = rim.stream().mapToDouble(centre::distance).max().orElse(0);
        return new Section(centre, radius, Math.max(size.x, size.z), Math.min(size.x, size.z));
    }
}
