package org.diorama.scene.ui.handles;

/** A part of a gizmo that can be dragged. */
enum Handle {
    X,
    Y,
    Z,
    YZ,
    ZX,
    XY,
    /** Moves across the view, turns about the line of sight, or scales evenly. */
    CENTRE;

    /** Returns the index of the axis that the handle lies along or, for a plane, is normal to. The centre has none. */
    int axis() {
        return ordinal() % 3;
    }

    boolean isPlane() {
        return this == YZ || this == ZX || this == XY;
    }
}
