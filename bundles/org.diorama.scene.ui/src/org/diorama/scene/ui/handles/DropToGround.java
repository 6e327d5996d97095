package org.diorama.scene.ui.handles;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.diorama.base.tick.Workers;
import org.diorama.model.scene.Node;
import org.diorama.scene.edit.GroundDrop;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Errors;
import org.diorama.ui.UiThread;

/** Runs a {@link GroundDrop} for an editor. */
final class DropToGround {
    private DropToGround() {}

    /** Waits for the compiled scene, searches on a worker, and then edits unless the scene has changed meanwhile. */
    static void run(SceneDocument document, List<Node> nodes) {
        if (!document.compilation().isCurrent()) {
            document.compilation().changed().add(new Runnable() {
                @Override
                public void run() {
                    document.compilation().changed().remove(this);
                    DropToGround.run(document, nodes);
                }
            });
            return;
        }
        GroundDrop drop = new GroundDrop(
                document.compiled().runtime(),
                document.keys(),
                nodes,
                document.playback().time());
        long state = document.history().state();
        CompletableFuture.supplyAsync(drop::search, Workers.INTERACTIVE)
                .whenCompleteAsync(
                        (edit, failure) -> {
                            if (failure != null) {
                                Errors.show("Cannot drop the selection", failure);
                            } else if (document.history().state() == state) {
                                document.edit("Drop to the Ground", edit);
                            }
                        },
                        UiThread.EXECUTOR);
    }
}
