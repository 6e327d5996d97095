package org.diorama.scene.ui.document;

import java.util.function.Consumer;
import org.diorama.model.scene.PrefabInstance;

/** Opens the prefab of an instance in an editor. */
@FunctionalInterface
public interface PrefabOpener {
    /**
     * @param then gets its document once that is read
     * @param isShown whether its editor is to stay in front
     */
    void open(PrefabInstance instance, Consumer<SceneDocument> then, boolean isShown);
}
