package org.diorama.drawing.figures;

import java.util.List;
import org.diorama.drawing.gpu.Entries;
import org.diorama.runtime.motion.InstanceCells;
import org.diorama.runtime.motion.InstanceCells.Cell;
import org.diorama.runtime.motion.Transforms;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;

/**
 * Instances that hold still, such as a wood. Those in sight are listed from near to far, each in the form that it
 * needs.
 */
final class Crowd extends Figure {
    /** The vectors of an entry that holds a place. */
    static final int VECTORS = 3;

    static final int NUMBERS = 4 * VECTORS;

    private static final int LEAF_SIZE = 32;

    private final Forms forms;
    private final InstanceCells cells;

    /** In the order of the cells. */
    private final float[] entries;

    private Crowd(Forms forms, InstanceCells cells, Transforms places) {
        super(forms.pieces(), cells.root().bounds());
        this.forms = forms;
        this.cells = cells;
        entries = new float[NUMBERS * cells.root().end()];
        for (int at = 0; at < cells.root().end(); at++) {
            writeEntry(places, cells.order()[at], entries, at);
        }
    }

    static Crowd of(Forms forms, Transforms places) {
        return new Crowd(forms, new InstanceCells(places, forms.bounds, LEAF_SIZE), places);
    }

    /** Writes an instance's place as mesh.vert takes it. Its chance is the one that the editor gives it. */
    static void writeEntry(Transforms places, int instance, float[] entries, int index) {
        int at = NUMBERS * index;
        for (int plane = 0; plane < Transforms.PLANES; plane++) {
            entries[at + plane + (plane < Transforms.ROTATION ? 0 : 1)] = places.plane(plane)[instance];
        }
        int x = Float.floatToRawIntBits(entries[at]) * 0x9e3779b1;
        int z = Float.floatToRawIntBits(entries[at + 2]) * 0x85ebca77;
        entries[at + 3] = ((x ^ z ^ x >>> 15) * 0xc2b2ae3d >>> 8) / (float) (1 << 24);
    }

    @Override
    public boolean castsShadows() {
        return true;
    }

    @Override
    public void choose(Sight sight, Matrix4fc toWorld) {
        forms.clear();
        visit(cells.root(), sight.within(toWorld), false);
    }

    private void visit(Cell cell, Sight sight, boolean isParentInside) {
        int meeting = isParentInside ? FrustumIntersection.INSIDE : sight.meets(cell.bounds());
        if (meeting >= 0 || cell.first() == cell.end()) {
            return;
        }
        boolean isInside = meeting == FrustumIntersection.INSIDE;
        double nearest = sight.distanceTo(cell.bounds());
        Entries finest = forms.at(sight.pixelAt(nearest) / cell.largest());
        boolean isAlike =
                finest == forms.at(sight.pixelAt(nearest + cell.bounds().size().length()) / cell.smallest());
        if (isInside && isAlike) {
            finest.add(entries, cell.first(), cell.end() - cell.first());
        } else if (cell.halves().isEmpty()) {
            for (int at = cell.first(); at < cell.end(); at++) {
                add(at, sight, isInside);
            }
        } else {
            List<Cell> halves = cell.halves();
            int near = sight.distanceTo(halves.get(1).bounds())
                            < sight.distanceTo(halves.get(0).bounds())
                    ? 1
                    : 0;
            visit(halves.get(near), sight, isInside);
            visit(halves.get(1 - near), sight, isInside);
        }
    }

    private void add(int at, Sight sight, boolean isInside) {
        float[] spheres = cells.spheres();
        int first = InstanceCells.SPHERE * at;
        float scale = spheres[first + 3];
        float radius = (float) cells.radius() * scale;
        if (isInside || sight.sees(spheres[first], spheres[first + 1], spheres[first + 2], radius)) {
            double distance = sight.eye().distance(spheres[first], spheres[first + 1], spheres[first + 2]) - radius;
            forms.at(sight.pixelAt(distance) / scale).add(entries, at, 1);
        }
    }
}
