package org.diorama.animation.fall;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.SeededRandom;

/**
 * Fixes the pieces that have settled, and loosens them again when one that moves comes near. The engine lets only a
 * whole heap sleep, so one ball that rolls along its edge would keep all of it creeping.
 */
final class Bedding {
    /** The side of the cells in which movement is noted, in units. */
    private static final double CELL = 2;

    /** A piece that reaches into more cells counts as near to all others. */
    private static final int MOST_CELLS = 4096;

    /** Cells that share a bit only loosen more pieces than is needed. */
    private static final int BITS = 1 << 22;

    private Bedding() {}

    /** @param isStirred whether something that is not free moves among the pieces, so that none may be fixed */
    static void update(List<RigidPiece> free, boolean isStirred) {
        if (isStirred) {
            free.forEach(RigidPiece::loosen);
        } else if (free.stream().anyMatch(RigidPiece::isAwake) && free.stream().anyMatch(RigidPiece::hasSettled)) {
            BitSet busy = new BitSet(BITS);
            boolean isAllBusy = false;
            for (RigidPiece piece : free) {
                if (piece.isMoving() && isHuge(piece.reach(0))) {
                    isAllBusy = true;
                } else if (piece.isMoving()) {
                    cells(piece.reach(0)).forEach(busy::set);
                }
            }
            for (RigidPiece piece : free) {
                if (piece.hasSettled() && (isAllBusy || isNear(piece.reach(0), busy))) {
                    piece.loosen();
                } else if (piece.hasSettled()) {
                    piece.fix();
                }
            }
        }
    }

    private static boolean isNear(Bounds box, BitSet busy) {
        return isHuge(box) || cells(box).anyMatch(busy::get);
    }

    private static boolean isHuge(Bounds box) {
        return !(Math.pow(box.size().x / CELL + 2, 3) <= MOST_CELLS);
    }

    private static IntStream cells(Bounds box) {
        IntStream.Builder cells = IntStream.builder();
        for (long x = cell(box.minX()); x <= cell(box.maxX()); x++) {
            for (long y = cell(box.minY()); y <= cell(box.maxY()); y++) {
                for (long z = cell(box.minZ()); z <= cell(box.maxZ()); z++) {
                    cells.add((int) SeededRandom.bits(x << 20, (y << 40) + z) & BITS - 1);
                }
            }
        }
        return cells.build();
    }

    private static long cell(double coordinate) {
        return (long) Math.floor(coordinate / CELL);
    }
}
