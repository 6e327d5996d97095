package org.diorama.scene.place;

/** What a move can snap to. Of several, each takes the directions that those before it have left free. */
public enum SnapTarget {
    VERTICES,
    SURFACES,
    BOUNDS,
    GRID
}
