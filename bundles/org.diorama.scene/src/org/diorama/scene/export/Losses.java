package org.diorama.scene.export;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.export.ExportNode;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.Place;
import org.diorama.scene.SceneDescription;
import org.diorama.terrain.io.TerrainPart;

/** Lists, one sentence for each, what a scene has beyond what an exporter carries. */
public final class Losses {
    private static final int MOST_NAMES = 8;

    private Losses() {}

    static List<String> of(ExportSource source, RuntimeScene scene, Carried carried) {
        List<ExportNode> nodes = flattened(source.hierarchy()).toList();
        List<String> losses = new ArrayList<>();
        for (Trait trait : Trait.values()) {
            if (!carried.traits().contains(trait)) {
                list(trait.loss(), trait.find(source, nodes, scene)).ifPresent(losses::add);
            }
        }
        // A kind of node that no trait covers cannot have been declared, so it is lost until it gets one.
        List<String> unknown = nodes.stream()
                .filter(node -> Stream.of(Trait.values())
                        .noneMatch(
                                trait -> trait.covers(source.inventory().kinds().get(node.id()))))
                .map(ExportNode::name)
                .toList();
        list("These nodes keep only their names and places", unknown).ifPresent(losses::add);
        terrains(source, scene)
                .forEach((item, terrain) -> TerrainPart.beyond(terrain, carried.ofTerrains())
                        .ifPresent(lost -> losses.add("'" + item.name() + "' loses its " + lost + ".")));
        return losses;
    }

    /** What becomes of the terrains where they are written as meshes. */
    public static List<String> ofSimplifying(ExportSource source, RuntimeScene scene, ExportOptions options) {
        List<String> losses = new ArrayList<>();
        terrains(source, scene)
                .forEach((item, terrain) -> losses.add("'" + item.name() + "' becomes a mesh within "
                        + Numbers.exact(options.forTerrain(terrain).meshError())
                        + " m of the ground, with one colour image."
                        + (terrain.waters().isEmpty() ? "" : " Its water becomes a see-through sheet.")));
        return losses;
    }

    private static Map<Place, Terrain> terrains(ExportSource source, RuntimeScene scene) {
        Map<Place, Terrain> terrains = new LinkedHashMap<>();
        for (SceneDescription.TerrainItem item : source.description().terrains()) {
            if (scene.find(item.place().id()).orElse(null) instanceof TerrainObject object) {
                terrains.put(item.place(), object.terrain());
            }
        }
        return terrains;
    }

    private static Stream<ExportNode> flattened(List<ExportNode> nodes) {
        return nodes.stream().flatMap(node -> Stream.concat(Stream.of(node), flattened(node.children())));
    }

    private static Optional<String> list(String opening, List<String> found) {
        List<String> names = found.stream().filter(name -> !name.isBlank()).toList();
        String shown = String.join("; ", names.subList(0, Math.min(MOST_NAMES, names.size())));
        String rest = names.size() > MOST_NAMES ? "; and " + Numbers.count(names.size() - MOST_NAMES) + " more." : ".";
        return found.isEmpty() ? Optional.empty() : Optional.of(opening + (names.isEmpty() ? "" : ": ") + shown + rest);
    }
}
