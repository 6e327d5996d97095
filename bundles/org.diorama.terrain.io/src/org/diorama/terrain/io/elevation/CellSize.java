package org.diorama.terrain.io.elevation;

import java.util.List;
import java.util.Optional;
import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.geo.CoordinateSystem.Kind;
import org.diorama.terrain.io.geo.Datum;
import org.diorama.terrain.io.geo.LengthUnits;
import org.diorama.terrain.io.geo.Spheroid;
import org.diorama.terrain.io.geo.SystemText;
import org.diorama.terrain.io.grid.CellUnit;
import org.diorama.terrain.io.grid.Question;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.grid.Spacing;
import org.joml.Matrix2d;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** Works out how far, and which way, a grid's columns and rows lie apart on the ground. */
final class CellSize {
    /** Cells of this size and above are metres unless the slopes rule it out. Few grids in degrees are so coarse. */
    private static final double COARSE = 0.05;
    /**
     * With cells taken as metres, ground is natural up to the first of these mean slopes, and impossible from the
     * second.
     */
    private static final double NATURAL_SLOPE = 5;

    private static final double IMPOSSIBLE_SLOPE = 50;

    private final DecodedGrid decoded;
    private final ReadOptions options;
    /** The system in which the coordinates were taken. {@link #groundSteps} settles it. */
    private CoordinateSystem used = new CoordinateSystem();

    CellSize(DecodedGrid decoded, ReadOptions options) {
        this.decoded = decoded;
        this.options = options;
    }

    boolean lacksUnit() {
        Matrix3x2d transform = decoded.transform;
        return transform != null && (decoded.system.kind == Kind.UNSTATED || isUnusable(transform));
    }

    /**
     * Returns the matrix that takes a step in columns and rows to metres east and north, at the middle of the grid. The
     * heights must be in metres, with their voids still open.
     */
    Matrix2d groundSteps(List<Question> questions) {
        Matrix3x2d transform = decoded.transform;
        Spacing stated = decoded.spacing;
        Matrix2d steps =
                stated == null ? stepsOfImage(decoded.orientation) : new Matrix2d(stated.x(), 0, 0, -stated.z());
        if (transform != null) {
            used = system(transform, questions);
            steps = used.toGround(middle(transform).y)
                    .mul(new Matrix2d(transform.m00, transform.m01, transform.m10, transform.m11));
        }
        Spacing lengths = new Spacing(Math.hypot(steps.m00, steps.m01), Math.hypot(steps.m10, steps.m11));
        if (lengths.isUsable() && steps.determinant() != 0) {
            return steps;
        } else if (options.spacing() == null) {
            decoded.notes.add("The stated spacing is out of range, so samples lie 1 m apart.");
        }
        decoded.transform = null;
        return new Matrix2d(1, 0, 0, -1);
    }

    /** Returns the place of the grid's samples, unless it has none or merely starts at the origin. */
    Optional<Georeference> place() {
        Matrix3x2d transform = decoded.transform;
        boolean local =
                used.kind == Kind.LENGTHS && used.projection == null && used.code == 0 && !used.wkt.contains("PROJ");
        if (transform == null || local && startsAtOrigin(transform, Math.hypot(transform.m00, transform.m01))) {
            return Optional.empty();
        }
        boolean assumed = decoded.system.kind == Kind.UNSTATED && options.cells() == null && local;
        return Optional.of(Georeference.of(
                assumed ? "" : SystemText.definition(used), new Matrix3x2d(transform).translate(0.5, 0.5)));
    }

    private static Matrix2d stepsOfImage(int orientation) {
        int east = List.of(2, 3, 6, 7).contains(orientation) ? -1 : 1;
        int north = List.of(3, 4, 7, 8).contains(orientation) ? 1 : -1;
        return orientation >= 5 && orientation <= 8 ? new Matrix2d(0, north, east, 0) : new Matrix2d(east, 0, 0, north);
    }

    private CoordinateSystem system(Matrix3x2d transform, List<Question> questions) {
        CellUnit given = options.cells();
        if (given != null) {
            return systemIn(given);
        } else if (isUnusable(transform)) {
            ask("its coordinate system is unknown, or does not fit its coordinates", questions);
            return systemIn(CellUnit.METRES);
        } else if (decoded.system.kind != Kind.UNSTATED) {
            return decoded.system;
        }
        double cell = Math.hypot(transform.m00, transform.m01);
        if (cell >= 1 || !liesOnGlobe(transform, cell) || startsAtOrigin(transform, cell)) {
            return systemIn(CellUnit.METRES);
        }
        double slope = meanRise() / cell;
        if (slope >= IMPOSSIBLE_SLOPE) {
            decoded.notes.add("No coordinate system is stated; the slopes show that the cells are degrees.");
            return systemIn(CellUnit.DEGREES);
        } else if (cell < COARSE && (slope == 0 || slope > NATURAL_SLOPE)) {
            ask(
                    "it states no coordinate system, and its cells of " + Numbers.rounded(cell, 8)
                            + " may be degrees or metres",
                    questions);
        }
        return systemIn(CellUnit.METRES);
    }

    private void ask(String doubt, List<Question> questions) {
        if (options.spacing() == null) {
            questions.add(new Question(Question.Topic.CELLS, doubt));
        }
    }

    private CoordinateSystem systemIn(CellUnit unit) {
        CoordinateSystem system = unit == CellUnit.DEGREES
                ? CoordinateSystem.of(Kind.ANGLES, CoordinateSystem.DEGREE)
                : CoordinateSystem.of(Kind.LENGTHS, unit == CellUnit.FEET ? LengthUnits.FOOT : 1);
        system.globe = decoded.system.globe;
        if (unit == CellUnit.DEGREES && system.globe.equals(Spheroid.WGS84)) {
            system.setDatum(Datum.WGS84);
        }
        return system;
    }

    private boolean isUnusable(Matrix3x2d transform) {
        CoordinateSystem system = decoded.system;
        double y = middle(transform).y;
        return system.kind == Kind.UNKNOWN
                || system.kind == Kind.ANGLES && Math.abs(y * system.unit) > Math.PI / 2
                || !system.toGround(y).isFinite();
    }

    private Vector2d middle(Matrix3x2d transform) {
        return transform.transformPosition(new Vector2d(decoded.grid.width() / 2.0, decoded.grid.depth() / 2.0));
    }

    private List<Vector2d> corners(Matrix3x2d transform) {
        int width = decoded.grid.width();
        int depth = decoded.grid.depth();
        return List.of(new Vector2d(), new Vector2d(width, 0), new Vector2d(0, depth), new Vector2d(width, depth))
                .stream()
                .map(transform::transformPosition)
                .toList();
    }

    private boolean liesOnGlobe(Matrix3x2d transform, double cell) {
        return corners(transform).stream()
                .allMatch(corner -> Math.abs(corner.y) <= 90 + cell && Math.abs(corner.x - 90) <= 270 + cell);
    }

    /**
     * Returns whether a corner of the grid lies at the origin, as in the grids of programs that know no place on the
     * globe, Diorama's among them.
     */
    private boolean startsAtOrigin(Matrix3x2d transform, double cell) {
        return corners(transform).stream().anyMatch(corner -> corner.length() <= cell);
    }

    /** Returns the mean difference between neighbours that differ, so that a level sea does not count. */
    private double meanRise() {
        NeighbourDifferences rises = new NeighbourDifferences(decoded.grid, height -> height);
        return rises.changes == 0 ? 0 : rises.sum / rises.changes;
    }
}
