package org.diorama.driver;

import org.eclipse.swt.graphics.Point;

/** A person's pace, only for the benchmarks. They measure the IDE over a time, and must not keep asking it. */
final class Pace {
    private Pace() {}

    static void rest(double seconds) {
        Input.xdotool("sleep " + seconds);
    }

    static void drag(Point from, Point to, int button) {
        StringBuilder script = new StringBuilder("mousemove " + from.x + " " + from.y + " mousedown " + button);
        Input.way(from, to).forEach(next -> script.append(" sleep 0.03 mousemove " + next.x + " " + next.y));
        Input.xdotool(script + " mouseup " + button);
    }
}
