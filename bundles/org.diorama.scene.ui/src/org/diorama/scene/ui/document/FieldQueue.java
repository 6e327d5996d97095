package org.diorama.scene.ui.document;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.diorama.assets.light.FieldShape;
import org.diorama.graph.SceneGraph;
import org.diorama.scene.light.FieldBakes;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;

/** Bakes, by itself, the distance fields that a scene's shadows lack. Shadow maps stand in meanwhile. */
final class FieldQueue {
    private final Compilation compilation;
    private final Supplier<Path> sceneFile;
    /**
     * The shapes that the last bake was for. They are not tried again, so a cancelled bake stays so until a mesh
     * changes.
     */
    private List<FieldShape> tried = List.of();

    private CompletableFuture<?> baking = CompletableFuture.completedFuture(null);

    FieldQueue(Compilation compilation, Supplier<Path> sceneFile) {
        this.compilation = compilation;
        this.sceneFile = sceneFile;
        compilation.changed().add(this::advance);
    }

    void cancel() {
        baking.cancel(false);
    }

    private void advance() {
        SceneGraph scene = compilation.result().runtime();
        List<FieldShape> missing = FieldBakes.missing(scene);
        if (missing.isEmpty()) {
            tried = missing;
            cancel();
        } else if (baking.isDone() && !tried.containsAll(missing)) {
            tried = missing;
            baking = Jobs.track(
                    "Baking distance fields",
                    progress ->
                            FieldBakes.bake(scene, sceneFile.get(), UiThread.ticker(), UiThread.EXECUTOR, progress));
            baking.whenComplete((nothing, failure) -> compilation.bakeEnded("Cannot bake distance fields", failure));
        }
    }
}
