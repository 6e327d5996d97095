package org.diorama.assets.solid;

/** How a collider is made from a mesh. */
public enum Fit {
    /** A tree's trunk, a capsule about a figure, or else the mesh as it is. Small things get none. */
    AUTOMATIC,
    /** As {@link #AUTOMATIC}, for a mesh that is known to be planted: what is low and mostly leaves gets none. */
    PLANT,
    BOX,
    CAPSULE,
    HULL,
    TRIANGLES,
    NONE;

    public boolean isAutomatic() {
        return this == AUTOMATIC || this == PLANT;
    }

    /** Whether it puts one shape about all parts of a prefab. */
    public boolean isConvex() {
        return this == BOX || this == CAPSULE || this == HULL;
    }
}
