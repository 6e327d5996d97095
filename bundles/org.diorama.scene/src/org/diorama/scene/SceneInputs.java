package org.diorama.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.query.ScenePaths;

/** The files that an output made from a scene must never replace, and after whose change it is out of date. */
public final class SceneInputs {
    private SceneInputs() {}

    /** The scene's file and all that it names, in use or not. It reads the model, but not the disk. */
    public static List<Path> namedIn(Scene scene, Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        List<Path> files = new ArrayList<>(List.of(absolute));
        ScenePaths.read(scene).forEach((slot, path) -> {
            try {
                if (slot.feature().getEContainingClass() != ScenePackage.Literals.EXPORT_TARGET) {
                    files.add(RelativePaths.resolve(absolute.getParent(), path));
                }
            } catch (InputException notALocalPath) {
                // It means no file, and is reported as a problem.
            }
        });
        return files;
    }

    /** The named files as they are spelt on the disk, and the files that those refer to in turn. */
    public static List<Path> of(List<Path> named, CompiledScene compiled) {
        Set<Path> files = new LinkedHashSet<>();
        named.forEach(file -> files.add(RelativePaths.inAnyCase(file)));
        files.addAll(compiled.files().keySet());
        // A bake changes nothing in an output.
        files.removeIf(file -> file.endsWith(Path.of(BakeCache.FOLDER, String.valueOf(file.getFileName()))));
        return List.copyOf(files);
    }
}
