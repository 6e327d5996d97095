package org.diorama.scene.kinds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.diorama.animation.flight.Tween;
import org.diorama.animation.formation.Surface;
import org.diorama.animation.routine.Routine;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.SceneNode;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.fall.FallFinder;
import org.diorama.scene.formation.FlightSource;
import org.diorama.scene.formation.Ghost;
import org.diorama.scene.mesh.Cast;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Compiles the descriptions of a scene's nodes, once. */
public final class TreeCompiler {
    private static final Matrix4dc WORLD = new Matrix4d();

    private final CompileContext context;
    private final List<NodeDescription> descriptions;
    private final Map<String, NodeDescription> byId = new HashMap<>();
    private final Map<String, Flight<Tween>> flights = new LinkedHashMap<>();
    private final Map<String, FallFinder.Faller> fallers = new HashMap<>();
    private final List<Ghost> ghosts = new ArrayList<>();

    private final Grafts grafts = new Grafts(this);
    private final Placements placements = new Placements(this);

    public TreeCompiler(List<NodeDescription> descriptions, CompileContext context) {
        this.descriptions = descriptions;
        this.context = context;
    }

    public List<SceneNode> compile() {
        return compile(context.cached(CompiledNodes.class, List.of(), CompiledNodes::new));
    }

    List<SceneNode> compile(CompiledNodes known) {
        known.begin(descriptions.size());
        List<SceneNode> nodes = new ArrayList<>();
        for (NodeDescription node : descriptions) {
            Matrix4dc above = node.parent() == SceneNode.NO_PARENT
                    ? WORLD
                    : nodes.get(node.parent()).world();
            nodes.add(known.get(node, above, () -> compile(node, above)));
        }
        known.end();
        grafts.addTo(nodes);
        return nodes;
    }

    public Grafts grafts() {
        return grafts;
    }

    private SceneNode compile(NodeDescription node, Matrix4dc above) {
        CompiledContent compiled = node.content().compile(node, this);
        Placements.Placement placement = placements.of(node);
        List<NodeDriver> drivers = new ArrayList<>(placement.drivers());
        drivers.addAll(placements.contentDrivers(node, compiled.drivers()));
        node.visibility().ifPresent(drivers::add);
        LocalTransform local = placement.local();
        Matrix4dc world = local.under(above);
        return new SceneNode(
                node.name(),
                node.contentName(),
                node.parent(),
                node.shown(),
                local,
                world,
                node.properties(),
                node.entity().map(entity -> entity.compile(node.id(), node.name(), context)),
                compiled.content().withTransform(world),
                List.copyOf(drivers),
                node.collider().compile(node, compiled.content(), this));
    }

    /** Returns the legs of each animator that was compiled, by its id. */
    public Map<String, Flight<Tween>> flights() {
        return flights;
    }

    /** Returns those of the animators that let go. So far nothing falls in them. */
    public Map<String, FallFinder.Faller> fallers() {
        return fallers;
    }

    /** Returns the previews of the generators that were compiled. */
    public List<Ghost> ghosts() {
        return ghosts;
    }

    CompileContext context() {
        return context;
    }

    /** Returns what the node with an id offers to lie on, wherever it is in the tree. */
    Optional<Surface> surface(String id) {
        return description(id).flatMap(node -> node.content().surface(node, context));
    }

    /** Returns the terrain of the node with an id, if it has one that can be read. */
    Optional<Terrain> terrain(String id) {
        NodeDescription node = byId().get(id);
        return node != null && node.content() instanceof TerrainDescription file
                ? file.load(node, context)
                : Optional.empty();
    }

    private Map<String, NodeDescription> byId() {
        if (byId.isEmpty()) {
            descriptions.forEach(node -> byId.put(node.id(), node));
        }
        return byId;
    }

    List<NodeDescription> descriptions() {
        return descriptions;
    }

    Optional<NodeDescription> description(String id) {
        return id.isEmpty() ? Optional.empty() : Optional.ofNullable(byId().get(id));
    }

    Optional<NodeDescription> parentOf(NodeDescription node) {
        return node.parent() == SceneNode.NO_PARENT ? Optional.empty() : Optional.of(descriptions.get(node.parent()));
    }

    /** @param tracked the ids of the nodes whose places in the world the routine needs */
    FlightSource flightSource(NodeDescription node, Routine routine, Cast.Compiled pieces, Set<String> tracked) {
        Map<String, DoubleFunction<Matrix4dc>> places = new HashMap<>();
        tracked.forEach(id -> description(id).ifPresent(found -> places.put(id, placements.track(found))));
        return FlightSource.load(node.id(), routine, pieces, this::surface, places, context);
    }
}
