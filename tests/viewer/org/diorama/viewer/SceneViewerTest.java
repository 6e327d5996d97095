package org.diorama.viewer;

import static org.diorama.testing.EventLoop.waitFor;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.diorama.tick.EditorTickable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs an X server")
class SceneViewerTest {
    private static final Mesh CUBE = Mesh.box(1, 1, 1);

    private static Display display;
    private SceneViewer viewer;

    @BeforeAll
    static void openDisplay() {
        display = new Display();
    }

    @AfterAll
    static void closeDisplay() {
        display.dispose();
    }

    @BeforeEach
    void open() {
        Shell shell = new Shell(display, SWT.NO_TRIM);
        shell.setSize(201, 201);
        viewer = new SceneViewer(shell);
        // No layout, since GTK may report other sizes while the window appears.
        viewer.getControl().setSize(201, 201);
        shell.open();
    }

    @AfterEach
    void close() {
        viewer.getControl().getShell().dispose();
    }

    @Test
    void picksAnAnimatedInstanceWhereTheFormulaPutsItEvenFarFromTheOrigin() {
        double far = 1e7;
        List<List<Placement>> poses = List.of(
                List.of(Placement.at(far + 9, 0, 0), Placement.at(far, 0, -4)),
                List.of(Placement.at(far + 9, 0, 0), Placement.at(far, 0, 0)),
                List.of(
                        Placement.at(far + 9, 0, 0),
                        Placement.at(far, 0, 2).withRotation(0, 90, 0).withScale(3, 3, 3)));
        viewer.setScene(Scene.builder().putAnimation("cubes", CUBE, 4, poses).build());
        viewer.setCamera(Camera.lookingAt(new Vector3(far, 0, 10), new Vector3(far, 0, 0)));
        // At 3 s the cube is 2 m wide and shows an edge.
        Map.of(-1.0, -3.5, 1.0, -1.5, 3.0, 1 + Math.sqrt(2), 9.0, 3.5).forEach((time, front) -> {
            viewer.setTime(time);
            Hit hit = pick(100, 100).orElseThrow();
            assertEquals("cubes 1", hit.id() + " " + hit.instance());
            assertEquals(front, hit.point().z(), 1e-5);
        });
        assertEquals(Optional.empty(), pick(0, 0));
    }

    @Test
    void framesTheFirstSceneAndForgetsLostObjects() {
        Mesh triangle = Mesh.triangles(new float[] {-1, -1, 0, 1, -1, 0, 0, 1, 0}, new int[] {0, 1, 2});
        Scene scene =
                Scene.builder().put("sail", triangle, Placement.at(500, 0, 0)).build();
        viewer.setScene(scene);
        assertEquals("sail", pick(100, 100).orElseThrow().id());
        List<Set<String>> told = new ArrayList<>();
        viewer.addSelectionListener(told::add);
        viewer.setSelection(Set.of("sail", "nothing"));
        viewer.setSelection(Set.of("sail"));
        Camera before = viewer.getCamera();
        viewer.setScene(scene.toBuilder()
                .remove("sail")
                .putInstances("cubes", CUBE, List.of(Placement.at(0, 0, 0)))
                .build());
        assertEquals(List.of(Set.of("sail"), Set.of()), told);
        assertEquals(before, viewer.getCamera());
        viewer.frame(Set.of("cubes"));
        assertEquals("cubes", pick(100, 100).orElseThrow().id());
    }

    @Test
    void readsASceneWithItsCamerasAndProblems(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.diorama"), """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="1">
                  <meshes xsi:type="diorama:FileMesh" id="m" file="lost.obj"/>
                  <nodes xsi:type="diorama:MeshNode" id="n" mesh="m"/>
                  <nodes xsi:type="diorama:Camera" id="c" name="Front" position="0 0 5" fieldOfView="30"/>
                </diorama:Scene>
                """);
        Scene scene = Scene.read(file);
        assertEquals(List.of("lost.obj: the file does not exist"), scene.problems());
        viewer.setScene(scene);
        viewer.setCamera(scene.cameras(0).get("Front"));
        assertEquals(30, viewer.getCamera().fieldOfView());
        assertEquals("n", pick(100, 100).orElseThrow().id());
        assertTrue(assertThrows(IOException.class, () -> Mesh.read(folder.resolve("lost.obj")))
                .getMessage()
                .contains("lost.obj"));
    }

    @Test
    void ticksUntilTheWorkIsDoneOrRemoved() {
        int[] ticks = new int[2];
        EditorTickable endless = deadline -> ++ticks[0] > 0;
        EditorTicks.add(display, endless);
        EditorTicks.add(display, deadline -> ++ticks[1] < 3);
        waitFor(() -> ticks[0] >= 6);
        EditorTicks.remove(display, endless);
        int before = ticks[0];
        int[] later = {0};
        EditorTicks.add(display, deadline -> ++later[0] < 3);
        waitFor(() -> later[0] == 3);
        assertArrayEquals(new int[] {before, 3}, ticks);
    }

    @Test
    void refusesWrongNumbersAtOnce() {
        List<Placement> one = List.of(Placement.at(0, 0, 0));
        for (Runnable wrong : List.<Runnable>of(
                () -> Placement.at(0, Double.NaN, 0),
                () -> Mesh.sphere(-1),
                () -> Mesh.triangles(new float[9], new int[] {0, 1, 3}),
                () -> Scene.builder().putAnimation("a", CUBE, 1, List.of(one, List.of())),
                () -> Scene.builder().timeOfDay(25),
                () -> Camera.lookingAt(new Vector3(1, 2, 3), new Vector3(1, 2, 3)),
                () -> Camera.lookingAt(new Vector3(0, 0, 0), new Vector3(-0.0, 0, 0)),
                () -> Scene.builder().build().cameras(Double.NaN),
                () -> viewer.setTime(Double.NaN))) {
            assertThrows(IllegalArgumentException.class, wrong::run);
        }
    }

    @Test
    void refusesChangesOnAnotherThreadAndOnceDisposed() {
        Throwable refusal = CompletableFuture.runAsync(() -> viewer.setTime(1))
                .handle((done, failure) -> failure.getCause())
                .join();
        assertEquals(SWT.ERROR_THREAD_INVALID_ACCESS, ((SWTException) refusal).code);
        assertEquals(0, viewer.getTime());
        SceneViewer closed = new SceneViewer(viewer.getControl().getParent());
        Overlay overlay = pen -> {};
        closed.addOverlay(overlay);
        closed.getControl().dispose();
        assertEquals(SWT.ERROR_WIDGET_DISPOSED, assertThrows(SWTException.class, () -> closed.setTime(1)).code);
        closed.removeOverlay(overlay);
    }

    private Optional<Hit> pick(int x, int y) {
        List<Optional<Hit>> answers = new ArrayList<>();
        viewer.pick(x, y, answers::add);
        waitFor(() -> !answers.isEmpty());
        return answers.get(0);
    }
}
