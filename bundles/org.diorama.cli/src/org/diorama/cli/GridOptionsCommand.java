package org.diorama.cli;

import java.util.function.Function;
import java.util.function.Predicate;
import org.diorama.terrain.io.TerrainFormat;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.grid.CellUnit;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.HeightCoding;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.grid.SampleType;
import org.diorama.terrain.io.grid.Spacing;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** A command that can be told what a file of heights leaves unsaid. */
abstract class GridOptionsCommand extends FileCommand {
    @Option(names = "--size", paramLabel = "WxH", description = "The samples of a raw file.")
    String size = "";

    @Option(
            names = "--type",
            paramLabel = "TYPE",
            description = "A raw file's samples: u8, u16le, u16be, f32le or f32be.")
    @Nullable
    SampleType type;

    @Option(
            names = "--range",
            paramLabel = "MIN:MAX",
            description = "The metres that the samples span. Without it, unitless ones are taken as they are.")
    String range = "";

    @Option(
            names = "--heights",
            paramLabel = "KIND",
            description = "What the samples are: metres or feet; in a colour image, terrain-rgb, terrarium or red.")
    @Nullable
    HeightCoding heights;

    @Option(
            names = "--cells",
            paramLabel = "UNIT",
            description = "The unit of the coordinates: degrees, metres or feet.")
    @Nullable
    CellUnit cells;

    @Option(names = "--spacing", paramLabel = "X[:Z]", description = "The metres between the samples that are read.")
    String spacing = "";

    @Option(names = "--bottom-row-first", description = "The file to read starts with its southern row, as Unity's do.")
    boolean bottomRowFirst;

    @Option(
            names = "--window",
            paramLabel = "COLUMN,ROW,WxH",
            description = "Read only this part of the samples, counted from 0 at the top left.")
    String window = "";

    @Override
    final ReadOptions readOptions() {
        boolean describesGrid = bottomRowFirst || !(spacing + window).isEmpty() || heights != null || cells != null;
        if (describesGrid && TerrainImport.canRead(file) && !reads(TerrainFormat::isGrid)) {
            throw usageError(
                    "--heights, --cells, --spacing, --window and --bottom-row-first are for files of heights alone");
        } else if (!TerrainImport.canRead(file) && (describesGrid || !(size + range).isEmpty() || type != null)) {
            throw usageError(
                    "--size, --type, --range, --heights, --cells, --spacing, --window and --bottom-row-first are"
                            + " for terrain files");
        }
        return new ReadOptions(
                gridSize(),
                type,
                heightRange(),
                parse("--spacing", spacing, GridOptionsCommand::toSpacing),
                bottomRowFirst,
                heights,
                cells,
                rangeIsForOutput(),
                parse("--window", window, Windows::parse));
    }

    /**
     * Returns whether --range describes what is written, and so leaves heights that are known in metres as they are.
     */
    boolean rangeIsForOutput() {
        return false;
    }

    final boolean reads(Predicate<TerrainFormat> kind) {
        return TerrainFormat.inside(file).filter(kind).isPresent();
    }

    final @Nullable GridSize gridSize() {
        return parse("--size", size, GridSize::valueOf);
    }

    final @Nullable HeightRange heightRange() {
        return parse("--range", range, HeightRange::valueOf);
    }

    private <T> @Nullable T parse(String option, String text, Function<String, T> parser) {
        try {
            return text.isEmpty() ? null : parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw usageError(option + ": " + e.getMessage());
        }
    }

    private static Spacing toSpacing(String text) {
        Spacing spacing = Spacing.valueOf(text);
        if (!spacing.isUsable()) {
            throw new IllegalArgumentException("it must lie from 0.0001 to 1,000,000");
        }
        return spacing;
    }
}
