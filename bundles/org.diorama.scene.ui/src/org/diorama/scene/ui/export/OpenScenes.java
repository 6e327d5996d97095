package org.diorama.scene.ui.export;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.editor.OpenScene;
import org.diorama.ui.file.OpenFile;

/** Finds the documents of the scenes that editors have loaded. */
final class OpenScenes {
    private OpenScenes() {}

    static Map<Path, SceneDocument> all() {
        Map<Path, SceneDocument> documents = new LinkedHashMap<>();
        OpenFile.all(OpenScene.class).stream()
                .filter(OpenScene::isLoaded)
                .forEach(open -> documents.putIfAbsent(open.path(), open.document()));
        return documents;
    }

    static Optional<SceneDocument> document(Path file) {
        Map<Path, SceneDocument> documents = all();
        return documents.containsKey(file) ? Optional.of(documents.get(file)) : Optional.empty();
    }
}
