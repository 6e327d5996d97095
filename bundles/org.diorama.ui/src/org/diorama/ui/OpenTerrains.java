package org.diorama.ui;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.diorama.runtime.terrain.Terrain;

/**
 * Holds the current snapshots of the terrains that are open in editors, which scenes show in place of their files. It
 * belongs to the UI thread.
 */
public final class OpenTerrains {
    /** Fires when a snapshot is published or withdrawn. */
    public static final ChangeNotifier CHANGED = new ChangeNotifier();

    private static final Map<Path, Terrain> SNAPSHOTS = new HashMap<>();

    private OpenTerrains() {}

    public static void publish(Path file, Terrain snapshot) {
        SNAPSHOTS.put(file.toAbsolutePath().normalize(), snapshot);
        CHANGED.fire();
    }

    public static void withdraw(Path file) {
        SNAPSHOTS.remove(file.toAbsolutePath().normalize());
        CHANGED.fire();
    }

    public static Map<Path, Terrain> snapshots() {
        return Map.copyOf(SNAPSHOTS);
    }
}
