package org.diorama.animation.fall;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The pairs of pieces that lay deep inside each other when one of them was let go. Each pair passes through each other
 * until it has come apart, since pushing it apart would look like an explosion.
 */
final class Overlaps {
    private static final int MOST = 200_000;

    /** An overlap counts as deep from this share of the thinner piece's core, or of the unit. */
    private static final double DEEP = 0.04;

    private final RigidPiece[] pieces;

    /** The lower number in the upper half of each. */
    private final SortedSet<Long> pairs = new TreeSet<>();

    Overlaps(RigidPiece[] pieces) {
        this.pieces = pieces;
    }

    /** Finds the pieces in which one lies that has just been let go. */
    void find(RigidPiece piece) throws Refusal {
        piece.body().depths().forEach((other, depth) -> {
            if (other != Scenery.NUMBER && isDeep(piece, pieces[other], depth)) {
                add((long) Math.min(piece.number(), other) << 32 | Math.max(piece.number(), other));
            }
        });
        if (pairs.size() > MOST) {
            throw Refusal.ofOverlaps(MOST);
        }
    }

    /** Lets those collide that have come apart. */
    void review() {
        pairs.removeIf(pair -> {
            RigidPiece first = pieces[(int) (pair >> 32)];
            RigidPiece second = pieces[pair.intValue()];
            boolean isApart = (first.isAwake() || second.isAwake())
                    && !isDeep(first, second, first.body().depthIn(second.body()));
            if (isApart) {
                first.body().ignore(second.body(), false);
            }
            return isApart;
        });
    }

    void write(DataOutputStream out) throws IOException {
        out.writeInt(pairs.size());
        for (long pair : pairs) {
            out.writeChar((int) (pair >> 32));
            out.writeChar((int) pair);
        }
    }

    void read(DataInputStream in) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            int first = in.readChar();
            int second = in.readChar();
            if (first < second && second < pieces.length) {
                add((long) first << 32 | second);
            }
        }
    }

    private void add(long pair) {
        pairs.add(pair);
        pieces[(int) (pair >> 32)].body().ignore(pieces[(int) pair].body(), true);
    }

    private static boolean isDeep(RigidPiece first, RigidPiece second, double depth) {
        return depth > DEEP * Math.min(1, Math.min(first.core(), second.core()));
    }
}
