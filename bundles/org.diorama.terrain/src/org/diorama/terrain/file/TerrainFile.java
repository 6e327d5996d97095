package org.diorama.terrain.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;

/** Reads and writes {@code *.terrain} files. Each write replaces the file in one step. */
public final class TerrainFile {
    public static final String EXTENSION = TerrainArchive.FORMAT;

    /** The ZIP comment of a file that an editor has saved. */
    private static final String EDITED = "edited";

    private TerrainFile() {}

    /** Reads the finished terrain, and skips the layers. */
    public static Terrain read(Path file, Progress progress) throws InputException {
        return TerrainArchive.read(file, progress);
    }

    /** Reads the source together with the finished terrain, for editing. */
    public static Composition readWithLayers(Path file, Progress progress) throws InputException {

        return readWithLayers(file, file, progress);
    }

    /** @param home the file that it is a copy of, which errors name and from whose folder relative paths count */
    public static Composition readWithLayers(Path file, Path home, Progress progress) throws InputException {
        return TerrainArchive.open(file, zip -> new SourceReader(home, zip).readFile(progress));
    }

    /** Lists a file's layers from the bottom up, without their maps. */
    public static List<Layer> layersOf(Path file) throws InputException {
        return TerrainArchive.open(file, zip -> new SourceReader(file, zip).layers());
    }

    /** Writes a finished terrain, flattened into one layer for each of its maps, and without any {@link OtherSide}. */
    public static void write(Path file, Terrain terrain, Progress progress) throws InputException {
        write(file, Composition.flattened(terrain.withSettings(OtherSide.removedFrom(terrain.settings()))), progress);
    }

    /** Writes a terrain with its layers. */
    public static void write(Path file, Composition composition, Progress progress) throws InputException {
        write(file, composition, "", progress);
    }

    /** Writes a terrain with its layers for an editor, and marks the file as holding a person's work. */
    public static void saveEdited(Path file, Composition composition, Progress progress) throws InputException {
        write(file, composition, EDITED, progress);
    }

    /** Does the same to a stream, which is to become a file. */
    public static void saveEdited(OutputStream out, Path file, Composition composition, Progress progress)
            throws IOException {
        write(out, file, composition, EDITED, progress);
    }

    /** Returns whether the file exists and an editor has saved it. */
    public static boolean isEdited(Path file) {
        try {
            return TerrainArchive.open(file, zip -> EDITED.equals(zip.getComment()));
        } catch (InputException absentOrDamaged) {
            return false;
        }
    }

    private static void write(Path file, Composition composition, String comment, Progress progress)
            throws InputException {
        SafeFiles.write(file, out -> write(out, file, composition, comment, progress));
    }

    private static void write(OutputStream out, Path file, Composition composition, String comment, Progress progress)
            throws IOException {
        try (TerrainWriter writer = new TerrainWriter(out, file)) {
            writer.writeFile(file, composition, comment, progress);
        }
    }
}
