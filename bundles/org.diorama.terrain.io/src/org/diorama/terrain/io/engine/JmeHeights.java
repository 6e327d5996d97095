package org.diorama.terrain.io.engine;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.HeightField;

/**
 * A terrain's heights on jMonkeyEngine's square grid. That engine splits a cell along the diagonal from (x + 1, y) to
 * (x, y + 1), across ours, so even with the same samples its surface differs between them.
 */
final class JmeHeights {
    private static final int MOST_SWEEPS = 200;
    private static final double CLOSE_ENOUGH = 1e-4;

    /**
     * This stiffness pulls each sample back towards the terrain, so that two feet close together cannot bend a cell
     * into a spike.
     */
    private static final double STIFFNESS = 1e-3;

    /** A foot that rests mostly on the rim is left alone, since its other corners would have to move too far. */
    private static final double SHORTEST_LEVER = 0.05;

    private final HeightField ground;
    private final int size;
    private final double spacingX;
    private final double spacingZ;
    private final float[] metres;

    /** The triangle under a foot: its corners, and the share of each in the height there. */
    private record Support(int[] corners, double[] shares, double wanted) {}

    JmeHeights(HeightField ground, int size, Progress progress) {
        this.ground = ground;
        this.size = size;
        spacingX = ground.bounds().maxX() / (size - 1);
        spacingZ = ground.bounds().maxZ() / (size - 1);
        metres = new float[size * size];
        for (int y = 0; y < size; y++) {
            progress.step((double) y / size);
            for (int x = 0; x < size; x++) {
                metres[y * size + x] = (float) ground.heightAt(x * spacingX, y * spacingZ);
            }
        }
    }

    float get(int x, int y) {
        return metres[y * size + x];
    }

    DoubleSummaryStatistics extremes() {
        return IntStream.range(0, metres.length).mapToDouble(i -> metres[i]).summaryStatistics();
    }

    /**
     * Moves the samples around each foot as little as it can, by Kaczmarz's method, until the surface passes through
     * it. The rim stays, so that tiles still meet.
     *
     * @param feet X and Z in turn, in metres
     * @return the largest miss that is left, in metres
     */
    double bendTo(double[] feet) {
        List<Support> supports = IntStream.range(0, feet.length / 2)
                .mapToObj(i -> supportAt(feet[2 * i], feet[2 * i + 1]))
                .toList();
        double[] pulls = new double[supports.size()];
        double largestMove = Double.POSITIVE_INFINITY;
        for (int sweep = 0; sweep < MOST_SWEEPS && largestMove > CLOSE_ENOUGH; sweep++) {
            largestMove = 0;
            for (int i = 0; i < pulls.length; i++) {
                double move = pull(supports.get(i), pulls[i]);
                pulls[i] += move;
                largestMove = Math.max(largestMove, Math.abs(move));
            }
        }
        return supports.stream().mapToDouble(each -> Math.abs(miss(each))).max().orElse(0);
    }

    private double pull(Support support, double pulledSoFar) {
        double[] free = new double[3];
        double squares = STIFFNESS;
        for (int i = 0; i < 3; i++) {
            int x = support.corners[i] % size;
            int y = support.corners[i] / size;
            free[i] = x % (size - 1) == 0 || y % (size - 1) == 0 ? 0 : support.shares[i];
            squares += free[i] * free[i];
        }

        double move = squares < SHORTEST_LEVER ? 0 : (miss(support) - STIFFNESS * pulledSoFar) / squares;
        for (int i = 0; i < 3; i++) {
            metres[support.corners[i]] += (float) (move * free[i]);
        }
        return move;
    }

    private double miss(Support support) {
        double height = 0;
        for (int i = 0; i < 3; i++) {
            height += support.shares[i] * metres[support.corners[i]];
        }
        return support.wanted - height;
    }

    private Support supportAt(double x, double z) {
        int left = Math.min((int) (x / spacingX), size - 2);
        int top = Math.min((int) (z / spacingZ), size - 2);
        double u = x / spacingX - left;
        double v = z / spacingZ - top;
        int first = top * size + left;
        return u + v <= 1
                ? new Support(
                        new int[] {first, first + 1, first + size},
                        new double[] {1 - u - v, u, v},
                        ground.heightAt(x, z))
                : new Support(
                        new int[] {first + size + 1, first + 1, first + size},
                        new double[] {u + v - 1, 1 - v, 1 - u},
                        ground.heightAt(x, z));
    }
}
