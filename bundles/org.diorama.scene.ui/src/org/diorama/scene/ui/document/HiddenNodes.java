package org.diorama.scene.ui.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.diorama.base.tick.Workers;
import org.diorama.ui.Errors;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;
import org.osgi.service.prefs.Preferences;

/** Remembers which nodes of a scene are hidden while editing. That is the workspace's state, and not the file's. */
final class HiddenNodes {
    private HiddenNodes() {}

    static Set<String> load(Path scene) {
        String ids = store().get(scene.toString(), "");
        return ids.isEmpty() ? Set.of() : Set.copyOf(List.of(ids.split(" ")));
    }

    static void save(Path scene, Set<String> ids) {
        if (ids.equals(load(scene))) {
            return;
        } else if (ids.isEmpty()) {
            store().remove(scene.toString());
        } else {
            store().put(scene.toString(), String.join(" ", ids));
        }
        Workers.BACKGROUND.execute(HiddenNodes::flush);
    }

    private static void flush() {
        try {
            store().flush();
        } catch (BackingStoreException e) {
            Errors.log(e);
        }
    }

    private static Preferences store() {
        return InstanceScope.INSTANCE.getNode("org.diorama.ui.hiddenNodes");
    }
}
