package org.diorama.animation.formation;

import java.util.List;
import org.diorama.animation.Angles;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A block of cells, each as large as the turned mesh. It is centred on X and Z and stands on Y = 0. Instances count
 * along X, then Z, then upwards.
 */
public final class GridGenerator extends BuiltInGenerator {
    public static final String ID = "grid";

    public static final Parameter<Integer> COLUMNS =
            Parameter.whole("columns", "Columns", 10, 1, 100_000).describedAs("Cells along X.");
    public static final Parameter<Integer> ROWS =
            Parameter.whole("rows", "Rows", 10, 1, 100_000).describedAs("Cells along Z.");
    public static final Parameter<Integer> LAYERS =
            Parameter.whole("layers", "Layers", 1, 1, 100_000).describedAs("Cells upwards.");
    public static final Parameter<Vec3> PADDING = Parameter.vector("padding", "Padding", Vec3.ZERO, -1e5, 1e5)
            .in("m")
            .describedAs("The gap between neighbours. A cell is as large as the mesh.");
    public static final Parameter<Double> ODD_ROW_OFFSET = Parameter.number("oddRowOffset", "Odd-row offset", 0, -1, 1)
            .describedAs("Shifts every other row or layer along X by this part of a cell, as in brickwork.");

    public static final Parameter<Boolean> SQUARE_ENDS = Parameter.toggle("squareEnds", "Square ends", false)
            .describedAs("Stretches and shortens the end pieces of shifted rows, so that the ends are straight.");

    public GridGenerator() {
        super(ID, "Grid", List.of(COLUMNS, ROWS, LAYERS, PADDING, TURN, SIZE, ODD_ROW_OFFSET, SQUARE_ENDS));
    }

    @Override
    public long count(Values values) {
        return (long) values.get(COLUMNS) * values.get(ROWS) * values.get(LAYERS);
    }

    @Override
    public Transforms generate(Values values, GeneratorContext context) {
        int columns = values.get(COLUMNS);
        int rows = values.get(ROWS);
        double offset = values.get(ODD_ROW_OFFSET);
        Vec3 padding = values.get(PADDING);
        Quaterniond turn = Angles.toQuaternion(values.get(TURN));
        Vector3d scale = new Vector3d(values.get(SIZE));
        Bounds cell = context.mesh().transformed(new Matrix4d().rotation(turn).scale(scale));
        Vector3d centre = cell.centre();
        Vector3d pitch = cell.size().add(padding.x(), padding.y(), padding.z());

        boolean squareEnds = values.get(SQUARE_ENDS) && cell.size().x > 0;
        Transforms grid = new Transforms(Math.toIntExact(count(values)));
        Vector3d position = new Vector3d();
        for (int i = 0; i < grid.count(); i++) {
            int row = i / columns % rows;
            int layer = i / columns / rows;
            double column = i % columns + (row + layer) % 2 * offset;
            position.set(column - (columns - 1) / 2.0, layer, row - (rows - 1) / 2.0)
                    .mul(pitch)
                    .sub(centre.x, cell.minY(), centre.z);
            grid.set(i, position, turn, scale);
            double shift = (column - i % columns) * pitch.x;
            if (squareEnds && shift != 0 && (i % columns == 0 || i % columns == columns - 1)) {
                double left = i % columns == 0 ? shift : 0;
                double right = i % columns == columns - 1 ? -shift : 0;
                double stretch = Math.max(0, 1 + (left + right) / cell.size().x);
                Quaterniond ownTurn = new Quaterniond(turn);
                Vector3d ownScale = new Vector3d(scale);
                Transforms.compose(new Quaterniond(), new Vector3d(stretch, 1, 1), ownTurn, ownScale);
                grid.set(i, position.add((right - left) / 2 + centre.x * (1 - stretch), 0, 0), ownTurn, ownScale);
            }
        }
        return grid;
    }

    @Override
    public Places places(Values values, GeneratorContext context) {
        Transforms places = generate(values, context);
        int columns = values.get(COLUMNS);
        int rows = values.get(ROWS);
        int layers = values.get(LAYERS);
        double offset = values.get(ODD_ROW_OFFSET);
        float[] cells = new float[3 * places.count()];
        for (int i = 0; i < places.count(); i++) {
            int row = i / columns % rows;
            int layer = i / columns / rows;
            cells[3 * i] = (float) ((i % columns + 0.5 + (row + layer) % 2 * offset) / columns);
            cells[3 * i + 1] = (layer + 0.5f) / layers;
            cells[3 * i + 2] = (row + 0.5f) / rows;
        }
        return Places.of(places, cells);
    }

    /** Names a place by its column, row and layer, so that a door keeps its shape when the wall grows. */
    @Override
    public String placeName(Values values, int id) {
        int columns = values.get(COLUMNS);
        int rows = values.get(ROWS);
        return id % columns + "," + id / columns % rows + "," + id / columns / rows;
    }
}
