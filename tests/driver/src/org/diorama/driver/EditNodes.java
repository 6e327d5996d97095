package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.diorama.driver.UiHolds.Hold;
import org.diorama.model.scene.Node;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.ide.IDE;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/**
 * The work of the benchmark edit-nodes, for each number of nodes that DIORAMA_NODE_COUNTS lists. A step lasts until the
 * scene is compiled and its draft is under way. It writes the milliseconds that the step took on the processor in all
 * threads but the renderer's and in the UI thread alone, and the longest hold of that thread on the processor and by
 * the clock.
 */
class EditNodes {
    private static final int DRAG_STEPS = 8;
    private static final Set<String> UNCOUNTED = Set.of("Diorama renderer", "Test driver");

    private SceneDocument document;
    private Viewport viewer;
    private int count;

    @Test
    void edits() throws Exception {
        for (String size :
                System.getenv().getOrDefault("DIORAMA_NODE_COUNTS", "2000").split(",")) {
            count = Integer.parseInt(size);
            edit();
        }
    }

    private void edit() throws Exception {
        IFile file = ManyBoxes.write(count);
        file.getProject().refreshLocal(IResource.DEPTH_INFINITE, null);
        document = null;
        viewer = null;
        Pace.rest(2);
        long empty = heap();
        step("open", () -> shows(count), () -> {
            ui(() -> IDE.openEditor(Bot.page(), file));
            document = Bot.adapter(SceneDocument.class);
            viewer = Bot.adapter(Viewport.class);
        });
        Bot.row("Meshes");
        UiLatency.write("%d open-megabytes %.1f", count, (heap() - empty) / 1e6);

        Node last = ui(() -> nodes().get(count - 1));
        step("select-one", () -> true, () -> Bot.run(() -> document.select(List.of(last))));
        Bot.row(last.getName());
        move("move-one");
        Bot.run(() -> viewer.getControl().setFocus());
        step("select-all", () -> document.selection().size() == count, () -> Input.keys("ctrl+a"));
        move("move");
        step("duplicate", () -> shows(2 * count), () -> Input.keys("ctrl+d"));
        step("delete", () -> shows(count), () -> Input.keys("Delete"));
        step("undo", () -> shows(2 * count), () -> Input.keys("ctrl+z"));
        assertEquals(
                2 * count,
                ui(() -> nodes().stream().map(Node::getName).distinct().toList())
                        .size());
        UiLatency.write("%d end-megabytes %.1f", count, (heap() - empty) / 1e6);
    }

    /** Drags the selection along X, and waits for each move, so that none is skipped. */
    private void move(String name) throws IOException {
        List<Node> moved = ui(() -> document.selected(Node.class));
        Node watched = moved.get(moved.size() - 1);
        Vector3d middle = new Vector3d();
        Bot.run(() -> moved.forEach(node ->
                middle.fma(1.0 / moved.size(), document.space().toWorld(node).getTranslation(new Vector3d()))));
        Point centre = Bot.onScreen(viewer, middle);
        Point along = Bot.onScreen(viewer, middle.add(Math.sqrt(count) / 2, 0, 0, new Vector3d()));
        double slope = (double) (along.y - centre.y) / (along.x - centre.x);
        step(name, () -> true, () -> {
            int reach = along.x > centre.x ? 50 : -50;
            Input.move(new Point(centre.x + reach, centre.y + (int) (slope * reach)));
            Input.xdotool("mousedown 1");
            for (int i = 0; i < DRAG_STEPS; i++) {
                double before = ui(() -> watched.getPosition().x());
                Input.xdotool("mousemove_relative 6 0");
                await(
                        "a move",
                        () -> watched.getPosition().x() != before
                                && document.compilation().isCurrent());
            }
            Input.xdotool("mouseup 1");
        });
    }

    private void step(String name, Callable<Boolean> isDone, Runnable action) throws IOException {
        Map<Long, Long> before = processorNanos();
        List<Hold> holds = UiHolds.during(() -> {
            action.run();
            await(name, () -> isDone.call() && document.compilation().isCurrent());
            Pace.rest(2);
        });
        Map<Long, Long> spent = processorNanos();
        spent.replaceAll((thread, nanos) -> nanos - before.getOrDefault(thread, 0L));
        UiLatency.write(
                "%d %s %.0f %.0f %.0f %.0f",
                count,
                name,
                spent.values().stream().mapToLong(Long::longValue).sum() / 1e6,
                spent.get(Bot.display().getThread().getId()) / 1e6,
                holds.stream().mapToDouble(Hold::onTheProcessor).max().orElseThrow(),
                holds.stream().mapToDouble(Hold::byTheClock).max().orElseThrow());
    }

    private List<Node> nodes() {
        return document.scene().getNodes();
    }

    private boolean shows(int objects) {
        return document.compiled().runtime().objects().size() == objects;
    }

    private static Map<Long, Long> processorNanos() {
        Map<Long, Long> nanos = new HashMap<>();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            long time = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
            if (time >= 0 && !UNCOUNTED.contains(thread.getName())) {
                nanos.put(thread.getId(), time);
            }
        }
        return nanos;
    }

    private static long heap() {
        // What only weak maps hold is freed by the second collection.
        System.gc();
        Pace.rest(1);
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
