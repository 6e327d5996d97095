package org.diorama.scene.kinds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.formation.Surface;
import org.diorama.assets.MeshAsset;
import org.diorama.graph.Content;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.SceneNode;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.formation.BakePlan;
import org.diorama.scene.formation.FlightSource;
import org.diorama.scene.formation.Ghost;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Compiles the descriptions of a scene's nodes, once. */
public final class TreeCompiler {
    private final CompileContext context;
    private final List<NodeDescription> descriptions;
    private final Map<String, NodeDescription> byId = new HashMap<>();
    private final Map<String, BakePlan> bakePlans = new LinkedHashMap<>();
    private final List<Ghost> ghosts = new ArrayList<>();

    public TreeCompiler(List<NodeDescription> descriptions, CompileContext context) {
        this.descriptions = descriptions;
        this.context = context;
        descriptions.forEach(node -> byId.put(node.id(), node));
    }

    public List<SceneNode> compile() {
        List<SceneNode> nodes = new ArrayList<>();
        for (NodeDescription node : descriptions) {
            Matrix4dc world = node.local()
                    .under(
                            node.parent() == SceneNode.NO_PARENT
                                    ? new Matrix4d()
                                    : nodes.get(node.parent()).world());
            CompiledContent compiled = node.content().compile(node, this);
            nodes.add(new SceneNode(
                    node.name(),
                    node.contentName(),
                    node.parent(),
                    node.shown(),
                    node.local(),
                    world,
                    node.properties(),
                    context.unchanged(Content.class, compiled.content().withTransform(world)),
                    Stream.<NodeDriver>concat(node.keys().stream(), compiled.drivers().stream())
                            .toList()));
        }
        return nodes;
    }

    /** Returns how each animator that was compiled is baked, by its id. */
    public Map<String, BakePlan> bakePlans() {
        return bakePlans;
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
        return Optional.ofNullable(byId.get(id)).flatMap(node -> node.content().surface(node, context));
    }

    FlightSource flightSource(NodeDescription node, FlightPlan plan, MeshAsset mesh) {
        return FlightSource.load(node.id(), plan, mesh, this::surface, context);
    }
}
