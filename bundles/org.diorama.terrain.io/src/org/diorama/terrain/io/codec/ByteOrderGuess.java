package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.diorama.terrain.io.grid.SampleType;

/** Finds a raw file's byte order: ground is smooth, and the wrong order turns it into noise. */
final class ByteOrderGuess {
    private static final int MOST_BANDS = 64;
    private static final int BAND_ROWS = 3;
    private static final double SMALLEST_PLAUSIBLE = 1e-20;
    private static final double LARGEST_PLAUSIBLE = 1e7;

    /** The number of samples whose value is too large or too tiny to be a height. */
    private long implausible;
    /**
     * The sums of the squared second and first differences. Second differences tell a ramp from a sawtooth of smaller
     * steps.
     */
    private double curvatures;

    private double slopes;
    private double highest;

    private ByteOrderGuess() {}

    /** Returns the little-endian layout's type or its big-endian twin, and says which in the notes. */
    static SampleType choose(BinaryFile source, RawLayout layout, List<String> notes) throws IOException {
        SampleType little = layout.type();
        String readAs = "Read as " + layout.size() + " samples, ";
        if (little == SampleType.U8) {
            notes.add(readAs + little + ".");
            return little;
        }
        SampleType big = little.isFloat() ? SampleType.F32BE : SampleType.U16BE;
        ByteOrderGuess asLittle = measure(source, layout, little);
        ByteOrderGuess asBig = measure(source, layout, big);
        int order = asLittle.compareRoughness(asBig);
        // With one byte always zero, each order is the other scaled by 256.
        if (order == 0 || !little.isFloat() && asBig.highest < 256) {
            notes.add(readAs + little + ". The samples do not show their byte order, and this is the usual one.");
            return little;
        }
        SampleType smoother = order < 0 ? little : big;
        notes.add(readAs + smoother + ", the byte order that gives smoother ground.");
        return smoother;
    }

    private int compareRoughness(ByteOrderGuess other) {
        if (implausible != other.implausible) {
            return Long.compare(implausible, other.implausible);
        }
        return curvatures != other.curvatures
                ? Double.compare(curvatures, other.curvatures)
                : Double.compare(slopes, other.slopes);
    }

    private static ByteOrderGuess measure(BinaryFile source, RawLayout layout, SampleType type) throws IOException {
        ByteOrderGuess guess = new ByteOrderGuess();
        int width = layout.size().width();
        int depth = layout.size().depth();
        int rows = Math.min(BAND_ROWS, depth);
        long rowBytes = (long) width * type.bytes();
        for (int top = 0; top + rows <= depth; top += 1 + depth / MOST_BANDS) {
            ByteBuffer band = source.read(top * rowBytes, rows * rowBytes).order(type.order());
            double[] samples = new double[rows * width];
            for (int i = 0; i < samples.length; i++) {
                samples[i] = guess.plausible(type.get(band, i));
                guess.addDifferences(samples, i, 1, i % width);
                guess.addDifferences(samples, i, width, i / width);
            }
        }
        return guess;
    }

    private double plausible(float sample) {
        double size = Math.abs(sample);
        if (size == 0 || size > SMALLEST_PLAUSIBLE && size < LARGEST_PLAUSIBLE) {
            highest = Math.max(highest, size);
            return sample;
        }
        implausible++;
        return 0;
    }

    private void addDifferences(double[] samples, int at, int stride, int samplesBefore) {
        if (samplesBefore >= 1) {
            double slope = samples[at] - samples[at - stride];
            slopes += slope * slope;
            if (samplesBefore >= 2) {
                double curvature = slope - (samples[at - stride] - samples[at - 2 * stride]);
                curvatures += curvature * curvature;
            }
        }
    }
}
