package org.diorama.navigation;

import org.diorama.base.Bounds;
import org.diorama.runtime.navigation.Agent;

/** Something that a tile is built from. A tile is built again only if the hashes of its ingredients differ. */
interface Ingredient {
    /** Returns a box in world space that holds it. */
    Bounds bounds();

    /** Returns a hash of all that its work depends on. */
    long hash();

    /** Whether there may be gaps beside it that only fine cells show. */
    default boolean isDetailed() {
        return false;
    }

    /** Whether it closes all within a box. */
    default boolean closesAll(Bounds box, Agent agent) {
        return false;
    }

    /** Adds what can be stood on or run into. */
    default void fill(TileCells cells) {}

    /** Closes the places where the agent may not be. It then keeps its radius away from them. */
    default void close(TileCells cells) {}

    /** Marks places among those that are left to walk on. */
    default void mark(TileCells cells) {}
}
