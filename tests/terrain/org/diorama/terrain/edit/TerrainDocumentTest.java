package org.diorama.terrain.edit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.Fields;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tool;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.shadow.Shadows;
import org.diorama.terrain.source.Composition;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class TerrainDocumentTest {
    private static final Terrain HILLS = Terrain.of(Fields.hills(140, 100, new GridScale(1, 1, 0.2)));

    private final List<Throwable> failures = new ArrayList<>();
    private final TerrainDocument document =
            new TerrainDocument(Composition.flattened(HILLS), Runnable::run, failures::add);

    private TerrainDocument.State state() {
        return document.settled().join();
    }

    private void begin(Tool tool) {
        document.beginStroke(new Brush(tool, Values.DEFAULTS, 0), 50, 50);
        document.continueStroke(90, 50, 0.1);
        document.continueStroke(90, 90, 0.2);
    }

    private static Terrain declaredFresh(Terrain terrain) {
        return terrain.withOcclusion(terrain.occlusion().withStale(new BitSet()));
    }

    private double pick() {
        return state().terrain().heights().intersect(new Vector3d(70, 200, 0), new Vector3d(0, -4, 1));
    }

    @Test
    void aStrokeIsOneStepAndUndoBringsBackNormalsAndPicking() {
        double hit = pick();
        long revision = state().revision();
        begin(Tools.RAISE);
        document.endStroke();
        assertNotEquals(hit, pick());
        assertEquals("Raise", state().undoLabel());
        document.undo();
        assertEquals(hit, pick());
        assertEquals(
                HILLS.heights().normalAt(70, 60), state().terrain().heights().normalAt(70, 60));
        assertEquals(
                List.of(revision, "", "Raise"), List.of(state().revision(), state().undoLabel(), state().redoLabel()));
    }

    @Test
    void cancelledAndIdleStrokesLeaveNoStep() {
        begin(Tools.RAISE);
        document.cancelStroke();
        document.continueStroke(10, 10, 1);
        begin(Tools.PAINT);
        document.endStroke();
        assertEquals("", state().undoLabel());
        assertEquals(0, state().terrain().heights().changedSince(HILLS.heights()).length);
    }

    @Test
    void aDraggedValueIsOneStep() {
        for (int level = 0; level < 3; level++) {
            Water water = Water.covering(HILLS.heights(), level);
            document.apply("Water", level > 0, terrain -> terrain.withWaters(List.of(water)));
        }
        document.undo();
        assertEquals(List.of(), state().terrain().waters());
        document.redo();
        assertEquals(2, state().terrain().waters().get(0).level());
    }

    @Test
    void shadowsMakeNoStepAndOutdatedOnesAreDropped() {
        long revision = state().revision();
        document.refineShadows(HILLS, TerrainDocumentTest::declaredFresh);
        assertTrue(state().terrain().occlusion().isFresh());
        assertEquals(revision, state().revision());
        begin(Tools.RAISE);
        document.endStroke();
        document.refineShadows(HILLS, TerrainDocumentTest::declaredFresh);
        assertFalse(state().terrain().occlusion().isFresh());
    }

    @Test
    void shadowsFollowAStrokeAndReturnAfterUndo() {
        int[] original = bakeWhatIsStale();
        begin(Tools.RAISE);
        document.endStroke();
        int[] raised = bakeWhatIsStale();
        assertFalse(Arrays.equals(original, raised));
        assertArrayEquals(
                Fields.all(Shadows.bake(Terrain.of(state().terrain().heights()), Progress.NONE)
                        .occlusion()),
                raised);
        document.undo();
        assertBaked(original);
        document.redo();
        assertBaked(raised);
    }

    @Test
    void undoRestoresShadowsAcrossAResizeANewSunAndStrokesThatWereNeverBaked() {
        int[] original = bakeWhatIsStale();
        begin(Tools.RAISE);
        begin(Tools.NOISE);
        document.apply("Sun", source -> source.withSettings(source.settings().withInclination(30)));
        int[] lowSun = bakeWhatIsStale();
        document.apply("Resize", source -> Resampling.resize(source, new Tiling(40, 30), Progress.NONE));
        document.undo();
        assertBaked(lowSun);
        document.undo();
        document.undo();
        assertFalse(state().terrain().occlusion().isFresh());
        document.undo();
        assertBaked(original);
    }

    private void assertBaked(int[] expected) {
        assertTrue(state().terrain().occlusion().isFresh());
        assertArrayEquals(expected, Fields.all(state().terrain().occlusion()));
    }

    private int[] bakeWhatIsStale() {
        document.refineShadows(state().terrain(), terrain -> Shadows.bake(terrain, Progress.NONE));
        return Fields.all(state().terrain().occlusion());
    }

    @Test
    void anEditThatFailsChangesNothing() {
        document.apply("Empty", terrain -> terrain.withTemplates(List.of()));
        assertEquals(HILLS, state().terrain());
        assertEquals(1, failures.size());
    }
}
