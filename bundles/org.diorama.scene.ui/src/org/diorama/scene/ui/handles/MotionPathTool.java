package org.diorama.scene.ui.handles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.Viewpoint;
import org.diorama.graph.WorldTrack;
import org.diorama.model.Property;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.EditGesture;
import org.diorama.scene.edit.NodePose;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.TransformChange;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.ChangeNotifier;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;
import org.diorama.viewport.marks.Mark;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Shows the way that each selected node takes over time, with a dot for each key of its position. A dot can be dragged,
 * and a click on it goes to its time.
 */
final class MotionPathTool implements ViewportTool {
    private static final int MOST_PATHS = 8;
    private static final int MOST_PIECES = 400;
    private static final int PATH = 0xffd93b;
    private static final int RIM = 0x30343a;
    private static final int LIT = 0xffffff;

    /** In points. */
    private static final double DOT = 9;

    private record Dot(Node node, double time, Vector3dc place) {}

    private record Paths(List<List<Vector3dc>> lines, List<Dot> dots) {}

    private final SceneDocument document;
    private final Viewport viewer;
    private final Consumer<String> readout;
    private final EditGesture gesture;
    private @Nullable Paths paths;
    private @Nullable Dot held;
    private @Nullable Dot pointed;
    private boolean hasMoved;

    MotionPathTool(SceneDocument document, Viewport viewer, Consumer<String> readout) {
        this.document = document;
        this.viewer = viewer;
        this.readout = readout;
        gesture = new EditGesture(document.history());
        Control canvas = viewer.getControl();
        viewer.addMarks(this::marks);
        for (ChangeNotifier cause :
                List.of(document.selectionChanged(), document.compilation().changed())) {
            cause.add(canvas, () -> {
                paths = null;
                canvas.redraw();
            });
        }
        canvas.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC && held != null) {
                gesture.cancel();
                held = null;
            }
        });
    }

    @Override
    public boolean takes(ToolEvent event) {
        return dotAt(event).isPresent();
    }

    @Override
    public void hover(ToolEvent event) {
        point(dotAt(event).orElse(null));
    }

    @Override
    public void exit() {
        point(null);
    }

    @Override
    public void press(ToolEvent event) {
        held = dotAt(event).orElse(null);
        hasMoved = false;
    }

    /** Moves the key across the view, or with Shift on the level. */
    @Override
    public void drag(ToolEvent event) {
        Dot dot = held;
        if (dot == null || !hasMoved && distance(dot, event) <= DOT) {
            return;
        }
        hasMoved = true;
        Ray ray = event.ray();
        Vector3dc normal = (event.modifiers() & SWT.SHIFT) != 0 || NodeSpace.staysOnGround(dot.node)
                ? new Vector3d(0, 1, 0)
                : viewer.viewpoint().forward();
        double far = dot.place.sub(ray.origin(), new Vector3d()).dot(normal)
                / ray.direction().dot(normal);
        NodeSpace space = document.spaceAt(dot.time);
        NodePose pose = NodePose.of(dot.node, space);
        if (far > 0 && Double.isFinite(far) && pose.isMovable()) {
            Vector3d way = ray.at(far).sub(pose.origin());
            Vec3 moved = new TransformChange.Move(way).apply(pose).position();
            gesture.edit("Move Key", () -> KeyTracks.setKey(position(dot.node), dot.time, moved));
        }
    }

    @Override
    public void release(ToolEvent event) {
        Dot dot = held;
        if (dot != null && !hasMoved) {
            document.playback().seek(dot.time);
        }
        held = null;
        gesture.end();
        point(null);
    }

    private void point(@Nullable Dot dot) {
        if (!Objects.equals(dot, pointed)) {
            pointed = dot;
            readout.accept(
                    dot == null
                            ? ""
                            : "Key at " + Numbers.rounded(dot.time, 2)
                                    + " s · Drag moves it · Shift keeps it level · A click goes there");
            viewer.getControl().redraw();
        }
    }

    private Optional<Dot> dotAt(ToolEvent event) {
        return paths().dots.stream()
                .filter(dot -> !SceneEdits.isLocked(dot.node) && distance(dot, event) <= DOT)
                .min(Comparator.comparingDouble(dot -> distance(dot, event)));
    }

    private double distance(Dot dot, ToolEvent event) {
        Vector3d at = project(viewer.viewpoint(), dot.place);
        Vector3d mouse = project(viewer.viewpoint(), event.ray().at(1));
        return isInFront(at) ? Math.hypot(at.x - mouse.x, at.y - mouse.y) : Double.POSITIVE_INFINITY;
    }

    private List<Mark> marks(Viewpoint view) {
        List<Mark> marks = new ArrayList<>();
        Point size = viewer.getControl().getSize();
        paths().lines.forEach(line -> marks.addAll(Mark.lines(view, size, line, 2, PATH)));
        for (Dot dot : paths().dots) {
            Vector3d at = project(view, dot.place);
            if (isInFront(at)) {
                marks.add(Mark.disc(new Vector2d(at.x, at.y), DOT + 3, RIM, null));
                marks.add(Mark.disc(new Vector2d(at.x, at.y), DOT, dot.equals(pointed) ? LIT : PATH, null));
            }
        }
        return marks;
    }

    private Paths paths() {
        Paths known = paths;
        if (known == null) {
            known = new Paths(new ArrayList<>(), new ArrayList<>());
            SceneGraph scene = document.compiled().runtime();
            for (Node node :
                    document.selection().size() > MOST_PATHS ? List.<Node>of() : document.selected(Node.class)) {
                SceneNode compiled = scene.node(node.getId()).orElse(null);
                if (compiled != null && (NodeSpace.isCarried(node) || KeyTracks.hasTrack(position(node)))) {
                    add(node, scene.track(compiled), scene.duration(), known);
                }
            }
            paths = known;
        }
        return known;
    }

    private static void add(Node node, WorldTrack track, double end, Paths paths) {
        TreeSet<Double> keyTimes = KeyTracks.of(position(node)).stream()
                .flatMap(keys -> keys.getKeys().stream())
                .map(Key::getTime)
                .collect(Collectors.toCollection(TreeSet::new));
        TreeSet<Double> times = new TreeSet<>();
        track.addSampleTimes(MOST_PIECES / Math.max(1, end), end, times);
        DoubleFunction<Vector3dc> place = time -> track.apply(time).getTranslation(new Vector3d());
        paths.lines.add(times.stream().map(place::apply).toList());
        keyTimes.stream().limit(MOST_PIECES).forEach(time -> paths.dots.add(new Dot(node, time, place.apply(time))));
    }

    private static Property<Object> position(Node node) {
        return Property.of(node, ScenePackage.Literals.NODE__POSITION);
    }

    /** The key on which the camera that is looked through stands is not in front. */
    private static boolean isInFront(Vector3dc projected) {
        return projected.z() > 0.05;
    }

    private Vector3d project(Viewpoint view, Vector3dc world) {
        Point size = viewer.getControl().getSize();
        return view.project(world, size.x, size.y);
    }
}
