package org.diorama.viewport.internal;

import java.util.Optional;
import org.diorama.base.Numbers;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;

/** Learns from recent frames how far to lower the resolution while the picture changes, and to refine it at rest. */
final class DraftPolicy {
    private static final double GOAL_NANOS = 45e6;
    private static final double SLOW_NANOS = 600e6;
    private static final double SAMPLING_NANOS = 30e9;
    private static final int FEWEST_SAMPLES = 5;
    /** The lowest resolution of a draft, in pixels for each point of the screen. */
    private static final double SMALLEST_SCALE = 0.35;

    private static final double SCALE_STEP = 0.05;
    /** How much slower than a draft of the same size a full frame is, at most. */
    private static final double FULL_OVER_DRAFT = 5;

    private int fullWidth = 1;
    private double fullNanos;
    private boolean wasTraced;
    private double scale = 0.5;
    private double smallest = SMALLEST_SCALE;

    /**
     * Returns the view to draw while the picture changes: a draft, or the view itself where full frames are fast
     * enough.
     */
    View whileChanging(View view) {
        boolean traced = view.scene().illumination().isTraced();
        if (traced && !wasTraced) {
            learnSlow();
        }
        wasTraced = traced;
        smallest = SMALLEST_SCALE / view.pixelsPerPoint();
        fullWidth = view.width();
        return fullNanos <= GOAL_NANOS ? view : view.asDraft(Math.rint(scale / SCALE_STEP) * SCALE_STEP);
    }

    /**
     * Returns the view to draw once the picture has come to rest after a draft. Where the full frame is slow, a sharp
     * draft shortens the blur.
     */
    View atRest(View view, View shownDraft) {
        return fullNanos > SLOW_NANOS && shownDraft.width() < view.width() ? view.asDraft(1) : view;
    }

    /**
     * Returns the next view on the way from a full frame to the finished picture, if there is one. Each about doubles
     * the samples, for as long as all of them together stay within the time for that.
     */
    Optional<View> further(View finished, View shown) {
        int has = shown.take().wanted();
        if (has > 1 && !shown.take().upTo(1).equals(finished.take().upTo(1))) {
            return Optional.of(finished.plain());
        }
        int next = Math.max(FEWEST_SAMPLES, 2 * has - 1);
        return has < finished.take().samples() && (has == 1 || next * fullNanos <= SAMPLING_NANOS)
                ? Optional.of(finished.upTo(next))
                : Optional.empty();
    }

    /** Notes a frame that may be given up for taking too long, and so never be learnt from. */
    void learnSlow() {
        fullNanos = Math.max(fullNanos, SLOW_NANOS);
    }

    /** Adjusts the resolution by the time of a frame in which the scene was drawn anew. */
    void learn(Frame frame) {
        long nanos = frame.work().nanos();
        if (frame.view().draft()) {
            // Time grows with the square of the scale. Half a step at a time keeps one odd frame from mattering.
            double drawn = (double) frame.view().width() / fullWidth;
            double ideal = drawn * Math.sqrt(GOAL_NANOS / nanos);
            double change = Numbers.clamp(Math.sqrt(ideal / scale), 0.8, 1.2);
            // A full frame that was slow only once, compiling shaders, is forgotten when drafts prove quick.
            fullNanos = Math.min(fullNanos, FULL_OVER_DRAFT * nanos / (drawn * drawn));
            scale = Numbers.clamp(scale * change, smallest, 1);
        } else {
            fullNanos = nanos;
        }
    }
}
