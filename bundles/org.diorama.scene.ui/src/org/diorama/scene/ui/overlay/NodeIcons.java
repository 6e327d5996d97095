package org.diorama.scene.ui.overlay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.graph.ViewBox;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Links;
import org.diorama.model.Overrides;
import org.diorama.model.SceneIndex;
import org.diorama.model.Scenes;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.entity.References;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.document.NodePicking;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.kind.NodeUi;
import org.diorama.scene.ui.kind.NodeUis;
import org.diorama.scene.ui.kind.Wires;
import org.diorama.ui.Deferred;
import org.diorama.ui.Preference;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.PickEvent;
import org.diorama.viewport.marks.Mark;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.joml.Vector3d;

/**
 * Shows each entity, and each node that has a place but no mesh, as an icon, which can be picked, and as its wire
 * shape.
 */
public final class NodeIcons {
    /** The nodes that can have an icon, which most nodes of a large scene cannot. */
    private static final SceneIndex.Question<List<Node>> CANDIDATES = new SceneIndex.Question<>(
            scene -> Scenes.all(scene, Node.class).stream()
                    .filter(node -> visibility(node) != NodeUi.IconVisibility.NEVER)
                    .toList(),
            Set.of(ScenePackage.Literals.NODE__ENTITY_KIND));

    /** A click within so many points of a spline is on it. */
    private static final double LINE_REACH = 5;

    private final SceneDocument document;
    private final Viewport viewer;
    private final IconPainter painter;
    private List<Node> nodes = List.of();

    /** The entities within the instances that are not entered. */
    private List<SceneNode> parts = List.of();

    private Set<EObject> selected = Set.of();

    public NodeIcons(SceneDocument document, Viewport viewer) {
        this.document = document;
        this.viewer = viewer;
        Control canvas = viewer.getControl();
        painter = new IconPainter(document, canvas);
        viewer.addMarks(this::marks);
        Deferred gathering = new Deferred(canvas, this::gather);
        document.modelChanged().add(canvas, gathering::request);
        document.selectionChanged().add(canvas, gathering::request);
        document.compilation().changed().add(canvas, () -> {
            if (document.entered().parts().isPresent()
                    || !parts.isEmpty()
                    || document.compiled().kinds().file().isPresent()) {
                gathering.request();
            }
        });
        document.playback().changed().add(canvas, () -> {
            if (!nodes.isEmpty() || !parts.isEmpty()) {
                canvas.redraw();
            }
        });
        followPicking(canvas);
        Preference.follow(canvas, this::gather);
    }

    /** Returns the node whose icon is under a click, the nearest centre first, or else the spline that is. */
    public Optional<Node> nodeAt(Ray click) {
        return iconAt(click, this::pickable).map(Icon::node);
    }

    public List<Node> nodesIn(ViewBox box) {
        return pickable()
                .filter(icon -> !icon.isPart() && box.contains(icon.origin()))
                .map(Icon::node)
                .toList();
    }

    /** While a node is wanted for a reference, clicks offer nodes and select none. */
    private void followPicking(Control canvas) {
        NodePicking picking = document.picking();
        Consumer<PickEvent> offer = click -> iconAt(click.ray(), this::icons)
                .map(Icon::id)
                .or(() -> click.hit()
                        .flatMap(hit -> References.lineAt(document.compiled().runtime(), hit)))
                .or(click::objectId)
                .ifPresent(picking::offer);
        Listener escape = event -> {
            if (event.keyCode == SWT.ESC) {
                picking.end();
            }
        };
        picking.changed().add(canvas, () -> {
            boolean isOn = picking.hint().isPresent();
            viewer.takeClicks(isOn ? offer : null);
            canvas.setCursor(isOn ? canvas.getDisplay().getSystemCursor(SWT.CURSOR_CROSS) : null);
            canvas.getDisplay().removeFilter(SWT.KeyDown, escape);
            if (isOn) {
                canvas.getDisplay().addFilter(SWT.KeyDown, escape);
            }
            canvas.redraw();
        });
        canvas.addDisposeListener(event -> event.display.removeFilter(SWT.KeyDown, escape));
    }

    private Optional<Icon> iconAt(Ray click, Supplier<Stream<Icon>> among) {
        Viewpoint view = viewer.viewpoint();
        Point size = viewer.getControl().getSize();
        Vector3d mouse = view.project(click.at(1), size.x, size.y);
        ToDoubleFunction<Icon> distance = icon -> {
            Vector3d at = view.project(icon.origin(), size.x, size.y);
            return at.z > IconPainter.NEAREST ? Math.hypot(at.x - mouse.x, at.y - mouse.y) : Double.POSITIVE_INFINITY;
        };
        return among.get()
                .min(Comparator.comparingDouble(distance))
                .filter(icon -> distance.applyAsDouble(icon) <= IconPainter.DIAMETER / 2.0)
                .or(() -> among.get().filter(icon -> isOnLine(icon, mouse)).findFirst());
    }

    /** Returns whether a place on the screen is on the line that an icon's node draws, if that is a spline. */
    private boolean isOnLine(Icon icon, Vector3d mouse) {
        List<Mark> line = new ArrayList<>();
        if (icon.node() instanceof Generator spline) {
            NodeUis.of(spline)
                    .drawWires(
                            new Wires(viewer.viewpoint(), viewer.getControl().getSize(), icon.toWorld(), 0, line),
                            false);
        }
        return line.stream().anyMatch(mark -> mark.distance(mouse.x, mouse.y) <= LINE_REACH);
    }

    private Stream<Icon> pickable() {
        return icons().filter(icon -> !SceneEdits.isLocked(icon.node()));
    }

    private Stream<Icon> icons() {
        NodeSpace space = document.space();
        EntityKinds kinds = document.compiled().kinds().kinds();
        SceneGraph scene = document.compiled().runtime();
        double time = document.playback().time();
        Stream<Icon> ofParts = parts.stream()
                .flatMap(part -> scene.node(part.id()).stream())
                .flatMap(part -> document.entered().find(part.id()).stream()
                        .filter(Node.class::isInstance)
                        .map(instance -> new Icon(
                                part.id(),
                                part.name(),
                                (Node) instance,
                                part.entity().flatMap(entity -> kinds.named(entity.kind())),
                                scene.worldAt(part, time))))
                .filter(icon -> icon.kind().isPresent());
        return Stream.concat(
                nodes.stream()
                        .map(node -> new Icon(
                                node.getId(),
                                node.getName(),
                                node,
                                kinds.find(node.getEntityKind()),
                                space.toWorld(node))),
                ofParts);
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
        String entered = document.aids().entered();
        Set<String> chosen =
                document.selected(Node.class).stream().map(Node::getId).collect(Collectors.toSet());
        parts = Preference.ICONS.isOn() && document.compiled().kinds().file().isPresent()
                ? document.compiled().runtime().nodes().stream()
                        .filter(node -> node.entity().isPresent()
                                && node.shown()
                                && node.id().contains(Overrides.SEPARATOR)
                                && !Links.rootOf(node.id()).equals(entered))
                        // The icons of all their doors would hide the houses.
                        .filter(node ->
                                !(node.content() instanceof SceneObject) || chosen.contains(Links.rootOf(node.id())))
                        .toList()
                : List.of();
        viewer.getControl().redraw();
    }

    private static NodeUi.IconVisibility visibility(Node node) {
        return node.getEntityKind().isEmpty() ? NodeUis.of(node).iconVisibility() : NodeUi.IconVisibility.ALWAYS;
    }

    private boolean hasIcon(Node node) {
        return switch (visibility(node)) {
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

    /** What plays is there to be watched. */
    private List<Mark> marks(Viewpoint view) {
        return painter.marks(
                icons().filter(icon -> !document.playback().isPlaying() || selected.contains(icon.node())),
                selected,
                view);
    }
}
