package org.diorama.terrain.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.Fields;
import org.diorama.terrain.PlainTerrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tool;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.operation.GridSettings;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.TerrainValues;
import org.diorama.terrain.source.Worksite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainHistoryTest {
    private static final int TILE_BYTES = 128 * 128 * 4;
    private static final long PLENTY = 1L << 40;

    private static Composition hills(int side) {
        return Composition.flattened(Terrain.of(Fields.hills(side, side, GridScale.UNIT)));
    }

    private static Composition dab(Composition before, Tool tool, double size, double x, double z) {
        return before.withSource(new Brush(tool, Values.DEFAULTS.with(Brush.SIZE, size), 1)
                .start(Worksite.of(before), x, z)
                .moveTo(x, z, 0));
    }

    private static Composition randomEdit(Composition terrain, Random random) {
        TerrainSource source = terrain.source();
        Values settings = TerrainValues.of(source.settings());
        return switch (random.nextInt(6)) {
            case 0 ->
                terrain.withSource(Resampling.resize(
                        source, new Tiling(random.nextInt(2, 200), random.nextInt(2, 200)), Progress.NONE));
            case 1 ->
                terrain.withSource(
                        source.withWaters(List.of(Water.covering(Fields.sculpted(source), random.nextDouble()))));
            case 2 ->
                terrain.withSource(GridSettings.apply(
                        source,
                        settings.with(TerrainParameters.COARSE_TEXTURES, random.nextBoolean())
                                .with(TerrainParameters.INCLINATION, random.nextDouble(90))
                                .with(TerrainParameters.STRETCH, random.nextDouble(1, 2))));
            case 3 -> dab(terrain, Tools.PAINT, 60, random.nextDouble(140), random.nextDouble(140));
            default -> dab(terrain, Tools.RAISE, 60, random.nextDouble(140), random.nextDouble(140));
        };
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 3 * TILE_BYTES, PLENTY})
    void agreesWithAListOfWholeTerrains(long memoryLimit) throws IOException {
        TerrainHistory history = new TerrainHistory(memoryLimit, PLENTY);
        Composition current = hills(150);
        List<Composition> states = new ArrayList<>(List.of(current));
        int at = 0;
        Random random = new Random(memoryLimit);
        for (int step = 0; step < 200; step++) {
            int choice = random.nextInt(7);
            if (choice < 3) {
                current = history.undo(current);
                at = Math.max(0, at - 1);
            } else if (choice < 5) {
                current = history.redo(current);
                at = Math.min(states.size() - 1, at + 1);
            } else {
                Composition next = randomEdit(current, random);
                history.record("Edit", current, next);
                if (!next.equals(current)) {
                    states.subList(++at, states.size()).clear();
                    states.add(next);
                }
                current = next;
            }
            assertEquals(PlainTerrain.of(states.get(at).terrain()), PlainTerrain.of(current.terrain()));
            assertTrue(history.bytesInMemory() <= memoryLimit);
        }
        history.clear();
    }

    @Test
    void aStrokeCostsTheTilesThatItTouched() {
        TerrainHistory history = new TerrainHistory(PLENTY, PLENTY);
        Composition before = hills(1000);
        history.record("Raise", before, dab(before, Tools.RAISE, 20, 128, 60));
        assertEquals(2 * TILE_BYTES, history.bytesInMemory());
    }

    @Test
    void aThousandLargeStrokesDropTheOldestSteps() throws IOException {
        TerrainHistory history = new TerrainHistory(10 * TILE_BYTES, 30 * TILE_BYTES);
        Composition current = hills(256);
        float tenStrokesAgo = 0;
        for (int stroke = 0; stroke < 1000; stroke++) {
            tenStrokesAgo = stroke == 990 ? current.terrain().heights().get(128, 128) : tenStrokesAgo;
            Composition next = dab(current, Tools.RAISE, 200, 128, 128);
            history.record("Raise", current, next);
            current = next;
        }
        while (!history.undoLabel().isEmpty()) {
            current = history.undo(current);
        }
        assertEquals(tenStrokesAgo, current.terrain().heights().get(128, 128));
        history.clear();
    }
}
