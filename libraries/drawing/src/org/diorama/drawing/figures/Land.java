package org.diorama.drawing.figures;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.drawing.gpu.Attribute;
import org.diorama.drawing.gpu.Entries;
import org.diorama.drawing.gpu.Look;
import org.diorama.drawing.gpu.Piece;
import org.diorama.drawing.gpu.Program;
import org.diorama.drawing.gpu.Shape;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * A terrain's ground, as instances of one small grid that are larger the further away they are (Strugar, "Continuous
 * distance-dependent level of detail", 2009).
 */
final class Land extends Figure {
    private static final int CELLS = 16;
    private static final Shape GRID = grid();

    /** The shares of a level's range between which its vertices slide onto the next level's. */
    private static final double[] SLIDE = {0.78, 0.99};

    /**
     * The least range of the finest level, in cells. Any shorter, and a patch could meet one that is already sliding.
     */
    private static final double SHORTEST_RANGE = 84;

    private static final double LONGEST_RANGE = 160;

    /** A cell's width on the screen at the end of its level's range. */
    private static final double CELL_PIXELS = 8;

    private final HeightField field;
    private final Entries patches;

    Land(Terrain terrain, GroundMaps textures, boolean isMirrored) {
        super(List.of(new Piece(GRID, look(terrain, textures, isMirrored), new Entries(1), false)), terrain.bounds());
        field = terrain.heights();
        patches = pieces().get(0).entries();
    }

    @Override
    public void choose(Sight world, Matrix4fc toWorld) {
        Sight sight = world.within(toWorld);
        double cells = Numbers.clamp(1 / (CELL_PIXELS * sight.pixelAt(1)), SHORTEST_RANGE, LONGEST_RANGE);
        int step = 1;
        while (CELLS * step < Math.max(field.width(), field.depth()) - 1) {
            step *= 2;
        }
        patches.clear();
        visit(0, 0, step, cells * field.scale().cell(), sight);
    }

    /** @param range the distance at which the finest level has become the next */
    private void visit(int x, int y, int step, double range, Sight sight) {
        if (x >= field.width() - 1 || y >= field.depth() - 1) {
            return;
        }
        Bounds box = boundsOf(new Region(x, y, x + CELLS * step + 1, y + CELLS * step + 1));
        if (sight.meets(box) >= 0) {
            return;
        }
        Vector3fc eye = sight.eye();
        double away = sight.distanceTo(new Bounds(box.minX(), eye.y(), box.minZ(), box.maxX(), eye.y(), box.maxZ()));
        if (step == 1 || away >= range * step / 2) {
            patches.add(new float[] {x, y, step, (float) (range * step)}, 0, 1);
            return;
        }
        int half = CELLS * step / 2;
        int nearest = (eye.x() > box.centre().x ? 1 : 0) | (eye.z() > box.centre().z ? 2 : 0);
        for (int i = 0; i < 4; i++) {
            int child = i ^ nearest;
            visit(x + child % 2 * half, y + child / 2 * half, step / 2, range, sight);
        }
    }

    private Bounds boundsOf(Region patch) {
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (int index :
                field.tiling().touching(patch.intersection(field.tiling().all()))) {
            low = Math.min(low, field.tile(index).min());
            high = Math.max(high, field.tile(index).max());
        }
        GridScale scale = field.scale();
        return new Bounds(
                patch.x0() * scale.spacingX(),
                low * scale.stretch(),
                patch.y0() * scale.spacingZ(),
                (patch.x1() - 1) * scale.spacingX(),
                high * scale.stretch(),
                (patch.y1() - 1) * scale.spacingZ());
    }

    private static Look look(Terrain terrain, GroundMaps textures, boolean isMirrored) {
        return new Look(
                "Ground",
                new Program("terrain.vert", "terrain.frag", textures.defines()),
                Look.Layer.GROUND,
                isMirrored || !terrain.holes().isEmpty(),
                textures.values().set("slideShares", SLIDE));
    }

    private static Shape grid() {
        int side = CELLS + 1;
        float[] positions = new float[3 * side * side];
        for (int i = 0; i < side * side; i++) {
            positions[3 * i] = i % side;
            positions[3 * i + 2] = i / side;
        }
        int[] indices = IntStream.range(0, CELLS * CELLS)
                .map(cell -> cell / CELLS * side + cell % CELLS)
                .flatMap(at -> IntStream.of(at, at + side, at + side + 1, at, at + side + 1, at + 1))
                .toArray();
        return new Shape(Map.of(Attribute.POSITION, positions), indices);
    }
}
