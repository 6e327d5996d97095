package org.diorama.gltf.input;

import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.joml.Vector3d;

/** Moves the origin of survey data, which lies millions of metres out, where floats are coarser than its triangles. */
public final class FarOrigin {
    /** The share of a typical edge by which rounding may move a corner. */
    private static final double TOLERANCE = 0.01;

    private FarOrigin() {}

    /**
     * Returns what to take off each position, and warns of it. It is zero where floats will do, and otherwise a round
     * number, so that the tiles of one survey mostly share it.
     */
    public static Vector3d of(Bounds bounds, double triangles, MeshImport files) {
        Vector3d origin = new Vector3d();
        double extent = bounds.isEmpty() ? 0 : bounds.size().get(bounds.size().maxComponent());
        if (!(extent > 0 && Float.isFinite((float) bounds.reach()))) {
            return origin;
        }
        double step = Math.pow(10, Math.max(1, Math.ceil(Math.log10(extent)) + 1));
        for (int axis = 0; axis < 3; axis++) {
            double middle = bounds.centre().get(axis);
            if (Math.ulp((float) middle) > TOLERANCE * extent / Math.sqrt(triangles)) {
                origin.setComponent(axis, Math.rint(middle / step) * step);
            }
        }
        if (origin.lengthSquared() > 0) {
            files.warn("it lies too far out to keep its detail, so its point (" + Numbers.exact(origin.x) + ", "
                    + Numbers.exact(origin.y) + ", " + Numbers.exact(origin.z) + ") became the origin");
        }
        return origin;
    }
}
