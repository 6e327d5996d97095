package org.diorama.animation.ui.rows;

import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTimes;

/**
 * Works out where times and rows lie, in pixels. From the top come the ruler, the loop range, the markers and the rows.
 *
 * @param markers whether there is a strip for markers
 * @param firstSecond the time at the left edge of the lanes
 * @param scrolledRows rows hidden above the first visible one
 */
public record TimelineLayout(
        int width, int rowHeight, boolean markers, double firstSecond, double pixelsPerSecond, int scrolledRows) {
    public static final int NAMES_WIDTH = 210;
    public static final int MARGIN = 16;
    public static final int LOOP_HEIGHT = 9;

    /** The width of a row's fold arrow, and of its mute and solo switches. */
    public static final int SWITCH_WIDTH = 20;

    public static final int SOLO_LEFT = NAMES_WIDTH - SWITCH_WIDTH - 4;
    public static final int MUTE_LEFT = SOLO_LEFT - SWITCH_WIDTH;

    /** Returns the column at which a row's fold arrow starts. Rows that lie very deep leave room for their names. */
    public static int indent(TimelineRow row) {
        return 12 * Math.min(5, row.depth());
    }

    /** Returns the column at which the switch of one of a property's curves starts. */
    public static int componentLeft(Track track, List<Track> all) {
        return SOLO_LEFT - SWITCH_WIDTH * (all.size() - 1 - all.indexOf(track));
    }

    /** Returns this layout, scaled to show a span of time. */
    public TimelineLayout fitted(double from, double to) {
        double lanes = Math.max(50, width - NAMES_WIDTH - 2 * MARGIN);
        return showing(from, lanes / Math.max(0.2, to - from));
    }

    /** Returns this layout, scaled so that the time under a pixel stays there. */
    public TimelineLayout zoomed(double factor, int x) {
        double scale = Numbers.clamp(pixelsPerSecond * factor, 0.005, 5000);
        return showing(timeAt(x) - (x - NAMES_WIDTH - MARGIN) / scale, scale);
    }

    /** Returns the layout that puts each time where this one puts it once it is scaled and then shifted. */
    public TimelineLayout warped(double scale, double shift) {
        return new TimelineLayout(
                width, rowHeight, markers, (firstSecond - shift) / scale, pixelsPerSecond * scale, scrolledRows);
    }

    public TimelineLayout panned(double pixels) {
        return startingAt(firstSecond + pixels / pixelsPerSecond);
    }

    public TimelineLayout startingAt(double second) {
        return showing(second, pixelsPerSecond);
    }

    /** Returns this layout if it shows the time, and otherwise one that is panned to show it near the left. */
    public TimelineLayout revealing(double time) {
        return time >= firstSecond && time <= timeAt(width) ? this : startingAt(time - 0.1 * visibleSeconds());
    }

    public TimelineLayout with(int newWidth, boolean newMarkers, int newScrolledRows) {
        return new TimelineLayout(newWidth, rowHeight, newMarkers, firstSecond, pixelsPerSecond, newScrolledRows);
    }

    /** Returns the column of a time, clamped to just outside the area, since drawing far beyond it overflows. */
    public int x(double time) {
        return Numbers.clamp(exactX(time), -100, width + 100);
    }

    /** Returns the column of a time, also far outside the area, as the end of a sloping line needs it. */
    public int exactX(double time) {
        return (int)
                Math.round(Numbers.clamp(NAMES_WIDTH + MARGIN + (time - firstSecond) * pixelsPerSecond, -1e5, 1e5));
    }

    public double timeAt(int x) {
        return firstSecond + (x - NAMES_WIDTH - MARGIN) / pixelsPerSecond;
    }

    public double visibleSeconds() {
        return Math.max(1, width - NAMES_WIDTH - MARGIN) / pixelsPerSecond;
    }

    public int markersTop() {
        return rowHeight + LOOP_HEIGHT;
    }

    public int headerHeight() {
        return markersTop() + (markers ? rowHeight - 4 : 0);
    }

    public int top(int row) {
        return headerHeight() + (row - scrolledRows) * rowHeight;
    }

    /** Returns the index of the row at a height. It may be past the last row, scrolled out of view or negative. */
    public int rowAt(int y) {
        return Math.floorDiv(y - headerHeight(), rowHeight) + scrolledRows;
    }

    private TimelineLayout showing(double first, double scale) {
        return new TimelineLayout(
                width, rowHeight, markers, Numbers.clamp(first, 0, KeyTimes.LATEST), scale, scrolledRows);
    }
}
