package org.diorama.scene.ui.handles;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.diorama.graph.Viewpoint;
import org.diorama.model.scene.Node;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.edit.EditGesture;
import org.diorama.scene.edit.NodePose;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.TransformChange;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.Colours;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;
import org.diorama.viewport.marks.Mark;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Shows a gizmo on the selected nodes, and edits them when it is dragged. */
final class HandleTool implements ViewportTool {
    private static final int HIGHLIGHT = 0xffd93b;
    private static final int NEUTRAL = 0xf0f0f0;

    /** The nodes that the gizmo moves, and the mean of their origins. */
    private record Targets(List<Node> nodes, Vector3dc centre) {}

    private final SceneDocument document;
    private final EditGesture gesture;
    private final Viewport viewer;
    private final Consumer<String> readout;
    /** The poses that the dragged nodes had when the drag began. */
    private final Map<Node, NodePose> before = new LinkedHashMap<>();

    private ToolMode mode = ToolMode.MOVE;
    private boolean isLocal;
    private boolean snaps;

    /** They are kept until they may have changed, since each paint and each move of the mouse asks for them. */
    private @Nullable Targets targets;

    private @Nullable ToolEvent pointer;
    private @Nullable GizmoDrag drag;
    private @Nullable TransformChange change;

    HandleTool(SceneDocument document, Viewport viewer, Consumer<String> readout) {
        this.document = document;
        this.viewer = viewer;
        this.readout = readout;
        gesture = new EditGesture(document.history());
        Control canvas = viewer.getControl();

        viewer.addMarks(this::marks);
        canvas.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC) {
                cancel();
            }
        });
        for (ChangeNotifier cause : List.of(
                document.selectionChanged(),
                document.modelChanged(),
                document.playback().changed(),
                document.compilation().changed())) {
            cause.add(canvas, () -> targets = null);
        }
        document.selectionChanged().add(canvas, this::endDrag);
        document.playback().changed().add(canvas, () -> {
            if (!document.selection().isEmpty()) {
                canvasChanged();
            }
        });
        document.modelChanged().add(canvas, () -> {
            if (!gesture.isEditing()) {
                endDrag();
            }
        });
    }

    ToolMode mode() {
        return mode;
    }

    void configure(ToolMode newMode, boolean local, boolean snapping) {
        mode = newMode;
        isLocal = local;
        snaps = snapping;
        canvasChanged();
    }

    /** Returns the outermost selected nodes that have a place and are not locked. */
    List<Node> nodes() {
        return targets().nodes();
    }

    private Targets targets() {
        Targets known = targets;
        if (known == null) {
            List<Node> placed = document.selected(Node.class).stream()
                    .filter(node -> NodeSpace.hasPlace(node) && !SceneEdits.isLocked(node))
                    .toList();
            List<Node> nodes = new ArrayList<>();
            Vector3d sum = new Vector3d();
            NodePose.ofMovable(SceneEdits.outermost(placed), document.space(), (node, pose) -> {
                nodes.add(node);
                sum.add(pose.origin());
            });
            known = new Targets(nodes, sum.div(Math.max(1, nodes.size())));
            targets = known;
        }
        return known;
    }

    @Override
    public boolean takes(ToolEvent event) {
        return handleAt(event).isPresent();
    }

    @Override
    public void hover(ToolEvent event) {
        point(event);
    }

    @Override
    public void exit() {
        point(null);
    }

    @Override
    public void press(ToolEvent event) {
        gizmo(viewer.viewpoint()).ifPresent(gizmo -> {
            Vector2d place = place(gizmo, event);
            gizmo.handleAt(place)
                    .ifPresent(handle -> drag = new GizmoDrag(gizmo, handle, place, SnapSteps.preferred()));
        });
        NodePose.ofMovable(nodes(), document.space(), before::put);
        canvasChanged();
    }

    @Override
    public void drag(ToolEvent event) {
        GizmoDrag current = drag;
        if (current != null) {
            boolean snap = snaps != ((event.modifiers() & SWT.MOD1) != 0);
            current.to(place(current.gizmo(), event), snap)
                    .ifPresent(next -> apply(current.gizmo().mode().label(), next));
        }
    }

    @Override
    public void release(ToolEvent event) {
        endDrag();
    }

    private void apply(String label, TransformChange next) {
        gesture.edit(
                label, () -> before.forEach((node, pose) -> next.apply(pose).write(node)));
        change = next;
        readout.accept(label + " " + next.amount());
        canvasChanged();
    }

    private void cancel() {
        gesture.cancel();
        endDrag();
    }

    private void endDrag() {
        if (drag != null) {
            readout.accept("");
        }
        drag = null;
        change = null;
        gesture.end();
        before.clear();
        canvasChanged();
    }

    private void point(@Nullable ToolEvent event) {
        if (!handleAt(event).equals(handleAt(pointer))) {
            canvasChanged();
        }
        pointer = event;
    }

    private void canvasChanged() {
        viewer.getControl().redraw();
    }

    private Optional<Handle> handleAt(@Nullable ToolEvent event) {
        if (event == null) {
            return Optional.empty();
        }
        ToolEvent present = event;
        return gizmo(viewer.viewpoint()).flatMap(gizmo -> gizmo.handleAt(place(gizmo, present)));
    }

    /**
     * Returns the gizmo, which stands at the mean of the nodes' origins. Its local axes, which scaling always uses, are
     * those of the last node.
     */
    private Optional<Gizmo> gizmo(Viewpoint view) {
        List<Node> nodes = nodes();
        if (nodes.isEmpty() || viewer.areClicksTaken()) {
            return Optional.empty();
        }
        Quaterniond orientation = new Quaterniond();
        if (isLocal || mode == ToolMode.SCALE) {
            Transforms.decompose(document.space().toWorld(nodes.get(nodes.size() - 1)), orientation, new Vector3d());
        }
        Point size = viewer.getControl().getSize();
        return Optional.of(new Gizmo(mode, new Vector3d(targets().centre()), orientation, view, size.x, size.y));
    }

    private List<Mark> marks(Viewpoint view) {
        GizmoDrag current = drag;
        TransformChange made = change;
        if (current != null && made instanceof TransformChange.Turn turn) {
            return current.gizmo().sweep(current.handle(), current.grabbedDirection(), turn.radians(), HIGHLIGHT);
        }
        Handle lit = current == null ? handleAt(pointer).orElse(null) : current.handle();
        List<Mark> marks = new ArrayList<>();
        gizmo(view).ifPresent(gizmo -> {
            for (Handle handle : gizmo.handles()) {
                if (handle == lit && handle != Handle.CENTRE && made instanceof TransformChange.Stretch stretch) {
                    marks.addAll(gizmo.arm(handle, stretch.factor(), HIGHLIGHT));
                } else {
                    marks.addAll(gizmo.marks(handle, handle == lit ? HIGHLIGHT : colour(handle)));
                }
            }
        });
        return marks;
    }

    private static int colour(Handle handle) {
        if (handle == Handle.CENTRE) {
            return NEUTRAL;
        }
        return Colours.rgb(Colours.themed("org.diorama.ui.axis" + "XYZ".charAt(handle.axis())));
    }

    private static Vector2d place(Gizmo gizmo, ToolEvent event) {
        return gizmo.onScreen(event.ray().at(1));
    }
}
