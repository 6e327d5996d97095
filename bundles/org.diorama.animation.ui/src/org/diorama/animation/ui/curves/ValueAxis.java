package org.diorama.animation.ui.curves;

import java.util.List;
import java.util.stream.LongStream;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.base.Numbers;

/** The curve editor's upright axis: the heights at its lower and upper edges, and the rows of pixels of those. */
public record ValueAxis(double low, double high, int bottom, int top) {
    private static final int LEAST_TICK_SPACING = 28;

    /** The pixels that stay free above and below what is framed, which leaves room for a box and a scroll bar. */
    private static final int MARGIN = 25;

    /** Returns this axis, scaled to show a range. */
    public ValueAxis framing(double lowest, double highest) {
        double half = highest - lowest > 1e-6 ? (highest - lowest) / 2 : 1;
        double room = half * Math.max(1, bottom - top) / Math.max(10, bottom - top - 2 * MARGIN);
        return new ValueAxis((lowest + highest) / 2 - room, (lowest + highest) / 2 + room, bottom, top);
    }

    /** Returns this axis, scaled so that the height under a pixel stays there. */
    public ValueAxis zoomed(double factor, int y) {
        double at = heightAt(y);
        double allowed = (high - low) / Numbers.clamp((high - low) / factor, 1e-4, 1e10);
        return new ValueAxis(at + (low - at) / allowed, at + (high - at) / allowed, bottom, top);
    }

    public ValueAxis panned(double pixels) {
        return new ValueAxis(low + pixels * perPixel(), high + pixels * perPixel(), bottom, top);
    }

    public double perPixel() {
        return (high - low) / Math.max(1, bottom - top);
    }

    /** Returns the row of pixels of a height, clamped to what can be drawn without overflow. */
    public int y(double height) {
        return (int) Math.round(exactY(height));
    }

    public double exactY(double height) {
        return Numbers.clamp(bottom - (height - low) / perPixel(), -20_000, 20_000);
    }

    public double heightAt(int y) {
        return low + (bottom - y) * perPixel();
    }

    /** Returns the heights to label. */
    public List<Double> ticks() {
        double step = Ruler.roundStep(LEAST_TICK_SPACING * perPixel());
        return LongStream.rangeClosed((long) Math.ceil(low / step), (long) Math.floor(high / step))
                .mapToObj(i -> i * step)
                .toList();
    }
}
