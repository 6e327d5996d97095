package org.diorama.graph;

import org.diorama.animation.keys.Curve;

/**
 * How the finished pictures of a scene are taken.
 *
 * @param shutter the degrees of each frame's 360 for which it is open, or 0 for no motion blur
 * @param rate frames a second
 */
public record Filming(Effort quality, double shutter, double rate, Background background) {
    public static final Filming DEFAULT = new Filming(Effort.NORMAL, 0, 30, Background.SURROUNDINGS);

    /** A span of time, in seconds. */
    public record Opening(double from, double to) {}

    /** How many samples a picture gets. Beside the central one they come in pairs, whose number is a power of two. */
    public enum Effort {
        DRAFT(1, 1),
        NORMAL(1, 33),
        HIGH(17, 129),
        BEST(65, 513);

        private final int sharp;
        private final int blurred;

        Effort(int sharp, int blurred) {
            this.sharp = sharp;
            this.blurred = blurred;
        }

        public int samples(boolean isBlurred) {
            return isBlurred ? blurred : sharp;
        }
    }

    public Filming with(Background other) {
        return new Filming(quality, shutter, rate, other);
    }

    /** Returns when the shutter is open: for as long before a time as after it, but moved to stay within one shot. */
    public Opening openingAt(double time, Cuts cuts) {
        double start = Math.min(0, time);
        double end = Double.POSITIVE_INFINITY;
        for (Cuts.Shot shot : cuts.shots()) {
            if (shot.start() <= time + Curve.SAME_TIME) {
                start = Math.max(start, Math.min(time, shot.start()));
            } else {
                end = Math.min(end, Math.max(time, shot.start() - 2 * Curve.SAME_TIME));
            }
        }
        double length = shutter / 360 / rate;
        double from = Math.max(start, Math.min(time - length / 2, end - length));
        return new Opening(from, Math.min(end, from + length));
    }
}
