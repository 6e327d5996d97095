package org.diorama.scene.ui.document;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.diorama.model.SceneSnapshot;

/**
 * The scenes that are open in editors, which other scenes show in place of their files. It belongs to the UI thread.
 */
public final class OpenPrefabs {
    private static final Set<SceneDocument> OPEN = new LinkedHashSet<>();

    private OpenPrefabs() {}

    /** Returns the content of the scenes with unsaved edits, but for one. */
    public static Map<Path, SceneSnapshot> besides(Path file) {
        Map<Path, SceneSnapshot> snapshots = new HashMap<>();
        OPEN.stream()
                .filter(open -> open.history().isDirty() && !open.file().equals(file))
                .forEach(open -> snapshots.put(open.file(), SceneSnapshot.of(open.scene())));
        return snapshots;
    }

    static void edited(SceneDocument document) {
        OPEN.add(document);
        compileUsersOf(document);
    }

    static void closed(SceneDocument document) {
        OPEN.remove(document);
        compileUsersOf(document);
    }

    private static void compileUsersOf(SceneDocument prefab) {
        OPEN.stream()
                .filter(user -> user != prefab && user.compiled().files().containsKey(prefab.file()))
                .forEach(user -> user.compilation().request());
    }
}
