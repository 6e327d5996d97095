package org.diorama.scene.kinds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.diorama.animation.formation.Surface;
import org.diorama.assets.Assortment;
import org.diorama.base.Bounds;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.GroundCover;
import org.diorama.graph.Liveliness;
import org.diorama.graph.LocalTransform;
import org.diorama.model.scene.Fence;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.mesh.Appearance;
import org.diorama.scene.props.CoverSower;
import org.diorama.scene.props.Planting;
import org.diorama.scene.props.PropPlaces;
import org.diorama.scene.props.Props;
import org.diorama.scene.props.Singles;
import org.diorama.scene.props.Stance;
import org.diorama.scene.query.NodeSpace;
import org.joml.Matrix4d;

/**
 * The plants of one species: those that its layer grows, and those that were placed one by one.
 *
 * @param sway as a share of its height, for each metre a second of wind
 */
record PropDescription(
        Appearance appearance,
        String terrainId,
        String layerId,
        Stance stance,
        Planting.Species species,
        double sway,
        double shadeSpread)
        implements ContentDescription {
    private record Standing(Motion motion, Bounds bounds) {}

    static ContentDescription of(Prop prop, Describer describer) {
        return terrainOf(prop, describer)
                .<ContentDescription>map(terrain -> new PropDescription(
                        describer.appearance(prop),
                        terrain.getId(),
                        Props.holder(prop, PropLayer.class)
                                .map(PropLayer::getId)
                                .orElse(""),
                        Stance.of(prop),
                        Planting.speciesOf(prop),
                        prop.getSway() / 100,
                        prop.getShadeSpread()))
                .orElse(NONE);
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
        tree.grafts().addCopies(node, appearance);
        CompileContext context = tree.context();
        Stream.concat(species.patches().stream(), species.moves().stream())
                .forEach(text -> places(text, node, context));
        if (!node.shown() || !(tree.surface(terrainId).orElse(null) instanceof Surface.Ground ground)) {
            return CompiledContent.none(node);
        }
        Singles singles = context.cached(Singles.class, species, () -> Singles.of(species, PropPlaces::parseIfSound));
        Bounds mesh = shown.mesh().bounds();
        TerrainDescription.Wind wind = TerrainDescription.Wind.of(terrainId, context);
        Liveliness life = sway * wind.speed() == 0
                ? new Liveliness(0, 0, shadeSpread)
                : new Liveliness(sway * wind.x(), sway * wind.z(), shadeSpread);
        PropLayerDescription.Grown layer = PropLayerDescription.Grown.of(layerId, context);
        if (layer.reach() > 0) {
            CoverSower sower = new CoverSower(layer.sowing().orElseThrow(), node.id(), singles, stance, mesh, ground);
            return new CompiledContent(
                    new GroundCover(node.id(), new Matrix4d(), shown.mesh(), life, layer.reach(), sower),
                    shown.drivers());
        }
        List<Transforms> parts = new ArrayList<>(layer.grove().stand(node.id(), stance, ground, mesh));
        if (singles.places().length > 0) {
            parts.add(
                    0,
                    context.cached(
                            Transforms.class,
                            List.of(
                                    singles,
                                    stance,
                                    mesh,
                                    ground.heights(),
                                    Optional.of(ground.holes()).filter(holes -> !holes.isEmpty())),
                            () -> stance.stand(singles.places(), singles.looks(), ground, mesh)));
        }
        return standing(node, shown, life, context, parts, () -> Transforms.joined(parts));
    }

    /**
     * Returns still copies of a mesh.
     *
     * @param inputs all that their places depend on, apart from the mesh
     */
    static CompiledContent standing(
            NodeDescription node,
            Appearance.Compiled shown,
            Liveliness life,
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
                                standing.bounds,
                                true,
                                life,
                                Assortment.SINGLE),
                        shown.drivers());
    }

    /** Returns the places in a text, or reports on a node that they cannot be read. */
    static long[] places(String text, NodeDescription node, CompileContext context) {
        try {
            return context.cached(long[].class, text, () -> PropPlaces.parse(text));
        } catch (NumberFormatException e) {
            context.report(
                    Problem.error(node.id(), "Some places of '" + node.name() + "' cannot be read: " + e.getMessage()));
            return new long[0];
        }
    }
}
