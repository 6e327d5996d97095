package org.diorama.cli;

import org.diorama.base.InputException;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.terrain.io.ExportFormat;
import org.diorama.terrain.io.TerrainFormat;
import org.diorama.terrain.io.WriteOptions;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "shadows",
        description = "Bake a terrain's occlusion interval map as a PNG, in OmegaEngine's channel order.")
final class ShadowsCommand extends TerrainCommand {
    private static final double OMEGA_ENGINE_INCLINATION = 70;

    @Option(
            names = "--inclination",
            paramLabel = "DEG",
            description = "The angle of the sun's path; 90 passes overhead. The default is the file's own, or else 70.")
    @Nullable
    Double inclination;

    @Override
    void run() throws InputException {
        requireOutput(ExportFormat.SHADOW_MAP);
        Double given = inclination;
        if (given != null && !given.equals(TerrainParameters.INCLINATION.type().constrain(given))) {
            throw usageError("--inclination must lie from 0 to 180");
        }
        checkOutput();
        Terrain terrain = readTerrain().terrain();
        double own = reads(TerrainFormat::isGrid)
                ? OMEGA_ENGINE_INCLINATION
                : terrain.occlusion().inclination();
        OcclusionMap unbaked = OcclusionMap.unbaked(terrain.heights().tiling(), given == null ? own : given);
        write(terrain.withOcclusion(unbaked), ExportFormat.SHADOW_MAP, WriteOptions.defaultsFor(terrain));
    }
}
