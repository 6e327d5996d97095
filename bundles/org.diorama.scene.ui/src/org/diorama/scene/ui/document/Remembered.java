package org.diorama.scene.ui.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.diorama.base.tick.Workers;
import org.diorama.ui.Errors;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;
import org.osgi.service.prefs.Preferences;

/** What the workspace remembers of the work on a scene, which is no part of its file. Each constant is a set of ids. */
public enum Remembered {
    HIDDEN_NODES("hiddenNodes"),
    FOLDED_TIMELINE_ROWS("foldedTimelineRows"),
    OPEN_OUTLINE_ROWS("openOutlineRows");

    private static final String SECTIONS = "foldedSections";

    private final String name;

    Remembered(String name) {
        this.name = name;
    }

    public Set<String> load(Path scene) {
        String ids = store(name).get(scene.toString(), "");
        return ids.isEmpty() ? Set.of() : Set.copyOf(List.of(ids.split(" ")));
    }

    public void save(Path scene, Set<String> ids) {
        if (!ids.equals(load(scene))) {
            put(name, scene.toString(), String.join(" ", ids));
        }
    }

    /** Returns whether the user has folded the sections of Properties that have a title, if they have decided that. */
    public static Optional<Boolean> isFolded(String section) {
        return Optional.ofNullable(store(SECTIONS).get(section, null)).map(Boolean::valueOf);
    }

    public static void setFolded(String section, boolean isFolded) {
        put(SECTIONS, section, String.valueOf(isFolded));
    }

    private static void put(String name, String key, String value) {
        Preferences store = store(name);
        if (value.isEmpty()) {
            store.remove(key);
        } else {
            store.put(key, value);
        }
        Workers.BACKGROUND.execute(() -> flush(store));
    }

    private static void flush(Preferences store) {
        try {
            store.flush();
        } catch (BackingStoreException e) {
            Errors.log(e);
        }
    }

    private static Preferences store(String name) {
        return InstanceScope.INSTANCE.getNode("org.diorama.ui." + name);
    }
}
