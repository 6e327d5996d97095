package org.diorama.scene.ui.assets;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.diorama.ui.form.Thumbnails;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.widgets.Control;

/** The thumbnails of the assets in sight. It asks for one at a time, so what has scrolled away is never made. */
final class TilePictures {
    /** The side of a picture, in points. */
    static final int SIDE = 72;

    /** By the zoom of the screen. They outlast the view. */
    private static final Map<Integer, Thumbnails> MAKERS = new HashMap<>();

    private record Shown(Thumbnails.Thumbnail thumbnail, Optional<Image> image) {}

    private final Control canvas;
    private final Map<Path, Shown> shown = new HashMap<>();
    /** The files whose thumbnails are known to be up to date. */
    private final Set<Path> checked = new HashSet<>();

    private List<Path> wanted = List.of();
    private boolean isAsking;

    TilePictures(Control canvas) {
        this.canvas = canvas;
        canvas.addDisposeListener(event -> want(List.of()));
    }

    /** Says which files are in sight, and lets go of the others. */
    void want(List<Path> files) {
        wanted = files;
        Set<Path> kept = new HashSet<>(files);
        checked.retainAll(kept);
        List.copyOf(shown.keySet()).stream()
                .filter(file -> !kept.contains(file))
                .forEach(file -> shown.remove(file).image.ifPresent(Image::dispose));
        ask();
    }

    /** Looks whether the files behind the pictures have changed. */
    void recheck() {
        checked.clear();
        ask();
    }

    Optional<Image> image(Path file) {
        return Optional.ofNullable(shown.get(file)).flatMap(Shown::image);
    }

    /** Returns why a file cannot be read, or an empty text. */
    String problem(Path file) {
        return shown.containsKey(file) ? shown.get(file).thumbnail.problem() : "";
    }

    private void ask() {
        Optional<Path> next =
                wanted.stream().filter(file -> !checked.contains(file)).findFirst();
        if (isAsking || next.isEmpty() || !canvas.isVisible()) {
            return;
        }
        Path file = next.get();
        isAsking = true;
        checked.add(file);
        MAKERS.computeIfAbsent(
                        canvas.getMonitor().getZoom(), zoom -> new Thumbnails(SIDE * zoom / 100, AssetPainter::paint))
                .request(file)
                .thenAccept(thumbnail -> {
                    isAsking = false;
                    if (wanted.contains(file)) {
                        show(file, thumbnail);
                    }
                    ask();
                });
    }

    private void show(Path file, Thumbnails.Thumbnail thumbnail) {
        Shown old = shown.get(file);
        if (old == null || !old.thumbnail.equals(thumbnail)) {
            if (old != null) {
                old.image.ifPresent(Image::dispose);
            }
            shown.put(file, new Shown(thumbnail, thumbnail.picture().map(this::imageOf)));
            canvas.redraw();
        }
    }

    private Image imageOf(ImageData picture) {
        ImageDataProvider scaled = zoom -> picture.scaledTo(SIDE * zoom / 100, SIDE * zoom / 100);
        return new Image(canvas.getDisplay(), scaled);
    }
}
