package org.diorama.animation.ui.rows;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Numbers;

/** Counts time in seconds or in frames. */
public record Ruler(boolean inFrames, double frameRate) {
    private static final int LEAST_TICK_SPACING = 60;

    /** Returns the seconds between labels: 1, 2 or 5 times a power of ten, of seconds or of whole frames. */
    public double step(TimelineLayout layout) {
        double unit = inFrames ? 1.0 / frameRate : 1;
        double least = Math.max(inFrames ? 1 : 0, LEAST_TICK_SPACING / layout.pixelsPerSecond() / unit);
        return unit * roundStep(least);
    }

    /** Returns the least number of 1, 2 or 5 times a power of ten that is no less than the given one. */
    public static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }

    /** Returns the times to label, starting with the last one before the visible span. */
    public List<Double> ticks(TimelineLayout layout) {
        double step = step(layout);
        List<Double> ticks = new ArrayList<>();
        for (long i = (long) (layout.firstSecond() / step); i * step <= layout.timeAt(layout.width()); i++) {
            ticks.add(i * step);
        }
        return ticks;
    }

    public double nearestFrame(double time) {
        return Math.rint(time * frameRate) / frameRate;
    }

    /** Returns a time as a number of seconds or frames, without its unit. */
    public String number(double time) {
        return inFrames ? Numbers.rounded(time * frameRate, 0) : Numbers.rounded(time, 2);
    }

    public String label(double time) {
        return inFrames ? number(time) : Numbers.rounded(time, 3) + " s";
    }

    /** Reads what {@link #number} writes, as seconds. */
    public double parse(String text) {
        return Numbers.parse(text) / (inFrames ? frameRate : 1);
    }
}
