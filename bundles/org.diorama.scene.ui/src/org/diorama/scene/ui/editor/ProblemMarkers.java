package org.diorama.scene.ui.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.diorama.model.Scenes;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.ide.IGotoMarker;

/** Keeps an open scene's problems in the Problems view, where a double click selects the element. */
final class ProblemMarkers implements IGotoMarker {
    private final SceneDocument document;
    private final Supplier<Optional<IFile>> file;
    /** The element of a marker that was opened before the scene had been read. */
    private String pendingId = "";

    ProblemMarkers(SceneDocument document, Supplier<Optional<IFile>> file) {
        this.document = document;
        this.file = file;
        document.compilation().changed().add(this::follow);
    }

    /** Withdraws the open scene's problems, so that its file is checked like any closed one. */
    void clear() {
        SceneMarkers.withdraw(this);
    }

    @Override
    @NonNullByDefault({})
    public void gotoMarker(IMarker marker) {
        reveal(marker.getAttribute(SceneMarkers.ELEMENT, ""));
    }

    void reveal(String id) {
        pendingId = id;
        if (document.compiled() != CompiledScene.EMPTY) {
            selectPending();
        }
    }

    private void follow() {
        if (!pendingId.isEmpty()) {
            selectPending();
        }
        file.get()
                .ifPresent(open -> SceneMarkers.publish(
                        this,
                        open,
                        SceneMarkers.attributes(
                                document.scene(), document.compiled().problems())));
    }

    private void selectPending() {
        Scenes.find(document.scene(), pendingId).ifPresent(element -> document.select(List.of(element)));
        pendingId = "";
    }
}
