package org.diorama.viewport;

import static org.diorama.testing.EventLoop.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.base.Vec3;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Viewpoint;
import org.diorama.viewport.input.PickEvent;
import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What clicks and drags select, and what reaches a tool. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs an X server")
class PickingTest extends ViewerFixture {
    @Test
    void clicksPickInOrderAndDragsDoNot() {
        open();
        List<PickEvent> picks = new ArrayList<>();
        viewer.addPickListener(picks::add);
        drag(1, SWT.NONE, 160, 120, 170, 120);
        drag(1, SWT.SHIFT, 160, 120, 161, 120);
        drag(1, SWT.NONE, 5, 5, 5, 5);
        waitFor(() -> picks.size() >= 2);
        assertEquals(Optional.of("box"), picks.get(0).objectId());
        assertEquals(SWT.SHIFT, picks.get(0).modifiers());
        assertEquals(Optional.empty(), picks.get(1).objectId());
    }

    @Test
    void aClickCountsThoughTheFocusLeavesBeforeItsRelease() {
        open();
        List<String> picks = new ArrayList<>();
        viewer.addPickListener(event -> picks.add(event.objectId().orElse("sky")));
        send(SWT.MouseDown, 1, SWT.NONE, 160, 120);
        viewer.getControl().notifyListeners(SWT.FocusOut, new Event());
        send(SWT.MouseUp, 1, SWT.NONE, 160, 120);
        drag(1, SWT.NONE, 5, 5, 5, 5);
        waitFor(() -> picks.contains("sky"));
        assertEquals(List.of("box", "sky"), picks);
    }

    @Test
    void clicksAndBoxesTakeWhatThePictureShowsThoughTheCameraHasMovedOn() {
        open();
        List<List<String>> taken = new ArrayList<>();
        viewer.addPickListener(event -> taken.add(event.objectId().stream().toList()));
        viewer.setBoxListener(event -> taken.add(event.objectIds()));
        // No frame can be shown before the event loop runs again.
        viewer.setViewpoint(Viewpoint.lookingAt(new Vector3d(9, 1, 5), new Vector3d(9, 1, 0), 45));
        drag(1, SWT.NONE, 160, 120, 160, 120);
        drag(1, SWT.NONE, 127, 87, 193, 153);
        waitFor(() -> taken.size() == 2);
        assertEquals(List.of(List.of("box"), List.of("box")), taken);
    }

    @Test
    void aToolGetsTheLeftButtonUnlessAltIsHeld() {
        open();
        List<String> calls = new ArrayList<>();
        viewer.setTool(new ViewportTool() {
            @Override
            public void press(ToolEvent event) {
                calls.add("press " + Math.round(event.ray().at(4.5).z * 10));
            }

            @Override
            public void drag(ToolEvent event) {
                calls.add("drag");
            }

            @Override
            public void release(ToolEvent event) {
                calls.add("release");
            }
        });
        Viewpoint before = viewer.viewpoint();
        drag(1, SWT.NONE, 160, 120, 200, 120);
        assertEquals(before, viewer.viewpoint());
        send(SWT.MouseDown, 1, SWT.NONE, 160, 120);
        viewer.getControl().notifyListeners(SWT.FocusOut, new Event());
        drag(1, SWT.ALT, 160, 120, 200, 120);
        assertEquals(List.of("press 5", "drag", "release", "press 5", "release"), calls);
        assertFalse(before.equals(viewer.viewpoint()));
    }

    @Test
    void aBoxTakesWhatLiesWhollyInsideAndIsNotLocked() {
        open();
        List<List<String>> boxes = new ArrayList<>();
        viewer.setBoxListener(event -> boxes.add(event.objectIds()));
        Viewpoint before = viewer.viewpoint();
        // The box's near face is 4.5 m away, so it reaches 120 * 0.5 / 4.5 / tan(22.5°) = 32.2 points from the middle.
        drag(1, SWT.NONE, 193, 153, 127, 87);
        drag(1, SWT.NONE, 127, 87, 191, 153);
        viewer.setUnpickable(Set.of("box"));
        drag(1, SWT.NONE, 127, 87, 193, 153);
        waitFor(() -> boxes.size() == 3);
        assertEquals(List.of(List.of("box"), List.of(), List.of()), boxes);
        assertEquals(before, viewer.viewpoint());
    }

    @Test
    void extrasArePickedOnlyWhileClicksAreTaken() {
        open();
        MeshAsset ball = MeshAsset.of(Shape.SPHERE.mesh(Vec3.ONE), Material.DEFAULT);
        viewer.setExtras(List.of(new MeshObject("ghost", new Matrix4d().translation(0, 1, 2), ball)));
        waitFor(viewer::isSettled);
        List<String> picks = new ArrayList<>();
        viewer.addPickListener(event -> picks.add("picked " + event.objectId().orElse("")));
        drag(1, SWT.NONE, 160, 120, 160, 120);
        viewer.takeClicks(event -> picks.add("took " + event.objectId().orElse("")));
        drag(1, SWT.NONE, 160, 120, 160, 120);
        waitFor(() -> picks.size() == 2);
        assertEquals(List.of("picked box", "took ghost"), picks);
    }
}
