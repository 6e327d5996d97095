package org.diorama.scene.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.base.InputException;
import org.diorama.model.SceneFile;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.scene.Scene;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.SceneInputs;

/**
 * All that an export needs of a scene model, copied into plain records.
 *
 * @param files the scene's own, and those that it names
 */
public record ExportSource(SceneDescription description, List<Path> files, Inventory inventory) {
    /** Copies a scene. It reads the model, so it belongs to the model's thread. */
    public static ExportSource of(Scene scene, Path file) {
        return new ExportSource(
                SceneDescription.of(scene, file), SceneInputs.namedIn(scene, file), Inventory.of(scene));
    }

    public ExportSource withOpenScenes(Map<Path, SceneSnapshot> snapshots) {
        return new ExportSource(description.withOpenScenes(snapshots), files, inventory);
    }

    public ExportSource withOpenKinds(Map<Path, EntityKinds> snapshots) {
        return new ExportSource(description.withOpenKinds(snapshots), files, inventory);
    }

    public static ExportSource read(Path file) throws InputException {
        return of(SceneFile.read(file), file);
    }
}
