package org.diorama.terrain.io.elevation;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.geo.Reprojection;
import org.diorama.terrain.io.geo.SystemText;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.grid.Windows;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/**
 * Joins tiles into one grid by their coordinates. It has the cells of the finest tile, and voids where there is none.
 * Where tiles overlap, the finer counts, and then the later.
 */
final class Mosaic {
    /** The share of a cell by which a tile's samples may lie off the grid, and still be copied as they are. */
    private static final double TOLERANCE = 0.01;

    private static final int NAMED_TILES = 6;

    /** A tile with its header, and the transform from its samples to coordinates. */
    private record Piece(GridFile file, DecodedGrid header, Matrix3x2d toMap) {
        double cellArea() {
            // Rounding keeps the order of tiles whose cells differ only in their last digits.
            return new BigDecimal(Math.abs(toMap.determinant()))
                    .round(new MathContext(4))
                    .doubleValue();
        }
    }

    private final ReadOptions options;
    private final DecodedGrid joined;
    /** The transform from the samples of the joined grid to coordinates. */
    private final Matrix3x2d toMap;

    private boolean isStarted;

    private Mosaic(List<Piece> tiles, ReadOptions options) throws InputException {
        this.options = options;
        Matrix3x2d finest =
                tiles.stream().min(Comparator.comparingDouble(Piece::cellArea)).orElseThrow().toMap;
        Vector2d min = new Vector2d(Double.POSITIVE_INFINITY);
        Vector2d max = new Vector2d(Double.NEGATIVE_INFINITY);
        for (Piece tile : tiles) {
            GridSize size = tile.header.whole;
            Matrix3x2d toFinest = finest.invert(new Matrix3x2d()).mul(tile.toMap);
            for (Vector2d corner : corners(toFinest, new Region(0, 0, size.width(), size.depth()), 0)) {
                min.min(corner.round());
                max.max(corner);
            }
        }
        Path file = tiles.get(0).file.named();
        try {
            joined = new DecodedGrid(
                    file,
                    Windows.checkedRaster(file, (long) (max.x - min.x + 1), (long) (max.y - min.y + 1)),
                    options.window());
        } catch (InputException e) {
            throw new InputException(file, "joined with the other tiles, " + e.reason(), e.getCause());
        }
        Arrays.fill(joined.grid.samples(), Float.NaN);
        toMap = new Matrix3x2d(finest).translate(min);
        joined.transform = new Matrix3x2d(toMap).translate(-0.5, -0.5);
    }

    /** Reads the headers of all tiles, and then the samples of those that lie in the window, one tile at a time. */
    static DecodedGrid join(List<? extends GridFile> files, ReadOptions options, Progress progress)
            throws InputException {
        List<Piece> tiles = new ArrayList<>();
        for (GridFile file : files) {
            progress.step(0.1 * tiles.size() / files.size());
            tiles.add(placed(file, tiles, progress.part(0, 0)));
        }
        CoordinateSystem system = commonSystem(tiles);
        Mosaic mosaic = new Mosaic(tiles, options);
        String names = files.stream().limit(NAMED_TILES).map(GridFile::name).collect(Collectors.joining(", "));
        mosaic.joined.notes.add(
                tiles.size() + " tiles were joined: " + names + (files.size() > NAMED_TILES ? " and more." : "."));
        tiles.sort(Comparator.comparingDouble(Piece::cellArea).reversed());
        for (int i = 0; i < tiles.size(); i++) {
            mosaic.add(tiles.get(i), progress.part(0.1, 1).share(i, tiles.size()));
        }
        system.heightUnit = mosaic.joined.system.heightUnit;
        mosaic.joined.system = system;
        return mosaic.joined;
    }

    private static Piece placed(GridFile file, List<Piece> earlier, Progress progress) throws InputException {
        DecodedGrid header = file.decode(Region.EMPTY, progress);
        Matrix3x2d transform = header.transform;
        if (transform == null
                || !Double.isFinite(1 / transform.determinant() + transform.determinant())
                || !transform.isFinite()) {
            throw new InputException(
                    file.named(), file.name() + " has no coordinates, so it cannot be joined with other tiles");
        }
        Piece tile = new Piece(file, header, new Matrix3x2d(transform).translate(0.5, 0.5));
        for (Piece other : earlier) {
            if (other.toMap.equals(tile.toMap, 0) && other.header.whole.equals(header.whole)) {
                throw new InputException(
                        file.named(),
                        file.name() + " covers the same ground as " + other.file.name() + ". Import one of them alone");
            }
        }
        return tile;
    }

    /** Returns the system of the first tile that states one, and refuses a tile that has another. */
    private static CoordinateSystem commonSystem(List<Piece> tiles) throws InputException {
        List<Piece> stating = tiles.stream()
                .filter(tile -> tile.header.system.kind != CoordinateSystem.Kind.UNSTATED)
                .toList();
        Piece first = (stating.isEmpty() ? tiles : stating).get(0);
        for (Piece tile : stating) {
            Vector2d point = new Vector2d(tile.toMap.m20, tile.toMap.m21);
            double slack = Math.sqrt(tile.cellArea()) / 2;
            boolean agrees =
                    SystemText.definition(tile.header.system).equals(SystemText.definition(first.header.system))
                            || Reprojection.between(tile.header.system, first.header.system)
                                    .filter(way -> way.apply(point).distance(point) < slack)
                                    .isPresent();
            if (!agrees) {
                throw new InputException(
                        tile.file.named(),
                        tile.file.name() + " has another coordinate system than " + first.file.name()
                                + ". Join them with GDAL: gdalwarp -r bilinear TILE... joined.tif");
            }
        }
        return first.header.system;
    }

    /** Returns where the corner samples of a region go, after they are moved outwards by a margin. */
    private static List<Vector2d> corners(Matrix3x2d transform, Region region, double margin) {
        return IntStream.range(0, 4)
                .mapToObj(corner -> transform.transformPosition(new Vector2d(
                        corner % 2 == 0 ? region.x0() - margin : region.x1() - 1 + margin,
                        corner < 2 ? region.y0() - margin : region.y1() - 1 + margin)))
                .toList();
    }

    /** Returns the samples of another grid that hold all of a region's cells. */
    private static Region covering(Matrix3x2d transform, Region region) {
        return corners(transform, region, 0.5).stream()
                .map(corner -> Region.around(corner.x, corner.y, 1, 1))
                .reduce(Region.EMPTY, Region::union);
    }

    private void add(Piece tile, Progress progress) throws InputException {
        Matrix3x2d toTile = tile.toMap.invert(new Matrix3x2d()).mul(toMap);
        Region all = new Region(0, 0, tile.header.whole.width(), tile.header.whole.depth());
        Region target = covering(toTile.invert(new Matrix3x2d()), all).intersection(joined.window);
        Region needed = target.isEmpty() ? target : covering(toTile, target).intersection(all);
        if (needed.isEmpty()) {
            return;
        }
        DecodedGrid part = tile.file.decode(needed.grown(1), progress.part(0, 0.8));
        Voids.markDeclared(part);
        if (!part.coloured) {
            Voids.markUndeclared(part);
        }
        DoubleUnaryOperator recode = recoding(tile.file, part);
        boolean resampled = false;
        Vector2d at = new Vector2d();
        for (int y = target.y0(); y < target.y1(); y++) {
            progress.step(0.8 + 0.2 * (y - target.y0()) / target.depth());
            for (int x = target.x0(); x < target.x1(); x++) {
                toTile.transformPosition(at.set(x, y)).sub(part.window.x0(), part.window.y0());
                int column = (int) Math.round(at.x);
                int row = (int) Math.round(at.y);
                if (!part.window.contains(part.window.x0() + column, part.window.y0() + row)) {
                    continue;
                }
                boolean between = Math.max(Math.abs(at.x - column), Math.abs(at.y - row)) > TOLERANCE;
                double blend = between && !part.coloured ? part.grid.interpolate(at.x, at.y) : Double.NaN;
                double sample = Double.isNaN(blend) ? part.grid.get(column, row) : blend;
                resampled |= between;
                if (!Double.isNaN(sample)) {
                    joined.set(x, y, (float) recode.applyAsDouble(sample));
                }
            }
        }
        if (resampled) {
            part.notes.add("Tiles whose samples lie between those of the finest were resampled.");
        }
        part.notes.stream().filter(note -> !joined.notes.contains(note)).forEach(joined.notes::add);
        joined.sideFiles.addAll(part.sideFiles);
    }

    /** Returns what turns a tile's samples into those of the joined grid, which has the scale and unit of its first. */
    private DoubleUnaryOperator recoding(GridFile file, DecodedGrid part) throws InputException {
        if (!isStarted) {
            isStarted = true;
            joined.coloured = part.coloured;
            joined.fullScale = part.fullScale;
            joined.scale = part.scale;
            joined.offset = part.offset;
            joined.unitName = part.unitName;
            joined.system.heightUnit = part.system.heightUnit;
        }
        joined.measured |= part.measured;
        joined.mayBeStretched |= part.mayBeStretched;
        joined.fullScale = joined.fullScale == part.fullScale ? joined.fullScale : 0;
        double units = HeightScale.unit(part, options).orElse(1)
                / HeightScale.unit(joined, options).orElse(1);
        double scale = part.scale * units / joined.scale;
        double offset = (part.offset * units - joined.offset) / joined.scale;
        if (part.coloured != joined.coloured || part.coloured && (scale != 1 || offset != 0)) {
            throw new InputException(
                    file.named(),
                    file.name() + " cannot be joined with the other tiles: only some hold heights as 8-bit colours");
        }
        return sample -> sample * scale + offset;
    }
}
