package org.diorama.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Iterator;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.model.SceneFile;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.export.ExportOptions;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.GlbExport;
import org.diorama.scene.export.Preset;
import org.diorama.scene.export.SceneExport;
import org.diorama.scene.export.presets.ExportPresets;
import org.diorama.terrain.io.ExportFormat;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.WriteOptions;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Export a scene with its animation, or a terrain, as GLB or by a preset.")
final class ExportCommand extends TerrainCommand {
    @Option(
            names = "--accuracy",
            paramLabel = "METRES",
            description = "By how much a moving point of a scene may be off. The default is 0.001.")
    double accuracy = ExportOptions.DEFAULT.accuracy();

    @Option(
            names = "--error",
            paramLabel = "METRES",
            description = "By how much a terrain's mesh may miss the ground. The default is about 1/500 of the relief.")
    @Nullable
    Double error;

    @Option(
            names = "--texture-size",
            paramLabel = "PIXELS",
            description = "The side of a terrain's image. The default is up to 2048.")
    @Nullable
    Integer textureSize;

    @Option(
            names = "--instancing",
            description = "Write still copies and props as EXT_mesh_gpu_instancing, which not every program reads.")
    boolean instancing;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            completionCandidates = PresetIds.class,
            description = "Write the folder OUT for another target: ${COMPLETION-CANDIDATES}.")
    String preset = "";

    static final class PresetIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ExportPresets.all().stream().map(Preset::id).iterator();
        }
    }

    @Override
    void run() throws IOException {
        if (preset.isEmpty()) {
            exportGlb();
        } else {
            exportFolder();
        }
    }

    private void exportFolder() throws IOException {
        Preset chosen = ExportPresets.find(preset)
                .orElseThrow(() -> usageError("--preset must be one of " + String.join(", ", new PresetIds())));
        if (instancing || error != null || textureSize != null || accuracy != ExportOptions.DEFAULT.accuracy()) {
            throw usageError("--accuracy, --error, --instancing and --texture-size are for GLB files");
        }
        SceneExport export = TerrainImport.canRead(file)
                ? SceneExport.of(readTerrain().terrain(), file)
                : SceneExport.read(file, Map.of(), Progress.NONE);
        export.warnings().forEach(this::warn);
        FolderExport.Result result = FolderExport.run(export, chosen, output, progress("Exporting"));
        print(result.summary());
        result.notes().forEach(note -> print("- " + note));
    }

    private void exportGlb() throws InputException {
        requireOutput(ExportFormat.GLB);
        Double metres = error;
        Integer pixels = textureSize;
        if (metres != null && metres < 0) {
            throw usageError("--error must not be negative");
        } else if (pixels != null && (pixels < 1 || pixels > WriteOptions.LARGEST_TEXTURE)) {
            throw usageError("--texture-size must lie from 1 to " + WriteOptions.LARGEST_TEXTURE);
        } else if (accuracy < ExportOptions.FINEST || accuracy > ExportOptions.COARSEST) {
            throw usageError("--accuracy must lie from 0.0001 to 1");
        }
        ExportOptions options = new ExportOptions(
                accuracy,
                metres == null ? OptionalDouble.empty() : OptionalDouble.of(metres),
                pixels == null ? OptionalInt.empty() : OptionalInt.of(pixels),
                instancing);
        if (SafeFiles.extension(file).equals(SceneFile.EXTENSION)) {
            exportScene(options);
        } else if (TerrainImport.canRead(file)) {
            checkOutput();
            Terrain terrain = readTerrain().terrain();
            write(terrain, ExportFormat.GLB, options.forTerrain(terrain));
        } else {
            throw new InputException(
                    file, Files.exists(file) ? "it is neither a scene nor a terrain" : "the file does not exist");
        }
    }

    private void exportScene(ExportOptions options) throws InputException {
        readOptions(); // It refuses the options that are for terrain files.
        SceneExport export = new SceneExport(ExportSource.read(file), Map.of(), progress("Simulating"));
        export.guard().check(output);
        export.warnings().forEach(this::warn);
        GlbExport glb = new GlbExport(export, options);
        glb.summary().lines().forEach(this::print);
        glb.write(output, progress("Exporting")).forEach(this::warn);
        print("What glTF cannot carry:");
        glb.losses().forEach(loss -> print("- " + loss));
    }
}
