package org.diorama.animation.fall;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.solid.Fitter;
import org.diorama.base.Bounds;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.HoleMap;
import org.diorama.runtime.terrain.Region;
import org.joml.Matrix4dc;

/** Something in the scene that pieces collide with. It enters a simulation patch by patch, as pieces come near. */
public sealed interface Obstacle {
    /** Returns what gives its transform at a time of the scene. */
    DoubleFunction<Matrix4dc> world();

    /** Returns whether that transform can differ between two times. */
    boolean moves();

    /** Returns its bounds in its own space. */
    Bounds bounds();

    /** A mesh, which is one patch. */
    record Prop(List<TriangleMesh> meshes, Bounds bounds, DoubleFunction<Matrix4dc> world, boolean moves)
            implements Obstacle {
        Collider.Triangles triangles() {
            return Fitter.triangles(meshes);
        }
    }

    /** A terrain, in squares of cells. */
    record Ground(HeightField heights, HoleMap holes, DoubleFunction<Matrix4dc> world, boolean moves)
            implements Obstacle {
        private static final int SIDE = 16;
        private static final int ROW = HeightField.MAX_SIZE / SIDE + 1;

        @Override
        public Bounds bounds() {
            return heights.bounds();
        }

        /** Names the patches over or under a box in the terrain's space. */
        void forEachPatch(Bounds box, IntConsumer patch) {
            Region cells = cellsUnder(box);
            for (int y = cells.y0() / SIDE; y * SIDE < cells.y1(); y++) {
                for (int x = cells.x0() / SIDE; x * SIDE < cells.x1(); x++) {
                    patch.accept(y * ROW + x);
                }
            }
        }

        /** Returns the triangles of a patch as {@link HeightField#heightAt} has them, without its holes. */
        Collider.Triangles triangles(int patch) {
            return Collider.Triangles.ofGround(
                    heights,
                    holes,
                    new Region(0, 0, SIDE + 1, SIDE + 1).shifted(patch % ROW * SIDE, patch / ROW * SIDE));
        }

        /** Adds all that the patches of a box depend on. */
        void hash(Bounds box, InputHash hash) {
            GridScale scale = heights.scale();
            hash.add(scale.spacingX(), scale.spacingZ(), scale.stretch(), heights.width(), heights.depth());
            for (int index : heights.tiling().touching(cellsUnder(box).grown(SIDE + 1))) {
                HeightTile tile = heights.tile(index);
                hash.addOnce(
                        tile, own -> IntStream.range(0, tile.values().length).forEach(i -> own.add(tile.values()[i])));
                Region place = heights.tiling().region(index);
                hash.addOnce(
                        holes.tile(index),
                        own -> IntStream.range(0, place.area())
                                .filter(i -> holes.tile(index).get(i % place.width(), i / place.width()) != 0)
                                .forEach(own::add));
            }
        }

        private Region cellsUnder(Bounds box) {
            return Region.under(box, heights.scale())
                    .grown(1)
                    .intersection(new Region(0, 0, heights.width() - 1, heights.depth() - 1));
        }
    }
}
