package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.WorkFile;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.Layers;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.RoadKind;
import org.diorama.terrain.source.Composition;
import org.diorama.testing.TestData;
import org.diorama.testing.TestSounds;

/** A small level and a small film that between them use every kind of file, for the tests that kill and damage. */
final class Workshop {
    static final String LEVEL = "level.diorama";
    static final String FILM = "film.diorama";
    static final String TERRAIN = "ground.terrain";

    private static final Path FIXTURES = TestData.checkout().resolve("tests/cli/fixtures/workshop");

    private Workshop() {}

    /** Writes the files into a folder. Each version has another terrain, prefab, fall and picture. */
    static void writeTo(Path folder, int version) throws IOException {
        Files.createDirectories(folder);
        copy(LEVEL, folder, "position=\"5 0 25\"", "position=\"%d 0 25\"".formatted(5 + version));
        copy("hut.diorama", folder, "size=\"3 2 3\"", "size=\"3 2 3.%d\"".formatted(version));
        copy(FILM, folder, "position=\"0 1.5 0\"", "position=\"0 1.%d 0\"".formatted(version));
        copy("logo.svg", folder, "r=\"6\"", "r=\"%d\"".formatted(6 + version));
        copy("entities.kinds", folder, "max=\"100\"", "max=\"10%d\"".formatted(version));
        TerrainFile.saveEdited(folder.resolve(TERRAIN), terrain(version), Progress.NONE);
        try (WorkFile scratch = WorkFile.scratchFolder()) {
            Path sound = TestSounds.wav(scratch.path().resolve("a.wav"), 1, 8000, TestSounds.clicks(0.1, 0.3, 90));
            SafeFiles.write(folder.resolve("beat.wav"), Files.readAllBytes(sound));
        }
    }

    /** Returns a terrain with a layer of most kinds, whose road bends by the version. */
    static Composition terrain(int version) {
        return Layers.over(
                HeightField.flat(40, 40, GridScale.UNIT, 0),
                Layers.of(LayerKinds.STAMP, 20, 10, 10).withMask(Mask.of(FieldKind.NOISE, Values.DEFAULTS)),
                Layers.of(LayerKinds.LAKE, 1, 25, 25, 35, 25, 30, 35),
                Layers.of(LayerKinds.RIVER, 3, 10, 10, 30, 30),
                Layers.of(LayerKinds.PAD, 6, 30, 8),
                Layers.of(LayerKinds.ROAD, 4, 2, 30, 20, 20 - version, 38, 15).with(RoadKind.STRIP, 1),
                Layers.of(LayerKinds.CUT_OUT, 4, 8, 36));
    }

    private static void copy(String name, Path folder, String old, String replacement) throws IOException {
        String text = Files.readString(FIXTURES.resolve(name));
        assertTrue(text.contains(old), name + " lacks " + old);
        SafeFiles.write(folder.resolve(name), text.replace(old, replacement).getBytes(StandardCharsets.UTF_8));
    }
}
