package org.diorama.graph;

/**
 * How the finished pictures of a scene are taken.
 *
 * @param shutter the seconds for which it is open, or 0 for no motion blur
 */
public record Filming(Effort quality, double shutter, Background background) {
    public static final Filming DEFAULT = new Filming(Effort.NORMAL, 0, Background.SURROUNDINGS);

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
        return new Filming(quality, shutter, other);
    }
}
