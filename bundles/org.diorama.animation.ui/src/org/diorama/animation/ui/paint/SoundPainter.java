package org.diorama.animation.ui.paint;

import java.util.List;
import org.diorama.animation.ui.rows.HitTest;
import org.diorama.animation.ui.rows.SoundBar;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.assets.sound.PlacedSound;
import org.diorama.assets.sound.Waveform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Paints a sound's waveform, and its beats.
 *
 * @param lanes the area right of the names, to which drawing is clipped
 */
record SoundPainter(TimelineGraphics graphics, TimelineLayout layout, Rectangle lanes) {

    /** Beats that are nearer together than this many pixels get only thin ticks. */
    private static final int ROOM_FOR_BEAT = 12;

    /** @param isLoading whether a file that has not been read may still be */
    void paintClip(SoundBar bar, int top, boolean isChosen, boolean plays, boolean isLoading) {
        int left = layout.x(bar.start());
        int width = Math.max(HitTest.NARROWEST_BAR, layout.x(bar.end()) - left);
        Rectangle box = new Rectangle(left, top + 1, width, layout.rowHeight() - 2);
        Color colour = plays && bar.placed().isPresent() ? graphics.accent : graphics.shade(0.5);
        graphics.fill(graphics.tint(colour, isChosen ? 0.24 : 0.12), box.x, box.y, box.width, box.height);
        bar.placed().ifPresent(placed -> paintWave(placed, box, colour));
        if (bar.placed().isEmpty()) {
            graphics.label(isLoading ? "Loading…" : "Cannot be read", box.intersection(lanes));
        }
        graphics.gc.setForeground(isChosen ? graphics.shade(1.2) : graphics.tint(colour, 0.8));
        graphics.gc.drawRectangle(box.x, box.y, box.width - 1, box.height - 1);
    }

    /** Each beat's line runs on through the rows below, so that one sees what lies on it. */
    void paintBeats(SoundBar bar, int top) {
        List<Double> beats = bar.beatTimes();
        int height = layout.rowHeight();
        boolean isRoomy = beats.size() * ROOM_FOR_BEAT < (bar.end() - bar.start()) * layout.pixelsPerSecond();
        Color colour = graphics.tint(graphics.accent, 0.85);
        Color line = graphics.tint(graphics.accent, 0.22);
        int last = lanes.x;
        for (double beat : beats) {
            int x = layout.x(beat);
            if (x > last + 1 && x < layout.width()) {
                last = x;
                graphics.fill(isRoomy ? line : colour, x, top, 1, isRoomy ? lanes.height : height / 2);
                if (isRoomy) {
                    graphics.polygon(colour, x, top + 3, x + 1, top + 3, x + 6, top + 14, x - 5, top + 14);
                }
            }
        }
    }

    /** The levels rise from the foot of the bar, which gives them twice the room of a mirrored wave. */
    private void paintWave(PlacedSound placed, Rectangle box, Color colour) {
        Rectangle shown = box.intersection(lanes);
        int foot = box.y + box.height - 1;
        int[] peaks = outline(shown, foot);
        int[] means = outline(shown, foot);
        for (int column = 0; column < shown.width; column++) {
            double from = layout.timeAt(shown.x + column);
            double to = layout.timeAt(shown.x + column + 1);
            Waveform.Span span = placed.sound().waveform().between(placed.toSoundTime(from), placed.toSoundTime(to));
            double gain = placed.volume() * placed.fade((from + to) / 2);
            for (int corner = 4 * column + 3; corner <= 4 * column + 5; corner += 2) {
                peaks[corner] -= (int) Math.ceil((box.height - 2) * Math.min(1, gain * span.peak()));
                means[corner] -= (int) Math.round((box.height - 2) * Math.min(1, gain * span.mean()));
            }
        }
        graphics.gc.setAntialias(SWT.OFF);
        graphics.polygon(graphics.tint(colour, 0.6), peaks);
        graphics.polygon(colour, means);
        graphics.gc.setAntialias(SWT.ON);
    }

    /** Returns a flat polygon: a corner at each end, and between them two for the top of each column. */
    private static int[] outline(Rectangle shown, int foot) {
        int[] points = new int[4 * shown.width + 4];
        for (int corner = 0; 2 * corner < points.length; corner++) {
            points[2 * corner] = shown.x + corner / 2;
            points[2 * corner + 1] = foot;
        }
        return points;
    }
}
