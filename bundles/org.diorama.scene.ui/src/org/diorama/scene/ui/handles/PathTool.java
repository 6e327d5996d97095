package org.diorama.scene.ui.handles;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.diorama.base.Numbers;
import org.diorama.base.spline.SplinePoint;
import org.diorama.graph.Picker;
import org.diorama.graph.RayHit;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.NavigationMesh;
import org.diorama.runtime.navigation.LinkedMesh;
import org.diorama.scene.navigation.NavigationBake;
import org.diorama.scene.ui.document.NavigationQueue;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.overlay.Labels;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;
import org.diorama.viewport.marks.Mark;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Shows the navigation mesh, and tries a path between two clicks. The path stays with the mesh, and follows edits. */
final class PathTool implements ViewportTool {
    private static final int ARRIVES = 0x2a3cf0;
    private static final int STOPS_SHORT = 0xff5a4d;

    private final SceneDocument document;
    private final NavigationQueue meshes;
    private final Viewport viewer;
    private final Runnable hintChanged;
    private final Searches searches;
    private final Labels labels;
    private Optional<NavigationQueue.Shown> shown = Optional.empty();

    /** The start and the goal, or none. */
    private List<Vector3dc> ends = List.of();

    private Optional<LinkedMesh.Way> way = Optional.empty();

    /** Whether the goal still follows the mouse. */
    private boolean isOpen;

    PathTool(SceneDocument document, Viewport viewer, Runnable hintChanged) {
        this.document = document;
        this.viewer = viewer;
        this.hintChanged = hintChanged;
        meshes = document.navigation();
        searches = new Searches(viewer.getControl());
        labels = new Labels(viewer.getControl());
        viewer.addMarks(this::marks);
        meshes.changed().add(viewer.getControl(), this::showMesh);
        viewer.getControl().addListener(SWT.Dispose, event -> meshes.ask(this, false));
        viewer.getControl().addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC && !ends.isEmpty()) {
                isOpen = false;
                join(List.of());
            }
        });
    }

    void setActive(boolean active) {
        isOpen &= active;
        meshes.ask(this, active);
        showMesh();
    }

    /** Returns what the footer says while the tool is in hand. */
    String hint() {
        return whyNoMesh().or(() -> way.map(PathTool::summary)).orElse("Click a start and a goal to try a path")
                + " · Escape clears · W ends";
    }

    /** Returns what the footer says while a mesh's node is selected. */
    String legend() {
        return whyNoMesh().orElse("Blue can be walked on, and orange is road · N and two clicks try a path");
    }

    private Optional<String> whyNoMesh() {
        if (shown.filter(mesh -> !mesh.washes().isEmpty()).isPresent()) {
            return Optional.empty();
        } else if (meshes.isBusy()) {
            return Optional.of(NavigationBake.LABEL + "…");
        } else if (shown.isPresent()) {
            return Optional.of("The mesh is empty: it needs a terrain or colliders to stand on");
        }
        return Optional.of(
                Scenes.all(document.scene(), NavigationMesh.class).isEmpty()
                        ? "Choose Add > Navigation Mesh first"
                        : "The mesh is not baked");
    }

    private static String summary(LinkedMesh.Way found) {
        return found.isComplete()
                ? length(found) + " long, at a cost of " + Numbers.rounded(found.cost(), 1)
                : "The goal cannot be reached";
    }

    @Override
    public void hover(ToolEvent event) {
        if (isOpen) {
            searches.latest(
                    pointed(event),
                    hit -> hit.filter(any -> isOpen).ifPresent(goal -> join(List.of(ends.get(0), goal))));
        }
    }

    @Override
    public void press(ToolEvent event) {
        searches.each(
                pointed(event),
                hit -> hit.ifPresent(point -> {
                    join(List.of(isOpen ? ends.get(0) : point, point));
                    isOpen = !isOpen;
                }));
    }

    private Supplier<Optional<Vector3dc>> pointed(ToolEvent event) {
        SceneGraph scene = document.compiled().runtime();
        double time = document.playback().time();
        return () -> Picker.pickFloor(scene, time, event.ray()).map(RayHit::point);
    }

    private void showMesh() {
        if (!meshes.shown().equals(shown)) {
            shown = meshes.shown();
            viewer.setWashes(this, shown.map(NavigationQueue.Shown::washes).orElse(List.of()));
            join(ends);
        }
        hintChanged.run();
    }

    private void join(List<Vector3dc> places) {
        ends = places;
        Optional<NavigationQueue.Shown> mesh = shown.filter(any -> !places.isEmpty());
        searches.each(() -> mesh.map(each -> each.linked().way(places.get(0), places.get(1))), found -> {
            way = found;
            hintChanged.run();
            viewer.getControl().redraw();
        });
    }

    private List<Mark> marks(Viewpoint view) {
        if (way.isEmpty() || ends.isEmpty()) {
            return List.of();
        }
        Point size = viewer.getControl().getSize();
        LinkedMesh.Way found = way.get();
        int colour = found.isComplete() ? ARRIVES : STOPS_SHORT;
        List<Vector3dc> chain = found.course().stations().stream()
                .<Vector3dc>map(SplinePoint::position)
                .toList();
        Vector3dc last = chain.get(chain.size() - 1);
        Vector3dc goal = found.isComplete() ? last : ends.get(1);
        List<Mark> marks = new ArrayList<>(Mark.lines(view, size, chain, 3, colour));
        Mark.line(view, size, last, goal, 1, colour).ifPresent(marks::add);
        marks.addAll(SnapFeedback.point(view, size, chain.get(0), colour));
        marks.addAll(SnapFeedback.point(view, size, goal, colour));
        Vector3d at = view.project(last, size.x, size.y);
        if (at.z > 0 && chain.size() > 1) {
            String text = found.isComplete() ? length(found) : "Stops after " + length(found);
            marks.add(labels.of(text).at((int) at.x, (int) at.y - 22));
        }
        return marks;
    }

    private static String length(LinkedMesh.Way found) {
        return Numbers.rounded(found.course().length(), 1) + " m";
    }
}
