package org.diorama.scene.ui.editor;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.scene.ui.document.Remembered;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Deferred;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;

/** Has the Outline open the nodes that were open when the scene was last worked on. */
final class OpenRows {
    private final SceneDocument document;
    private final TreeViewer tree;
    private final Deferred saving;
    private boolean isRestored;

    OpenRows(SceneDocument document, TreeViewer tree) {
        this.document = document;
        this.tree = tree;
        saving = new Deferred(tree.getTree(), this::save);
        tree.getTree().addListener(SWT.Expand, event -> saving.request());
        tree.getTree().addListener(SWT.Collapse, event -> saving.request());
        // Selecting something opens the rows above it.
        document.selectionChanged().add(tree.getTree(), saving::request);
    }

    /** Opens the rows at the first call for which the scene has been read. */
    void restore() {
        if (!isRestored && document.isLoaded()) {
            isRestored = true;
            Remembered.OPEN_OUTLINE_ROWS.load(document.file()).stream()
                    .flatMap(id -> Scenes.find(document.scene(), id).stream())
                    .forEach(element -> tree.setExpandedState(element, true));
        }
    }

    private void save() {
        if (isRestored) {
            Set<String> ids = Stream.of(tree.getVisibleExpandedElements())
                    .flatMap(row -> row instanceof Element element ? Stream.of(element.getId()) : Stream.empty())
                    .collect(Collectors.toSet());
            Remembered.OPEN_OUTLINE_ROWS.save(document.file(), ids);
        }
    }
}
