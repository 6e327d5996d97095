package org.diorama.ui;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.diorama.runtime.terrain.Terrain;

/**
 * Holds the current snapshots of the terrains that are open in editors, which scenes show in place of their files. It
 * belongs to the UI thread.
 */
public final class OpenTerrains {
    private static final Map<Path, Terrain> SNAPSHOTS = new HashMap<>();
    private static final List<Runnable> LISTENERS = new CopyOnWriteArrayList<>();

    private OpenTerrains() {}

    public static void publish(Path file, Terrain snapshot) {
        SNAPSHOTS.put(file.toAbsolutePath().normalize(), snapshot);
        LISTENERS.forEach(Runnable::run);
    }

    public static void withdraw(Path file) {
        SNAPSHOTS.remove(file.toAbsolutePath().normalize());
        LISTENERS.forEach(Runnable::run);
    }

    public static Map<Path, Terrain> snapshots() {
        return Map.copyOf(SNAPSHOTS);
    }

    public static void addListener(Runnable listener) {
        LISTENERS.add(listener);
    }

    public static void removeListener(Runnable listener) {
        LISTENERS.remove(listener);
    }
}
