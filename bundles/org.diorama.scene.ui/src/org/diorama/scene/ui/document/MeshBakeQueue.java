package org.diorama.scene.ui.document;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.diorama.graph.SceneGraph;
import org.diorama.scene.mesh.MeshBakes;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;

/**
 * Bakes, by itself, the levels of detail or the distance fields that a scene lacks. The scene shows without them
 * meanwhile.
 */
final class MeshBakeQueue {
    private final MeshBakes<?, ?> kind;
    private final Compilation compilation;
    private final Supplier<Path> sceneFile;

    /**
     * The shapes that the last bake was for. They are not tried again, so a cancelled bake stays so until a mesh
     * changes.
     */
    private List<?> tried = List.of();

    private CompletableFuture<?> baking = CompletableFuture.completedFuture(null);

    MeshBakeQueue(MeshBakes<?, ?> kind, Compilation compilation, Supplier<Path> sceneFile) {
        this.kind = kind;
        this.compilation = compilation;
        this.sceneFile = sceneFile;
        compilation.changed().add(this::advance);
    }

    void cancel() {
        baking.cancel(false);
    }

    private void advance() {
        SceneGraph scene = compilation.result().runtime();
        List<?> missing = kind.missing(scene);
        if (missing.isEmpty()) {
            tried = missing;
            cancel();
        } else if (baking.isDone() && !tried.containsAll(missing)) {
            tried = missing;
            baking = Jobs.track(
                    "Baking " + kind.label(),
                    progress -> kind.bake(scene, sceneFile.get(), UiThread.ticker(), UiThread.EXECUTOR, progress));
            baking.whenComplete((nothing, failure) -> compilation.bakeEnded("Cannot bake " + kind.label(), failure));
        }
    }
}
