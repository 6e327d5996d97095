package org.diorama.terrain.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.file.TerrainImages;
import org.diorama.terrain.io.elevation.GridImport;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.omega.OmegaReader;

/** Reads a terrain from a file of any {@link TerrainFormat}, or joins it from several tiles. */
public final class TerrainImport {
    private TerrainImport() {}

    /**
     * Returns whether the file's name is that of a terrain format, or of one for which reading gives the command that
     * converts it. It does not open the file.
     */
    public static boolean canRead(Path file) {
        return TerrainFormat.of(file).isPresent()
                || ForeignFormat.of(file).isPresent()
                || SafeFiles.extension(file).equals("hdr");
    }

    /** Returns whether the file's name is that of the one format that holds layers. */
    public static boolean hasLayers(Path file) {
        return TerrainFormat.of(file).equals(Optional.of(TerrainFormat.DIORAMA));
    }

    /** Returns the files that an import of this one may read: the file itself, and its side files. */
    public static List<Path> inputs(Path file) {
        return Stream.concat(Stream.of(file), Archives.sideFiles(file).stream()).toList();
    }

    /** Reads a terrain. It refuses a file that leaves a question open, and names the options that answer it. */
    public static ImportedTerrain read(Path file, ReadOptions options, Progress progress) throws InputException {
        return read(List.of(file), options, progress);
    }

    /** Reads a terrain in the same way from one file, or from tiles that are joined by their coordinates. */
    public static ImportedTerrain read(List<Path> files, ReadOptions options, Progress progress) throws InputException {
        ImportedTerrain imported = guess(files, options, progress);
        if (!imported.questions().isEmpty()) {
            throw new InputException(files.get(0), imported.questions().get(0).reason());
        }
        return imported;
    }

    /**
     * Reads a terrain for a preview. It takes the samples as they are where a question is open, and lists the questions
     * in the result.
     */
    public static ImportedTerrain guess(List<Path> files, ReadOptions options, Progress progress)
            throws InputException {
        try (Archives archives = new Archives(options)) {
            List<InputFile> inputs = new ArrayList<>();
            for (int i = 0; i < files.size(); i++) {
                inputs.addAll(archives.open(files.get(i), progress.part(0, 0.1).share(i, files.size())));
            }
            InputFile first = inputs.get(0);
            return first.isGrid() || inputs.size() > 1 || options.window() != null
                    ? GridImport.read(inputs, options, progress.part(0.1, 1))
                    : first.read(() -> readWhole(first, progress.part(0.1, 1)));
        } catch (IOException | IllegalArgumentException e) {
            throw InputException.of(files.get(0), e);
        }
    }

    /** Returns the size of the grid in a file that is no archive, as its header gives it. */
    public static GridSize sizeOf(Path file) throws InputException {
        return new InputFile(file, file, ReadOptions.DEFAULT).decode(Region.EMPTY, Progress.NONE).whole;
    }

    /** Reads a format that holds more than heights. */
    private static ImportedTerrain readWhole(InputFile file, Progress progress) throws IOException {
        List<String> notes = new ArrayList<>();
        Terrain terrain = hasLayers(file.path())
                ? TerrainFile.read(file.path(), progress)
                : OmegaReader.read(file.path(), notes, progress);
        if (!file.path().equals(file.named())) {
            terrain = terrain.withSettings(
                    TerrainImages.relinked(terrain.settings(), image -> besideArchive(image, file)));
        }
        GridSize size =
                new GridSize(terrain.heights().width(), terrain.heights().depth());
        return new ImportedTerrain(
                terrain,
                terrain.voids().count(),
                terrain.bounds().minY(),
                terrain.bounds().maxY(),
                notes,
                new ImportedTerrain.Source(false, false, false, false, size),
                List.of(),
                List.of());
    }

    /** Returns an image as it would be found if the terrain had been unpacked beside its archive. */
    private static ImageSource besideArchive(ImageSource source, InputFile file) {
        return source instanceof ImageSource.File image
                ? new ImageSource.File(file.named()
                        .toAbsolutePath()
                        .resolveSibling(file.path().getParent().relativize(image.path()))
                        .normalize())
                : source;
    }
}
