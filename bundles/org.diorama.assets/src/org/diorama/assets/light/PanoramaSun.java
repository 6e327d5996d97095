package org.diorama.assets.light;

import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.diorama.base.Vec3;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A panorama split into its sun and all the rest, which together give the light that the panorama does.
 *
 * @param direction towards the sun, where the panorama's middle lies towards -Z
 * @param light what a white surface that faces the sun gets from it
 * @param luminance of the sun's pixels, in the mean by their light
 * @param size the width of a disc that spreads its light as far, in degrees
 * @param rest the panorama without the sun, no larger than is needed to light from it
 */
public record PanoramaSun(Vector3dc direction, Vec3 light, double luminance, double size, HdrImage rest) {

    /** The sun and its glare are looked for within this angle of the brightest pixel. The sky is measured beyond. */
    private static final double REACH = Math.toRadians(6);

    /** Light counts as the sun's as far as it exceeds the sky around by this factor. */
    private static final double ABOVE_SKY = 2;

    /** With less than this share of all the panorama's light, a sun's shadow would not be seen. */
    private static final double LEAST_SHARE = 0.03;

    private static final int WIDEST_REST = 1024;
    private static final Vector3dc LUMINANCES = new Vector3d(0.2126, 0.7152, 0.0722);

    /** Returns nothing for a panorama with no small, bright light above its horizon. */
    public static Optional<PanoramaSun> find(HdrImage image) {
        int brightest = 0;
        double total = 0;
        for (int y = 0, pixel = 0; y < image.height(); y++) {
            double row = 0;
            for (int x = 0; x < image.width(); x++, pixel++) {
                row += luminance(image, pixel);
                brightest = 2 * y < image.height() && luminance(image, pixel) > luminance(image, brightest)
                        ? pixel
                        : brightest;
            }
            total += row * solidAngle(image, y);
        }
        Vector3d peak = direction(image, brightest);
        double ceiling = ABOVE_SKY * skyAround(image, peak);
        int shrink = 1;
        while (image.width() > WIDEST_REST * shrink
                && image.width() % (2 * shrink) == 0
                && image.height() % (2 * shrink) == 0) {
            shrink *= 2;
        }
        Split split = new Split(image, shrink);
        forEachWithin(image, peak, REACH, (way, pixel) -> split.take(way, pixel, ceiling));
        return split.energy() > LEAST_SHARE * total && split.moment.y > 0 ? Optional.of(split.sun()) : Optional.empty();
    }

    /** Moves light from the rest to the sun, pixel by pixel. */
    private static final class Split {
        private final HdrImage image;
        private final int shrink;
        private final HdrImage rest;
        private final Vector3d light = new Vector3d();
        private final Vector3d moment = new Vector3d();
        private double weightedLuminance;

        Split(HdrImage image, int shrink) {
            this.image = image;
            this.shrink = shrink;
            int width = image.width() / shrink;
            int height = image.height() / shrink;
            rest = new HdrImage(width, height, new float[3 * width * height]);
        }

        void take(Vector3dc way, int pixel, double ceiling) {
            double luminance = luminance(image, pixel);
            if (luminance > ceiling) {
                double angle = solidAngle(image, pixel / image.width());
                double share = 1 - ceiling / luminance;
                float[] rgb = image.rgb();
                light.fma(share * angle, new Vector3d(rgb[3 * pixel], rgb[3 * pixel + 1], rgb[3 * pixel + 2]));
                moment.fma(share * angle * luminance, way);
                weightedLuminance += share * angle * luminance * luminance;
                addToRest(pixel, -share);
            }
        }

        double energy() {
            return light.dot(LUMINANCES);
        }

        PanoramaSun sun() {
            for (int pixel = 0; pixel < image.width() * image.height(); pixel++) {
                addToRest(pixel, 1);
            }
            // The mean cosine over a disc lies midway between 1 and the cosine at its rim.
            double rim = Math.acos(Math.min(1, 2 * moment.length() / energy() - 1));
            return new PanoramaSun(
                    new Vector3d(moment).normalize(),
                    new Vec3(light.x / Math.PI, light.y / Math.PI, light.z / Math.PI),
                    weightedLuminance / energy(),
                    Math.toDegrees(2 * rim),
                    rest);
        }

        private void addToRest(int pixel, double share) {
            int target = pixel / image.width() / shrink * rest.width() + pixel % image.width() / shrink;
            for (int channel = 0; channel < 3; channel++) {
                rest.rgb()[3 * target + channel] +=
                        (float) (share * image.rgb()[3 * pixel + channel] / shrink / shrink);
            }
        }
    }

    /** Returns the mean luminance in a ring just beyond the sun's reach. */
    private static double skyAround(HdrImage image, Vector3dc peak) {
        double[] sums = {0, 0};
        forEachWithin(image, peak, 1.5 * REACH + Math.PI / image.height(), (way, pixel) -> {
            if (way.dot(peak) < Math.cos(REACH)) {
                sums[0] += luminance(image, pixel);
                sums[1]++;
            }
        });
        return sums[0] / sums[1];
    }

    private static void forEachWithin(
            HdrImage image, Vector3dc middle, double angle, ObjIntConsumer<Vector3dc> action) {
        double fromZenith = Math.acos(middle.y());
        int first = (int) Math.max(0, (fromZenith - angle) / Math.PI * image.height());
        int end = (int) Math.min(image.height(), (fromZenith + angle) / Math.PI * image.height() + 1);
        double leastCosine = Math.cos(angle);
        for (int pixel = first * image.width(); pixel < end * image.width(); pixel++) {
            Vector3d way = direction(image, pixel);
            if (way.dot(middle) >= leastCosine) {
                action.accept(way, pixel);
            }
        }
    }

    private static Vector3d direction(HdrImage image, int pixel) {
        double around = 2 * Math.PI * ((pixel % image.width() + 0.5) / image.width() - 0.5);
        double down = Math.PI * (pixel / image.width() + 0.5) / image.height();
        return new Vector3d(Math.sin(down) * Math.sin(around), Math.cos(down), -Math.sin(down) * Math.cos(around));
    }

    private static double solidAngle(HdrImage image, int row) {
        return 2
                * Math.PI
                * Math.PI
                * Math.sin(Math.PI * (row + 0.5) / image.height())
                / image.width()
                / image.height();
    }

    private static double luminance(HdrImage image, int pixel) {
        return LUMINANCES.dot(image.rgb()[3 * pixel], image.rgb()[3 * pixel + 1], image.rgb()[3 * pixel + 2]);
    }
}
