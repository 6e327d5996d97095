package org.diorama.cli;

import org.diorama.base.InputException;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.Engine;
import org.diorama.terrain.io.ExportFormat;
import org.diorama.terrain.io.TerrainFormat;
import org.diorama.terrain.io.WriteOptions;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.SampleType;
import org.diorama.terrain.operation.Resampling;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "convert",
        description = "Convert a terrain to the format that OUT's extension names.",
        footer = "%n--size and --type describe FILE if it is raw, and otherwise OUT. --range holds for both.")
final class ConvertCommand extends TerrainCommand {
    enum Layer {
        HEIGHTS,
        SPLAT,
        NORMALS
    }

    @Option(names = "--engine", paramLabel = "NAME", description = "Suit a PNG or raw file to unity, unreal or godot.")
    Engine engine = Engine.ANY;

    @Option(names = "--map", paramLabel = "KIND", description = "What a PNG shows: heights, splat or normals.")
    Layer layer = Layer.HEIGHTS;

    private boolean writesSteps;

    @Override
    boolean rangeIsForOutput() {
        return writesSteps;
    }

    @Override
    void run() throws InputException {
        ExportFormat format = format();
        boolean readsRaw = reads(TerrainFormat.RAW::equals);
        SampleType given = readsRaw ? null : type;
        SampleType written = given == null ? SampleType.allowedIn(output).get(0) : given;
        if (engine != Engine.ANY
                && (!format.suitsEngines() || format == ExportFormat.RAW && written != SampleType.U16LE)) {
            throw usageError("--engine is for PNG files, and raw files of type u16le");
        } else if (given != null && format != ExportFormat.RAW) {
            throw usageError("--type is for raw files");
        } else if (engine.objectionTo(format).isPresent()) {
            throw usageError(engine.objectionTo(format).get());
        }
        checkOutput();
        writesSteps = format == ExportFormat.PNG || format == ExportFormat.RAW && !written.isFloat();
        Terrain terrain = readTerrain().terrain();
        GridSize wanted = gridSize();
        if (wanted != null && !readsRaw) {
            Grid.checkedSize(output, wanted.width(), wanted.depth());
            terrain = Resampling.resize(terrain, wanted.width(), wanted.depth(), progress("Resampling"));
        }
        WriteOptions defaults = WriteOptions.defaultsFor(terrain);
        write(
                terrain,
                format,
                new WriteOptions(engine, written, heightRange(), defaults.meshError(), defaults.textureSize()));
    }

    private ExportFormat format() {
        ExportFormat named = ExportFormat.of(output)
                .orElseThrow(() -> usageError("The name of the file to write must end in .terrain, .png, .raw, .r8,"
                        + " .r16, .r32, .tif, .asc, .glb or .FrameOfReferenceMap"));
        if (layer == Layer.HEIGHTS) {
            return named;
        }
        requireOutput(ExportFormat.PNG);
        return layer == Layer.SPLAT ? ExportFormat.SPLAT_MAPS : ExportFormat.NORMAL_MAP;
    }
}
