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
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Colours;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;
import org.diorama.viewport.marks.Mark;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Shows a gizmo on the selected nodes, and edits them when it is dragged. */
final class HandleTool implements ViewportTool {
    private static final int HIGHLIGHT = 0xffd93b;
    private static final int NEUTRAL = 0xf0f0f0;

    private final SceneDocument document;
    private final SceneHistory history;
    private final Viewport viewer;
    private final Consumer<String> readout;
    /** The dragged nodes as they were. */
    private final Map<Node, Pose> before = new LinkedHashMap<>();

    private Mode mode = Mode.MOVE;
    private boolean isLocal;
    private boolean snaps;
    private @Nullable ToolEvent pointer;
    private @Nullable Drag drag;
    private @Nullable Change change;
    private boolean hasEdited;
    private boolean isEditing;

    HandleTool(SceneDocument document, Viewport viewer, Consumer<String> readout) {
        this.document = document;
        this.viewer = viewer;
        this.readout = readout;
        history = document.history();
        Control canvas = viewer.getControl();

        viewer.addMarks(this::marks);
        canvas.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC) {
                cancel();
            }
        });
        document.selectionChanged().add(canvas, this::endDrag);
        document.playback().changed().add(canvas, () -> {
            if (!document.selection().isEmpty()) {
                canvasChanged();
            }
        });
        document.modelChanged().add(canvas, () -> {
            if (!isEditing) {
                endDrag();
            }
        });
    }

    Mode mode() {
        return mode;
    }

    void configure(Mode newMode, boolean local, boolean snapping) {
        mode = newMode;
        isLocal = local;
        snaps = snapping;
        canvasChanged();
    }

    /** The outermost selected nodes that have a place and are not locked. */
    List<Node> nodes() {
        List<Node> placed = document.selected(Node.class).stream()
                .filter(node -> NodeSpace.hasPlace(node) && !SceneEdits.isLocked(node))
                .toList();
        return SceneEdits.outermost(placed).stream()
                .filter(node -> pose(node).isMovable())
                .toList();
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
            gizmo.handleAt(place).ifPresent(handle -> drag = new Drag(gizmo, handle, place, Steps.preferred()));
        });
        nodes().forEach(node -> before.put(node, pose(node)));
        canvasChanged();
    }

    @Override
    public void drag(ToolEvent event) {
        Drag current = drag;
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

    private void apply(String label, Change next) {
        long state = history.state();
        isEditing = true;
        try {
            history.edit(
                    label,
                    hasEdited,
                    () -> before.forEach((node, pose) -> next.apply(pose).write(node)));
        } finally {
            isEditing = false;
        }
        hasEdited |= history.state() != state;
        change = next;
        readout.accept(label + " " + next.amount());
        canvasChanged();
    }

    private void cancel() {
        if (hasEdited) {
            history.undo();
        }
        endDrag();
    }

    private void endDrag() {
        if (drag != null) {
            readout.accept("");
        }
        drag = null;
        change = null;
        hasEdited = false;
        before.clear();
        canvasChanged();
    }

    private void point(@Nullable ToolEvent event) {
        if (!handleAt(event).equals(handleAt(pointer))) {
            canvasChanged();
        }
        pointer = event;
    }

    private Pose pose(Node node) {
        return Pose.of(node, document.playback().time());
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

    /** It stands amid the nodes' origins. Its own axes, which scaling always uses, are those of the last node. */
    private Optional<Gizmo> gizmo(Viewpoint view) {
        List<Node> nodes = nodes();
        if (nodes.isEmpty() || viewer.areClicksTaken()) {
            return Optional.empty();
        }
        Vector3d centre = new Vector3d();
        nodes.forEach(node -> centre.fma(1.0 / nodes.size(), pose(node).origin()));
        Quaterniond orientation = new Quaterniond();
        if (isLocal || mode == Mode.SCALE) {
            Transforms.decompose(
                    document.space().toWorld(nodes.get(nodes.size() - 1)),
                    orientation,
                    new Vector3d());
        }
        Point size = viewer.getControl().getSize();
        return Optional.of(new Gizmo(mode, centre, orientation, view, size.x, size.y));
    }

    private List<Mark> marks(Viewpoint view) {
        Drag current = drag;
        Change made = change;
        if (current != null && made instanceof Change.Turn turn) {
            return current.gizmo().sweep(current.handle(), current.grabbedDirection(), turn.radians(), HIGHLIGHT);
        }
        Handle lit = current == null ? handleAt(pointer).orElse(null) : current.handle();
        List<Mark> marks = new ArrayList<>();
        gizmo(view).ifPresent(gizmo -> {
            for (Handle handle : gizmo.handles()) {
                if (handle == lit && handle != Handle.CENTRE && made instanceof Change.Stretch stretch) {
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
        Color colour = Colours.themed("org.diorama.ui.axis" + "XYZ".charAt(handle.axis()));
        return colour.getRed() << 16 | colour.getGreen() << 8 | colour.getBlue();
    }

    private static Vector2d place(Gizmo gizmo, ToolEvent event) {
        return gizmo.onScreen(event.ray().at(1));
    }
}
