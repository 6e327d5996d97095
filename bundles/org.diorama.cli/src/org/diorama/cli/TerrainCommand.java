package org.diorama.cli;

import java.nio.file.Path;
import java.util.List;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;
import org.diorama.base.output.OutputGuard;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.ExportFormat;
import org.diorama.terrain.io.TerrainExport;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.WriteOptions;
import org.diorama.terrain.io.grid.ImportedTerrain;
import picocli.CommandLine.Parameters;

/** A command that reads a terrain in any format and writes something of it. It prints what it wrote. */
abstract class TerrainCommand extends GridOptionsCommand {
    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write.")
    Path output = Path.of("");

    /** Returns the files that hold the terrain: one, or several tiles. */
    List<Path> sources() {
        return List.of(file);
    }

    /** Returns every file that the command may read. */
    List<Path> inputs() {
        return sources().stream()
                .flatMap(source -> TerrainImport.inputs(source).stream())
                .toList();
    }

    final ImportedTerrain readTerrain() throws InputException {
        ImportedTerrain imported = TerrainImport.read(sources(), readOptions(), progress("Reading"));
        imported.notes().forEach(this::warn);
        return imported;
    }

    final void requireOutput(ExportFormat format) {
        if (!SafeFiles.extension(output).equals(format.extension())) {
            throw usageError("The name of the file to write must end in ." + format.extension());
        }
    }

    /** Refuses an output that must not or cannot be written, before the terrain is read. */
    final void checkOutput() throws InputException {
        new OutputGuard(inputs()).check(output);
    }

    final void write(Terrain terrain, ExportFormat format, WriteOptions options) throws InputException {
        TerrainExport export = new TerrainExport(terrain, inputs(), output, format, options, progress("Preparing"));
        export.write(progress("Writing")).forEach(this::warn);
        export.notes().forEach(this::print);
        export.losses().ifPresent(this::warn);
    }
}
