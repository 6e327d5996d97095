package org.diorama.acceptance;

import static org.diorama.acceptance.Desktop.xdotool;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.diorama.testing.TestData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Builds and runs samples/two-viewers as its guide says, from the zipped site and an Eclipse without Diorama. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Input is sent through an X server")
class ViewerSampleTest {
    private static final Predicate<RGB> RED = colour -> colour.red > 1.8 * Math.max(colour.green, colour.blue);
    private static final Predicate<RGB> BLUE = colour -> colour.blue > 2 * colour.red + 40;
    private static final Predicate<RGB> YELLOW = colour -> colour.equals(new RGB(255, 220, 0));

    @TempDir
    Path folder;

    private Desktop desktop;
    private Child application;

    @Test
    void showsTwoViewersWithOneSelectionAToolAnOverlayAndTicks() throws Exception {
        Path site = Files.createDirectory(folder.resolve("site"));
        String jar = Path.of(System.getProperty("java.home"), "bin", "jar").toString();
        Child.run(site, jar, "xf", InstalledIde.site().toString());
        Path script = TestData.checkout().resolve("samples/two-viewers/run.sh");
        Path eclipse = InstalledIde.product("bare");
        List<String> command = List.of("bash", script.toString(), "site", eclipse.toString());
        try (Desktop screen = new Desktop();
                Child started = new Child(folder.resolve("output.txt"), Map.of(), command)) {
            desktop = screen;
            application = started;
            use();
        }
        assertFalse(application.output().matches("(?s).*(!ENTRY|Exception).*"), application.output());
    }

    private void use() throws Exception {
        application.await(
                "the window",
                () -> !xdotool("search --onlyvisible --name ^Two.viewers").isEmpty());
        String window = xdotool("search --onlyvisible --name ^Two.viewers");
        xdotool("windowmove --sync " + window + " 0 0");
        application.await("its size", () -> size(window).x > 900);
        int side = size(window).x / 4;
        int plan = 3 * side;
        int y = size(window).y / 2;
        application.await("the ball in both", () -> count(RED, side, y, 6) > 80 && count(RED, plan, y, 6) > 80);
        int bricks = count(BLUE, side, y, 200);
        application.await("bricks that move", () -> Math.abs(count(BLUE, side, y, 200) - bricks) > 300);

        xdotool("mousemove " + plan + " " + y + " click 1");
        application.await(
                "the plan's selection to reach the other",
                () -> xdotool("getwindowname " + window).endsWith(": ball"));
        xdotool("keydown shift mousemove " + (plan + 50) + " " + y + " click 1");
        try {
            application.await(
                    "the moved ball and its line",
                    () -> count(RED, plan + 53, y + 6, 2) == 16 && count(YELLOW, plan + 25, y, 3) >= 12);
        } finally {
            xdotool("keyup shift");
        }
        application.await(
                "the other viewer to follow", () -> count(RED, side, y, 3) == 0 && count(RED, side, y, 200) > 200);
    }

    private Point size(String window) {
        String[] sides = xdotool("getwindowgeometry " + window)
                .replaceFirst("(?s).*Geometry: ", "")
                .split("x");
        return new Point(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    }

    /** The pixels of the screen that pass, in a square round a point. */
    private int count(Predicate<RGB> test, int x, int y, int radius) {
        return desktop.pixels(test, new Rectangle(x - radius, y - radius, 2 * radius, 2 * radius))
                .size();
    }
}
