package org.diorama.assets.actor;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.joml.Vector2d;

/**
 * Turns a black-and-white picture into a distance field, which stays sharp however large it is drawn (Green, "Improved
 * Alpha-Tested Magnification for Vector Textures and Special Effects", 2007).
 */
public final class LogoField {
    public static final int DEFAULT_SIZE = 256;
    public static final int SMALLEST = 16;
    public static final int LARGEST = 4096;

    /** The distance from the edge at which the field is black or white, and its margin, as a share of its side. */
    public static final double SPREAD = 1.0 / 16;

    /** Larger pictures are shrunk to this many pixels a side first. */
    private static final int FINEST = 4096;

    private static final float FAR = 1e12f;

    private LogoField() {}

    /** Reads a picture and writes its field as PNG. */
    public static void write(Path picture, Path file, int size, Progress progress) throws InputException {
        Pixels source = ImageFiles.read(picture);
        long side = Math.max(2 * size, Math.min(FINEST, Math.max(source.width(), source.height())));
        Limits.requireMemory(picture, 12 * side * side);
        Pixels field = of(source, size, progress)
                .orElseThrow(() -> new InputException(picture, "it is all of one shade, and so shows no logo"));
        ImageFiles.writePng(field, file);
    }

    /**
     * A square with the picture in its middle. The logo is what is opaque, if some of the border is not, and otherwise
     * whichever of dark and light the border has less of.
     *
     * @return nothing for a picture without an edge
     */
    public static Optional<Pixels> of(Pixels picture, int size, Progress progress) {
        IntPredicate isLogo = logoTest(picture);
        int longer = Math.max(picture.width(), picture.height());
        int shrink = (longer - 1) / FINEST + 1;
        int grow = Math.max(1, 2 * size / longer);
        double perPixel = (double) grow / shrink;
        int side = (int) Math.ceil(longer * perPixel / (1 - 2 * SPREAD));
        int left = (side - (int) (picture.width() * perPixel)) / 2;
        int top = (side - (int) (picture.height() * perPixel)) / 2;
        BitSet inside = new BitSet();
        for (int i = 0; i < side * side; i++) {
            int x = (int) Math.floor((i % side - left + 0.5) / perPixel);
            int y = (int) Math.floor((i / side - top + 0.5) / perPixel);
            inside.set(
                    i,
                    x >= 0 && y >= 0 && x < picture.width() && y < picture.height() && isLogo.test(picture.argb(x, y)));
        }
        if (inside.isEmpty()) {
            return Optional.empty();
        }
        float[] signed = distances(side, i -> !inside.get(i), progress.part(0, 0.5));
        float[] toInside = distances(side, inside::get, progress.part(0.5, 1));
        for (int i = 0; i < signed.length; i++) {
            signed[i] = (float) (inside.get(i) ? Math.sqrt(signed[i]) - 0.5 : 0.5 - Math.sqrt(toInside[i]));
        }
        return Optional.of(encoded(size, (u, v) -> sample(signed, side, u * side - 0.5, v * side - 0.5) / side));
    }

    /** A star of five points. */
    public static Pixels star() {
        return encoded(DEFAULT_SIZE / 2, (u, v) -> {
            double angle = Math.abs(Math.IEEEremainder(Math.atan2(u - 0.5, 0.53 - v), 0.4 * Math.PI));
            Vector2d point = new Vector2d(Math.cos(angle), Math.sin(angle))
                    .mul(Math.hypot(u - 0.5, 0.53 - v))
                    .sub(0.45, 0);
            Vector2d side = new Vector2d(Math.cos(0.2 * Math.PI), Math.sin(0.2 * Math.PI))
                    .mul(0.19)
                    .sub(0.45, 0);
            double away = point.distance(
                    side.mul(Numbers.clamp(point.dot(side) / side.lengthSquared(), 0.0, 1.0), new Vector2d()));
            return Math.copySign(away, side.x * point.y - side.y * point.x);
        });
    }

    /** @param depth inside the logo at (u, v), in sides of the field */
    private static Pixels encoded(int size, DoubleBinaryOperator depth) {
        byte[] rgba = new byte[4 * size * size];
        for (int i = 0; i < size * size; i++) {
            double level =
                    127.5 + 127.5 * depth.applyAsDouble((i % size + 0.5) / size, (i / size + 0.5) / size) / SPREAD;
            Arrays.fill(rgba, 4 * i, 4 * i + 3, (byte) Math.round(Numbers.clamp(level, 0.0, 255.0)));
            rgba[4 * i + 3] = -1;
        }
        return new Pixels(size, size, rgba);
    }

    private static IntPredicate logoTest(Pixels picture) {
        IntPredicate opaque = argb -> argb < 0;
        IntPredicate light = argb -> (argb >> 16 & 255) + (argb >> 8 & 255) + (argb & 255) > 382;
        int[] border = IntStream.concat(
                        IntStream.range(0, picture.width())
                                .flatMap(x -> IntStream.of(picture.argb(x, 0), picture.argb(x, picture.height() - 1))),
                        IntStream.range(0, picture.height())
                                .flatMap(y -> IntStream.of(picture.argb(0, y), picture.argb(picture.width() - 1, y))))
                .toArray();
        if (!Arrays.stream(border).allMatch(opaque)) {
            return opaque;
        }
        return 2 * Arrays.stream(border).filter(light).count() > border.length ? light.negate() : light;
    }

    /** Squared distances to the nearest target (Felzenszwalb and Huttenlocher, "Distance Transforms", 2012). */
    private static float[] distances(int side, IntPredicate isTarget, Progress progress) {
        float[] squares = new float[side * side];
        for (int i = 0; i < squares.length; i++) {
            squares[i] = isTarget.test(i) ? 0 : FAR;
        }
        for (int line = 0; line < 2 * side; line++) {
            progress.step(line / (2.0 * side));
            transform(squares, line < side ? line * side : line - side, line < side ? 1 : side, side);
        }
        return squares;
    }

    /** Replaces one line by the lower envelope of the parabolas that stand on it. */
    private static void transform(float[] squares, int first, int stride, int length) {
        double[] heights = IntStream.range(0, length)
                .mapToDouble(i -> squares[first + i * stride])
                .toArray();
        int[] lowest = new int[length];
        double[] from = new double[length];
        from[0] = Double.NEGATIVE_INFINITY;
        int last = 0;
        for (int i = 1; i < length; i++) {
            double crossing;
            do {
                int other = lowest[last];
                crossing = (heights[i] - heights[other]) / (2.0 * (i - other)) + (i + other) / 2.0;
            } while (crossing <= from[last--]);
            last += 2;
            lowest[last] = i;
            from[last] = crossing;
        }
        for (int i = length - 1; i >= 0; i--) {
            while (from[last] > i) {
                last--;
            }
            squares[first + i * stride] =
                    (float) ((double) (i - lowest[last]) * (i - lowest[last]) + heights[lowest[last]]);
        }
    }

    private static double sample(float[] values, int side, double x, double y) {
        int column = Numbers.clamp((int) x, 0, side - 2);
        int row = Numbers.clamp((int) y, 0, side - 2);
        int at = row * side + column;
        double upper = values[at] + (x - column) * (values[at + 1] - values[at]);
        double lower = values[at + side] + (x - column) * (values[at + side + 1] - values[at + side]);
        return upper + (y - row) * (lower - upper);
    }
}
