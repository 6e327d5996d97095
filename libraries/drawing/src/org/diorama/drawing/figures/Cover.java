package org.diorama.drawing.figures;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.SeededRandom;
import org.diorama.drawing.gpu.Entries;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.shading.Thinning;
import org.diorama.runtime.terrain.Terrain;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * What grows only near the camera, such as grass. A level has only a map of how thickly it grows, from which each cell
 * is sown as the camera comes near.
 */
final class Cover extends Figure {
    /** The places along a cell's side. */
    private static final int SIDE = 16;

    /** @param gone for each entry, the distance at which it has shrunk away. They fall. */
    private record Cell(float[] entries, float[] gone, Bounds bounds) {}

    private final Forms forms;
    private final Terrain terrain;
    private final CoverMap map;
    private final double reach;
    private final double cellSide;
    private final float[] entry = new float[Crowd.NUMBERS];
    private final Map<Long, Cell> cells;

    Cover(Forms forms, Terrain terrain, CoverMap map) {
        super(forms.pieces(), terrain.bounds().grown(forms.bounds.reach() * map.largest()));
        this.forms = forms;
        this.terrain = terrain;
        this.map = map;
        reach = map.reach();
        cellSide = SIDE * map.spacing();
        int mostKept = 2 * (int) Math.pow(2 * reach / cellSide + 2, 2);
        cells = new LinkedHashMap<>(16, 0.75f, true) {
            private static final long serialVersionUID = 1;

            @Override
            protected boolean removeEldestEntry(Map.@Nullable Entry<Long, Cell> eldest) {
                return size() > mostKept;
            }
        };
    }

    @Override
    public void choose(Sight world, Matrix4fc toWorld) {
        Sight sight = world.within(toWorld);
        Vector3fc eye = sight.eye();
        forms.clear();
        if (sight.distanceTo(bounds()) > reach) {
            return;
        }
        int middleColumn = (int) Math.floor(eye.x() / cellSide);
        int middleRow = (int) Math.floor(eye.z() / cellSide);
        int steps = 2 * (int) Math.ceil(reach / cellSide) + 1;
        // Going outwards by turns lists near cells first, which then hide the far ones cheaply.
        for (int i = 0; i < steps * steps; i++) {
            int column = middleColumn + outwards(i % steps);
            int row = middleRow + outwards(i / steps);
            Bounds square = new Bounds(
                    column * cellSide,
                    bounds().minY(),
                    row * cellSide,
                    (column + 1) * cellSide,
                    bounds().maxY(),
                    (row + 1) * cellSide);
            if (sight.distanceTo(square) < reach
                    && sight.meets(square.grown(forms.bounds.reach() * map.largest())) < 0) {
                list(
                        cells.computeIfAbsent((long) column << 32 | row & 0xffffffffL, key -> sow(key, column, row)),
                        sight);
            }
        }
    }

    private static int outwards(int step) {
        return step % 2 == 0 ? -step / 2 : (step + 1) / 2;
    }

    private void list(Cell cell, Sight sight) {
        if (cell.gone.length == 0 || sight.meets(cell.bounds) >= 0) {
            return;
        }
        double nearest = sight.distanceTo(cell.bounds);
        for (int i = 0; i < cell.gone.length && cell.gone[i] > nearest; i++) {
            System.arraycopy(cell.entries, Crowd.NUMBERS * i, entry, 0, Crowd.NUMBERS);
            float distance = sight.eye().distance(entry[0], entry[1], entry[2]);
            float share = (float) Thinning.shareLeft(cell.gone[i], distance);
            int scale = Crowd.NUMBERS - 4;
            if (share > 0) {
                Entries form = forms.at(sight.pixelAt(distance) / entry[scale]);
                for (int axis = 0; axis < 3; axis++) {
                    entry[scale + axis] *= share;
                }
                form.add(entry, 0, 1);
            }
        }
    }

    private Cell sow(long key, int column, int row) {
        Transforms places = map.sow(key, column * cellSide, row * cellSide, SIDE, terrain);
        double[] chances = IntStream.range(0, places.count())
                .mapToDouble(i -> SeededRandom.unit(~key, i))
                .toArray();
        List<Integer> order = IntStream.range(0, places.count())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -chances[i]))
                .toList();
        float[] entries = new float[Crowd.NUMBERS * order.size()];
        float[] gone = new float[order.size()];
        for (int at = 0; at < gone.length; at++) {
            Crowd.writeEntry(places, order.get(at), entries, at);
            gone[at] = (float) Thinning.goneAt(reach, chances[order.get(at)]);
        }
        return new Cell(entries, gone, places.bounds(forms.bounds));
    }
}
