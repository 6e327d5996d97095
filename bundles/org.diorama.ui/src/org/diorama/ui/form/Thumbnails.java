package org.diorama.ui.form;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.base.Rgb;
import org.diorama.base.SafeFiles;
import org.diorama.base.tick.Workers;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.Background;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.GraphicsException;
import org.diorama.render.ViewRenderer;
import org.diorama.render.frame.Take;
import org.diorama.render.frame.View;
import org.diorama.ui.Errors;
import org.diorama.ui.UiThread;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Widget;
import org.joml.Matrix4d;

/** Makes small square pictures of files, one at a time and off the UI thread, and keeps the latest. */
public final class Thumbnails {
    /** The side of those in forms, in pixels. */
    static final int SIZE = 48;

    private static final int MOST_CACHED_PIXELS = 8_000_000;
    private static final long MOST_BYTES = 64L << 20;
    private static final Rgb BACKDROP = Rgb.of(0x4b515a);
    private static final Executor THREAD = Workers.serial("Diorama thumbnails");
    private static final Thumbnails OF_FORMS = new Thumbnails(SIZE, Thumbnails::ofImageOrMesh);

    @FunctionalInterface
    public interface Painter {
        /**
         * Returns a picture of a file, if its kind has one.
         *
         * @param side the pixels that a drawn one should have
         * @param reads is to be told of every other file that the picture depends on
         */
        Optional<Pixels> paint(Path file, int side, Consumer<Path> reads) throws IOException, GraphicsException;
    }

    /** @param problem why the file cannot be read, or empty */
    public record Thumbnail(Optional<ImageData> picture, String problem) {}

    private record Kept(Thumbnail thumbnail, Map<Path, FileStamp> inputs) {}

    private final int size;
    private final Painter painter;
    /** Only the thread of the thumbnails uses this. The one that was longest not asked for comes first. */
    private final Map<Path, Kept> cache = new LinkedHashMap<>(16, 0.75f, true);

    /** @param size the side of the pictures, in pixels */
    public Thumbnails(int size, Painter painter) {
        this.size = size;
        this.painter = painter;
    }

    /** Hands a file's thumbnail to the UI thread. It is the same object for as long as its files are unchanged. */
    public CompletableFuture<Thumbnail> request(Path file) {
        return CompletableFuture.supplyAsync(() -> find(file), THREAD).thenApplyAsync(same -> same, UiThread.EXECUTOR);
    }

    /** Paints an image, or a mesh file that needs no other program. */
    public static Optional<Pixels> ofImageOrMesh(Path file, int side, Consumer<Path> reads)
            throws InputException, GraphicsException {
        if (!MeshFiles.EXTENSIONS.contains(SafeFiles.extension(file))) {
            return Optional.of(ImageFiles.read(file));
        } else if (MeshFiles.needsConverting(file)) {
            return Optional.empty();
        }
        MeshFiles.Loaded mesh = MeshFiles.load(file, Progress.NONE);
        mesh.files().forEach(reads);
        SceneGraph scene = SceneGraph.of(new MeshObject("mesh", new Matrix4d(), mesh.asset()));
        return Optional.of(draw(scene, side));
    }

    /** Draws all of a scene in front of a plain grey. */
    public static Pixels draw(SceneGraph scene, int side) throws GraphicsException {
        View view = View.of(scene, Viewpoint.framing(scene.bounds(), 1), 0, side, side);
        try (ViewRenderer renderer = new ViewRenderer()) {
            return renderer.render(view.withTake(Take.plain(Background.of(BACKDROP))))
                    .pixels();
        }
    }

    /**
     * Passes a file's thumbnail to the callback on the UI thread, unless the owner has been disposed or the file has no
     * picture.
     */
    static void load(Path folder, String path, Widget owner, Consumer<ImageData> show) {
        if (path.isBlank()) {
            return;
        }
        THREAD.execute(() -> {
            try {
                if (!owner.isDisposed()) {
                    OF_FORMS.find(RelativePaths.find(folder, path))
                            .picture
                            .ifPresent(picture -> UiThread.EXECUTOR.execute(() -> {
                                if (!owner.isDisposed()) {
                                    show.accept(picture);
                                }
                            }));
                }
            } catch (InputException reportedWhereTheFileIsUsed) {
                // The field then shows no picture.
            }
        });
    }

    static ImageData blank() {
        ImageData blank = new ImageData(SIZE, SIZE, 24, new PaletteData(0xff0000, 0xff00, 0xff));
        blank.alphaData = new byte[SIZE * SIZE];
        return blank;
    }

    /** A failure is not kept, since it may be for want of a file that nobody has named. */
    private Thumbnail find(Path file) {
        Kept kept = cache.get(file);
        if (kept != null && !FileStamp.anyChanged(kept.inputs)) {
            return kept.thumbnail;
        }
        Map<Path, FileStamp> inputs = new HashMap<>(Map.of(file, FileStamp.of(file)));
        try {
            Optional<Pixels> picture = inputs.get(file).size() > MOST_BYTES
                    ? Optional.empty()
                    : painter.paint(file, 2 * size, input -> inputs.computeIfAbsent(input, FileStamp::of));
            Thumbnail thumbnail = new Thumbnail(picture.map(this::shrunk), "");
            cache.put(file, new Kept(thumbnail, inputs));
            if (cache.size() > MOST_CACHED_PIXELS / (size * size)) {
                cache.remove(cache.keySet().iterator().next());
            }
            return thumbnail;
        } catch (GraphicsException withoutOpenGl) {
            return new Thumbnail(Optional.empty(), "");
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            return new Thumbnail(Optional.empty(), e instanceof InputException bad ? bad.reason() : Errors.explain(e));
        }
    }

    /** Scales the middle square of a picture down, taking the mean of 4 by 4 samples for each pixel. */
    private ImageData shrunk(Pixels pixels) {
        ImageData small = new ImageData(size, size, 24, new PaletteData(0xff0000, 0xff00, 0xff));
        long side = Math.min(pixels.width(), pixels.height());
        for (int pixel = 0; pixel < size * size; pixel++) {
            int redAndBlue = 0;
            int green = 0;
            for (int sample = 0; sample < 16; sample++) {
                long x = (pixels.width() - side) / 2 + (pixel % size * 4 + sample % 4) * side / (4 * size);
                long y = (pixels.height() - side) / 2 + (pixel / size * 4 + sample / 4) * side / (4 * size);
                int argb = pixels.argb((int) x, (int) y);
                redAndBlue += argb & 0xff00ff;
                green += argb & 0xff00;
            }
            small.setPixel(pixel % size, pixel / size, redAndBlue >> 4 & 0xff00ff | green >> 4 & 0xff00);
        }
        return small;
    }
}
