package org.diorama.animation.ui.paint;

import static org.diorama.animation.ui.rows.TimelineLayout.NAMES_WIDTH;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.diorama.animation.ui.curves.CurveSheet;
import org.diorama.animation.ui.rows.HitTest;
import org.diorama.animation.ui.rows.Preview;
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
import org.eclipse.swt.graphics.Point;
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

    /**
     * @param curves take the place of the rows' bars and keys
     * @param pointer beside which a drag's readout goes
     */
    public void paint(Optional<CurveSheet> curves, DragFeedback feedback, Preview preview, Point pointer) {
        List<TimelineRow> rows = model.rows();
        int end = Math.min(rows.size(), layout.rowAt(area.height) + 1);
        Rectangle lanes = new Rectangle(NAMES_WIDTH, 0, Math.max(0, area.width - NAMES_WIDTH), area.height);
        Predicate<Lane> playing = Lanes.playing(document.scene().getConductor());
        NamePainter names =
                new NamePainter(graphics, layout, TimelineModel.rowSubjects(document.selection()), playing, curves);
        Rectangle sheetArea = new Rectangle(
                lanes.x, layout.headerHeight(), lanes.width, Math.max(0, area.height - layout.headerHeight()));
        Optional<CurvePainter> plots = curves.map(
                sheet -> new CurvePainter(graphics, layout, sheetArea, sheet, model.selected(), playing, preview));
        LanePainter contents =
                new LanePainter(graphics, layout, lanes, model.selected(), playing, document, ruler, preview);
        graphics.gc.setAntialias(SWT.ON);
        for (int row = layout.scrolledRows(); row < end; row++) {
            names.paint(rows.get(row), row, area);
        }
        plots.ifPresent(CurvePainter::paintGrid);
        graphics.fill(graphics.shade(0.08), 0, 0, area.width, layout.headerHeight());
        graphics.fill(graphics.shade(0.2), 0, layout.headerHeight() - 1, area.width, 1);

        graphics.gc.setClipping(lanes);
        paintLoop();
        paintRuler();
        model.markers().forEach(marker -> paintMarker(marker, layout.x(preview.time(marker, marker.getTime()))));
        for (int row = layout.scrolledRows(); row < end && curves.isEmpty(); row++) {
            contents.paint(rows.get(row), layout.top(row));
        }
        graphics.gc.setClipping(sheetArea);
        plots.ifPresent(CurvePainter::paint);
        if (feedback.readout().isEmpty()) {
            curves.ifPresentOrElse(this::paintCurveBox, this::paintRowBox);
        }
        if (rows.isEmpty()) {
            String hint = model.isFiltered()
                    ? "No row has that in its name."
                    : curves.isPresent()
                            ? "Nothing has keys yet. Select something and press K to key it."
                            : "Nothing moves yet. Choose Add > Animator, or select something and press K to key it.";
            graphics.text(graphics.shade(0.6), hint, NAMES_WIDTH + 30, layout.top(0), layout.rowHeight());
        }
        graphics.gc.setClipping(lanes);
        paintPlayhead();
        paintFeedback(feedback);
        paintReadout(feedback.readout(), pointer);
    }

    private void paintRowBox() {
        model.box()
                .ifPresent(box -> paintBox(
                        box.start(), box.end(), layout.top(box.firstRow()), layout.top(box.lastRow() + 1) - 1, false));
    }

    private void paintCurveBox(CurveSheet sheet) {
        sheet.box()
                .ifPresent(box -> paintBox(
                        box.start(),
                        box.end(),
                        sheet.axis().y(box.high()) - HitTest.BOX_MARGIN,
                        sheet.axis().y(box.low()) + HitTest.BOX_MARGIN,
                        box.high() > box.low()));
    }

    /** Paints the box around the selection, with a grip on each side that can be dragged. */
    private void paintBox(double start, double end, int top, int bottom, boolean scalesValues) {
        int left = layout.x(start) - HitTest.BOX_MARGIN;
        int right = layout.x(end) + HitTest.BOX_MARGIN;
        int upper = Math.max(top, layout.headerHeight() - 10);
        int lower = Math.min(bottom, area.height + 10);
        if (upper < lower) {
            graphics.gc.setForeground(graphics.tint(graphics.key, 0.5));
            graphics.gc.drawRectangle(left, upper, right - left, lower - upper);
            IntStream.of(left, right).forEach(x -> graphics.fill(graphics.key, x - 2, (upper + lower) / 2 - 7, 5, 15));
            if (scalesValues) {
                IntStream.of(upper, lower)
                        .forEach(y -> graphics.fill(graphics.key, (left + right) / 2 - 7, y - 2, 15, 5));
            }
        }
    }

    private void paintReadout(String readout, Point pointer) {
        if (!readout.isEmpty()) {
            int width = graphics.width(readout) + 12;
            int height = layout.rowHeight() - 2;
            int x = Math.max(0, Math.min(pointer.x + 14, area.width - width));
            int y = Math.max(0, Math.min(pointer.y - height - 12, area.height - height));
            graphics.gc.setClipping(area);
            graphics.gc.setBackground(graphics.shade(0.9));
            graphics.gc.fillRoundRectangle(x, y, width, height, TimelineGraphics.CORNER, TimelineGraphics.CORNER);
            graphics.text(graphics.shade(0), readout, x + 6, y, height);
        }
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

    private void paintMarker(Marker marker, int x) {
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
