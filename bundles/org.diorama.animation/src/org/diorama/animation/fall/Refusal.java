package org.diorama.animation.fall;

import org.diorama.base.Numbers;

/** Says, as a clause, why a fall cannot go on. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    private Refusal(String reason) {
        super(reason);
    }

    static Refusal ofTriangles(int most) {
        return new Refusal(
                "its pieces come near more than " + Numbers.count(most) + " triangles of meshes and terrains");
    }

    static Refusal ofOverlaps(int most) {
        return new Refusal("more than " + Numbers.count(most) + " pairs of its pieces start "
                + "inside each other. Spread them out");
    }
}
