package org.diorama.acceptance;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;

/** The user of the driver's TargetPractice, who clicks wherever the X screen shows its ball. */
final class TargetShooter {
    private static final Predicate<RGB> MAGENTA = colour -> Math.min(colour.red, colour.blue) > colour.green + 90;
    private static final int LEAST_PIXELS = 300;

    private TargetShooter() {}

    /** @param zoom in percent, that the IDE must find itself at */
    static void run(InstalledIde ide, int zoom) throws IOException, InterruptedException {
        ide.runTests("mes scènes " + zoom, List.of("TargetPractice"), List.of("-Ddiorama.zoom=" + zoom), running -> {
            long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(8);
            try (Desktop desktop = new Desktop()) {
                while (running.isAlive() && System.nanoTime() < deadline) {
                    List<Point> ball = desktop.pixels(MAGENTA);
                    if (ball.size() > LEAST_PIXELS) {
                        String place = median(ball, point -> point.x) + " " + median(ball, point -> point.y);
                        // Weston learns where the pointer is only when it enters Weston's window.
                        Desktop.xdotool("mousemove 0 0 mousemove " + place + " mousemove_relative 1 1 click 1");
                    }
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Child.MILLIS_BETWEEN_LOOKS));
                }
            }
        });
    }

    private static int median(List<Point> points, java.util.function.ToIntFunction<Point> part) {
        return points.stream().mapToInt(part).sorted().toArray()[points.size() / 2];
    }
}
