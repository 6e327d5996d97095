package org.diorama.viewport.input;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;

/**
 * A turn of the wheel, or a stroke or pinch on a trackpad, measured alike on every platform.
 *
 * @param event tells where the pointer is, and which keys are down
 * @param lines the distance, positive upwards, leftwards or where fingers spread; a notch of the wheel is about three
 * @param coasting whether the fingers have left the trackpad, and the system only lets the motion run out
 */
public record Scroll(Event event, Kind kind, double lines, boolean coasting) {
    public static final double LINES_PER_NOTCH = 3;

    private static final double ZOOM_PER_LINE = 1.068;

    public enum Kind {
        VERTICAL,
        HORIZONTAL,
        PINCH
    }

    /** Tells the listener of all scrolling over a control, which then scrolls neither itself nor its parents. */
    public static void listen(Control control, Consumer<Scroll> listener) {
        control.addListener(SWT.MouseVerticalWheel, event -> listener.accept(ofWheel(event, Kind.VERTICAL)));
        control.addListener(SWT.MouseHorizontalWheel, event -> listener.accept(ofWheel(event, Kind.HORIZONTAL)));
        // A pinch tells its magnification since it began. On Windows a trackpad's comes as the wheel with Ctrl.
        double[] magnified = {1};
        control.addListener(SWT.Gesture, event -> {
            if (event.detail == SWT.GESTURE_BEGIN || event.detail == SWT.GESTURE_END) {
                magnified[0] = 1;
            } else if (event.detail == SWT.GESTURE_MAGNIFY && event.magnification > 0) {
                double lines = Math.log(event.magnification / magnified[0]) / Math.log(ZOOM_PER_LINE);
                magnified[0] = event.magnification;
                event.doit = false;
                listener.accept(new Scroll(event, Kind.PINCH, lines, false));
            }
        });
    }

    /** Returns the lines that count for zooming, which stops when the fingers do. */
    public double zoomLines() {
        return coasting || kind == Kind.HORIZONTAL ? 0 : lines;
    }

    /** Returns how many times larger the picture becomes. For a pinch that is how far the fingers spread. */
    public double zoom() {
        return Math.pow(ZOOM_PER_LINE, zoomLines());
    }

    private static Scroll ofWheel(Event event, Kind kind) {
        event.doit = false;
        double whole = event.detail == SWT.SCROLL_PAGE ? LINES_PER_NOTCH * event.count : event.count;
        return NativeScroll.current(kind == Kind.VERTICAL)
                .map(exact -> new Scroll(event, kind, exact.lines(), exact.coasting()))
                .orElseGet(() -> new Scroll(event, kind, whole, false));
    }
}
