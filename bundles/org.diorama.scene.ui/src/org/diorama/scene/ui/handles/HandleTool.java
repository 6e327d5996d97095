package org.diorama.scene.ui.handles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.model.scene.Node;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.edit.EditGesture;
import org.diorama.scene.edit.NodePose;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.TransformChange;
import org.diorama.scene.place.Grounding;
import org.diorama.scene.place.MoveSnapper;
import org.diorama.scene.place.ScreenPlace;
import org.diorama.scene.place.Snap;
import org.diorama.scene.place.SnapGrid;
import org.diorama.scene.place.SnapTarget;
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
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Shows a gizmo on the selected nodes, and edits them when it is dragged. */
final class HandleTool implements ViewportTool {
    private static final int HIGHLIGHT = 0xffd93b;
    private static final int NEUTRAL = 0xf0f0f0;
    private static final int PIVOT = 0xff9a2e;
    /** A vertex within so many points of the mouse is meant, and not a handle that lies there too. */
    private static final double ON_VERTEX = 10;

    /** The nodes that the gizmo moves, and the mean of their origins. */
    private record Targets(List<Node> nodes, Vector3dc centre) {}

    private final SceneDocument document;
    private final EditGesture gesture;
    private final Viewport viewer;
    private final Consumer<String> readout;
    private final SnapOptions options;
    private final Searches searches;
    /** The dragged nodes as they stood when the drag began. */
    private final List<Grounding> before = new ArrayList<>();

    private ToolMode mode = ToolMode.MOVE;
    private boolean isLocal;

    /** They are kept until they may have changed, since each paint and each move of the mouse asks for them. */
    private @Nullable Targets targets;

    private @Nullable ToolEvent pointer;
    private @Nullable GizmoDrag drag;
    private @Nullable TransformChange change;
    private @Nullable SnapFeedback feedback;
    private @Nullable MoveDrag moving;
    /** The vertex of the selection that the mouse has chosen, to move the nodes by or to put their pivot on. */
    private Optional<Vector3dc> vertex = Optional.empty();

    HandleTool(SceneDocument document, Viewport viewer, SnapOptions options, Consumer<String> readout) {
        this.options = options;
        this.document = document;
        this.viewer = viewer;
        this.readout = readout;
        gesture = new EditGesture(document.history());
        Control canvas = viewer.getControl();

        searches = new Searches(canvas);
        options.changed().add(canvas, this::findVertex);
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

    void configure(ToolMode newMode, boolean local) {
        if (newMode != mode) {
            endDrag();
        }
        mode = newMode;
        isLocal = local;
        targets = null;
        vertex = Optional.empty();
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
                    .filter(node -> mode != ToolMode.PIVOT || Arranging.hasPivot(document, node))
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
        return vertex.isPresent() || handleAt(event).isPresent();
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
        finishDrag();
        if (mode == ToolMode.PIVOT && vertex.isPresent()) {
            movePivots(vertex.get());
            return;
        }
        gizmo(viewer.viewpoint()).ifPresent(gizmo -> {
            Vector2d place = place(gizmo, event);
            handleAt(event)
                    .or(() -> vertex.map(chosen -> Handle.CENTRE))
                    .ifPresent(handle -> drag = new GizmoDrag(gizmo, handle, place, SnapSteps.preferred()));
            if (gizmo.mode() == ToolMode.MOVE) {
                List<Node> moved = mode == ToolMode.PIVOT ? List.of() : nodes();
                moving = new MoveDrag(document, searches, moved, targets().centre(), grid(), vertex);
            }
        });
        SceneGraph scene = document.compiled().runtime();
        NodePose.ofMovable(nodes(), document.space(), (node, pose) -> before.add(new Grounding(node, pose, scene)));
        canvasChanged();
    }

    @Override
    public void drag(ToolEvent event) {
        GizmoDrag current = drag;
        if (current != null) {
            current.to(place(current.gizmo(), event), options.snaps(event)).ifPresent(next -> {
                if (next instanceof TransformChange.Move move) {
                    snap(current, move.offset(), event);
                } else {
                    apply(next, false, "");
                }
            });
        }
    }

    @Override
    public void release(ToolEvent event) {
        GizmoDrag current = drag;
        searches.afterwards(() -> {
            if (drag == current) {
                finishDrag();
            }
        });
    }

    private void snap(GizmoDrag current, Vector3dc wanted, ToolEvent event) {
        ScreenPlace mouse = Surroundings.pointer(viewer, event.ray());
        Objects.requireNonNull(moving).to(wanted, current.freeAxes(), mouse, options.targets(event), snapped -> {
            if (drag == current) {
                feedback = snapped;
                apply(snapped.snap().change(), meansHeight(current, snapped.snap()), snapped.text());
            }
        });
    }

    /** The white handle slides things over the ground, unless it has put them on a surface or a vertex. */
    private static boolean meansHeight(GizmoDrag drag, Snap snap) {
        return snap.used().contains(SnapTarget.SURFACES)
                || snap.used().contains(SnapTarget.VERTICES)
                || drag.handle() != Handle.CENTRE
                        && drag.freeAxes().stream().anyMatch(axis -> Math.abs(axis.y()) > 0.5);
    }

    /** Returns the grid for the nodes, of which there must be one. With their own axes, it starts at their parent. */
    SnapGrid grid() {
        Gizmo gizmo = gizmoAt(targets().centre(), viewer.viewpoint());
        Matrix4d parent = isLocal ? document.space().above(nodes().get(nodes().size() - 1)) : new Matrix4d();
        return new SnapGrid(
                parent.getTranslation(new Vector3d()),
                gizmo.orientation(),
                SnapSteps.preferred().metresAt(gizmo.metresPerPoint()));
    }

    /** A pivot moves only when its drag ends, since each new one makes its mesh anew. */
    private void apply(TransformChange next, boolean meansHeight, String remark) {
        String label = mode == ToolMode.PIVOT ? Arranging.MOVE_PIVOT : mode.label();
        if (mode != ToolMode.PIVOT) {
            gesture.edit(label, () -> before.forEach(node -> node.move(next, meansHeight)));
        }
        change = next;
        readout.accept(label + " " + next.amount() + remark);
        canvasChanged();
    }

    private void finishDrag() {
        SnapFeedback last = feedback;
        if (mode == ToolMode.PIVOT && last != null) {
            movePivots(last.origin());
        } else if (drag != null) {
            endDrag();
        }
    }

    private void movePivots(Vector3dc point) {
        List<Node> nodes = nodes();
        endDrag();
        Arranging.movePivots(document, nodes, Collections.nCopies(nodes.size(), point));
    }

    /** Looks for the vertex that the mouse means: while V is held any, and for a pivot also one that it is on. */
    private void findVertex() {
        ToolEvent event = pointer;
        boolean isAsked = options.wantsVertices();
        boolean isPivot = mode == ToolMode.PIVOT;
        if (drag != null) {
            return;
        } else if (event == null
                || nodes().isEmpty()
                || !(isPivot ? isAsked || handleAt(event).isEmpty() : isAsked && mode == ToolMode.MOVE)) {
            choose(Optional.empty());
            return;
        }
        // The arrows at a chosen vertex must stay where they are, to be reached.
        boolean keeps = !isPivot
                && vertex.isPresent()
                && handleAt(event).filter(handle -> handle != Handle.CENTRE).isPresent();
        double reach = isAsked && !keeps ? Double.POSITIVE_INFINITY : ON_VERTEX;
        Surroundings scene = new Surroundings(document, nodes());
        ScreenPlace mouse = Surroundings.pointer(viewer, event.ray());
        Targets asked = targets();
        searches.latest(() -> scene.body().vertexAt(mouse, reach), found -> {
            boolean isCurrent =
                    drag == null && pointer != null && targets == asked && isAsked == options.wantsVertices();
            if (isCurrent && (found.isPresent() || !keeps)) {
                choose(found);
            }
        });
    }

    private void choose(Optional<Vector3dc> found) {
        if (!found.equals(vertex)) {
            vertex = found;
            canvasChanged();
        }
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
        feedback = null;
        moving = null;
        vertex = Optional.empty();
        gesture.end();
        before.clear();
        canvasChanged();
    }

    private void point(@Nullable ToolEvent event) {
        if (!handleAt(event).equals(handleAt(pointer))) {
            canvasChanged();
        }
        pointer = event;
        findVertex();
    }

    private void canvasChanged() {
        viewer.getControl().redraw();
    }

    private Optional<Handle> handleAt(@Nullable ToolEvent event) {
        if (event == null) {
            return Optional.empty();
        }
        ToolEvent present = event;
        return gizmo(viewer.viewpoint()).flatMap(gizmo -> {
            Vector2d place = place(gizmo, present);
            boolean holdsVertex = mode == ToolMode.MOVE
                    && vertex.isPresent()
                    && place.distance(gizmo.onScreen(gizmo.centre())) <= MoveSnapper.VERTEX_REACH;
            return holdsVertex ? Optional.of(Handle.CENTRE) : gizmo.handleAt(place);
        });
    }

    /** Returns the gizmo, which stands at the mean of the nodes' origins, or at the vertex by which they are moved. */
    private Optional<Gizmo> gizmo(Viewpoint view) {
        if (nodes().isEmpty() || viewer.areClicksTaken()) {
            return Optional.empty();
        }
        SnapFeedback moved = feedback;
        GizmoDrag current = drag;
        Vector3dc centre = moved != null && current != null
                ? moved.snap().moved(current.gizmo().centre())
                : vertex.filter(chosen -> mode == ToolMode.MOVE)
                        .orElse(targets().centre());
        return Optional.of(gizmoAt(centre, view));
    }

    /** Local axes, which scaling always uses, are those of the last node. */
    private Gizmo gizmoAt(Vector3dc centre, Viewpoint view) {
        Quaterniond orientation = new Quaterniond();
        if (isLocal || mode == ToolMode.SCALE) {
            Transforms.decompose(
                    document.space().toWorld(nodes().get(nodes().size() - 1)), orientation, new Vector3d());
        }
        Point size = viewer.getControl().getSize();
        ToolMode shape = mode == ToolMode.PIVOT ? ToolMode.MOVE : mode;
        return new Gizmo(shape, new Vector3d(centre), orientation, view, size.x, size.y);
    }

    private List<Mark> marks(Viewpoint view) {
        GizmoDrag current = drag;
        TransformChange made = change;
        if (current != null && made instanceof TransformChange.Turn turn) {
            return current.gizmo().sweep(current.handle(), current.grabbedDirection(), turn.radians(), HIGHLIGHT);
        }
        Handle lit = current == null ? handleAt(pointer).orElse(null) : current.handle();
        Point size = viewer.getControl().getSize();
        SnapFeedback snapped = feedback;
        List<Mark> marks = new ArrayList<>(snapped == null ? List.of() : snapped.marks(view, size));
        gizmo(view).ifPresent(gizmo -> {
            for (Handle handle : gizmo.handles()) {
                if (handle == lit && handle != Handle.CENTRE && made instanceof TransformChange.Stretch stretch) {
                    marks.addAll(gizmo.arm(handle, stretch.factor(), HIGHLIGHT));
                } else {
                    marks.addAll(gizmo.marks(handle, handle == lit ? HIGHLIGHT : colour(handle)));
                }
            }
        });
        vertex.filter(chosen -> current == null)
                .ifPresent(chosen -> marks.addAll(SnapFeedback.point(view, size, chosen, SnapFeedback.COLOUR)));
        return marks;
    }

    private int colour(Handle handle) {
        if (handle == Handle.CENTRE) {
            return mode == ToolMode.PIVOT ? PIVOT : NEUTRAL;
        }
        return axisColour(handle.axis());
    }

    static int axisColour(int axis) {
        return Colours.rgb(Colours.themed("org.diorama.ui.axis" + "XYZ".charAt(axis)));
    }

    private static Vector2d place(Gizmo gizmo, ToolEvent event) {
        return gizmo.onScreen(event.ray().at(1));
    }
}
