package org.diorama.terrain.layer;

import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.Segment;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.WaterParameters;
import org.diorama.runtime.terrain.WaterSheet;
import org.diorama.terrain.source.Layer;
import org.joml.Vector2d;

/** Builds the surfaces of rivers and lakes. Each method returns one sheet, or none if there is no water to show. */
final class Sheets {
    /** The stations that round off each end of a river. */
    private static final int CAP = 3;

    private final DoubleStream.Builder corners = DoubleStream.builder();

    private Sheets() {}

    /**
     * Returns a ribbon along a course, which fades out along the free stretches.
     *
     * @param margin the metres by which it reaches into the banks
     * @param speed in metres a second, where the course is level
     */
    static List<WaterSheet> ofRiver(Layer layer, Course course, double margin, double speed) {
        List<SplinePoint> stations = course.stations();
        Profile profile = new Profile(stations);
        double[] toOwnBed = profile.distancesTo(i -> !stations.get(i).isFree());
        int last = stations.size() - 1;
        Sheets sheet = new Sheets();
        double[][] before = {};
        double seconds = 0;
        for (int row = -CAP; row <= last + CAP; row++) {
            int i = Numbers.clamp(row, 0, last);
            SplinePoint station = stations.get(i);
            Segment around = new Segment(stations.get(Math.max(0, i - 1)), stations.get(Math.min(last, i + 1)));
            double fall = (around.from().y() - around.to().y()) / Math.max(1e-9, around.length());
            seconds += row > 0 && row <= last ? profile.step(i - 1) / (speed * (1 + 3 * Math.sqrt(fall))) : 0;
            double shown = Numbers.smoothStep(1 - toOwnBed[i] / (1.5 * station.width()));
            double angle = Math.PI / 2 * (row - i) / (CAP + 0.5);
            double ahead = (station.width() / 2 + margin) * StrictMath.sin(angle);
            double across = (station.width() / 2 + margin) * StrictMath.cos(angle);
            Vector2d right = course.rightAt(i);
            double[][] ends = new double[3][];
            for (int side = -1; side <= 1; side++) {
                ends[side + 1] = new double[] {
                    station.x() + side * across * right.x + ahead * right.y,
                    station.y(),
                    station.z() + side * across * right.y - ahead * right.x,
                    side * across,
                    seconds + ahead / speed,
                    shown,
                    fall
                };
            }
            for (int side = 0; before.length > 0 && before[0][5] + shown > 0 && side < 2; side++) {
                sheet.add(before[side], before[side + 1], ends[side + 1]);
                sheet.add(before[side], ends[side + 1], ends[side]);
            }
            before = ends;
        }
        return sheet.build(layer, true);
    }

    /**
     * Returns a level sheet over every cell that touches a wet sample. Each run of cells in a row is cut where a run of
     * the next row ends, so that no corner lies on another triangle's edge.
     *
     * @param wet the columns of the wet samples, by row
     */
    static List<WaterSheet> ofLake(Layer layer, SortedMap<Integer, BitSet> wet, double level, TerrainGrid grid) {
        SortedMap<Integer, BitSet> cells = new TreeMap<>();
        wet.forEach((row, columns) -> {
            for (int y = Math.max(0, row - 1); y <= Math.min(row, grid.samples().depth() - 2); y++) {
                BitSet touching = cells.computeIfAbsent(y, absent -> new BitSet());
                touching.or(columns.get(0, grid.samples().width() - 1));
                touching.or(columns.get(1, grid.samples().width()));
            }
        });
        Sheets sheet = new Sheets();
        GridScale scale = grid.scale();
        BiFunction<Integer, Integer, double[]> corner =
                (x, y) -> new double[] {x * scale.spacingX(), level, y * scale.spacingZ(), 0, 0, 1, 0};
        cells.forEach((y, row) -> {
            for (int first = row.nextSetBit(0); first >= 0; first = row.nextSetBit(row.nextClearBit(first))) {
                int end = row.nextClearBit(first);
                for (int x = first, next; x < end; x = next) {
                    next = nextEnd(cells.getOrDefault(y - 1, row), x, end);
                    sheet.add(corner.apply(x, y), corner.apply(first, y + 1), corner.apply(next, y));
                }
                for (int x = first, next; x < end; x = next) {
                    next = nextEnd(cells.getOrDefault(y + 1, row), x, end);
                    sheet.add(corner.apply(end, y), corner.apply(x, y + 1), corner.apply(next, y + 1));
                }
            }
        });
        return sheet.build(layer, false);
    }

    /** Returns the first column after x at which a run starts or ends, or else the limit. */
    private static int nextEnd(BitSet row, int x, int limit) {
        int next = row.get(x) ? row.nextClearBit(x) : row.nextSetBit(x);
        return next < 0 ? limit : Math.min(next, limit);
    }

    private void add(double[]... triangle) {
        Stream.of(triangle).flatMapToDouble(DoubleStream::of).forEach(corners);
    }

    private List<WaterSheet> build(Layer layer, boolean flows) {
        double[] numbers = corners.build().toArray();
        float[] floats = new float[numbers.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) numbers[i];
        }
        WaterSheet.Look look = new WaterSheet.Look(
                layer.id(),
                layer.name(),
                layer.values().get(WaterParameters.COLOUR),
                layer.values().get(WaterParameters.CLARITY),
                flows);
        return floats.length == 0 ? List.of() : List.of(new WaterSheet(look, floats));
    }
}
