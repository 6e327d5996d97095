package org.diorama.scene.props;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.animation.formation.Surface;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.terrain.HeightField;

/**
 * How thickly a ground cover grows, on a grid over its terrain. A game sows its own plants from that, since there are
 * far too many to store. See docs/levels.md.
 *
 * @param stride the terrain's samples to a texel
 */
public record CoverShares(CoverSower sower, int stride) {
    private static final int MOST_TEXELS = 2048;

    /** The texels along a side of what one thread works out at a time. */
    private static final int BLOCK = 32;

    /** The places that are tried around each texel. */
    private static final int TRIES = 4;

    public static CoverShares of(CoverSower sower) {
        HeightField field = sower.ground().heights();
        return new CoverShares(sower, (Math.max(field.width(), field.depth()) - 2) / MOST_TEXELS + 1);
    }

    public int width() {
        return (sower.ground().heights().width() - 2) / stride + 2;
    }

    public int depth() {
        return (sower.ground().heights().depth() - 2) / stride + 2;
    }

    /** Returns the side of a square that holds one of the layer's places, on average. */
    public double spacing() {
        return sower.cellSide() / Math.sqrt(Lattice.placesInCell());
    }

    /** Returns X and Z in turn of the plants that were placed one by one. */
    public double[] singles() {
        return Arrays.stream(sower.singles().places())
                .boxed()
                .flatMapToDouble(place -> DoubleStream.of(PropPlaces.x(place), PropPlaces.z(place)))
                .toArray();
    }

    /** Returns row by row 0 where nothing may grow, and else from 1 to 255 the share of places that have a plant. */
    public byte[] bytes() {
        byte[] bytes = new byte[width() * depth()];
        int columns = (width() - 1) / BLOCK + 1;
        IntStream.range(0, columns * ((depth() - 1) / BLOCK + 1))
                .parallel()
                .forEach(block -> fill(block % columns * BLOCK, block / columns * BLOCK, bytes));
        return bytes;
    }

    private void fill(int left, int top, byte[] bytes) {
        Surface.Ground ground = sower.ground();
        Bounds land = ground.heights().bounds();
        double stepX = stride * ground.heights().scale().spacingX();
        double stepZ = stride * ground.heights().scale().spacingZ();
        Bounds box = new Bounds(
                (left - 1) * stepX,
                -Double.MAX_VALUE,
                (top - 1) * stepZ,
                (left + BLOCK) * stepX,
                Double.MAX_VALUE,
                (top + BLOCK) * stepZ);
        Sowing sowing = sower.sowing().over(box);
        RuleWeights weights = new RuleWeights(sowing.mask(), ground, box);
        int species = sowing.indexOf(sower.speciesId());
        for (int row = top; row < Math.min(top + BLOCK, depth()); row++) {
            for (int column = left; column < Math.min(left + BLOCK, width()); column++) {
                int texel = row * width() + column;
                if (!sowing.isOpen(Math.min(column * stepX, land.maxX()), Math.min(row * stepZ, land.maxZ()), ground)) {
                    continue;
                }
                int grown = 0;
                for (int i = 0; i < TRIES; i++) {
                    double x = Numbers.clamp((column + SeededRandom.unit(texel, 2L * i) - 0.5) * stepX, 0, land.maxX());
                    double z =
                            Numbers.clamp((row + SeededRandom.unit(texel, 2L * i + 1) - 0.5) * stepZ, 0, land.maxZ());
                    grown += sowing.speciesAt(PropPlaces.at(x, z), weights) == species ? 1 : 0;
                }
                bytes[texel] = (byte) (1 + 254 * grown / TRIES);
            }
        }
    }
}
