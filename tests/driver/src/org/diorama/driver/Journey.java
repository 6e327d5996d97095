package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.diorama.driver.JourneyMap.SIDE;
import static org.diorama.driver.JourneyMap.SPACING;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.diorama.assets.Pixels;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Jobs;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ide.ResourceUtil;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** What a user comes for, from an imported map to a bake. {@link JourneyAfterRestart} goes on from here. */
class Journey {
    private static final int MIDDLE = SIDE / 2;

    @Test
    void editsATerrainThenScrubsAndBakes() throws Exception {
        IProject project = Bot.freshProject("Journey");
        Path map = JourneyMap.file();
        Shell wizard = Bot.openWizard("import", "org.diorama.terrain.ui.importTerrain");
        await("the source field", () -> Bot.display().getFocusControl() instanceof Text);
        Input.type(map.toString());
        await(
                "a wizard that can finish",
                () -> ((Text) Bot.display().getFocusControl()).getText().equals(map.toString())
                        && wizard.getDefaultButton().isEnabled());
        Input.keys("Return");
        await("the wizard to close", wizard::isDisposed);
        assertArrayEquals(JourneyMap.heights(map), metres(terrain()));

        sculptPaintUndoAndReopen();

        IFile scene = project.getFile("chairs.diorama");
        JourneyScene.writeWithFall(scene.getLocation().toPath());
        InstanceScope.INSTANCE.getNode("org.diorama.ui").putBoolean("simulateAutomatically", false);
        Bot.open(scene);
        SceneDocument document = Bot.adapter(SceneDocument.class);
        await("the scene", () -> document.compiled().animators().size() == 2);
        scrub(document);
        bake(document);
        InstanceScope.INSTANCE.getNode("org.diorama.ui").remove("simulateAutomatically");
    }

    private static void sculptPaintUndoAndReopen() throws Exception {
        Terrain imported = terrain();
        Viewport viewer = Bot.adapter(Viewport.class);
        Pixels untouched = Bot.settledScreen(viewer);
        Point from = ground(viewer, MIDDLE - 6);
        Point to = ground(viewer, MIDDLE + 6);
        Point middle = ground(viewer, MIDDLE);
        Point away = Bot.in(viewer.getControl(), 0.5, -0.02);

        Input.drag(from, to);
        await("a dirty editor", () -> Bot.page().getActiveEditor().isDirty());
        Input.keys("p");
        Input.drag(from, to);
        await("paint", () -> !Arrays.equals(texels(imported), texels(terrain())));
        Input.move(away);
        Input.keys("ctrl+s");
        await("the save", () -> !Bot.page().getActiveEditor().isDirty());
        Terrain edited = terrain();
        float[] before = metres(imported);
        float[] after = metres(edited);
        assertTrue(after[MIDDLE * SIDE + MIDDLE] > before[MIDDLE * SIDE + MIDDLE], "the ground under the stroke rose");
        for (int i = 0; i < after.length; i++) {
            boolean far = Math.hypot(i % SIDE - MIDDLE, i / SIDE - MIDDLE) > 60;
            assertTrue(far ? after[i] == before[i] : after[i] >= before[i], "sample " + i);
        }
        assertTrue(share(edited) > share(imported), "the second template is painted under the stroke");
        Pixels painted = Bot.settledScreen(viewer);
        assertTrue(Bot.difference(untouched, painted, middle, 12) > 2, "the stroke shows");
        assertTrue(Bot.difference(untouched, painted, Bot.in(viewer.getControl(), 0.5, 0.9), 12) < 1, "only there");

        Input.keys("ctrl+z");
        await("the paint to be undone", () -> Arrays.equals(texels(imported), texels(terrain())));
        assertArrayEquals(after, metres(terrain()));
        Input.keys("ctrl+z");
        await("the sculpting to be undone", () -> Arrays.equals(before, metres(terrain())));
        Input.keys("ctrl+shift+z");
        await("the sculpting to be redone", () -> Arrays.equals(after, metres(terrain())));
        Input.keys("ctrl+s");
        await("the second save", () -> !Bot.page().getActiveEditor().isDirty());

        IFile file = ui(() -> ResourceUtil.getFile(Bot.page().getActiveEditor().getEditorInput()));
        Input.keys("ctrl+w");
        await("the editor to close", () -> Bot.page().getActiveEditor() == null);
        Bot.open(file);
        assertArrayEquals(after, metres(terrain()));
        assertArrayEquals(texels(imported), texels(terrain()));
    }

    private static void scrub(SceneDocument document) {
        Viewport viewer = Bot.adapter(Viewport.class);
        Point start = Bot.onScreen(viewer, JourneyScene.centre(0));
        assertTrue(showsChairs(viewer, start));

        Canvas tracks = Bot.find(Canvas.class, canvas -> "tracks".equals(canvas.getData("label")));
        Input.drag(Bot.in(tracks, 0.25, 0.05), Bot.in(tracks, 0.6, 0.05));
        await("the playhead", () -> document.playback().time() > 4.5);
        Bot.settledScreen(viewer);
        double time = ui(() -> document.playback().time());
        assertTrue(time < 6, "a little over half way, not " + time);
        JourneyScene.assertPose(document, time, 1e-4);
        assertTrue(showsChairs(viewer, Bot.onScreen(viewer, JourneyScene.centre(time))));
        assertFalse(showsChairs(viewer, start));
    }

    private static void bake(SceneDocument document) {
        AtomicBoolean cancelled = new AtomicBoolean();
        Runnable cancelInProgressView = () -> {
            if (document.bakes().progress("crowd").orElse(0) > 0 && !cancelled.getAndSet(true)) {
                Job.getJobManager().cancel(Jobs.FAMILY);
            }
        };
        Bot.run(() -> document.bakes().changed().add(cancelInProgressView));
        Input.click(Bot.toolItem("Bake"));
        await(
                "the cancelled bake to end",
                () -> cancelled.get() && !document.bakes().isActive());
        assertEquals(1, ui(() -> document.compiled().stale().size()));

        Set<Double> progressSeen = ConcurrentHashMap.newKeySet();
        AtomicBoolean answeredWhileBaking = new AtomicBoolean();
        Bot.run(() -> document.playback()
                .changed()
                .add(() -> answeredWhileBaking.set(document.bakes().isActive())));
        Input.keys("b", "Right");
        await("the bake", () -> {
            document.bakes().progress("crowd").ifPresent(progressSeen::add);
            return document.compiled().stale().isEmpty() && !document.bakes().isActive();
        });
        assertTrue(answeredWhileBaking.get(), "a key moved the playhead during the bake");
        assertTrue(progressSeen.size() > 2, "the UI thread answered at " + progressSeen);
        JourneyScene.assertPose(document, 5, 0.0005);
    }

    /** Whether the red chairs cover much of the screen round a point. */
    static boolean showsChairs(Viewport viewer, Point centre) {
        Pixels screen = Bot.settledScreen(viewer);
        int red = 0;
        for (int i = 0; i < 400; i++) {
            int colour = screen.argb(centre.x - 10 + i % 20, centre.y - 10 + i / 20);
            red += (colour >> 16 & 255) > 1.5 * (colour & 255) + 10 ? 1 : 0;
        }
        return red > 200;
    }

    private static Terrain terrain() {
        return Display.getCurrent() == null
                ? Bot.adapter(Terrain.class)
                : Bot.page().getActiveEditor().getAdapter(Terrain.class);
    }

    private static Point ground(Viewport viewer, int column) {
        double x = column * SPACING;
        double z = MIDDLE * SPACING;
        return Bot.onScreen(viewer, new Vector3d(x, terrain().heights().heightAt(x, z), z));
    }

    private static float[] metres(Terrain terrain) {
        float[] metres = new float[SIDE * SIDE];
        for (int i = 0; i < metres.length; i++) {
            metres[i] = (float) (terrain.heights().get(i % SIDE, i / SIDE)
                    * terrain.heights().scale().stretch());
        }
        return metres;
    }

    private static int[] texels(Terrain terrain) {
        int[] texels = new int[SIDE * SIDE];
        Arrays.setAll(texels, i -> terrain.textures().atSample(i % SIDE, i / SIDE));
        return texels;
    }

    private static double share(Terrain terrain) {
        return Arrays.stream(texels(terrain))
                .mapToDouble(texel -> Texel.share(texel, 1))
                .sum();
    }
}
