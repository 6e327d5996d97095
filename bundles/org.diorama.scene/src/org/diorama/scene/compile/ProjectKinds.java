package org.diorama.scene.compile;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.entity.KindsFile;

/**
 * The kinds of entity that a scene finds.
 *
 * @param file none if the project has no such file
 * @param failure why the file cannot be read, or empty
 */
public record ProjectKinds(Optional<Path> file, EntityKinds kinds, String failure) {
    public static final ProjectKinds NONE = new ProjectKinds(Optional.empty(), EntityKinds.NONE, "");

    /**
     * Looks for a scene's kinds.
     *
     * @param stamper is asked for the stamp of each file that could hold them
     */
    public static ProjectKinds find(
            Path sceneFile, Function<Path, FileStamp> stamper, CompileContext.Reader<EntityKinds> reader) {
        for (Path file : KindsFile.candidates(sceneFile)) {
            if (stamper.apply(file).exists()) {
                try {
                    return new ProjectKinds(Optional.of(file), reader.read(file), "");
                } catch (InputException e) {
                    return new ProjectKinds(Optional.of(file), EntityKinds.NONE, e.reason());
                }
            }
        }
        return NONE;
    }

    /** Returns the failure as a problem of a scene that has entities. */
    public Optional<Problem> problem() {
        return failure.isEmpty() ? Optional.empty() : Optional.of(Problem.error("", KindsFile.NAME + ": " + failure));
    }
}
