package org.diorama.scene.ui.overlay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.graph.Ray;
import org.diorama.graph.ViewBox;
import org.diorama.graph.Viewpoint;
import org.diorama.model.SceneIndex;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Node;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.kind.ElementIcons;
import org.diorama.scene.ui.kind.NodeUi;
import org.diorama.scene.ui.kind.NodeUis;
import org.diorama.scene.ui.kind.Wires;
import org.diorama.ui.Deferred;
import org.diorama.ui.Icons;
import org.diorama.ui.Preference;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.marks.ImagePixels;
import org.diorama.viewport.marks.Mark;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Shows each node that has a place but no mesh as an icon, which can be picked, and as its wire shape. */
public final class NodeIcons {
    /** The diameter of an icon's disc, in points. */
    private static final double DIAMETER = 24;

    private static final int DISC = 0xf4f5f7;
    private static final int WIRE = 0x7fd4ff;
    private static final int SELECTED = 0xff9a2e;
    /** Icons nearer than this many metres are left out, such as that of the camera which is being looked through. */
    private static final double NEAREST = 0.05;

    /** The nodes of the kinds that can have an icon, which most nodes of a large scene cannot. */
    private static final SceneIndex.Question<List<Node>> CANDIDATES = new SceneIndex.Question<>(
            scene -> Scenes.all(scene, Node.class).stream()
                    .filter(node -> NodeUis.of(node).iconVisibility() != NodeUi.IconVisibility.NEVER)
                    .toList(),
            Set.of());

    private record Placed(Node node, Matrix4dc toWorld) {
        Vector3d origin() {
            return toWorld.getTranslation(new Vector3d());
        }
    }

    private final SceneDocument document;
    private final Viewport viewer;
    private final Map<String, Pixels> pictures = new HashMap<>();
    private List<Node> nodes = List.of();
    private Set<EObject> selected = Set.of();

    public NodeIcons(SceneDocument document, Viewport viewer) {
        this.document = document;
        this.viewer = viewer;
        Control canvas = viewer.getControl();
        viewer.addMarks(this::marks);
        Deferred gathering = new Deferred(canvas, this::gather);
        document.modelChanged().add(canvas, gathering::request);
        document.selectionChanged().add(canvas, gathering::request);
        document.compilation()
                .changed()
                .add(canvas, () -> document.entered().parts().ifPresent(parts -> gathering.request()));
        document.playback().changed().add(canvas, () -> {
            if (!nodes.isEmpty()) {
                canvas.redraw();
            }
        });
        Preference.follow(canvas, this::gather);
    }

    /** Returns the node whose icon is under a click. Where icons overlap, the nearest centre wins. */
    public Optional<Node> nodeAt(Ray click) {
        Viewpoint view = viewer.viewpoint();
        Vector3d mouse = project(view, click.at(1));
        ToDoubleFunction<Placed> distance = placed -> {
            Vector3d at = project(view, placed.origin());
            return at.z > NEAREST ? Math.hypot(at.x - mouse.x, at.y - mouse.y) : Double.POSITIVE_INFINITY;
        };
        return pickable()
                .min(Comparator.comparingDouble(distance))
                .filter(placed -> distance.applyAsDouble(placed) <= DIAMETER / 2)
                .map(Placed::node);
    }

    public List<Node> nodesIn(ViewBox box) {
        return pickable()
                .filter(placed -> box.contains(placed.origin()))
                .map(Placed::node)
                .toList();
    }

    private Stream<Placed> pickable() {
        return placed().filter(placed -> !SceneEdits.isLocked(placed.node()));
    }

    private Stream<Placed> placed() {
        NodeSpace space = document.space();
        return nodes.stream().map(node -> new Placed(node, space.toWorld(node)));
    }

    private void gather() {
        List<Node> candidates = new ArrayList<>(SceneIndex.of(document.scene()).answer(CANDIDATES));
        document.entered()
                .parts()
                .ifPresent(parts -> SceneIndex.of(parts.scene()).answer(CANDIDATES).stream()
                        .filter(part -> !Prefab.isStaging(part))
                        .forEach(candidates::add));
        selected = new HashSet<>(document.selection());
        // An animator may hold dozens of formations, so only those next to a lone selected node show.
        EObject lone = selected.size() == 1 ? document.selection().get(0) : null;
        Predicate<Node> isNear = node -> selected.contains(node)
                || lone != null && (node.eContainer() == lone || node.eContainer() == lone.eContainer());
        nodes = candidates.stream()
                .filter(this::hasIcon)
                .filter(node -> !isPartOfInstances(node) || isNear.test(node))
                .toList();
        viewer.getControl().redraw();
    }

    private boolean hasIcon(Node node) {
        return switch (NodeUis.of(node).iconVisibility()) {
            case NEVER -> false;
            case WHILE_SELECTED -> selected.contains(node);
            case ALWAYS ->
                selected.contains(node)
                        || Preference.ICONS.isOn() && document.aids().shows(node);
        };
    }

    private static boolean isPartOfInstances(Node node) {
        return node.eContainer() instanceof Node parent
                && (FormationEdits.hasInstances(parent) || isPartOfInstances(parent));
    }

    private List<Mark> marks(Viewpoint view) {
        List<Mark> wires = new ArrayList<>();
        List<Mark> icons = new ArrayList<>();
        Point size = viewer.getControl().getSize();
        // What plays is there to be watched.
        for (Placed placed : placed().filter(each -> !document.playback().isPlaying() || selected.contains(each.node()))
                .sorted(Comparator.comparingDouble(each -> -project(view, each.origin()).z))
                .toList()) {
            boolean isSelected = selected.contains(placed.node());
            Vector3d at = project(view, placed.origin());
            NodeUis.of(placed.node())
                    .drawWires(
                            new Wires(view, size, placed.toWorld(), isSelected ? SELECTED : WIRE, wires), isSelected);
            if (at.z > NEAREST) {
                Vector2d centre = new Vector2d(at.x, at.y).round();
                if (isSelected) {
                    icons.add(Mark.disc(centre, DIAMETER + 5, SELECTED, null));
                }
                icons.add(Mark.disc(centre, DIAMETER, DISC, picture(placed.node())));
            }
        }
        wires.addAll(icons);
        return wires;
    }

    private Pixels picture(Node node) {
        String name = ElementIcons.name(node);
        int zoom = viewer.getControl().getMonitor().getZoom();
        return pictures.computeIfAbsent(
                name + "@" + zoom,
                key -> ImagePixels.of(Icons.image(NodeIcons.class, name).getImageData(zoom)));
    }

    private Vector3d project(Viewpoint view, Vector3dc world) {
        Point size = viewer.getControl().getSize();
        return view.project(world, size.x, size.y);
    }
}
