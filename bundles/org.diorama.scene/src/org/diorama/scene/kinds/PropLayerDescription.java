package org.diorama.scene.kinds;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.diorama.animation.formation.Surface;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.props.CoverSower;
import org.diorama.scene.props.Grove;
import org.diorama.scene.props.Planting;
import org.diorama.scene.props.PropPlaces;
import org.diorama.scene.props.Props;
import org.diorama.scene.props.Sowing;

/**
 * A layer of plants. It has no content, but grows the plants that its species then show.
 *
 * @param reach above 0, the plants exist only this near the camera
 */
record PropLayerDescription(Planting planting, String terrainId, double reach) implements ContentDescription {
    /** What a layer leaves for its species, which are compiled after it. A layer near the camera has an empty grove. */
    record Grown(Optional<Sowing> sowing, Grove grove, double reach) {
        static Grown of(String layerId, CompileContext context) {
            return context.once(Grown.class, layerId, () -> new Grown(Optional.empty(), new Grove(), 0));
        }
    }

    static ContentDescription of(PropLayer layer) {
        return Props.holder(layer, TerrainNode.class)
                .<ContentDescription>map(
                        terrain -> new PropLayerDescription(Planting.of(layer), terrain.getId(), layer.getReach()))
                .orElse(NONE);
    }

    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        CompileContext context = tree.context();
        Terrain terrain = tree.terrain(terrainId).orElse(null);
        Grove grove = context.cached(Grove.class, node.id(), Grove::new);
        if (terrain == null || !node.shown()) {
            return CompiledContent.none(node);
        }
        Set<String> own = new HashSet<>(planting.gaps());
        planting.strokes().forEach(stroke -> own.add(stroke.places()));
        try {
            Sowing sowing = planting.on(
                    terrain,
                    text -> own.contains(text)
                            ? PropDescription.places(text, node, context)
                            : PropPlaces.parseIfSound(text));
            if (reach > CoverSower.MOST_SPACINGS * planting.growth().spacing()) {
                throw new IllegalArgumentException("reaches over " + CoverSower.MOST_SPACINGS
                        + " times its spacing. Give it a larger spacing, or let it grow nearer the camera");
            } else if (reach > 0) {
                grove.clear();
            } else {
                grove.grow(sowing, Surface.Ground.of(terrain));
            }
            context.once(Grown.class, node.id(), () -> new Grown(Optional.of(sowing), grove, reach));
        } catch (IllegalArgumentException e) {
            context.report(Problem.error(node.id(), "'" + node.name() + "' " + e.getMessage()));
        }
        return CompiledContent.none(node);
    }
}
