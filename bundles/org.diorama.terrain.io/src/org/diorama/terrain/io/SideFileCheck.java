package org.diorama.terrain.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.WorkFile;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.io.elevation.SideFiles;
import org.diorama.terrain.io.grid.ReadOptions;

/** Checks that the side files which lie beside a height map, such as a world file, agree with new heights. */
final class SideFileCheck {
    private SideFileCheck() {}

    /**
     * Refuses heights that would be misread because of a side file left from other data. That file is not ours to
     * replace. The heights are written to a scratch folder, and read back alone and with each side file in turn.
     */
    static void requireAgreement(Path file, SafeFiles.Content heights) throws InputException {
        List<Path> sideFiles = SideFiles.beside(file);
        if (sideFiles.isEmpty()) {
            return;
        }
        try (WorkFile scratch = WorkFile.scratchFolder()) {
            Path trial = scratch.path().resolve(file.getFileName().toString());
            SafeFiles.write(trial, heights);
            Optional<Reading> alone = Reading.of(trial);
            for (Path sideFile : sideFiles) {
                Files.copy(sideFile, trial.resolveSibling(sideFile.getFileName().toString()));
                if (alone.isPresent() && !alone.equals(Reading.of(trial))) {
                    throw new InputException(
                            sideFile,
                            "it describes other data, and " + file.getFileName()
                                    + " would be misread beside it. Move or delete it, or choose another name");
                }
            }
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /**
     * A summary of a terrain, which differs if it is read with other units, voids or orientation. Floats absorb the
     * last digits of a conversion.
     */
    private record Reading(int width, float spacingX, float spacingZ, int samplesHash) {
        static Optional<Reading> of(Path file) {
            try {
                HeightField heights = TerrainImport.read(file, ReadOptions.DEFAULT, Progress.NONE)
                        .terrain()
                        .heights();
                return Optional.of(new Reading(
                        heights.width(),
                        (float) heights.scale().spacingX(),
                        (float) heights.scale().spacingZ(),
                        Arrays.hashCode(heights.read(heights.tiling().all()))));
            } catch (InputException refused) {
                return Optional.empty();
            }
        }
    }
}
