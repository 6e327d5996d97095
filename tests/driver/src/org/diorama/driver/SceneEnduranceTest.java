package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.diorama.base.Vec3;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ShapeKind;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.testing.TestData;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a long session takes must stay flat. */
class SceneEnduranceTest {
    private static final int EDITORS = TestData.isLongRun() ? 50 : 5;
    private static final int FRAMES = TestData.isLongRun() ? 10_000 : 60;
    private static final long HEAP_NOISE = 12 << 20;

    private record Use(long heap, int widgets, int swtResources, int glObjects) {}

    private final List<WeakReference<Object>> closed = new ArrayList<>();
    private IFile file;

    @BeforeEach
    void writeScene() throws Exception {
        file = Bot.freshProject("Endurance").getFile("a.diorama");
        Scene scene = SceneParts.newScene();
        Animator animator = SceneParts.animator("Cubes", SceneParts.addShape(scene, "Cube", ShapeKind.BOX, Vec3.ONE));
        animator.setCount(50);
        scene.getNodes().add(animator);
        Scenes.complete(scene);
        SceneFile.write(file.getLocation().toPath(), scene);
    }

    @Test
    void closedEditorsLeaveNothingBehind() throws Exception {
        try (SwtResources resources = new SwtResources()) {
            openAndClose();
            openAndClose();
            Use before = use(resources);
            for (int i = 0; i < EDITORS; i++) {
                openAndClose();
            }
            assertFlat(before, use(resources));
        }
        // The workbench remembers the part that was active last.
        assertTrue(closed.stream().filter(document -> document.get() != null).count() <= 2);
    }

    @Test
    void playedFramesLeaveNothingBehind() throws Exception {
        try (SwtResources resources = new SwtResources()) {
            SceneDocument document = open();
            Viewport viewer = Bot.adapter(Viewport.class);
            AtomicInteger frames = new AtomicInteger();
            Bot.run(() -> viewer.addFrameListener(frame -> frames.incrementAndGet()));
            List<Use> uses = new ArrayList<>();
            for (int count : new int[] {20, FRAMES}) {
                Bot.run(document.playback()::play);
                for (int end = frames.get() + count, seen; (seen = frames.get()) < end; ) {
                    int last = seen;
                    await("another frame", () -> frames.get() > last);
                }
                Bot.run(document.playback()::pause);
                await("the last frame", viewer::isSettled);
                uses.add(use(resources));
            }
            assertFlat(uses.get(0), uses.get(1));
        }
    }

    private SceneDocument open() throws Exception {
        Bot.open(file);
        SceneDocument document = Bot.adapter(SceneDocument.class);
        Viewport viewer = Bot.adapter(Viewport.class);
        await("the scene", () -> document.compiled().instances() == 50);
        Bot.run(() -> document.select(List.of(document.scene().getNodes().get(1))));
        await("the picture", viewer::isSettled);
        return document;
    }

    private void openAndClose() throws Exception {
        closed.add(new WeakReference<>(open()));
        Bot.closeEditors();
    }

    private static void assertFlat(Use before, Use after) {
        System.out.println("Before: " + before + ", after: " + after);
        assertTrue(after.heap < before.heap + HEAP_NOISE, "heap");
        assertTrue(after.widgets <= before.widgets, "widgets");
        assertTrue(after.swtResources <= before.swtResources, "images, fonts and cursors");
        assertTrue(after.glObjects <= before.glObjects, "OpenGL objects");
    }

    private static Use use(SwtResources resources) throws Exception {
        int glObjects = GlObjects.count();
        int widgets = ui(() -> Stream.of(Bot.display().getShells())
                .mapToInt(SceneEnduranceTest::controls)
                .sum());
        System.gc();
        Runtime memory = Runtime.getRuntime();
        return new Use(memory.totalMemory() - memory.freeMemory(), widgets, resources.count(), glObjects);
    }

    private static int controls(Control control) {
        return 1
                + (control instanceof Composite parent
                        ? Stream.of(parent.getChildren())
                                .mapToInt(SceneEnduranceTest::controls)
                                .sum()
                        : 0);
    }

    /** Counts the graphics resources that are made from now on and not disposed. */
    private static final class SwtResources implements AutoCloseable {
        SwtResources() {
            Bot.run(() -> Bot.display().setTracking(true));
        }

        int count() {
            return ui(() -> (int) Stream.of(Bot.display().getDeviceData().objects)
                    .filter(each -> !(each instanceof Color))
                    .count());
        }

        @Override
        public void close() {
            Bot.run(() -> Bot.display().setTracking(false));
        }
    }
}
