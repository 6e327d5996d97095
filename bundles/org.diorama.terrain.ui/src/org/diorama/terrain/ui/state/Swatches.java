package org.diorama.terrain.ui.state;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.diorama.assets.Pixels;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Rgb;
import org.diorama.base.tick.Workers;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.terrain.io.map.TemplateTextures;
import org.diorama.ui.UiThread;

/** Small copies of the templates' colour images, read in the background. */
public final class Swatches {
    public static final int SIZE = 48;

    private static final Swatch WHITE = Swatch.plain(0xffffff);
    private static final Swatch UNKNOWN = Swatch.plain(0x909090);

    /**
     * A small copy of an image, with its mean colour.
     *
     * @param pixels {@link #SIZE} rows of 0xRRGGBB
     */
    public record Swatch(int[] pixels, Rgb mean) {
        static Swatch plain(int rgb) {
            int[] pixels = new int[SIZE * SIZE];
            Arrays.fill(pixels, rgb);
            return new Swatch(pixels, Rgb.of(rgb));
        }
    }

    private final Map<ImageSource, Swatch> loaded = new HashMap<>(Map.of(ImageSource.NONE, WHITE));
    private final Map<ImageSource, FileStamp> stamps = new ConcurrentHashMap<>();
    private final Runnable changed;

    Swatches(Runnable changed) {
        this.changed = changed;
    }

    /** Returns the untinted image, which is grey until it has been read, and if it cannot be. */
    public Swatch of(Template template) {
        return loaded.computeIfAbsent(template.colour(), source -> {
            Workers.BACKGROUND.execute(() -> readIfChanged(source));
            return UNKNOWN;
        });
    }

    /** Reads the images again whose files have changed, appeared or gone. */
    public void checkFiles() {
        for (ImageSource source : loaded.keySet()) {
            if (source instanceof ImageSource.File) {
                Workers.BACKGROUND.execute(() -> readIfChanged(source));
            }
        }
    }

    private void readIfChanged(ImageSource source) {
        FileStamp stamp = source instanceof ImageSource.File file ? FileStamp.of(file.path()) : FileStamp.MISSING;
        if (!stamp.equals(stamps.put(source, stamp))) {
            Swatch swatch = load(source);
            UiThread.EXECUTOR.execute(() -> {
                if (stamp.equals(stamps.get(source))) {
                    loaded.put(source, swatch);
                    changed.run();
                }
            });
        }
    }

    /** Returns the colour that the template has from afar. */
    public Rgb colour(Template template) {
        return tinted(of(template).mean(), template.tint());
    }

    public static Rgb tinted(Rgb colour, Rgb tint) {
        return new Rgb(
                colour.red() * tint.red() / 255,
                colour.green() * tint.green() / 255,
                colour.blue() * tint.blue() / 255);
    }

    private static Swatch load(ImageSource source) {
        try {
            return TemplateTextures.read(source, false).map(Swatches::shrink).orElse(WHITE);
        } catch (InputException namedByTheViewer) {
            return UNKNOWN;
        }
    }

    private static Swatch shrink(Pixels image) {
        int[] pixels = new int[SIZE * SIZE];
        Arrays.setAll(pixels, i -> mean(image, i % SIZE, i / SIZE, SIZE, 3));
        return new Swatch(pixels, Rgb.of(mean(image, 0, 0, 1, SIZE)));
    }

    /** Divides the image into cells by cells parts, and returns the mean of taps by taps pixels in one of them. */
    private static int mean(Pixels image, int column, int row, int cells, int taps) {
        int red = 0;
        int green = 0;
        int blue = 0;
        int count = taps * taps;
        for (int i = 0; i < count; i++) {
            Rgb pixel = Rgb.of(image.argb(
                    (column * taps + i % taps) * image.width() / (cells * taps),
                    (row * taps + i / taps) * image.height() / (cells * taps)));
            red += pixel.red();
            green += pixel.green();
            blue += pixel.blue();
        }
        return red / count << 16 | green / count << 8 | blue / count;
    }
}
