package org.diorama.terrain.io;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.codec.EsriGrid;
import org.diorama.terrain.io.codec.PngHeights;
import org.diorama.terrain.io.codec.RawHeights;
import org.diorama.terrain.io.codec.SrtmTile;
import org.diorama.terrain.io.elevation.GridImport;
import org.diorama.terrain.io.elevation.SideFiles;
import org.diorama.terrain.io.exr.ExrReader;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.omega.OmegaReader;
import org.diorama.terrain.io.tiff.TiffReader;

/** Reads a terrain from a file of any {@link TerrainFormat}. */
public final class TerrainImport {
    private TerrainImport() {}

    /** Returns whether the file's name is that of a terrain format. It does not open the file. */
    public static boolean canRead(Path file) {
        return TerrainFormat.of(file).isPresent();
    }

    /** Returns whether the file's name is that of the one format that holds layers. */
    public static boolean hasLayers(Path file) {
        return TerrainFormat.of(file).equals(Optional.of(TerrainFormat.DIORAMA));
    }

    /** Returns the files that an import of this one may read: the file itself, and its side files. */
    public static List<Path> inputs(Path file) {
        return Stream.concat(Stream.of(file), SideFiles.beside(file).stream()).toList();
    }

    /** Reads a terrain. It refuses a file that leaves a question open, and names the options that answer it. */
    public static ImportedTerrain read(Path file, ReadOptions options, Progress progress) throws InputException {
        ImportedTerrain imported = guess(file, options, progress);
        if (!imported.questions().isEmpty()) {
            throw new InputException(file, imported.questions().get(0).reason());
        }
        return imported;
    }

    /**
     * Reads a terrain for a preview. It takes the samples as they are where a question is open, and lists the questions
     * in the result.
     */
    public static ImportedTerrain guess(Path file, ReadOptions options, Progress progress) throws InputException {
        try {
            if (Limits.sizeOf(file) == 0) {
                throw new InputException(file, "the file is empty");
            }
            TerrainFormat format = TerrainFormat.of(file).orElseThrow(() -> unknownFormat(file));
            if (format.isGrid()) {
                DecodedGrid decoded = decode(format, file, options, progress.part(0, 0.8));
                return GridImport.toTerrain(file, decoded, options, progress.part(0.8, 1));
            }
            List<String> notes = new ArrayList<>();
            Terrain terrain = format == TerrainFormat.DIORAMA
                    ? TerrainFile.read(file, progress)
                    : OmegaReader.read(file, notes, progress);
            ImportedTerrain.Source source = new ImportedTerrain.Source(false, false, false, false);
            return new ImportedTerrain(
                    terrain, 0, terrain.bounds().minY(), terrain.bounds().maxY(), notes, source, List.of(), List.of());
        } catch (IOException | IllegalArgumentException e) {
            throw InputException.of(file, e);
        } catch (BufferUnderflowException e) {
            throw new InputException(file, "the file is damaged: a part of it ends early", e);
        }
    }

    private static DecodedGrid decode(TerrainFormat format, Path file, ReadOptions options, Progress progress)
            throws IOException {
        if (format == TerrainFormat.RAW
                && options.size() == null
                && SideFiles.enviHeader(file).isPresent()) {
            throw new InputException(
                    file,
                    "the ENVI header beside it is not read. Give the size and the sample type, or convert it with"
                            + " gdal_translate");
        }
        return switch (format) {
            case PNG -> PngHeights.read(file, progress);
            case TIFF -> TiffReader.read(file, progress);
            case SRTM -> SafeFiles.extension(file).equals("zip") ? SrtmTile.readZipped(file) : SrtmTile.read(file);
            case ESRI -> EsriGrid.read(file, progress);
            case EXR -> ExrReader.read(file, progress);
            default -> RawHeights.read(file, options.size(), options.type(), progress);
        };
    }

    private static InputException unknownFormat(Path file) {
        String known = Arrays.stream(TerrainFormat.values())
                .flatMap(format -> format.extensions().stream())
                .collect(Collectors.joining(" ."));
        return new InputException(file, "its extension names no terrain format. Known are ." + known);
    }
}
