package org.diorama.runtime.terrain.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.ZipEntries;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;

/** Reads and writes {@code *.terrain}, a ZIP of settings and singly compressed tiles. */
public final class TerrainFile {
    public static final String EXTENSION = "terrain";

    static final String SETTINGS = "terrain.properties";
    static final String HEIGHTS = "heights/";
    static final String TEXTURES = "textures/";
    static final String SHADOWS = "shadows/";
    static final String ATTACHMENTS = "attachments/";
    static final String STALE = "staleShadows";
    static final String WATER = "water";

    /** In a part of a draft, whether the attachments are its own. */
    static final String OWN_ATTACHMENTS = "ownAttachments";

    /** The ZIP comment of a file that an editor has saved. */
    private static final String EDITED = "edited";

    public interface Reading<T> {
        T from(ZipFile zip) throws IOException;
    }

    private TerrainFile() {}

    public static Terrain read(Path file, Progress progress) throws InputException {
        return open(file, zip -> new TerrainReader(file, zip).read(progress));
    }

    public static <T> T open(Path file, Reading<T> reading) throws InputException {
        try (ZipFile zip = ZipEntries.open(file, "it is not a Diorama terrain file, or it is damaged or cut short")) {
            return reading.from(zip);
        } catch (UncheckedIOException e) {
            throw InputException.of(file, e.getCause());
        } catch (IOException | IllegalArgumentException e) {
            throw InputException.of(file, e);
        }
    }

    /** Replaces the file in one step. Tiles that it already holds are copied from it as they are. */
    public static void write(Path file, Terrain terrain, Progress progress) throws InputException {
        SafeFiles.write(file, out -> TerrainWriter.write(file, terrain, "", out, progress));
    }

    /** The same for an editor, whose file is marked as holding a person's work. */
    public static void saveEdited(Path file, Terrain terrain, Progress progress) throws InputException {
        SafeFiles.write(file, out -> TerrainWriter.write(file, terrain, EDITED, out, progress));
    }

    /** Whether the file is there, and an editor has saved it. */
    public static boolean isEdited(Path file) {
        try {
            return open(file, zip -> EDITED.equals(zip.getComment()));
        } catch (InputException absentOrDamaged) {
            return false;
        }
    }

    static String entryName(String layer, Tiling tiling, int index) {
        return layer + index % tiling.columns() + "_" + index / tiling.columns();
    }
}
