package org.diorama.scene.ui.document;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.diorama.assets.light.FieldShape;
import org.diorama.base.Progress;
import org.diorama.graph.SceneGraph;
import org.diorama.scene.light.FieldBakes;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.eclipse.jdt.annotation.Nullable;

/** Bakes, by itself, the distance fields that a scene's shadows lack. Shadow maps stand in meanwhile. */
final class FieldQueue {
    private final Compilation compilation;
    private final Supplier<Path> sceneFile;
    /**
     * The shapes that the last bake was for. They are not tried again, so a cancelled bake stays so until a mesh
     * changes.
     */
    private List<FieldShape> tried = List.of();

    private boolean running;
    private volatile boolean abandoned;

    FieldQueue(Compilation compilation, Supplier<Path> sceneFile) {
        this.compilation = compilation;
        this.sceneFile = sceneFile;
        compilation.changed().add(this::advance);
    }

    void cancel() {
        abandoned = true;
    }

    private void advance() {
        SceneGraph scene = compilation.result().runtime();
        List<FieldShape> missing = FieldBakes.missing(scene);
        if (missing.isEmpty()) {
            tried = missing;
            cancel();
        } else if (!running && !tried.containsAll(missing)) {
            tried = missing;
            running = true;
            abandoned = false;
            Path file = sceneFile.get().toAbsolutePath().normalize();
            Jobs.track(
                    "Baking distance fields",
                    shown -> FieldBakes.bake(scene, file, UiThread.ticker(), UiThread.EXECUTOR, stoppable(shown))
                            .whenComplete((nothing, failure) -> UiThread.EXECUTOR.execute(() -> finished(failure))));
        }
    }

    private void finished(@Nullable Throwable failure) {
        running = false;
        if (failure != null && !(failure.getCause() instanceof CancellationException)) {
            Errors.show("Cannot bake distance fields", failure);
        }
        compilation.request();
    }

    private Progress stoppable(Progress shown) {
        return new Progress() {
            @Override
            public void report(double fraction) {
                shown.report(fraction);
            }

            @Override
            public boolean isCancelled() {
                return abandoned || shown.isCancelled();
            }
        };
    }
}
