package org.diorama.scene;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleFunction;
import org.diorama.assets.Pixels;
import org.diorama.base.Progress;
import org.diorama.graph.SceneGraph;
import org.diorama.render.GraphicsException;
import org.diorama.render.ViewRenderer;
import org.diorama.render.frame.DeepFrame;
import org.diorama.render.frame.View;
import org.diorama.scene.light.ShadowBakes;
import org.diorama.scene.mesh.MeshBakes;

/** Renders pictures of one scene, with no display. */
public final class Stills implements AutoCloseable {
    private static final int MILLIS_BETWEEN_CHECKS = 50;

    private final ViewRenderer renderer = new ViewRenderer();
    private final DoubleFunction<View> views;

    /** Bakes the terrain shadows, levels of detail and distance fields that are missing first. */
    public Stills(SceneGraph scene, Framing framing, Progress progress) {
        views = framing.views(MeshBakes.FIELDS.completed(
                MeshBakes.LEVELS.completed(ShadowBakes.completed(scene, progress), progress), progress));
    }

    /** Starts on the picture of a time. */
    public CompletableFuture<DeepFrame> request(double time, DeepFrame.Encoding encoding) {
        return renderer.requestDeep(views.apply(time), encoding);
    }

    /** Draws the picture of a time, and waits for it. */
    public Pixels pixels(double time) throws GraphicsException {
        return renderer.render(views.apply(time)).pixels();
    }

    /** Waits for a picture while it reports its samples, and gives it up when the work is cancelled. */
    public DeepFrame await(CompletableFuture<DeepFrame> picture, Progress progress) throws GraphicsException {
        while (!progress.isCancelled()) {
            try {
                return picture.get(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillDrawing) {
                progress.report(renderer.progress());
            } catch (ExecutionException e) {
                if (e.getCause() instanceof GraphicsException failure) {
                    throw failure;
                }
                throw new CompletionException(e.getCause());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            }
        }
        picture.cancel(false);
        throw new CancellationException();
    }

    @Override
    public void close() {
        renderer.close();
    }
}
