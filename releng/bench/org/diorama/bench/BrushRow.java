package org.diorama.bench;

import com.jme3.math.Vector2f;
import com.jme3.terrain.geomipmap.TerrainQuad;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Values;
import org.diorama.render.internal.terrain.PagePacking;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.source.Composition;
import org.joml.Vector2d;

/** The dabs of a raising stroke around the middle of an open document, each with its heights packed for the GPU. */
record BrushRow(int side, int radius, boolean withPeer) implements Row {
    private static final int CHECKED_DABS = 40;
    private static final double STRENGTH = 0.5;

    @Override
    public Result run(Path checkout) throws Exception {
        float[] heights = Mountains.samples(side);
        Terrain terrain = Terrain.of(HeightField.of(side, side, GridScale.UNIT, heights));
        int dabs = 20_000_000 / (radius * radius);
        Stroke timed = new Stroke(Composition.flattened(terrain));
        Timing timing = Timing.of(2 * dabs, dabs, run -> timed.dab());
        timed.document.undo();
        Row.require(
                Arrays.equals(heights, samples(timed.document.settled().join().terrain())),
                "undo does not restore the heights");
        timed.document.close();

        Stroke checked = new Stroke(Composition.flattened(terrain));
        float[] expected = heights.clone();
        for (int dab = 0; dab < CHECKED_DABS; dab++) {
            rises(dab).forEach((index, rise) -> expected[index] += rise);
        }
        IntStream.range(1, CHECKED_DABS).forEach(dab -> checked.dab());
        requireNear(expected, samples(checked.terrain), "our");
        checked.document.close();
        String note = Numbers.bytes(checked.packed / (CHECKED_DABS - 1)) + " to upload";
        return withPeer
                ? new Result("ms", timing.median(), timePeer(heights, expected), OpenRow.PEER, note)
                : Result.alone("ms", timing.median(), note);
    }

    /** The peer is handed its lists ready made. */
    private double timePeer(float[] heights, float[] expected) {
        TerrainQuad quad = new TerrainQuad("peer", OpenRow.PATCH_SIDE, side, heights);
        double[] millis = new double[CHECKED_DABS];
        for (int dab = 0; dab < CHECKED_DABS; dab++) {
            Map<Integer, Float> rises = rises(dab);
            List<Vector2f> places = rises.keySet().stream()
                    .map(index -> new Vector2f(index % side - side / 2, index / side - side / 2))
                    .toList();
            List<Float> amounts = List.copyOf(rises.values());
            long start = System.nanoTime();
            quad.adjustHeight(places, amounts);
            millis[dab] = (System.nanoTime() - start) / 1e6;
        }
        requireNear(expected, quad.getHeightMap(), "the peer's");
        return new Timing(Arrays.stream(millis).skip(CHECKED_DABS / 2).sorted().toArray()).median();
    }

    /** Points on a circle, a fifth of the radius apart, which is the spacing of dabs. */
    private Vector2d place(int dab) {
        double circle = side / 4.0;
        double angle = dab * 2 * Math.asin(0.1 * radius / circle) * (1 + 1e-10);
        return new Vector2d(side / 2.0 + circle * Math.cos(angle), side / 2.0 + circle * Math.sin(angle));
    }

    /** By the brush's formula, for each sample under a dab. */
    private Map<Integer, Float> rises(int dab) {
        Vector2d middle = place(dab);
        Map<Integer, Float> rises = new LinkedHashMap<>();
        for (int y = (int) middle.y - radius; y <= middle.y + radius; y++) {
            for (int x = (int) middle.x - radius; x <= middle.x + radius; x++) {
                double t = 1 - middle.distance(x, y) / radius;
                if (t > 0) {
                    rises.put(y * side + x, (float) (STRENGTH * 0.08 * radius * t * t * (3 - 2 * t)));
                }
            }
        }
        return rises;
    }

    private static float[] samples(Terrain terrain) {
        return terrain.heights().read(terrain.heights().tiling().all());
    }

    private static void requireNear(float[] expected, float[] heights, String whose) {
        Row.require(
                IntStream.range(0, expected.length).allMatch(i -> Math.abs(expected[i] - heights[i]) < 0.002),
                whose + " heights are wrong");
    }

    final class Stroke {
        final TerrainDocument document;
        final PagePacking pages = new PagePacking();
        Terrain terrain;
        long packed;
        int dabs;

        Stroke(Composition original) {
            document = new TerrainDocument(original, Runnable::run, Throwable::printStackTrace);
            Values values = Values.DEFAULTS
                    .with(Brush.SIZE, 2.0 * radius)
                    .with(Brush.STRENGTH, STRENGTH)
                    .with(Brush.FALLOFF, 1.0);
            document.beginStroke(new Brush(Tools.RAISE, values, 0), place(0).x, place(0).y);
            terrain = document.settled().join().terrain();
        }

        void dab() {
            Terrain before = terrain;
            Vector2d next = place(++dabs);
            document.continueStroke(next.x, next.y, 0);
            terrain = document.settled().join().terrain();
            Row.require(terrain != before, "a dab is missing");
            packed += pages.packChangedHeights(before, terrain);
        }
    }
}
