package org.diorama.ui.form;

import org.diorama.base.Numbers;

/**
 * Maps movements of the pointer to changes of a number. A narrow range is a slider across its box. In a wide one, each
 * pixel moves the value by about a hundredth of itself, which serves millimetres and kilometres alike.
 */
record NumberScale(double min, double max, boolean whole, String unit) {
    private static final double WIDEST_SLIDER = 360;
    private static final String DEGREES = "°";

    /** Returns the fraction of the box that a slider fills at this value, or 0 for a wide range. */
    double fraction(double value) {
        return isSlider() ? Numbers.clamp((value - min) / (max - min), 0, 1) : 0;
    }

    double dragged(double value, double pixels, int boxWidth) {
        double moved = value;
        if (isSlider()) {
            moved += pixels * (max - min) / Math.max(boxWidth, 100);
        } else {
            for (double left = Math.abs(pixels); left > 0; left--) {
                moved += Math.copySign(Math.min(left, 1), pixels) * perPixel(moved);
            }
        }
        return Numbers.clamp(moved, min, max);
    }

    /** Returns the nearest value that is a round number at this magnitude. */
    double rounded(double value, boolean fine) {
        return roundTo(value, step(value) / (fine ? 10 : 1));
    }

    double stepped(double value, int steps) {
        double step = whole ? 1 : step(value) * (isSlider() ? 1 : 10);
        return roundTo(value + steps * step, step / 10);
    }

    String format(double value) {
        double size = Math.abs(value);
        return Numbers.rounded(value, size >= 1000 ? 1 : size >= 10 ? 2 : size >= 0.01 ? 3 : 5);
    }

    String formatFully(double value) {
        return Numbers.rounded(value, 9);
    }

    String suffix() {
        return unit.isEmpty() || unit.equals(DEGREES) ? unit : " " + unit;
    }

    private boolean isSlider() {
        return max - min <= WIDEST_SLIDER;
    }

    private double perPixel(double value) {
        return unit.equals(DEGREES) ? 1 : Math.max(whole ? 0.1 : 0.01, Math.abs(value) / 100);
    }

    private double step(double value) {
        return Math.pow(10, Math.floor(Math.log10(isSlider() ? (max - min) / 100 : perPixel(value))));
    }

    private double roundTo(double value, double step) {
        return whole ? Math.round(value) : Numbers.parse(Numbers.rounded(Math.round(value / step) * step, 9));
    }
}
