package org.diorama.animation.ui.paint;

import static org.diorama.animation.ui.rows.TimelineLayout.NAMES_WIDTH;

import java.util.List;
import java.util.function.Predicate;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineModel;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Marker;
import org.diorama.scene.keys.PlayRange;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Colours;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;

/** Paints the Timeline once. Only the visible rows cost anything. */
public final class TimelinePainter {
    private final TimelineGraphics graphics;
    private final TimelineLayout layout;
    private final Ruler ruler;
    private final TimelineModel model;
    private final SceneDocument document;
    private final Rectangle area;

    public TimelinePainter(
            GC gc, Canvas canvas, TimelineLayout layout, Ruler ruler, TimelineModel model, SceneDocument document) {
        graphics = new TimelineGraphics(gc, canvas);
        this.layout = layout;
        this.ruler = ruler;
        this.model = model;
        this.document = document;
        area = canvas.getClientArea();
    }

    public void paint(DragFeedback feedback) {
        List<TimelineRow> rows = model.rows();
        int end = Math.min(rows.size(), layout.rowAt(area.height) + 1);
        Rectangle lanes = new Rectangle(NAMES_WIDTH, 0, Math.max(0, area.width - NAMES_WIDTH), area.height);
        Predicate<Lane> playing = Lanes.playing(document.scene().getConductor());
        NamePainter names = new NamePainter(graphics, layout, TimelineModel.rowElements(document.selection()), playing);
        LanePainter contents = new LanePainter(graphics, layout, lanes, model.selected(), playing, document);
        graphics.gc.setAntialias(SWT.ON);
        for (int row = layout.scrolledRows(); row < end; row++) {
            names.paint(rows.get(row), row, area);
        }
        graphics.fill(graphics.shade(0.08), 0, 0, area.width, layout.headerHeight());
        graphics.fill(graphics.shade(0.2), 0, layout.headerHeight() - 1, area.width, 1);
        graphics.text(graphics.shade(1), feedback.readout(), 10, 0, layout.markersTop());
        graphics.gc.setClipping(lanes);
        paintLoop();
        paintRuler();
        model.markers().forEach(this::paintMarker);
        for (int row = layout.scrolledRows(); row < end; row++) {
            contents.paint(rows.get(row), layout.top(row));
        }
        if (rows.isEmpty()) {
            String hint = "Nothing moves yet. Choose Add > Animator, or select something and press K to key it.";
            graphics.text(graphics.shade(0.6), hint, NAMES_WIDTH + 30, layout.top(0), layout.rowHeight());
        }
        paintPlayhead();
        paintFeedback(feedback);
    }

    private void paintRuler() {
        int height = layout.rowHeight();
        double step = ruler.step(layout);
        double frame = 1.0 / ruler.frameRate();
        double minor = frame * layout.pixelsPerSecond() >= 7 ? frame : step / 5;
        graphics.fill(graphics.shade(0.2), NAMES_WIDTH, 0, 1, area.height);
        for (long i = (long) (layout.firstSecond() / minor); i * minor <= layout.timeAt(area.width); i++) {
            graphics.fill(graphics.shade(0.3), layout.x(i * minor), height - 4, 1, 4);
        }
        for (double tick : ruler.ticks(layout)) {
            int x = layout.x(tick);
            graphics.fill(graphics.shade(0.14), x, layout.headerHeight(), 1, area.height);
            graphics.fill(graphics.shade(0.45), x, height - 10, 1, 10);
            graphics.text(graphics.shade(0.75), ruler.label(tick), x + 4, 0, height - 4);
        }
    }

    /** Paints the loop range. If the user has set one, what lies outside it is dimmed. */
    private void paintLoop() {
        PlayRange range = document.playback().range();
        if (range.end() <= range.start()) {
            return;
        }
        int left = layout.x(range.start());
        int right = layout.x(range.end());
        int top = layout.rowHeight() + 1;
        boolean chosen = range.start() > 0 || document.scene().getConductor().getLoopEnd() > 0;
        Color colour = chosen ? graphics.accent : graphics.shade(0.55);
        graphics.fill(graphics.tint(colour, 0.45), left, top + 1, right - left, TimelineLayout.LOOP_HEIGHT - 5);
        graphics.fill(colour, left - 2, top - 1, 5, TimelineLayout.LOOP_HEIGHT - 1);
        graphics.fill(colour, right - 2, top - 1, 5, TimelineLayout.LOOP_HEIGHT - 1);
        if (chosen) {
            graphics.gc.setAlpha(150);
            graphics.fill(graphics.shade(0.16), 0, layout.headerHeight(), Math.max(0, left), area.height);
            graphics.fill(
                    graphics.shade(0.16), right, layout.headerHeight(), Math.max(0, area.width - right), area.height);
            graphics.gc.setAlpha(255);
        }
    }

    private void paintMarker(Marker marker) {
        int x = layout.x(marker.getTime());
        if (x > 0 && x < area.width + 10) {
            int top = layout.markersTop();
            int bottom = layout.headerHeight() - 1;
            Color colour = model.selected().contains(marker) ? graphics.key : graphics.marker;
            graphics.fill(graphics.tint(colour, 0.6), x, bottom, 1, area.height);
            graphics.polygon(
                    colour,
                    x - 4,
                    top + 5,
                    x + 5,
                    top + 5,
                    x + 5,
                    bottom - 6,
                    x + 1,
                    bottom,
                    x,
                    bottom,
                    x - 4,
                    bottom - 6);
            graphics.text(graphics.shade(1), marker.getName(), x + 9, top, bottom - top);
        }
    }

    /** Paints the playhead, which is red while auto-key is on. */
    private void paintPlayhead() {
        double time = document.playback().time();
        int x = layout.x(time);
        String label = ruler.number(time);
        int width = Math.max(22, graphics.width(label) + 10);
        Color colour = document.playback().isAutoKeying()
                ? Colours.themed("org.diorama.animation.ui.recording")
                : graphics.accent;
        graphics.fill(colour, x - 1, 2, 2, area.height);
        graphics.gc.fillRoundRectangle(
                x - width / 2, 2, width, layout.rowHeight() - 6, TimelineGraphics.CORNER, TimelineGraphics.CORNER);
        graphics.text(graphics.shade(0), label, x - graphics.width(label) / 2, 0, layout.rowHeight() - 2);
    }

    private void paintFeedback(DragFeedback feedback) {
        feedback.guide()
                .ifPresent(time -> graphics.fill(graphics.key, layout.x(time), layout.rowHeight(), 1, area.height));
        feedback.band().ifPresent(band -> {
            graphics.gc.setClipping(NAMES_WIDTH, layout.headerHeight(), area.width, area.height);
            graphics.gc.setAlpha(40);
            graphics.fill(graphics.accent, band.x, band.y, band.width, band.height);
            graphics.gc.setAlpha(255);
            graphics.gc.setForeground(graphics.accent);
            graphics.gc.drawRectangle(band);
        });
    }
}
