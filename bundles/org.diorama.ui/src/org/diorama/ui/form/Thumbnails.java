package org.diorama.ui.form;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.base.tick.Workers;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.GraphicsException;
import org.diorama.render.Snapshots;
import org.diorama.ui.UiThread;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Widget;
import org.joml.Matrix4d;

/** Makes small square pictures of images and meshes, one at a time and off the UI thread. */
final class Thumbnails {
    static final int SIZE = 48;

    private static final int MOST_CACHED = 500;
    private static final long MOST_BYTES = 64L << 20;
    private static final Map<List<Object>, ImageData> CACHE = new LinkedHashMap<>();
    private static final Executor THREAD = Workers.serial("Diorama thumbnails");

    private Thumbnails() {}

    /**
     * Passes a file's thumbnail to the callback on the UI thread, unless the owner has been disposed or the file has no
     * picture.
     */
    static void load(Path folder, String path, Widget owner, Consumer<ImageData> show) {
        if (path.isBlank()) {
            return;
        }
        THREAD.execute(() -> {
            if (!owner.isDisposed()) {
                find(folder, path)
                        .ifPresent(picture -> UiThread.EXECUTOR.execute(() -> {
                            if (!owner.isDisposed()) {
                                show.accept(picture);
                            }
                        }));
            }
        });
    }

    static ImageData blank() {
        ImageData blank = new ImageData(SIZE, SIZE, 24, new PaletteData(0xff0000, 0xff00, 0xff));
        blank.alphaData = new byte[SIZE * SIZE];
        return blank;
    }

    private static Optional<ImageData> find(Path folder, String path) {
        try {
            Path file = RelativePaths.find(folder, path);
            List<Object> key = List.of(file, FileStamp.of(file));
            if (!CACHE.containsKey(key) && Files.size(file) <= MOST_BYTES) {
                boolean isMesh =
                        MeshFiles.EXTENSIONS.contains(SafeFiles.extension(file)) && !MeshFiles.needsConverting(file);
                CACHE.put(key, shrunk(isMesh ? render(file) : ImageFiles.read(file)));
            }
            if (CACHE.size() > MOST_CACHED) {
                CACHE.remove(CACHE.keySet().iterator().next());
            }
            return CACHE.containsKey(key) ? Optional.of(CACHE.get(key)) : Optional.empty();
        } catch (IOException | GraphicsException reportedWhereTheFileIsUsed) {
            return Optional.empty();
        }
    }

    private static Pixels render(Path mesh) throws InputException, GraphicsException {
        SceneGraph scene = SceneGraph.of(new MeshObject(
                "mesh", new Matrix4d(), MeshFiles.load(mesh, Progress.NONE).asset()));
        return Snapshots.render(scene, Viewpoint.framing(scene.bounds(), 1), 0, 2 * SIZE, 2 * SIZE);
    }

    /** Scales the middle square of a picture down, taking the mean of 4 by 4 samples for each pixel. */
    private static ImageData shrunk(Pixels pixels) {
        ImageData small = new ImageData(SIZE, SIZE, 24, new PaletteData(0xff0000, 0xff00, 0xff));
        long side = Math.min(pixels.width(), pixels.height());
        for (int pixel = 0; pixel < SIZE * SIZE; pixel++) {
            int redAndBlue = 0;
            int green = 0;
            for (int sample = 0; sample < 16; sample++) {
                long x = (pixels.width() - side) / 2 + (pixel % SIZE * 4 + sample % 4) * side / (4 * SIZE);
                long y = (pixels.height() - side) / 2 + (pixel / SIZE * 4 + sample / 4) * side / (4 * SIZE);
                int argb = pixels.argb((int) x, (int) y);
                redAndBlue += argb & 0xff00ff;
                green += argb & 0xff00;
            }
            small.setPixel(pixel % SIZE, pixel / SIZE, redAndBlue >> 4 & 0xff00ff | green >> 4 & 0xff00);
        }
        return small;
    }
}
