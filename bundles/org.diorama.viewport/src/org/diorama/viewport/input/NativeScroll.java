package org.diorama.viewport.input;

import java.util.Arrays;
import java.util.Optional;
import org.eclipse.swt.SWT;

/**
 * The window system's own account of smooth scrolling. SWT passes on only whole lines: on GTK it rounds down, so that a
 * slow stroke is lost, and on macOS it rounds up, so that each of a stroke's hundred events counts a line. On Windows
 * it carries the remainder over. The classes used here exist on one platform each, hence the reflection.
 *
 * @param lines the distance, positive upwards or leftwards
 */
record NativeScroll(double lines, boolean coasting) {
    private static final double GTK_LINES_PER_UNIT = -3;
    private static final long COCOA_SCROLL_WHEEL = 22;

    /** Reads the event that is being handled. It is empty for a wheel with notches, and where SWT has changed. */
    static Optional<NativeScroll> current(boolean vertical) {
        try {
            if (SWT.getPlatform().equals("cocoa")) {
                return onCocoa(vertical);
            }
            return System.getProperty("org.eclipse.swt.internal.gtk.version", "")
                            .startsWith("3")
                    ? onGtk(vertical)
                    : Optional.empty();
        } catch (ReflectiveOperationException otherSwt) {
            return Optional.empty();
        }
    }

    private static Optional<NativeScroll> onGtk(boolean vertical) throws ReflectiveOperationException {
        long event = (Long) call("gtk3.GTK3", "gtk_get_current_event");
        if (event == 0) {
            return Optional.empty();
        }
        double[] x = new double[1];
        double[] y = new double[1];
        boolean smooth = (Boolean) call("gtk.GDK", "gdk_event_get_scroll_deltas", event, x, y);
        type("gtk.GDK").getMethod("gdk_event_free", long.class).invoke(null, event);
        return smooth
                ? Optional.of(new NativeScroll(GTK_LINES_PER_UNIT * (vertical ? y : x)[0], false))
                : Optional.empty();
    }

    private static Optional<NativeScroll> onCocoa(boolean vertical) throws ReflectiveOperationException {
        Object application = call("cocoa.NSApplication", "sharedApplication");
        Object event = type("cocoa.NSApplication").getMethod("currentEvent").invoke(application);
        if (event == null) {
            return Optional.empty();
        }
        long id = type("cocoa.id").getField("id").getLong(event);
        if ((Long) ask("objc_msgSend", id, "type") != COCOA_SCROLL_WHEEL
                || !(Boolean) ask("objc_msgSend_bool", id, "hasPreciseScrollingDeltas")) {
            return Optional.empty();
        }
        double lines = (Double)
                type("cocoa.NSEvent").getMethod(vertical ? "deltaY" : "deltaX").invoke(event);
        return Optional.of(new NativeScroll(lines, (Long) ask("objc_msgSend", id, "momentumPhase") != 0));
    }

    /** Sends an Objective-C message that takes no arguments. */
    private static Object ask(String function, long receiver, String selector) throws ReflectiveOperationException {
        return call("cocoa.OS", function, receiver, call("cocoa.OS", "sel_registerName", selector));
    }

    private static Object call(String type, String function, Object... arguments) throws ReflectiveOperationException {
        Class<?>[] types = Arrays.stream(arguments)
                .map(argument -> argument instanceof Long ? long.class : argument.getClass())
                .toArray(Class<?>[]::new);
        return type(type).getMethod(function, types).invoke(null, arguments);
    }

    private static Class<?> type(String name) throws ClassNotFoundException {
        return Class.forName("org.eclipse.swt.internal." + name, true, SWT.class.getClassLoader());
    }
}
