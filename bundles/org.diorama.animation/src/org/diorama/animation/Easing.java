package org.diorama.animation;

/**
 * Shapes a progress from 0 to 1. Both ends are kept exactly; between them the result stays within -0.5 and 1.5.
 *
 * @param power the exponent of the power curve
 * @param steps the number of steps of the step curve
 */
public record Easing(Curve curve, Ends ends, double power, int steps, Bezier bezier) {
    /** The curves, each in its easing-in form. Back, bounce and elastic are Robert Penner's. */
    public enum Curve {
        LINEAR,
        POWER,
        EXPONENTIAL,
        SINE,
        BACK,
        BOUNCE,
        ELASTIC,
        STEP,
        BEZIER
    }

    /** Where the curve acts: at the start, at the end, or at both. */
    public enum Ends {
        IN,
        OUT,
        BOTH
    }

    /** The inner control points of a cubic curve from (0, 0) to (1, 1), with x from 0 to 1 and y from -0.75 to 1.75. */
    public record Bezier(double x1, double y1, double x2, double y2) {
        public static final Bezier DEFAULT = new Bezier(0.6, 0, 0.8, 0.5);

        double at(double x) {
            double low = 0;
            double high = 1;
            for (int halving = 0; halving < 30; halving++) {
                double middle = (low + high) / 2;
                if (cubic(x1, x2, middle) < x) {
                    low = middle;
                } else {
                    high = middle;
                }
            }
            return cubic(y1, y2, (low + high) / 2);
        }

        private static double cubic(double first, double second, double t) {
            return 3 * t * (1 - t) * (first * (1 - t) + second * t) + t * t * t;
        }
    }

    /** Makes the back curve overshoot by a tenth. */
    private static final double OVERSHOOT = 1.70158;

    /** Makes an easing with a power of 3 and with 4 steps. */
    public Easing(Curve curve, Ends ends) {
        this(curve, ends, 3, 4, Bezier.DEFAULT);
    }

    public double apply(double t) {
        if (t <= 0 || t >= 1) {
            return t <= 0 ? 0 : 1;
        }
        return switch (ends) {
            case IN -> easeIn(t);
            case OUT -> 1 - easeIn(1 - t);
            case BOTH ->
                curve == Curve.STEP
                        ? Math.floor(t * steps + 0.5) / steps
                        : t < 0.5 ? easeIn(2 * t) / 2 : 1 - easeIn(2 - 2 * t) / 2;
        };
    }

    /** Eases values from 0 to 1 in place. The usual curves have loops without branches, which are vectorised. */
    public void apply(float[] values, int start, int end) {
        if (curve == Curve.POWER && power == 3 && ends == Ends.BOTH) {
            for (int i = start; i < end; i++) {
                float off = 2 * values[i] - 1;
                values[i] = 0.5f + 0.5f * off * (3 + Math.abs(off) * (Math.abs(off) - 3));
            }
        } else if (curve != Curve.LINEAR) {
            for (int i = start; i < end; i++) {
                values[i] = (float) apply(values[i]);
            }
        }
    }

    /** Returns how far the result can go below 0 or above 1. */
    public double overshoot() {
        return switch (curve) {
            case BACK -> 0.11;
            case ELASTIC -> 0.38;
            case BEZIER ->
                0.75
                        * Math.max(
                                0,
                                Math.max(-Math.min(bezier.y1(), bezier.y2()), Math.max(bezier.y1(), bezier.y2()) - 1));
            default -> 0;
        };
    }

    private double easeIn(double t) {
        return switch (curve) {
            case LINEAR -> t;
            case POWER -> power == 3 ? t * t * t : power == 2 ? t * t : Math.pow(t, power);
            case EXPONENTIAL -> growth(t);
            case SINE -> 1 - Math.cos(t * Math.PI / 2);
            case BACK -> t * t * ((OVERSHOOT + 1) * t - OVERSHOOT);
            case BOUNCE -> bounce(1 - t);
            case ELASTIC -> growth(t) * Math.cos((1 - t) * 2 * Math.PI / 0.3);
            case STEP -> Math.floor(t * steps) / steps;
            case BEZIER -> bezier.at(t);
        };
    }

    /** Returns a value that doubles ten times from t = 0 to 1, shifted to start at exactly 0. */
    private static double growth(double t) {
        return (Math.exp(10 * Math.log(2) * t) - 1) / 1023;
    }

    /** Returns the height of a ball that is dropped from 1 and bounces three times, each a quarter as high. */
    private static double bounce(double t) {
        double time = 2.75 * t;
        double peakTime = time < 1 ? 0 : time < 2 ? 1.5 : time < 2.5 ? 2.25 : 2.625;
        double halfSpan = time < 1 ? 1 : time < 2 ? 0.5 : time < 2.5 ? 0.25 : 0.125;
        return halfSpan * halfSpan - (time - peakTime) * (time - peakTime);
    }
}
