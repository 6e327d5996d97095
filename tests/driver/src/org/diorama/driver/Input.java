package org.diorama.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Listener;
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
    }

    /** @param button 1 to 3 from the left; 4 and 5 turn the wheel */
    static void click(Point at, int button) {
        xdotool("mousemove " + at.x + " " + at.y + " click " + button);
    }

    static void click(Point at) {
        click(at, 1);
    }

    static void drag(Point from, Point to) {
        drag(from, to, 1);
    }

    /** Drags at a hand's pace. */
    static void drag(Point from, Point to, int button) {
        StringBuilder script = new StringBuilder("mousemove " + from.x + " " + from.y + " mousedown " + button);
        for (int step = 1; step <= DRAG_STEPS; step++) {
            int x = from.x + (to.x - from.x) * step / DRAG_STEPS;
            int y = from.y + (to.y - from.y) * step / DRAG_STEPS;
            script.append(" sleep 0.03 mousemove " + x + " " + y);
        }
        xdotool(script + " mouseup " + button);
    }

    /** Opens the menu of a tool item, and follows the mnemonics. */
    static void menu(String toolItem, String... mnemonics) {
        Point item = Bot.toolItem(toolItem);
        follow(() -> click(item), mnemonics);
    }

    /** GTK closes a menu again if the button comes up at once. */
    static void contextMenu(Point at, String... mnemonics) {
        follow(() -> xdotool("mousemove " + at.x + " " + at.y + " mousedown 3 sleep 0.1 mouseup 3"), mnemonics);
    }

    private static void follow(Runnable open, String... mnemonics) {
        Semaphore shown = new Semaphore(0);
        Listener counter = event -> shown.release(event.widget instanceof Menu ? 1 : 0);
        Bot.run(() -> Bot.display().addFilter(SWT.Show, counter));
        open.run();
        for (String key : mnemonics) {
            Bot.await("the menu that has " + key, shown::tryAcquire);
            keys(key);
        }
        Bot.run(() -> Bot.display().removeFilter(SWT.Show, counter));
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

    /** Drags from one control to another, giving each the time to answer the other. */
    static void dragAndDrop(Point from, Point to) {
        xdotool("mousemove " + from.x + " " + from.y + " sleep 0.2 mousedown 1 sleep 0.1 mousemove_relative 16 0");
        for (int step = 1; step <= DRAG_STEPS; step++) {
            move(new Point(from.x + (to.x - from.x) * step / DRAG_STEPS, from.y + (to.y - from.y) * step / DRAG_STEPS));
            xdotool("sleep 0.06");
            Bot.run(() -> {});
        }
        xdotool("sleep 0.2 mousemove_relative 1 0 sleep 0.2 mouseup 1");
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
