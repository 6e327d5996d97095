package org.diorama.scene.ui.document;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.diorama.model.SceneSnapshot;

/**
 * The scenes that are open in editors, which other scenes show in place of their files. It belongs to the UI thread.
 */
public final class OpenPrefabs {
    private record Taken(long state, SceneSnapshot snapshot) {}

    private static final Map<SceneDocument, Optional<Taken>> OPEN = new LinkedHashMap<>();

    private OpenPrefabs() {}

    /**
     * Returns the content of the scenes with unsaved edits, but for one. Each stays the same object until it is edited.
     */
    public static Map<Path, SceneSnapshot> besides(Path file) {
        Map<Path, SceneSnapshot> snapshots = new HashMap<>();
        OPEN.entrySet().forEach(open -> {
            SceneDocument document = open.getKey();
            if (document.history().isDirty() && !document.file().equals(file)) {
                long state = document.history().state();
                Taken taken = open.getValue()
                        .filter(old -> old.state == state)
                        .orElseGet(() -> new Taken(state, SceneSnapshot.of(document.scene())));
                open.setValue(Optional.of(taken));
                snapshots.put(document.file(), taken.snapshot);
            }
        });
        return snapshots;
    }

    static void edited(SceneDocument document) {
        OPEN.putIfAbsent(document, Optional.empty());
        compileUsersOf(document);
    }

    static void closed(SceneDocument document) {
        OPEN.remove(document);
        compileUsersOf(document);
    }

    private static void compileUsersOf(SceneDocument prefab) {
        OPEN.keySet().stream()
                .filter(user -> user != prefab && user.compiled().files().containsKey(prefab.file()))
                .forEach(user -> user.compilation().request());
    }
}
