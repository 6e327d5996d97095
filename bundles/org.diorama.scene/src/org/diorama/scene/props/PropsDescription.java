package org.diorama.scene.props;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropPatch;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.TerrainNode;
import org.diorama.scene.Place;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.material.Look;
import org.diorama.scene.query.EditingAids;

/** The painted props of a scene model, copied into plain records. */
public record PropsDescription(List<Item> items) {
    /** @param patches as they are stored */
    public record Item(Place place, String terrainId, Look look, Stance stance, List<String> patches) {}

    public static PropsDescription of(Scene scene, EditingAids aids, Collection<Problem> problems) {
        List<Item> items = new ArrayList<>();
        for (Prop prop : Scenes.all(scene, Prop.class)) {
            Optional<TerrainNode> terrain = Props.holder(prop, TerrainNode.class);
            if (terrain.isEmpty()) {
                problems.add(Problem.error(
                        prop.getId(),
                        "'" + prop.getName() + "' has no terrain to stand on: drag its layer onto one in the Outline"));
                continue;
            }
            Stance stance = new Stance(
                    prop.getSmallest(), prop.getLargest(), prop.getTurn(), prop.getAlignment(), prop.getSink());
            List<String> patches =
                    prop.getPatches().stream().map(PropPatch::getPlaces).toList();
            items.add(new Item(Place.of(prop, aids), terrain.get().getId(), Look.of(prop, problems), stance, patches));
        }
        return new PropsDescription(items);
    }
}
