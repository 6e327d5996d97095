package org.diorama.terrain.io;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HoleMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.VoidMap;
import org.diorama.terrain.io.codec.EsriGrid;
import org.diorama.terrain.io.codec.PngHeights;
import org.diorama.terrain.io.codec.RawHeights;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.geo.SystemText;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.SampleType;
import org.diorama.terrain.io.grid.Spacing;
import org.diorama.terrain.io.grid.WholeSamples;
import org.diorama.terrain.io.tiff.TiffWriter;
import org.joml.Matrix2d;
import org.joml.Vector2d;

/** Writes the heights alone, in metres or as steps of a stated range. */
final class HeightExport {
    /** A crop of a grid in degrees keeps its spacing, which is then a little off that of its own latitude. */
    private static final double MOST_MISFIT = 0.05;

    private final HeightField heights;
    private final VoidMap voids;
    private final HoleMap holes;
    private final Georeference place;
    private final ExportFormat format;
    private final SampleType type;
    private final HeightRange range;
    private final boolean bottomRowFirst;

    HeightExport(Terrain terrain, ExportFormat format, WriteOptions options, List<String> notes) {
        heights = terrain.heights();
        voids = format.marksVoids() && options.keepsVoids() ? terrain.voids() : Channel.VOIDS.blank(terrain.grid());
        holes = format.marksVoids() ? terrain.holes() : Channel.HOLES.blank(terrain.grid());
        this.format = format;
        type = switch (format) {
            case RAW -> options.type();
            case PNG -> SampleType.U16BE;
            default -> SampleType.F32LE;
        };
        HeightRange given = options.range();
        range = given == null ? ownRange(options.engine()) : given;
        bottomRowFirst = format == ExportFormat.RAW && options.engine() == Engine.UNITY;
        String rows = bottomRowFirst ? ", the southern row first" : "";
        notes.add(heights.width() + " by " + heights.depth() + " samples"
                + (format == ExportFormat.RAW ? ", " + type + rows : "") + (type.isFloat() ? ", in metres." : "."));
        if (!type.isFloat()) {
            notes.add("Height range " + range + ": sample 0 is " + Numbers.exact(range.min()) + " m and "
                    + type.fullScale() + " is " + Numbers.exact(range.max()) + " m.");
            if ((float) heights.bounds().minY() < (float) range.min()
                    || (float) heights.bounds().maxY() > (float) range.max()) {
                notes.add("Heights outside that range are cut off.");
            }
        }
        notes.add((type.isFloat() ? Engine.ANY : options.engine()).settings(heights, range));
        place = terrain.settings()
                .place()
                .filter(own -> format.marksVoids() && fits(own, notes))
                .orElseGet(this::atOrigin);
        if (!holes.isEmpty()) {
            notes.add("The samples inside its holes are marked as voids.");
        }
        int marked = voids.count();
        if (marked > 0) {
            notes.add(Numbers.count(marked) + (marked == 1 ? " void is" : " voids are")
                    + " marked as such, without the heights that fill them.");
        }
    }

    /** Returns whether the format can hold a place, and says what becomes of it. */
    private boolean fits(Georeference own, List<String> notes) {
        if (format == ExportFormat.ESRI && !EsriGrid.canHold(own, heights.tiling())) {
            notes.add("Its place is left out, since its map's axes do not run east and north. A GeoTIFF keeps it.");
            return false;
        }
        notes.add("It keeps its place, in " + SystemText.label(own.system()) + ".");
        double northing = own.toMap().transformPosition(new Vector2d(heights.width() / 2.0, heights.depth() / 2.0)).y;
        Matrix2d toGround = CoordinateSystem.parse(own.system()).toGround(northing);
        double across =
                toGround.transform(new Vector2d(own.columnX(), own.columnY())).length();
        double down = toGround.transform(new Vector2d(own.rowX(), own.rowY())).length();
        double misfit = Math.max(
                Math.abs(across / heights.scale().spacingX() - 1),
                Math.abs(down / heights.scale().spacingZ() - 1));
        if (misfit > MOST_MISFIT && Double.isFinite(misfit)) {
            notes.add("There its cells measure " + Numbers.rounded(across, 2) + " by " + Numbers.rounded(down, 2)
                    + " m. To write the terrain's own spacing, remove its place on the Terrain tab.");
        }
        return true;
    }

    /** Returns the place of a grid in metres whose south-west corner lies at the origin. */
    private Georeference atOrigin() {
        double across = heights.scale().spacingX();
        double down = heights.scale().spacingZ();
        return new Georeference("", across / 2, (heights.depth() - 0.5) * down, across, 0, 0, -down);
    }

    /** Returns the text of the .prj file that belongs beside the heights, or an empty text. */
    String projection() {
        return format == ExportFormat.ESRI ? SystemText.wkt(CoordinateSystem.parse(place.system())) : "";
    }

    private HeightRange ownRange(Engine engine) {
        Bounds ground = heights.bounds();
        double stretch = heights.scale().stretch();
        boolean fits = ground.minY() >= 0 && ground.maxY() <= type.fullScale() && stretch == Math.rint(stretch);
        return engine == Engine.ANY && fits && !type.isFloat() && WholeSamples.areWhole(heights)
                ? new HeightRange(0, type.fullScale())
                : HeightRange.around(ground.minY(), ground.maxY());
    }

    void writeTo(OutputStream out, Progress progress) throws IOException {
        Grid grid = new Grid(
                heights.width(), heights.depth(), heights.read(heights.tiling().all()));
        for (int i = 0; i < grid.samples().length; i++) {
            int x = i % grid.width();
            int y = i / grid.width();
            grid.samples()[i] *= voids.get(x, y) == 0 && !holes.surrounds(x, y)
                    ? heights.scale().stretch()
                    : Double.NaN;
        }
        if (bottomRowFirst) {
            grid.flipRows();
        }
        Spacing spacing =
                new Spacing(heights.scale().spacingX(), heights.scale().spacingZ());
        switch (format) {
            case PNG -> PngHeights.write(grid, range, spacing, out);
            case TIFF -> TiffWriter.write(grid, place, out, progress);
            case ESRI -> EsriGrid.write(grid, place, out, progress);
            default -> RawHeights.write(grid, type, range, out, progress);
        }
    }
}
