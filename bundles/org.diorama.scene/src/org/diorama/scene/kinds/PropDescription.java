package org.diorama.scene.kinds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.diorama.animation.formation.Surface;
import org.diorama.base.Bounds;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.LocalTransform;
import org.diorama.model.scene.Fence;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropPatch;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.mesh.Appearance;
import org.diorama.scene.props.PropPlaces;
import org.diorama.scene.props.Props;
import org.diorama.scene.props.Stance;
import org.diorama.scene.query.NodeSpace;
import org.joml.Matrix4d;

/** Copies of a mesh that were painted on a terrain. */
record PropDescription(Appearance appearance, String terrainId, Stance stance, List<String> patches)
        implements ContentDescription {
    private record Standing(Motion motion, Bounds bounds) {}

    static ContentDescription of(Prop prop, Describer describer) {
        Optional<TerrainNode> terrain = terrainOf(prop, describer);
        if (terrain.isEmpty()) {
            return NONE;
        }
        return new PropDescription(
                describer.appearance(prop),
                terrain.get().getId(),
                new Stance(prop.getSmallest(), prop.getLargest(), prop.getTurn(), prop.getAlignment(), prop.getSink()),
                prop.getPatches().stream().map(PropPatch::getPlaces).toList());
    }

    /** Returns the terrain that holds a prop or a fence, and reports it if there is none. */
    static Optional<TerrainNode> terrainOf(Node node, Describer describer) {
        Optional<TerrainNode> terrain = Props.holder(node, TerrainNode.class);
        if (terrain.isEmpty()) {
            describer.report(Problem.error(
                    node.getId(),
                    "'" + node.getName() + "' has no terrain to stand on: drag "
                            + (node instanceof Prop ? "its layer" : "it") + " onto one in the Outline"));
        }
        return terrain;
    }

    /**
     * Returns a prop's or a fence's terrain if that node, or a node between the two, has a transform or keys for one.
     */
    static Optional<Node> terrainIfMoved(Node node, SceneKeys keys) {
        Optional<TerrainNode> terrain = node instanceof Prop || node instanceof Fence
                ? Props.holder(node, TerrainNode.class)
                : Optional.empty();
        for (Node each = node; terrain.isPresent() && each != terrain.get(); each = (Node) each.eContainer()) {
            if (!NodeSpace.UNKEYED.local(each).equals(LocalTransform.IDENTITY)
                    || keys.transformKeys(each).isPresent()) {
                return Optional.of(terrain.get());
            }
        }
        return Optional.empty();
    }

    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        Appearance.Compiled shown = appearance.compile(tree.context(), node.shown());
        List<int[]> places = places(node, tree.context());
        if (!node.shown() || !(tree.surface(terrainId).orElse(null) instanceof Surface.Ground ground)) {
            return CompiledContent.none(node);
        }
        return standing(
                node,
                shown,
                tree.context(),
                List.of(
                        places,
                        stance,
                        ground.heights(),
                        Optional.of(ground.holes()).filter(holes -> !holes.isEmpty())),
                () -> stance.stand(places, ground, shown.mesh().bounds()));
    }

    /**
     * Returns still copies of a mesh.
     *
     * @param inputs all that their places depend on, apart from the mesh
     */
    static CompiledContent standing(
            NodeDescription node,
            Appearance.Compiled shown,
            CompileContext context,
            Object inputs,
            Supplier<Transforms> places) {
        Bounds mesh = shown.mesh().bounds();
        Standing standing = context.cached(Standing.class, List.of(inputs, mesh), () -> {
            Transforms stood = places.get();
            return new Standing(Motion.still(stood), stood.bounds(mesh));
        });
        return standing.motion.count() == 0
                ? CompiledContent.none(node)
                : new CompiledContent(
                        new AnimatedObject(
                                node.id(),
                                node.name(),
                                new Matrix4d(),
                                shown.mesh(),
                                standing.motion,
                                0,
                                standing.bounds),
                        shown.drivers());
    }

    private List<int[]> places(NodeDescription node, CompileContext context) {
        List<int[]> places = new ArrayList<>();
        for (String patch : patches) {
            try {
                places.add(context.cached(int[].class, patch, () -> PropPlaces.parse(patch)));
            } catch (NumberFormatException e) {
                context.report(Problem.error(
                        node.id(), "Some places of '" + node.name() + "' cannot be read: " + e.getMessage()));
            }
        }
        return places;
    }
}
