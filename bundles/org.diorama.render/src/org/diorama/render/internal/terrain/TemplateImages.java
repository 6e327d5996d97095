package org.diorama.render.internal.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.image.Resampler;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.runtime.shading.TemplateTexels;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.eclipse.jdt.annotation.Nullable;

/** The images of a terrain's templates, all of one size. Loading them is for a worker. */
public final class TemplateImages {
    private static final Pixels GREY = new Pixels(1, 1, new byte[] {-128, -128, -128, -1});
    private static final Pixels LEVEL = new Pixels(1, 1, new byte[] {-128, -128, -1, -1});

    /**
     * Identifies an image.
     *
     * @param version changes when the file does
     */
    private record Key(ImageSource source, boolean isNormal, FileStamp version) {}

    /**
     * An image, or its stand-in.
     *
     * @param warning empty where the image is the one asked for
     */
    private record Loaded(Pixels pixels, String warning) {}

    /** Each template's colour image at the common size, with its heights as alpha. */
    final List<Pixels> colours = new ArrayList<>();

    /** Each template's normal map at the common size, with its roughness map as blue. */
    final List<Pixels> normals = new ArrayList<>();

    /** The keys of each template's four images in turn, in the order of {@link Template#images}. */
    private final List<Key> keys;

    private final Map<Key, Loaded> loaded = new HashMap<>();

    private TemplateImages(List<Key> keys, Map<Key, Loaded> known) {
        this.keys = keys;
        for (Key key : keys) {
            loaded.computeIfAbsent(key, absent -> known.containsKey(key) ? known.get(key) : load(key));
        }
        int side = loaded.values().stream()
                .mapToInt(image -> sideFor(image.pixels))
                .reduce(0, Math::max);
        Map<Pixels, Pixels> resized = new HashMap<>();
        for (int first = 0; first < keys.size(); first += 4) {
            List<Pixels> own = keys.subList(first, first + 4).stream()
                    .map(key -> resized.computeIfAbsent(
                            loaded.get(key).pixels, pixels -> Resampler.square(pixels, side, true)))
                    .toList();
            boolean hasHeights = !keys.get(first + 2).source.equals(ImageSource.NONE);
            colours.add(new Pixels(
                    side,
                    side,
                    TemplateTexels.colours(
                            own.get(0).rgba(), own.get(hasHeights ? 2 : 0).rgba(), hasHeights)));
            normals.add(new Pixels(
                    side,
                    side,
                    TemplateTexels.normals(own.get(1).rgba(), own.get(3).rgba())));
        }
    }

    /**
     * Loads the templates' images, or returns the previous ones themselves if the templates name the same ones and no
     * file has changed.
     */
    public static TemplateImages of(List<Template> templates, @Nullable TemplateImages previous) {
        List<Key> keys = new ArrayList<>();
        for (Template template : templates) {
            for (ImageSource image : template.images()) {
                keys.add(new Key(image, keys.size() % 4 == 1, version(image)));
            }
        }
        if (previous == null) {
            return new TemplateImages(keys, Map.of());
        }
        return previous.keys.equals(keys) ? previous : new TemplateImages(keys, previous.loaded);
    }

    public List<String> warnings() {
        return keys.stream()
                .map(key -> loaded.get(key).warning)
                .filter(warning -> !warning.isEmpty())
                .toList();
    }

    private static FileStamp version(ImageSource source) {
        return source instanceof ImageSource.File file ? FileStamp.of(file.path()) : FileStamp.MISSING;
    }

    private static Loaded load(Key key) {
        Pixels standIn = key.isNormal ? LEVEL : GREY;
        if (key.source instanceof ImageSource.File file) {
            try {
                Pixels pixels = ImageFiles.read(file.path());
                return new Loaded(Resampler.square(pixels, sideFor(pixels), true), "");
            } catch (InputException e) {
                return new Loaded(standIn, e.getMessage());
            }
        } else if (key.source instanceof ImageSource.BuiltIn builtIn) {
            return Arrays.stream(GeneratedTexture.values())
                    .filter(texture -> texture.name().equalsIgnoreCase(builtIn.name()))
                    .findFirst()
                    .map(texture -> new Loaded(key.isNormal ? texture.normals() : texture.colour(), ""))
                    .orElse(new Loaded(standIn, "There is no built-in texture named " + builtIn.name()));
        }
        return new Loaded(key.isNormal ? LEVEL : Pixels.WHITE, "");
    }

    private static int sideFor(Pixels pixels) {
        return TemplateTexels.sideFor(pixels.width(), pixels.height());
    }
}
