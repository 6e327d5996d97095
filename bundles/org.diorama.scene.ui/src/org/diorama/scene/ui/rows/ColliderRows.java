package org.diorama.scene.ui.rows;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.diorama.base.tick.Workers;
import org.diorama.graph.Colliders;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.model.scene.ColliderKind;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Deferred;
import org.diorama.ui.UiThread;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.swt.widgets.Label;

/** Says in Properties which collider Automatic has chosen. */
public final class ColliderRows {
    private ColliderRows() {}

    public static void addAfter(EStructuralFeature feature, FormRows rows) {
        SceneDocument document = rows.document();
        if (feature == ScenePackage.Literals.COLLIDING__COLLIDER
                && document.selection().size() == 1
                && document.selection().get(0) instanceof Node node
                && node.eGet(feature) == ColliderKind.AUTOMATIC) {
            rows.add("automatic collider", form -> {
                Label note = form.addNote(" ");
                Deferred finding =
                        new Deferred(note, () -> find(document.compiled().runtime(), node.getId(), note));
                document.compilation().changed().add(note, finding::request);
                finding.request();
            });
        }
    }

    /** Fitting a collider to a new mesh is too slow for the UI thread. */
    private static void find(SceneGraph scene, String id, Label note) {
        note.setData(scene);
        CompletableFuture.supplyAsync(() -> scene.node(id).map(ColliderRows::describe), Workers.INTERACTIVE)
                .thenAcceptAsync(
                        found -> {
                            if (!note.isDisposed() && note.getData() == scene) {
                                note.setText(found.orElse(" "));
                            }
                        },
                        UiThread.EXECUTOR);
    }

    static String describe(SceneNode node) {
        String shapes = Colliders.shapesIfShown(node).stream()
                .flatMap(List::stream)
                .map(placed -> placed.shape().getClass().getSimpleName())
                .distinct()
                .sorted()
                .collect(Collectors.joining(", "));
        return "Automatic chose: " + (shapes.isEmpty() ? "None" : shapes);
    }
}
