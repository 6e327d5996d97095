package org.diorama.navigation;

import org.diorama.base.Bounds;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * The box to which a mesh is limited.
 *
 * @param toCube takes it to a cube of one metre round the origin
 */
record Enclosure(Matrix4dc toCube, Bounds bounds) implements Ingredient {
    private static final Bounds CUBE = new Bounds(0, 0, 0, 0, 0, 0).grown(0.5);

    static Enclosure of(Matrix4dc fromCube) {
        return new Enclosure(fromCube.invertAffine(new Matrix4d()), CUBE.transformed(fromCube));
    }

    boolean holds(Bounds box) {
        return CUBE.union(box.transformed(toCube)).equals(CUBE);
    }

    @Override
    public long hash() {
        return new Hash("box").add(toCube).value();
    }

    @Override
    public void mark(TileCells cells) {
        Vector3d at = new Vector3d();
        TileCells.Places outside = (x, y, z) -> {
            toCube.transformPosition(at.set(x, y, z)).absolute();
            return !(at.get(at.maxComponent()) <= 0.5);
        };
        for (int column = 0; column < cells.side; column++) {
            for (int row = 0; row < cells.side; row++) {
                cells.mark(column, row, TileCells.CLOSED, outside);
            }
        }
    }
}
