package org.diorama.terrain.file;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.base.InputException;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.file.TerrainArchive;

/** The attachments in which a terrain holds the other side of a merge, until the conflicts are settled. */
public final class OtherSide {
    public static final String FILE = "other-side.terrain";

    /** Says which of the differences are conflicts. */
    public static final String MARKS = "other-side.marks";

    public static final int MOST_BYTES = TerrainArchive.MOST_ATTACHMENT_BYTES;

    private OtherSide() {}

    public static boolean isIn(TerrainSettings settings) {
        return settings.attachments().containsKey(FILE);
    }

    /** Looks into a terrain file without reading its maps. */
    public static boolean isIn(Path file) throws InputException {
        return TerrainArchive.open(file, zip -> zip.getEntry(TerrainArchive.ATTACHMENTS + FILE) != null);
    }

    public static TerrainSettings removedFrom(TerrainSettings settings) {
        Map<String, byte[]> others = new HashMap<>(settings.attachments());
        return others.keySet().removeAll(List.of(FILE, MARKS)) ? settings.withAttachments(others) : settings;
    }
}
