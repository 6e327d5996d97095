package org.diorama.animation.ui;

import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineModel;
import org.diorama.base.Numbers;
import org.diorama.viewport.input.Scroll;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;

/**
 * Decides which times and rows the canvas shows, and keeps its scroll bars in step. Until the user zooms or pans, it
 * shows everything.
 */
final class TimelineScroller {
    private static final double LEAST_SECONDS = 10;
    private static final int WHEEL_PIXELS = 20;

    private final Canvas canvas;
    private final Timeline timeline;
    private final TimelineModel model;
    private TimelineLayout layout;
    private boolean fitting = true;
    private double fittedEnd;

    /** The fraction of a row that smooth scrolling has gathered, and that has not been scrolled yet. */
    private double partOfRow;

    TimelineScroller(Canvas canvas, Timeline timeline) {
        this.canvas = canvas;
        this.timeline = timeline;
        model = timeline.model();
        GC gc = new GC(canvas);
        layout = new TimelineLayout(0, gc.getFontMetrics().getHeight() + 7, false, 0, 1, 0);
        gc.dispose();
        Scroll.listen(canvas, this::scrolled);
        canvas.getVerticalBar()
                .addListener(
                        SWT.Selection, event -> scrollTo(canvas.getVerticalBar().getSelection()));
        canvas.getHorizontalBar()
                .addListener(
                        SWT.Selection,
                        event -> show(layout.startingAt(
                                canvas.getHorizontalBar().getSelection() / layout.pixelsPerSecond())));
    }

    TimelineLayout layout() {
        return layout;
    }

    /** Follows the rows and the canvas's size. The scale holds during a drag, and while everything stays in view. */
    void update(boolean dragging) {
        int width = canvas.getClientArea().width;
        boolean refit = width != layout.width() || model.end() > fittedEnd;
        layout = layout.with(width, !model.markers().isEmpty(), layout.scrolledRows());
        if (fitting && refit && !dragging) {
            fittedEnd = Math.max(LEAST_SECONDS, model.end() * 1.1);
            layout = layout.fitted(0, fittedEnd);
        }
        timeline.curves()
                .ifPresent(sheet -> sheet.update(layout.headerHeight(), canvas.getClientArea().height, dragging));
        scrollTo(layout.scrolledRows());
    }

    void fit(double from, double to) {
        double margin = (to - from) * 0.03;
        show(to > from ? layout.fitted(Math.max(0, from - margin), to + margin) : layout.fitted(0, LEAST_SECONDS));
    }

    void zoom(double factor, double time) {
        show(layout.zoomed(factor, Numbers.clamp(layout.x(time), TimelineLayout.NAMES_WIDTH, layout.width())));
    }

    void show(TimelineLayout moved) {
        if (!moved.equals(layout)) {
            fitting = false;
            layout = moved;
            scrollTo(layout.scrolledRows());
        }
    }

    void reveal(int row) {
        if (row < layout.scrolledRows() || row >= layout.scrolledRows() + visibleRows()) {
            scrollTo(row - visibleRows() / 3);
        }
    }

    /** Scrolls a little towards a point outside the lanes, and says whether that changed anything. */
    boolean approach(int x, int y, boolean vertically) {
        TimelineLayout before = layout;
        int beyond = x - Numbers.clamp(x, TimelineLayout.NAMES_WIDTH, layout.width() - 4);
        show(layout.panned(Numbers.clamp(beyond, -40, 40)));
        int below = y - Numbers.clamp(y, layout.headerHeight(), canvas.getClientArea().height - 4);
        if (vertically && below != 0) {
            scrollTo(layout.scrolledRows() + Integer.signum(below) + below / 10);
        }
        return !layout.equals(before);
    }

    void scrollTo(int firstRow) {
        int rows = model.rows().size();
        int visible = visibleRows();
        layout = layout.with(layout.width(), layout.markers(), Numbers.clamp(firstRow, 0, Math.max(0, rows - visible)));
        set(canvas.getVerticalBar(), layout.scrolledRows(), rows, visible, 1);
        int left = (int) (layout.firstSecond() * layout.pixelsPerSecond());
        int shown = (int) (layout.visibleSeconds() * layout.pixelsPerSecond());
        set(
                canvas.getHorizontalBar(),
                left,
                Math.max(left + shown, (int) (model.end() * layout.pixelsPerSecond()) + 10),
                shown,
                WHEEL_PIXELS);
        canvas.redraw();
    }

    private int visibleRows() {
        return Math.max(1, (canvas.getClientArea().height - layout.headerHeight()) / layout.rowHeight());
    }

    private static void set(ScrollBar bar, int position, int total, int visible, int step) {
        int thumb = Math.max(1, visible);
        if (bar.getSelection() != position || bar.getMaximum() != Math.max(total, thumb) || bar.getThumb() != thumb) {
            bar.setValues(position, 0, Math.max(total, thumb), thumb, step, thumb);
        }
        if (bar.getVisible() != total > thumb) {
            bar.setVisible(total > thumb);
        }
    }

    private void scrolled(Scroll scroll) {
        Event event = scroll.event();
        boolean pinch = scroll.kind() == Scroll.Kind.PINCH;
        if (scroll.kind() == Scroll.Kind.HORIZONTAL || !pinch && (event.stateMask & SWT.SHIFT) != 0) {
            show(layout.panned(-scroll.lines() * WHEEL_PIXELS));
        } else if (pinch || (event.stateMask & SWT.MOD1) != 0 || event.y < layout.headerHeight()) {
            show(layout.zoomed(scroll.zoom(), Math.max(event.x, TimelineLayout.NAMES_WIDTH)));
        } else if (timeline.curves().isPresent() && event.x >= TimelineLayout.NAMES_WIDTH) {
            timeline.changeCurves(sheet -> sheet.show(sheet.axis().zoomed(scroll.zoom(), event.y)));
        } else {
            double rows = partOfRow + scroll.lines();
            partOfRow = rows % 1;
            scrollTo(layout.scrolledRows() - (int) rows);
        }
    }
}
