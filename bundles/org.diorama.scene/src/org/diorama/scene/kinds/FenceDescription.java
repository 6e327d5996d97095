package org.diorama.scene.kinds;

import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.graph.Liveliness;
import org.diorama.model.scene.Fence;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.mesh.Appearance;
import org.diorama.scene.props.Lineup;

/** Copies of a mesh along a line of a terrain. */
record FenceDescription(Appearance appearance, String terrainId, String line, Lineup lineup)
        implements ContentDescription {
    static ContentDescription of(Fence fence, Describer describer) {
        return PropDescription.terrainOf(fence, describer)
                .<ContentDescription>map(terrain -> new FenceDescription(
                        describer.appearance(fence), terrain.getId(), fence.getLine(), Lineup.of(fence)))
                .orElse(NONE);
    }

    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        Appearance.Compiled shown = appearance.compile(tree.context(), node.shown());
        tree.grafts().addCopies(node, appearance);
        Terrain terrain = tree.terrain(terrainId).orElse(null);
        if (!node.shown() || terrain == null) {
            return CompiledContent.none(node);
        }
        Route route = terrain.landmarks().routes().stream()
                .filter(each -> each.id().equals(line))
                .findFirst()
                .orElse(null);
        Bounds mesh = shown.mesh().bounds();
        if (route == null) {
            tree.context()
                    .report(Problem.warning(
                            node.id(),
                            "'" + node.name()
                                    + "' has no line to follow. Choose one, or show its layer in the terrain"));
            return CompiledContent.none(node);
        } else if (!(lineup.estimate(route, mesh) <= Lineup.MOST_COPIES)) {
            tree.context()
                    .report(Problem.error(
                            node.id(),
                            "'" + node.name() + "' would have over " + Numbers.count(Lineup.MOST_COPIES)
                                    + " copies. Give it a larger size or spacing"));
            return CompiledContent.none(node);
        }
        return PropDescription.standing(
                node,
                shown,
                Liveliness.NONE,
                tree.context(),
                List.of(lineup, line, terrain.landmarks(), terrain.heights(), terrain.holes()),
                () -> lineup.stand(route, terrain, mesh));
    }
}
