package org.diorama.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;

/** Real mouse and key events, sent through the X server. Points are on the screen. */
final class Input {
    private static final int DRAG_STEPS = 8;

    private Input() {}

    /** @param keys in xdotool's spelling, such as "ctrl+z" or "Return" */
    static void keys(String... keys) {
        xdotool("key " + String.join(" ", keys));
    }

    static void type(String text) {
        run(List.of("type", "--delay", "4", "--", text));
    }

    static void move(Point to) {
        xdotool("mousemove " + to.x + " " + to.y);
        Bot.catchUp();
    }

    /** @param button 1 to 3 from the left; 4 and 5 turn the wheel */
    static void click(Point at, int button) {
        xdotool("mousemove " + at.x + " " + at.y + " click " + button);
    }

    static void click(Point at) {
        click(at, 1);
    }

    static void doubleClick(Point at) {
        move(at);
        xdotool("click --repeat 2 --delay 60 1");
    }

    /** Clicks the middle of a control once the mouse is over it, since a window manager may still be placing it. */
    static void click(Control control) {
        Bot.awaitOutside("the mouse to reach " + Bot.ui(control::toString), () -> {
            move(Bot.in(control, 0.5, 0.5));
            return Bot.ui(() -> Bot.display().getCursorControl() == control);
        });
        xdotool("click 1");
    }

    static void drag(Point from, Point to) {
        drag(from, to, 1);
    }

    /** Drags in steps, each of which the IDE takes before the next, since GTK joins the moves that wait. */
    static void drag(Point from, Point to, int button) {
        move(from);
        xdotool("mousedown " + button);
        Bot.catchUp();
        for (Point next : way(from, to)) {
            try (Events moves = new Events(SWT.MouseMove, event -> true)) {
                move(next);
                moves.await("the drag to reach " + next);
            }
        }
        xdotool("mouseup " + button);
    }

    /** Returns the steps of a drag, each at another place than the one before. */
    static List<Point> way(Point from, Point to) {
        return IntStream.rangeClosed(0, DRAG_STEPS)
                .mapToObj(step -> new Point(
                        from.x + (to.x - from.x) * step / DRAG_STEPS, from.y + (to.y - from.y) * step / DRAG_STEPS))
                .distinct()
                .skip(1)
                .toList();
    }

    /** Opens the menu of a tool item, and follows the mnemonics. */
    static void menu(String toolItem, String... mnemonics) {
        Point item = Bot.toolItem(toolItem);
        try (Events menus = menus()) {
            click(item);
            follow(menus, mnemonics);
        }
    }

    /** A menu that opens on the press closes on a release, so then the button stays down until the choice is made. */
    static void contextMenu(Point at, String... mnemonics) {
        try (Events menus = menus()) {
            move(at);
            xdotool("mousedown 3");
            Bot.catchUp();
            if (!menus.isWaiting()) {
                xdotool("mouseup 3");
            }
            follow(menus, mnemonics);
        } finally {
            xdotool("mouseup 3");
        }
    }

    private static Events menus() {
        return new Events(SWT.Show, event -> event.widget instanceof Menu);
    }

    private static void follow(Events menus, String... mnemonics) {
        for (String key : mnemonics) {
            menus.await("the menu that has " + key);
            keys(key);
        }
    }

    /** Holds a key such as "shift" down during the action. */
    static void holding(String key, Runnable action) {
        xdotool("keydown " + key);
        try {
            action.run();
        } finally {
            xdotool("keyup " + key);
        }
    }

    /** Drags from one control to another, and lets go once that has answered. */
    static void dragAndDrop(Point from, Point to) {
        try (Events starts = new Events(DND.DragStart, event -> true);
                Events arrivals = new Events(DND.DragOver, event -> Math.hypot(event.x - to.x, event.y - to.y) < 3);
                Events ends = new Events(DND.DragEnd, event -> true)) {
            move(from);
            // SWT looks for a move while it handles the press, and GTK holds a move back until another event follows.
            xdotool("mousedown 1 mousemove_relative 16 0 key shift");
            stirUntil(starts, "the drag to start");
            way(from, to).forEach(Input::move);
            stirUntil(arrivals, "the drag to arrive");
            Bot.catchUp();
            xdotool("mouseup 1");
            ends.await("the drop");
        }
    }

    private static void stirUntil(Events events, String what) {
        Bot.awaitOutside(what, () -> {
            xdotool("mousemove_relative 1 0 mousemove_relative -- -1 0");
            Bot.catchUp();
            return events.isWaiting();
        });
    }

    /** Enters a value in the form field with this label. */
    static void fill(String label, String value) {
        typeInto(label, value);
        keys("Return");
    }

    static void typeInto(String label, String value) {
        var field = Bot.field(label);
        click(Bot.in(field, 0.5, 0.5));
        Bot.await(
                "typing in " + label,
                () -> Bot.display().getFocusControl() != null
                        && Bot.display().getFocusControl().getParent() == field);
        type(value);
    }

    static void xdotool(String script) {
        run(List.of(script.split(" ")));
    }

    private static void run(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of("xdotool"));
        command.addAll(arguments);
        try {
            assertEquals(
                    0,
                    new ProcessBuilder(command)
                            .inheritIO()
                            .start()
                            .onExit()
                            .join()
                            .exitValue());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
