package org.diorama.scene.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.base.Numbers;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.TerrainObject;
import org.diorama.terrain.io.TerrainPart;

/** Lists, one sentence for each, what a scene has beyond what an exporter carries. */
public final class Losses {
    private static final int MOST_NAMES = 8;

    private Losses() {}

    static List<String> of(SceneExport export, Carried carried) {
        SceneGraph scene = export.compiled().runtime();

        List<String> losses = new ArrayList<>();
        for (Trait trait : Trait.values()) {
            if (!carried.traits().contains(trait)) {
                list(trait.loss(), trait.find(export.source().inventory(), scene))
                        .ifPresent(losses::add);
            }
        }

        scene.terrains()
                .forEach(ground -> TerrainPart.beyond(ground.terrain(), carried.ofTerrains())
                        .ifPresent(lost -> losses.add(nameOf(ground, scene) + " loses its " + lost + ".")));
        return losses;
    }

    /** Says what becomes of each terrain where it is written as a mesh. */
    public static List<String> ofSimplifying(SceneGraph scene, ExportOptions options) {
        List<String> losses = new ArrayList<>();
        scene.terrains()
                .forEach(ground -> losses.add(nameOf(ground, scene) + " becomes a mesh within "
                        + Numbers.exact(options.forTerrain(ground.terrain()).meshError())
                        + " m of the ground, with one colour image."
                        + (ground.terrain().settings().hasWater() ? " Its water becomes a see-through sheet." : "")));
        return losses;
    }

    private static String nameOf(TerrainObject ground, SceneGraph scene) {
        return "'" + scene.node(ground.id()).orElseThrow().name() + "'";
    }

    private static Optional<String> list(String opening, List<String> found) {
        List<String> names = found.stream().filter(name -> !name.isBlank()).toList();
        String shown = String.join("; ", names.subList(0, Math.min(MOST_NAMES, names.size())));
        String rest = names.size() > MOST_NAMES ? "; and " + Numbers.count(names.size() - MOST_NAMES) + " more." : ".";
        return found.isEmpty() ? Optional.empty() : Optional.of(opening + (names.isEmpty() ? "" : ": ") + shown + rest);
    }
}
