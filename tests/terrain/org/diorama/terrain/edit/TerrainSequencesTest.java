package org.diorama.terrain.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.Fields;
import org.diorama.terrain.PlainTerrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Stroke;
import org.diorama.terrain.brush.Tool;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.file.TerrainDraft;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.operation.GridSettings;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.TerrainValues;
import org.diorama.terrain.source.Worksite;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random edits, undos, redos, saves, reloads and crashes. The model is a list of plain copies with a place in it, and a
 * copy of what was saved.
 */
class TerrainSequencesTest {
    @TempDir
    Path folder;

    private final List<PlainTerrain> states = new ArrayList<>();
    private final List<Throwable> failures = new ArrayList<>();
    private int at;
    private PlainTerrain saved;
    private long savedRevision;

    private Random random;
    private TerrainDocument document;
    private TerrainDraft draft;
    private Path draftFolder;

    static IntStream seeds() {
        return IntStream.range(0, TestData.isLongRun() ? 20 : 2);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void agreeWithAListOfCopies(int seed) throws IOException {
        random = new Random(seed);
        Terrain first = Terrain.of(Fields.hills(270, 135, GridScale.UNIT));
        TerrainFile.write(file(), first, Progress.NONE);
        saved = PlainTerrain.of(first);
        reload();
        for (int step = 0; step < (TestData.isLongRun() ? 400 : 120); step++) {
            int choice = random.nextInt(30);
            if (choice < 6) {
                document.undo();
                at = Math.max(0, at - 1);
            } else if (choice < 10) {
                document.redo();
                at = Math.min(states.size() - 1, at + 1);
            } else if (choice < 12) {
                save();
            } else if (choice == 12) {
                reload();
            } else if (choice == 13) {
                crashAndRestore();
            } else {
                edit();
            }
            String where = "step " + step + ", choice " + choice;
            assertEquals(List.of(), failures, where);
            assertEquals(states.get(at), PlainTerrain.of(state().terrain()), where);
            assertEquals(at > 0, !state().undoLabel().isEmpty(), where);
            assertEquals(at < states.size() - 1, !state().redoLabel().isEmpty(), where);
            assertTrue(state().revision() != savedRevision || saved.equals(states.get(at)), "clean at " + where);
            if (random.nextBoolean()) {
                draft.write(draftFolder, state().source(), file(), Progress.NONE);
            }
        }
        document.close();
    }

    private void save() throws IOException {
        TerrainFile.saveEdited(file(), state().composition(), Progress.NONE);
        saved = states.get(at);
        assertEquals(saved, PlainTerrain.of(TerrainFile.read(file(), Progress.NONE)));
        startClean();
    }

    private void reload() throws IOException {
        if (document != null) {
            document.close();
        }
        document = new TerrainDocument(TerrainFile.readWithLayers(file(), Progress.NONE), Runnable::run, failures::add);
        states.clear();
        states.add(saved);
        at = 0;
        startClean();
    }

    private void startClean() throws IOException {
        savedRevision = state().revision();
        draft = new TerrainDraft();
        draftFolder = Files.createTempDirectory(folder, "draft");
    }

    private void crashAndRestore() throws IOException {
        PlainTerrain unsaved = states.get(at);
        Path left = draftFolder;
        draft.write(left, state().source(), file(), Progress.NONE);
        reload();
        TerrainSource restored = TerrainDraft.read(left, state().source(), Progress.NONE);
        long before = state().revision();
        document.apply("Restore", terrain -> restored);
        expect(unsaved, before);
    }

    /** What an edit gives is worked out apart from the document. */
    private void edit() {
        Composition now = state().composition();
        long before = state().revision();
        if (random.nextInt(3) == 0) {
            TerrainSource next = changedWhole(now.source());
            document.apply("Change", terrain -> next);
            expect(PlainTerrain.of(next), before);
            return;
        }
        Tool tool = Tools.ALL.get(random.nextInt(Tools.ALL.size()));
        Brush brush = new Brush(
                tool,
                Values.DEFAULTS.with(Brush.SIZE, 5.0 + random.nextInt(40)),
                random.nextInt(now.terrain().templates().size()));
        double x = random.nextDouble(now.terrain().bounds().maxX());
        double z = random.nextDouble(now.terrain().bounds().maxZ());
        document.beginStroke(brush, x, z);
        document.continueStroke(x + 9, z - 4, 0.1);
        if (random.nextInt(6) == 0) {
            document.cancelStroke();
        } else {
            document.endStroke();
            Stroke stroke = brush.start(Worksite.of(now), x, z);
            stroke.moveTo(x, z, 0);
            expect(PlainTerrain.of(stroke.moveTo(x + 9, z - 4, 0.1)), before);
        }
    }

    /** An edit that leaves the same values may or may not be a step. */
    private void expect(PlainTerrain next, long revisionBefore) {
        if (!next.equals(states.get(at)) || state().revision() != revisionBefore) {
            states.subList(++at, states.size()).clear();
            states.add(next);
        }
    }

    private TerrainSource changedWhole(TerrainSource terrain) {
        Values settings = TerrainValues.of(terrain.settings());
        return switch (random.nextInt(7)) {
            case 0 ->
                Resampling.resize(terrain, new Tiling(random.nextInt(2, 300), random.nextInt(2, 150)), Progress.NONE);
            case 1 -> terrain.withWaters(List.of(Water.covering(Fields.sculpted(terrain), random.nextDouble())));
            case 2 -> terrain.withTemplates(Template.DEFAULTS.subList(0, random.nextInt(Template.DEFAULTS.size()) + 1));
            case 3 ->
                terrain.withSettings(terrain.settings()
                        .withAttachments(random.nextBoolean() ? Map.of() : Map.of("a/b", new byte[random.nextInt(9)])));
            case 4 ->
                GridSettings.apply(terrain, settings.with(TerrainParameters.COARSE_TEXTURES, random.nextBoolean()));
            case 5 -> GridSettings.apply(terrain, settings.with(TerrainParameters.STRETCH, random.nextDouble(0.1, 3)));
            default ->
                GridSettings.apply(terrain, settings.with(TerrainParameters.INCLINATION, random.nextDouble(180)));
        };
    }

    private TerrainDocument.State state() {
        return document.settled().join();
    }

    private Path file() {
        return folder.resolve("a.terrain");
    }
}
