package org.diorama.terrain.file;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.Fields;
import org.diorama.terrain.PlainTerrain;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainDraftTest {
    private static final Terrain HILLS = Terrain.of(Fields.hills(300, 200, GridScale.UNIT));
    private static final Terrain BLANK = Terrain.of(HeightField.flat(2, 2, GridScale.UNIT, 0));

    @TempDir
    Path folder;

    @TempDir
    Path project;

    private final TerrainDraft draft = new TerrainDraft();

    /** The terrain with one tile at a level. */
    static Terrain levelled(Terrain terrain, int tile, float level) {
        HeightTile old = terrain.heights().tile(tile);
        float[] values = new float[old.values().length];
        Arrays.fill(values, level);
        return terrain.withHeights(terrain.heights().withTiles(Map.of(tile, old.withValues(values))));
    }

    @Test
    void aWriteCostsOnlyTheTilesChangedSinceTheLast() throws IOException {
        Terrain saved = Terrain.of(HeightField.flat(8193, 8193, GridScale.UNIT, 0));
        TerrainFile.write(file(), saved, Progress.NONE);
        Terrain first = levelled(saved, 66, 5);
        write(folder, first);
        int whole = storedTiles().size();
        write(folder, levelled(first, 130, 7));

        assertEquals(
                List.of("layers/sculpt/heights/0_2"),
                storedTiles().subList(whole, storedTiles().size()));
        HeightField restored = Fields.sculpted(read(folder, saved));
        assertArrayEquals(new int[] {66, 130}, restored.changedSince(saved.heights()));
        assertEquals(List.of(5f, 7f), List.of(restored.get(200, 200), restored.get(0, 300)));
    }

    @Test
    void aLongSessionIsMergedFromTimeToTime() throws IOException {
        Terrain terrain = levelled(HILLS, 5, -1);
        for (int edit = 0; edit < 300; edit++) {
            terrain = levelled(terrain, edit % 3, edit);
            write(folder, terrain);
        }

        assertTrue(storedTiles().size() < 150);
        assertEquals(PlainTerrain.of(terrain), PlainTerrain.of(read(folder, HILLS)));
    }

    @Test
    void aWriteThatFailedIsMadeUpForByTheNext() throws IOException {
        write(folder, HILLS);
        Terrain first = levelled(HILLS, 0, 1);
        Progress diskFull = fraction -> {
            throw new IllegalStateException("the disk is full");
        };
        assertThrows(
                IllegalStateException.class,
                () -> draft.write(folder, TerrainSource.flattened(first), file(), diskFull));
        Terrain second = levelled(first, 1, 2);
        write(folder, second);

        assertEquals(PlainTerrain.of(second), PlainTerrain.of(read(folder, HILLS)));
    }

    @Test
    void aDraftIsWhatTheUserHadWhateverBecomesOfTheFile(@TempDir Path next) throws IOException {
        TerrainFile.write(file(), HILLS, Progress.NONE);
        Terrain edited = levelled(HILLS, 0, 1);
        write(folder, edited);
        TerrainFile.write(file(), levelled(levelled(HILLS, 1, 8), 4, 9), Progress.NONE);
        write(next, edited);

        for (Path written : List.of(folder, next)) {
            for (Terrain onDisk :
                    List.of(TerrainFile.readWithLayers(file(), Progress.NONE).terrain(), BLANK)) {
                assertEquals(PlainTerrain.of(edited), PlainTerrain.of(read(written, onDisk)));
            }
        }
    }

    @Test
    void aPartialDraftOfVersionOneNeedsTheSavedTerrain() {
        Path partial = TestData.checkout().resolve("tests/terrain/fixtures/version1-draft");
        String reason =
                assertThrows(InputException.class, () -> read(partial, BLANK)).reason();
        assertTrue(reason.contains("they need the saved terrain of"), reason);
    }

    @Test
    void readsVersionOne() throws IOException {
        Path fixtures = TestData.checkout().resolve("tests/terrain/fixtures");
        Terrain saved = TerrainFileTest.sample(fixtures);
        Terrain expected = levelled(levelled(saved, 0, 4), 1, -2.5f).withWaters(List.of());
        assertEquals(PlainTerrain.of(expected), PlainTerrain.of(read(fixtures.resolve("version1-draft"), saved)));
    }

    private static TerrainSource read(Path draftFolder, Terrain saved) throws IOException {
        return TerrainDraft.read(draftFolder, TerrainSource.flattened(saved), Progress.NONE);
    }

    private Path file() {
        return project.resolve("ground.terrain");
    }

    private void write(Path target, Terrain terrain) throws IOException {
        draft.write(target, TerrainSource.flattened(terrain), file(), Progress.NONE);
    }

    private List<String> storedTiles() throws IOException {
        List<String> names = new ArrayList<>();
        for (String part : new TreeSet<>(List.of(folder.toFile().list()))) {
            try (ZipFile zip = new ZipFile(folder.resolve(part).toFile())) {
                zip.stream()
                        .map(ZipEntry::getName)
                        .filter(name -> name.contains("/"))
                        .forEach(names::add);
            }
        }
        return names;
    }
}
