package org.diorama.scene.ui.editor;

import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Node;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.kind.NodeUi;
import org.diorama.scene.ui.kind.NodeUis;
import org.diorama.viewport.Viewport;

/** Moves the view to a node that has just been added, once it is compiled, if it could not be seen well otherwise. */
final class NewNodeFraming {
    private final SceneDocument document;
    private final Viewport viewer;
    private Optional<Node> pending = Optional.empty();
    private boolean isFirstObject;

    NewNodeFraming(SceneDocument document, Viewport viewer) {
        this.document = document;
        this.viewer = viewer;
        document.compilation().changed().add(viewer.getControl(), () -> {
            if (document.compilation().isCurrent()) {
                pending.ifPresent(this::frameIfNeeded);
                pending = Optional.empty();
            }
        });
    }

    void added(Node node) {
        pending = Optional.of(node);
        isFirstObject = document.compiled().runtime().objects().isEmpty();
    }

    private void frameIfNeeded(Node node) {
        NodeUi.Framing framing = NodeUis.of(node).framingWhenAdded();
        document.compiled().runtime().find(node.getId()).ifPresent(object -> {
            Bounds bounds = object.bounds();
            double size = bounds.size().length();
            double distance = bounds.centre().distance(viewer.perspective().position());
            boolean surroundsTheView = node instanceof Animator && size > 2 * distance;
            if (isFirstObject || surroundsTheView || size < framing.smallestAngle() * distance) {
                viewer.frame(bounds.grown(framing.margin() * size));
            }
        });
    }
}
