package org.diorama.scene;

import java.nio.file.Path;
import java.util.List;
import org.diorama.graph.SceneCamera;
import org.diorama.model.scene.Scene;
import org.diorama.scene.actor.ClipsDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.formation.InstancesDescription;
import org.diorama.scene.keys.KeysDescription;
import org.diorama.scene.light.LightingDescription;
import org.diorama.scene.material.Look;
import org.diorama.scene.props.PropsDescription;
import org.diorama.scene.query.EditingAids;

/**
 * A scene model copied into plain records, which any thread may read. Equal records compile to the same result.
 *
 * @param file the scene's file, to whose folder the paths in it are relative
 * @param problems what is wrong in the model itself
 */
public record SceneDescription(
        Path file,
        List<MeshItem> meshes,
        List<TerrainItem> terrains,
        InstancesDescription instances,
        PropsDescription props,
        LightingDescription lighting,
        KeysDescription keys,
        ClipsDescription clips,
        List<SceneCamera> cameras,
        List<Problem> problems) {

    /** The scene as it is exported and rendered. This reads the model, so it belongs to the model's thread. */
    public static SceneDescription of(Scene scene, Path file) {
        return of(scene, file, EditingAids.NONE);
    }

    /** The scene as an editor shows it. */
    public static SceneDescription of(Scene scene, Path file, EditingAids aids) {
        return new Describer(scene, aids).describe(file.toAbsolutePath().normalize());
    }

    public record MeshItem(Place place, Look look) {}

    public record TerrainItem(Place place, String file) {}
}
