package org.diorama.viewport;

import static org.diorama.testing.EventLoop.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.diorama.graph.Viewpoint;
import org.diorama.viewport.input.Side;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Moving the camera with the mouse, the trackpad and the keys. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs an X server")
class CameraGesturesTest extends ViewerFixture {
    @Test
    void panningAndZoomingKeepTheSurfaceUnderTheMouse() {
        open();
        Vector3d spot = new Vector3d(0.3, 1.2, 0.5);
        Vector3d at = viewer.viewpoint().project(spot, WIDTH, HEIGHT);
        drag(3, SWT.SHIFT, (int) at.x, (int) at.y, (int) at.x - 60, (int) at.y + 30);
        waitFor(viewer::isSettled);
        assertEquals(0, viewer.viewpoint().project(spot, WIDTH, HEIGHT).distance(at.x - 60, at.y + 30, at.z), 0.1);
        for (int notch = 0; notch < 40; notch++) {
            send(SWT.MouseWheel, 0, SWT.NONE, (int) at.x - 60, (int) at.y + 30);
        }
        assertEquals(0, viewer.viewpoint().position().distance(spot), 0.05);
        assertTrue(viewer.viewpoint().position().z() > 0.5, "it stops in front of the surface");
    }

    @Test
    void aPinchEnlargesThePictureAsFarAsTheFingersSpread() {
        open();
        Vector3d spot = new Vector3d(0.3, 1.2, 0.5);
        Vector3d at = viewer.viewpoint().project(spot, WIDTH, HEIGHT);
        double before = viewer.viewpoint().position().distance(spot);
        for (double spread : new double[] {0, 1.1, 1.5, 2, 0, 0.9, 0.75}) {
            Event event = new Event();
            event.detail = spread == 0 ? SWT.GESTURE_BEGIN : SWT.GESTURE_MAGNIFY;
            event.magnification = spread;
            event.x = (int) at.x;
            event.y = (int) at.y;
            viewer.getControl().notifyListeners(SWT.Gesture, event);
        }
        assertEquals(2 * 0.75, before / viewer.viewpoint().position().distance(spot), 0.02);
    }

    @Test
    void slowSmoothScrollingZoomsAsFarAsTheWheel() throws ReflectiveOperationException {
        open();
        Viewpoint start = viewer.viewpoint();
        send(SWT.MouseWheel, 0, SWT.NONE, WIDTH / 2, HEIGHT / 2);
        Viewpoint notched = viewer.viewpoint();
        viewer.setViewpoint(start);
        for (int step = 0; step < 20; step++) {
            GtkTrackpad.scroll(viewer.getControl(), WIDTH / 2, HEIGHT / 2, -1 / 20.0);
        }
        double way = notched.position().distance(start.position());
        assertEquals(0, viewer.viewpoint().position().distance(notched.position()) / way, 0.01);
    }

    @Test
    void theRightButtonLooksRoundAndLetsTheKeysFly() {
        open();
        List<Boolean> grabs = new ArrayList<>();
        viewer.setKeyGrabListener(grabs::add);
        Vector3d start = new Vector3d(viewer.viewpoint().position());
        Event key = new Event();
        key.keyCode = 'w';
        send(SWT.MouseDown, 3, SWT.NONE, 100, 100);
        send(SWT.MouseMove, 0, SWT.NONE, 200, 100);
        assertEquals(start, viewer.viewpoint().position());
        assertTrue(viewer.viewpoint().forward().x > 0.2);
        viewer.getControl().notifyListeners(SWT.KeyDown, key);
        waitFor(() -> viewer.viewpoint().position().distance(start) > 0.1);
        assertEquals(
                0,
                new Vector3d(viewer.viewpoint().position())
                        .sub(start)
                        .angle(viewer.viewpoint().forward()),
                1e-6);
        send(SWT.MouseUp, 3, SWT.NONE, 200, 100);
        assertEquals(List.of(true), grabs, "the key's repeats must not reach a command");
        viewer.getControl().notifyListeners(SWT.KeyUp, key);
        assertEquals(List.of(true, false), grabs);
    }

    @Test
    void axisViewsGoRoundWhatWasFramed() {
        open();
        viewer.frame(SCENE.bounds());
        double distance = viewer.viewpoint().position().distance(BOX);
        Map<Side, Vector3d> ways = Map.of(
                Side.RIGHT,
                new Vector3d(1, 0, 0),
                Side.LEFT,
                new Vector3d(-1, 0, 0),
                Side.TOP,
                new Vector3d(0, 1, 0),
                Side.BOTTOM,
                new Vector3d(0, -1, 0),
                Side.FRONT,
                new Vector3d(0, 0, 1),
                Side.BACK,
                new Vector3d(0, 0, -1));
        ways.forEach((side, way) -> {
            viewer.lookFrom(side);
            assertEquals(
                    0,
                    new Vector3d(BOX)
                            .fma(distance, way)
                            .distance(viewer.perspective().position()),
                    1e-6);
            assertEquals(-1, viewer.viewpoint().forward().dot(way), 1e-9);
        });

        viewer.lookFrom(Side.FRONT);
        double pointsPerMetre = HEIGHT / (2 * distance * Math.tan(Math.PI / 8));
        for (double z : new double[] {-0.5, 0.5}) {
            assertEquals(
                    WIDTH / 2 + 0.5 * pointsPerMetre,
                    viewer.viewpoint().project(new Vector3d(0.5, 1, z), WIDTH, HEIGHT).x,
                    0.2);
        }
        viewer.setGridVisible(true);
        drag(1, SWT.NONE, WIDTH - 18, 46, WIDTH - 18, 46);
        assertEquals(-1, viewer.viewpoint().forward().x, 1e-9, "a click on the X knob");
        drag(2, SWT.NONE, 100, 100, 120, 100);
        assertEquals(45, viewer.viewpoint().fieldOfView());
        assertEquals(distance, viewer.viewpoint().position().distance(BOX), 1e-6);
    }
}
