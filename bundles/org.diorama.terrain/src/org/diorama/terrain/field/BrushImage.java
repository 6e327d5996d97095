package org.diorama.terrain.field;

import java.util.function.DoubleBinaryOperator;
import org.diorama.runtime.terrain.HeightField;
import org.eclipse.jdt.annotation.Nullable;

/** The turned picture of a stamp or a brush's shape. Its longer side spans the brush. */
public final class BrushImage {
    private static final GradientNoise CRESTS = new GradientNoise(3);

    private final DoubleBinaryOperator upright;
    private final double cos;
    private final double sin;

    /** Turns an image, or a generated mountain if the image is null. */
    public BrushImage(@Nullable HeightField image, double degreesClockwise) {
        upright = image == null ? BrushImage::mountain : normalised(image);
        cos = StrictMath.cos(Math.toRadians(degreesClockwise));
        sin = StrictMath.sin(Math.toRadians(degreesClockwise));
    }

    /** Returns the brightness, from 0 to about 1, at an offset from the middle that is given in radii. */
    public double at(double east, double south) {
        return upright.applyAsDouble(east * cos + south * sin, south * cos - east * sin);
    }

    private static double mountain(double u, double v) {
        return Math.max(0, 1 - Math.sqrt(u * u + v * v)) * (0.6 + 0.6 * CRESTS.ridged(1.6 * u, 1.6 * v, 6, 0.5));
    }

    private static DoubleBinaryOperator normalised(HeightField image) {
        double range = (double) image.max() - image.min();
        double half = (Math.max(image.width(), image.depth()) - 1) / 2.0;
        return (u, v) -> {
            double value = image.bilinear((image.width() - 1) / 2.0 + u * half, (image.depth() - 1) / 2.0 + v * half);
            return range == 0 ? 1 : (value - image.min()) / range;
        };
    }
}
