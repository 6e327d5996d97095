package org.diorama.terrain.io;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.io.codec.EsriGrid;
import org.diorama.terrain.io.codec.PngHeights;
import org.diorama.terrain.io.codec.RawHeights;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.SampleType;
import org.diorama.terrain.io.grid.Spacing;
import org.diorama.terrain.io.grid.WholeSamples;
import org.diorama.terrain.io.tiff.TiffWriter;

/** Writes the heights alone, in metres or as steps of a stated range. */
final class HeightExport {
    private final HeightField heights;
    private final ExportFormat format;
    private final SampleType type;
    private final HeightRange range;
    private final boolean bottomRowFirst;

    HeightExport(HeightField heights, ExportFormat format, WriteOptions options, List<String> notes) {
        this.heights = heights;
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
            grid.samples()[i] *= heights.scale().stretch();
        }
        if (bottomRowFirst) {
            grid.flipRows();
        }
        Spacing spacing =
                new Spacing(heights.scale().spacingX(), heights.scale().spacingZ());
        switch (format) {
            case PNG -> PngHeights.write(grid, range, spacing, out);
            case TIFF -> TiffWriter.write(grid, spacing, out, progress);
            case ESRI -> EsriGrid.write(grid, spacing, out, progress);
            default -> RawHeights.write(grid, type, range, out, progress);
        }
    }
}
