package org.diorama.scene.ui.handles;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.diorama.graph.Viewpoint;
import org.diorama.scene.place.Body;
import org.diorama.scene.place.Measurement;
import org.diorama.scene.place.ScreenPlace;
import org.diorama.scene.place.SnapTarget;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.overlay.Labels;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;
import org.diorama.viewport.marks.Mark;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.joml.Vector3d;

/** Measures between two points, which a drag or two clicks give. Each lands on a vertex if one is near. */
final class MeasureTool implements ViewportTool {
    private static final int LINE = 0xffd93b;
    /** A press that moves less than this many points is the first of two clicks. */
    private static final double CLICK = 4;

    private final SceneDocument document;
    private final Viewport viewer;
    private final SnapOptions options;
    private final Consumer<String> readout;
    private final Searches searches;
    private final Labels labels;
    private Surroundings scene = Surroundings.none();
    private boolean isActive;
    private Optional<SnapFeedback> pointed = Optional.empty();
    private Optional<Measurement> measured = Optional.empty();
    /** Whether the measurement's end still follows the mouse. */
    private boolean isOpen;

    private Optional<ScreenPlace> pressedAt = Optional.empty();

    MeasureTool(SceneDocument document, Viewport viewer, SnapOptions options, Consumer<String> readout) {
        this.document = document;
        this.viewer = viewer;
        this.options = options;
        this.readout = readout;

        searches = new Searches(viewer.getControl());
        labels = new Labels(viewer.getControl());
        viewer.addMarks(this::marks);
        viewer.getControl().addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC) {
                clear();
            }
        });
    }

    void setActive(boolean active) {
        isActive = active;
        if (!active) {
            scene = Surroundings.none();
            clear();
        }
    }

    @Override
    public void hover(ToolEvent event) {
        searches.latest(question(event), found -> follow(found, event));
    }

    @Override
    public void drag(ToolEvent event) {
        hover(event);
    }

    @Override
    public void press(ToolEvent event) {
        pressedAt = Optional.of(Surroundings.pointer(viewer, event.ray()));
        searches.each(question(event), found -> {
            if (!isOpen) {
                measured = found.filter(any -> isActive).map(at -> new Measurement(at.origin(), at.origin()));
            }
            follow(found, event);
            isOpen = !isOpen && measured.isPresent();
        });
    }

    @Override
    public void release(ToolEvent event) {
        ScreenPlace now = Surroundings.pointer(viewer, event.ray());
        if (pressedAt
                .filter(then -> Math.hypot(now.x() - then.x(), now.y() - then.y()) >= CLICK)
                .isPresent()) {
            searches.afterwards(() -> isOpen = false);
        }
    }

    @Override
    public void exit() {
        searches.afterwards(() -> {
            pointed = Optional.empty();
            viewer.getControl().redraw();
        });
    }

    /** Ctrl, which elsewhere turns snapping off, here passes vertices by. */
    private Supplier<Optional<SnapFeedback>> question(ToolEvent event) {
        Surroundings now = scene.renewed(document);
        scene = now;

        Set<SnapTarget> targets = new HashSet<>();
        if ((event.modifiers() & SWT.MOD1) == 0) {
            targets.addAll(options.targets(event));
            targets.add(SnapTarget.VERTICES);
        }
        ScreenPlace pointer = Surroundings.pointer(viewer, event.ray());
        SnapSteps steps = SnapSteps.preferred();
        return () -> now.land(Body.point(new Vector3d()), pointer, targets, false, steps);
    }

    private void follow(Optional<SnapFeedback> found, ToolEvent event) {
        pointed = found.filter(any -> isActive);
        if (isOpen && pointed.isPresent()) {
            measured = measured.map(old ->
                            new Measurement(old.from(), found.orElseThrow().origin()))
                    .map(way -> (event.modifiers() & SWT.SHIFT) == 0 ? way : way.alongAxis());
        }
        measured.ifPresent(way -> readout.accept(way.text()));
        viewer.getControl().redraw();
    }

    private void clear() {
        measured.ifPresent(old -> readout.accept(""));
        measured = Optional.empty();
        pointed = Optional.empty();
        isOpen = false;
        viewer.getControl().redraw();
    }

    private List<Mark> marks(Viewpoint view) {
        Point size = viewer.getControl().getSize();
        List<Mark> marks = new ArrayList<>();
        measured.ifPresent(way -> {
            Vector3d corner = new Vector3d(way.from());
            for (int axis : new int[] {0, 2, 1}) {
                Vector3d start = new Vector3d(corner);
                corner.setComponent(axis, way.to().get(axis));
                Mark.line(view, size, start, corner, 1.2, HandleTool.axisColour(axis))
                        .ifPresent(marks::add);
            }
            Mark.line(view, size, way.from(), way.to(), 2.5, LINE).ifPresent(marks::add);
            marks.addAll(SnapFeedback.point(view, size, way.from(), LINE));
            marks.addAll(SnapFeedback.point(view, size, way.to(), LINE));
            Vector3d middle = view.project(way.from().lerp(way.to(), 0.5, new Vector3d()), size.x, size.y);
            if (middle.z > 0) {
                marks.add(labels.of(way.length()).at((int) middle.x, (int) middle.y - 14));
            }
        });
        pointed.ifPresent(at -> marks.addAll(at.marks(view, size)));
        return marks;
    }
}
