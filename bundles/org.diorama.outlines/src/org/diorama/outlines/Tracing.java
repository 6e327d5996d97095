package org.diorama.outlines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.diorama.assets.Pixels;
import org.diorama.assets.solid.Silhouette;
import org.diorama.base.Bounds;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Finds the outlines in an image by marching squares, between the middles of its pixels. */
public final class Tracing {
    /** A larger image is averaged down to this many samples a side. */
    private static final int MOST_SAMPLES = 1024;

    /** The samples with a clear rim about them, bottom row first. Those of the shape are positive. */
    private final double[] samples;

    private final int stride;

    /** For each crossed line between two samples, the next one round the shape. Line 2i runs right from sample i. */
    private final int[] following;

    private Tracing(Pixels image, Ink ink, int step) {
        stride = (image.width() + step - 1) / step + 2;
        samples = new double[stride * ((image.height() + step - 1) / step + 2)];
        Arrays.fill(samples, -0.5);
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                samples[(y / step + 1) * stride + x / step + 1] +=
                        ink.share(image.argb(x, image.height() - 1 - y)) / (step * step);
            }
        }
        following = new int[2 * samples.length];
    }

    /** Returns the shape, 1 high and in the frame of the image, or nothing if no pixel belongs to it. */
    public static Optional<Silhouette> of(Pixels image, Ink ink) {
        int step = (Math.max(image.width(), image.height()) + MOST_SAMPLES - 1) / MOST_SAMPLES;
        List<double[]> rings = new Tracing(image, ink == Ink.AUTOMATIC ? suiting(image) : ink, step).rings();
        Bounds box = Silhouette.boundsOf(rings);
        if (box.isEmpty() || box.size().y < 1e-3) {
            return Optional.empty();
        }
        Matrix4d intoPlace = new Matrix4d().scaling(1 / box.size().y).translate(-box.centre().x, -box.minY(), 0);
        for (double[] ring : rings) {
            for (int i = 0; i < ring.length; i += 2) {
                Vector3d corner = intoPlace.transformPosition(new Vector3d(ring[i], ring[i + 1], 0));
                ring[i] = corner.x;
                ring[i + 1] = corner.y;
            }
        }
        Bounds frame = new Bounds(0, 0, 0, image.width() / (double) step, image.height() / (double) step, 0);
        return Optional.of(new Silhouette(rings, frame.transformed(intoPlace), Optional.of(image)));
    }

    private static Ink suiting(Pixels image) {
        long brightBorder = 0;
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                int argb = image.argb(x, y);
                if (argb >>> 24 < 128) {
                    return Ink.OPAQUE;
                } else if (x == 0 || y == 0 || x == image.width() - 1 || y == image.height() - 1) {
                    brightBorder += Ink.BRIGHT.share(argb) > 0.5 ? 1 : -1;
                }
            }
        }
        return brightBorder > 0 ? Ink.DARK : Ink.BRIGHT;
    }

    private List<double[]> rings() {
        for (int at = 0; at + stride + 1 < samples.length; at++) {
            link(at);
        }
        List<double[]> rings = new ArrayList<>();
        for (int first = 0; first < following.length; first++) {
            if (following[first] != 0) {
                rings.add(ring(first));
            }
        }
        return rings;
    }

    /** Goes round a square of four samples, and links each side that leaves the shape to the next that enters it. */
    private void link(int at) {
        int[] corners = {at, at + 1, at + stride + 1, at + stride};
        int[] sides = {2 * at, 2 * (at + 1) + 1, 2 * (at + stride), 2 * at + 1};
        for (int side = 0; side < 4; side++) {
            if (samples[corners[side]] > 0 && samples[corners[(side + 1) % 4]] <= 0) {
                int entering = side + 1;
                while (samples[corners[(entering + 1) % 4]] <= 0) {
                    entering++;
                }
                following[sides[side]] = sides[entering % 4];
            }
        }
    }

    private double[] ring(int first) {
        DoubleStream.Builder corners = DoubleStream.builder();
        for (int line = first; following[line] != 0; ) {
            int at = line / 2;
            int row = at / stride;
            double share = samples[at] / (samples[at] - samples[at + (line % 2 == 0 ? 1 : stride)]);
            corners.add(at % stride - 0.5 + (line % 2 == 0 ? share : 0)).add(row - 0.5 + (line % 2 == 0 ? 0 : share));
            int next = following[line];
            following[line] = 0;
            line = next;
        }
        return corners.build().toArray();
    }
}
