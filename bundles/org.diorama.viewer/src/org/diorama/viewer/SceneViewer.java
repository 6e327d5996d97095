package org.diorama.viewer;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.diorama.base.Bounds;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.PickEvent;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/**
 * Shows a scene, and lets the user move through it and select in it. None of its methods waits: the picture follows a
 * moment later. Disposing its control frees all that it holds.
 *
 * <p>It belongs to the UI thread, on which its listeners are called too. Like a widget, it throws an
 * {@link org.eclipse.swt.SWTException} when it is changed or picked from on another thread, or once its control is
 * disposed. Removing a listener or an overlay stays harmless after that.
 */
public final class SceneViewer {
    private final Viewport viewport;
    private final List<Consumer<Set<String>>> selectionListeners = new CopyOnWriteArrayList<>();
    private final List<Overlay> overlays = new CopyOnWriteArrayList<>();
    private Scene scene = Scene.builder().build();
    private Set<String> selection = Set.of();
    private double time;
    private boolean isAimed;

    /**
     * Adds one control to the parent, with an empty scene. Without OpenGL 4.1, that shows a message in place of the
     * picture.
     */
    public SceneViewer(Composite parent) {
        viewport = new Viewport(parent);
        viewport.addPickListener(this::clicked);
        viewport.addMarks(view -> {
            Pen pen = new Pen(view, getControl().getSize());
            overlays.forEach(overlay -> overlay.draw(pen));
            return pen.marks;
        });
    }

    /**
     * Returns the control to lay out and dispose, whose class may be any. A menu set on it opens on a right click that
     * is not a drag.
     */
    public Control getControl() {
        return viewport.getControl();
    }

    /** Returns the scene that was last set, or an empty one. */
    public Scene getScene() {
        return scene;
    }

    /**
     * Shows another scene. The camera and the time stay, but the first objects to be shown are framed unless the
     * program has aimed the camera. Objects that are gone leave the selection.
     */
    public void setScene(Scene newScene) {
        checkWidget();
        viewport.setScene(newScene.runtime);
        scene = newScene;
        if (!isAimed && !scene.runtime.objects().isEmpty()) {
            frame(Set.of());
        }
        setSelection(selection);
    }

    /** Returns the camera as it is now, after any moves of the user's. */
    public Camera getCamera() {
        return new Camera(viewport.perspective());
    }

    /** Moves the camera at once. The user may move on from there. */
    public void setCamera(Camera camera) {
        checkWidget();
        isAimed = true;
        viewport.setViewpoint(camera.viewpoint);
    }

    /**
     * Moves the camera without turning it until these objects fill the view, with all of their motion. If the scene has
     * none of them, the whole scene does. It works before the control has a size.
     */
    public void frame(Set<String> ids) {
        checkWidget();
        isAimed = true;
        SceneGraph now = scene.runtime.at(time);
        viewport.frame(now.objects().stream()
                .filter(object -> ids.contains(object.id()))
                .map(SceneObject::bounds)
                .reduce(Bounds::union)
                .orElseGet(now::bounds));
    }

    /** Returns the time in seconds, as it was last set. At first it is 0. */
    public double getTime() {
        return time;
    }

    /**
     * Shows the scene at a time, which never advances by itself: to play, set it from {@link EditorTicks}. Before 0 and
     * after the scene's duration, no object moves.
     */
    public void setTime(double seconds) {
        checkWidget();
        time = Checks.finite(seconds, "a time");
        viewport.setTime(seconds);
    }

    /**
     * Finds what lies nearest at a place, in points from the control's top left corner, with the present scene, camera
     * and time. The search runs on another thread, and needs no OpenGL.
     *
     * @param answer called later on the UI thread, in the order of the calls, unless the control is disposed first. It
     *     gets an empty value for the sky
     */
    public void pick(int x, int y, Consumer<Optional<Hit>> answer) {
        checkWidget();
        Objects.requireNonNull(answer);
        viewport.pick(x, y, hit -> answer.accept(hit.map(Hit::new)));
    }

    /** Returns the ids of the selected objects, in no order. The set does not follow later changes. */
    public Set<String> getSelection() {
        return selection;
    }

    /**
     * Outlines the objects. Ids that the scene lacks are left out. Clicks select too, and with Shift or Ctrl (Cmd on
     * macOS) add or take away.
     */
    public void setSelection(Set<String> ids) {
        checkWidget();
        Set<String> next = ids.isEmpty()
                ? Set.of()
                : Set.copyOf(scene.ids().stream().filter(ids::contains).toList());
        if (!next.equals(selection)) {
            selection = next;
            viewport.setSelection(next);
            selectionListeners.forEach(listener -> listener.accept(selection));
        }
    }

    /**
     * Adds a listener that gets the new selection at each change, the program's too. Setting an equal selection is no
     * change, so viewers can be linked. A listener that is added twice is called twice.
     */
    public void addSelectionListener(Consumer<Set<String>> listener) {
        checkWidget();
        selectionListeners.add(Objects.requireNonNull(listener));
    }

    /** Undoes one {@link #addSelectionListener} of this listener, if there was one. */
    public void removeSelectionListener(Consumer<Set<String>> listener) {
        selectionListeners.remove(listener);
    }

    /** Shows or hides the ground grid and the axes. They start hidden. */
    public void setGridVisible(boolean visible) {
        checkWidget();
        viewport.setGridVisible(visible);
    }

    /** Draws the overlay from now on, over the overlays that were added earlier. */
    public void addOverlay(Overlay overlay) {
        checkWidget();
        overlays.add(Objects.requireNonNull(overlay));
        getControl().redraw();
    }

    /** Undoes one {@link #addOverlay} of this overlay, if there was one. */
    public void removeOverlay(Overlay overlay) {
        if (overlays.remove(overlay) && !getControl().isDisposed()) {
            getControl().redraw();
        }
    }

    /**
     * Gives the left button to a tool, in place of any other.
     *
     * @param tool null to let the left button select and orbit again
     */
    public void setTool(@Nullable MouseTool tool) {
        checkWidget();
        viewport.setTool(tool == null ? null : new ToolAdapter(tool));
    }

    /**
     * Throws as a widget does on the wrong thread or after disposal. SWT's own check is protected, but every getter
     * makes it.
     */
    private void checkWidget() {
        getControl().getParent();
    }

    private void clicked(PickEvent click) {
        Set<String> next = new HashSet<>((click.modifiers() & (SWT.MOD1 | SWT.SHIFT)) != 0 ? selection : Set.of());
        click.objectId().filter(id -> !next.remove(id)).ifPresent(next::add);
        setSelection(next);
    }
}
