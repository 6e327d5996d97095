package org.diorama.terrain.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.WorkFile;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.elevation.SideFiles;
import org.diorama.terrain.io.grid.ReadOptions;
import org.joml.Matrix3x2d;

/** Checks that the side files which lie beside a height map, such as a world file, agree with new heights. */
final class SideFileCheck {
    private SideFileCheck() {}

    /**
     * Refuses heights that would be misread because of a side file left from other data. That file is not ours to
     * replace. The heights are written to a scratch folder, and read back alone and with each side file in turn.
     *
     * @param own the side files that are written with the heights, by their names
     */
    static void requireAgreement(Path file, SafeFiles.Content heights, Map<String, SafeFiles.Content> own)
            throws InputException {
        List<Path> sideFiles = SideFiles.beside(file).stream()
                .filter(side -> !own.containsKey(side.getFileName().toString()))
                .toList();
        if (sideFiles.isEmpty()) {
            return;
        }
        try (WorkFile scratch = WorkFile.scratchFolder()) {
            Path trial = scratch.path().resolve(file.getFileName().toString());
            SafeFiles.write(trial, heights);
            for (var side : own.entrySet()) {
                SafeFiles.write(trial.resolveSibling(side.getKey()), side.getValue());
            }
            Optional<Reading> alone = Reading.of(trial);
            for (Path sideFile : sideFiles) {
                Files.copy(sideFile, trial.resolveSibling(sideFile.getFileName().toString()));
                if (alone.isPresent()
                        && Reading.of(trial).filter(alone.get()::holdsIn).isEmpty()) {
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
    private record Reading(int width, float spacingX, float spacingZ, int samplesHash, Optional<Matrix3x2d> place) {
        /** Returns whether the other reading is the same. It may add a place where this one has none. */
        boolean holdsIn(Reading other) {
            return equals(new Reading(other.width, other.spacingX, other.spacingZ, other.samplesHash, place))
                    && place.map(own -> other.place
                                    .filter(its -> its.equals(own, 1e-7))
                                    .isPresent())
                            .orElse(true);
        }

        static Optional<Reading> of(Path file) {
            try {
                Terrain terrain = TerrainImport.read(file, ReadOptions.DEFAULT, Progress.NONE)
                        .terrain();
                HeightField heights = terrain.heights();
                return Optional.of(new Reading(
                        heights.width(),
                        (float) heights.scale().spacingX(),
                        (float) heights.scale().spacingZ(),
                        Arrays.hashCode(heights.read(heights.tiling().all())),
                        terrain.settings().place().map(Georeference::toMap)));
            } catch (InputException refused) {
                return Optional.empty();
            }
        }
    }
}
