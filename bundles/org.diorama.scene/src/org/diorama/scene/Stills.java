package org.diorama.scene;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleFunction;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.GraphicsException;
import org.diorama.render.ViewRenderer;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;
import org.diorama.scene.light.ShadowBakes;
import org.diorama.scene.mesh.MeshBakes;

/** Renders pictures of one scene, with no display. */
public final class Stills implements AutoCloseable {
    private static final int MILLIS_BETWEEN_CHECKS = 50;

    private final ViewRenderer renderer = new ViewRenderer();
    private final SceneGraph scene;
    private final DoubleFunction<Viewpoint> camera;
    private final int width;
    private final int height;

    /**
     * Bakes the terrain shadows, levels of detail and distance fields that are missing first.
     *
     * @param camera gives the viewpoint at a time
     */
    public Stills(SceneGraph scene, DoubleFunction<Viewpoint> camera, int width, int height, Progress progress) {
        this.scene = MeshBakes.FIELDS.completed(
                MeshBakes.LEVELS.completed(ShadowBakes.completed(scene, progress), progress), progress);
        this.camera = camera;
        this.width = width;
        this.height = height;
    }

    /** Returns the scene's first camera as its keys move it, or else a still view of everything. */
    public static DoubleFunction<Viewpoint> defaultCamera(SceneGraph scene, double aspect) {
        if (!scene.cameras().isEmpty()) {
            return through(scene, 0);
        }
        Bounds bounds = scene.at(0).bounds();
        boolean moves = scene.nodes().stream().anyMatch(scene::isMoved);
        for (int i = 1; i <= 32 && moves; i++) {
            bounds = bounds.union(scene.at(scene.keysEnd() * i / 32).bounds());
        }
        Viewpoint all = Viewpoint.framing(bounds, aspect);
        return time -> all;
    }

    /** Returns the viewpoint of one of the scene's cameras over time. */
    public static DoubleFunction<Viewpoint> through(SceneGraph scene, int camera) {
        return time -> scene.at(time).cameras().get(camera).viewpoint();
    }

    /** Starts on the picture of a time. */
    public CompletableFuture<Frame> request(double time) {
        return renderer.request(View.of(scene, camera.apply(time), time, width, height));
    }

    /** Waits for a picture, and gives it up when the work is cancelled. */
    public static Frame await(CompletableFuture<Frame> picture, Progress progress) throws GraphicsException {
        while (!progress.isCancelled()) {
            try {
                return picture.get(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillDrawing) {
                continue;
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

    /** Returns the renderer's warnings. */
    public List<String> write(double time, Path png) throws InputException, GraphicsException {
        Frame frame = await(request(time), Progress.NONE);
        ImageFiles.writePng(frame.pixels(), png);
        return frame.warnings();
    }

    @Override
    public void close() {
        renderer.close();
    }
}
