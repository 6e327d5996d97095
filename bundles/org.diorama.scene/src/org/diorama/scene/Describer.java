package org.diorama.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.TerrainNode;
import org.diorama.scene.SceneDescription.MeshItem;
import org.diorama.scene.SceneDescription.TerrainItem;
import org.diorama.scene.actor.ClipsDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.formation.InstancesDescription;
import org.diorama.scene.keys.KeysDescription;
import org.diorama.scene.light.LightingDescription;
import org.diorama.scene.material.Look;
import org.diorama.scene.props.PropsDescription;
import org.diorama.scene.query.EditingAids;

/** Copies a model into a {@link SceneDescription}, noting what keeps an element from showing. */
final class Describer {
    private final Scene scene;
    private final EditingAids aids;
    private final Set<Problem> problems = new LinkedHashSet<>();

    Describer(Scene scene, EditingAids aids) {
        this.scene = scene;
        this.aids = aids;
    }

    SceneDescription describe(Path file) {
        List<MeshItem> meshes = new ArrayList<>();
        List<TerrainItem> terrains = new ArrayList<>();

        List<SceneCamera> cameras = new ArrayList<>();

        for (Node node : Scenes.all(scene, Node.class)) {
            Place place = Place.of(node, aids);
            if (node instanceof MeshNode mesh) {
                meshes.add(new MeshItem(place, Look.of(mesh, problems)));
            } else if (node instanceof TerrainNode terrain) {
                terrains.add(new TerrainItem(place, terrain.getFile()));

            } else if (node instanceof Camera camera) {
                cameras.add(new SceneCamera(
                        place.id(), place.name(), Viewpoint.of(place.transform(), camera.getFieldOfView())));
            }
        }
        KeysDescription keys = KeysDescription.of(scene, aids, problems);
        return new SceneDescription(
                file,
                meshes,
                terrains,
                InstancesDescription.of(scene, aids, keys, problems),
                PropsDescription.of(scene, aids, problems),
                LightingDescription.of(scene, aids, problems),
                keys,
                ClipsDescription.of(scene, aids),
                cameras,
                List.copyOf(problems));
    }
}
