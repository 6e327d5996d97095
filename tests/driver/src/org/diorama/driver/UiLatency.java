package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import org.diorama.base.Progress;
import org.diorama.driver.UiHolds.Hold;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.field.GradientNoise;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.operation.Resampling;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.Test;

/** The work of the benchmark ui-latency. It adds a line for each kind of work to the file that a property names. */
class UiLatency {
    private static final int SIDE = 8193;
    private static final int STROKES = 30;
    private static final int ERODING_SECONDS = 30;
    private static final int IDLE_SECONDS = 10;
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
              <meshes xsi:type="diorama:ShapeMesh" id="cube" name="Cube"/>
              <nodes xsi:type="diorama:Animator" id="cubes" name="Cubes" mesh="cube" start="west">
                <legs kind="letGo" duration="4" blast="20" blastRadius="50" blastCentre="-200 0 0"/>
              </nodes>
              <nodes xsi:type="diorama:Generator" id="west" name="West" position="-200 0 0">BLOCK</nodes>

            </diorama:Scene>""".replace("BLOCK", """
            <settings key="columns" value="50"/><settings key="rows" value="40"/><settings key="layers" value="10"/>
            """);

    @Test
    void simulatesAFallAndRests() throws Exception {
        IFile file = Bot.freshProject("Latency").getFile("fall.diorama");
        Files.writeString(file.getLocation().toPath(), SCENE);
        InstanceScope.INSTANCE.getNode("org.diorama.ui").putBoolean("simulateAutomatically", false);
        Bot.open(file);
        SceneDocument document = Bot.adapter(SceneDocument.class);
        await("the instances", () -> document.compiled().instances() == 20_000);
        Viewport viewer = Bot.adapter(Viewport.class);
        Bot.settledScreen(viewer);
        var bake = Bot.toolItem("Bake");
        report("baking", UiHolds.during(() -> {
            Input.click(bake);
            // Asking more often would thin the figures out with trivial events.
            do {
                Pace.rest(2);
            } while (ui(() -> document.bakes().isActive()));
        }));
        await("the bake to be played", () -> document.compiled().stale().isEmpty());

        Bot.settledScreen(viewer);
        Pace.rest(15);
        long before = processorNanos();
        Pace.rest(IDLE_SECONDS);
        write("idle %.3f", (processorNanos() - before) / 1e7 / IDLE_SECONDS);
    }

    @Test
    void sculptsAndErodes() throws Exception {
        IFile file = Bot.freshProject("Latency").getFile("large.terrain");
        GradientNoise noise = new GradientNoise(3);
        HeightField hills = Resampling.compute(
                new Tiling(SIDE, SIDE),
                GridScale.UNIT,
                Progress.NONE,
                (x, y) -> 300 * noise.ridged(x / 900, y / 900, 5, 0.45));
        TerrainFile.write(file.getLocation().toPath(), Terrain.of(hills), Progress.NONE);
        Bot.open(file);
        TerrainDocument document = Bot.adapter(TerrainDocument.class);
        Viewport viewer = Bot.adapter(Viewport.class);
        await("a frame", () -> viewer.lastFrame().isPresent());
        Control canvas = viewer.getControl();
        HeightField opened = document.state().terrain().heights();
        var from = Bot.in(canvas, 0.35, 0.33);
        var to = Bot.in(canvas, 0.7, 0.42);
        report("sculpting", UiHolds.during(() -> {
            for (int stroke = 0; stroke < STROKES; stroke++) {
                Pace.drag(stroke % 2 == 0 ? from : to, stroke % 2 == 0 ? to : from, 1);
                Pace.rest(0.5);
            }
        }));
        assertEquals("Raise", document.state().undoLabel());
        assertNotSame(opened, document.state().terrain().heights());

        Input.click(Bot.toolItem("Generate"));
        Input.keys("Down", "Down", "Down", "Return");
        Bot.find(Label.class, label -> label.getText().startsWith("Hydraulic Erosion"));
        Bot.press("Apply");
        Label progress = Bot.find(Label.class, label -> label.getText().startsWith("Applying"));
        report("eroding", UiHolds.during(() -> {
            // The user looks round meanwhile.
            for (int second = 0; second < ERODING_SECONDS; second++) {
                Pace.drag(second % 2 == 0 ? from : to, second % 2 == 0 ? to : from, 2);
                Pace.rest(0.7);
            }
        }));
        assertTrue(
                ui(() -> !progress.isDisposed() && progress.getText().startsWith("Applying")), "it is still eroding");
        Bot.press("Cancel");
    }

    /** Of the whole IDE. */
    private static long processorNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }

    private static void report(String work, List<Hold> holds) throws IOException {
        double[] clock = holds.stream().mapToDouble(Hold::byTheClock).sorted().toArray();
        double[] processor =
                holds.stream().mapToDouble(Hold::onTheProcessor).sorted().toArray();
        int last = holds.size() - 1;
        int percentile = (int) Math.round(0.99 * last);
        write(
                "%s %d %.2f %.1f %.2f %.1f",
                work, holds.size(), clock[percentile], clock[last], processor[percentile], processor[last]);
    }

    static void write(String format, Object... figures) throws IOException {
        Files.writeString(
                Path.of(System.getProperty("diorama.driver.figures")),
                String.format(Locale.ROOT, format + "%n", figures),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }
}
