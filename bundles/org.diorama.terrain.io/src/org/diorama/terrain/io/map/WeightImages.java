package org.diorama.terrain.io.map;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.diorama.assets.Pixels;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Texel;
import org.diorama.terrain.source.Painting;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/**
 * Paints templates by the channels of splat maps and masks. Each template that is named gets the very share that its
 * channel gives, and the templates that were there divide the rest. Shares that add up to more than all, or leave a
 * rest that no other template takes, are scaled to fit.
 */
public final class WeightImages {
    /** The names of a splat map's channels, in their order. */
    public static final List<String> CHANNELS = List.of("Red", "Green", "Blue", "Alpha");

    /** A template, and its share from 0 to 1 in terms of an image's four channels. */
    private record Weight(int template, ToDoubleFunction<float[]> share) {}

    private record Source(Pixels pixels, Matrix3x2d samplesToImage, List<Weight> weights) {}

    private final Worksite target;
    private final TerrainSource terrain;
    private final List<Source> sources = new ArrayList<>();
    /** Sentences for the user, about how the images were placed. */
    public final List<String> notes = new ArrayList<>();

    public WeightImages(Worksite target) {
        this.target = target;
        terrain = target.source();
    }

    /**
     * Adds a splat map. An alpha that is opaque everywhere is no weight, unless the other channels are empty.
     *
     * @param templates the index of the template for each channel, or a negative number to pass over it
     */
    public void addSplatMap(Path file, int... templates) throws InputException {
        GroundImage image = GroundImage.read(file, terrain.settings());
        byte[] rgba = image.pixels().rgba();
        boolean[] used = new boolean[CHANNELS.size()];
        boolean opaque = true;
        for (int i = 0; i < rgba.length; i++) {
            used[i % 4] |= rgba[i] != 0;
            opaque &= i % 4 < 3 || rgba[i] == -1;
        }
        boolean hasAlpha = !opaque || !(used[0] || used[1] || used[2]);
        List<Weight> weights = new ArrayList<>();
        for (int channel = 0; channel < (hasAlpha ? 4 : 3); channel++) {
            int index = channel;
            int count = terrain.settings().templates().size();
            if (templates[channel] >= count && used[channel]) {
                throw new InputException(
                        file,
                        "its " + CHANNELS.get(channel).toLowerCase(Locale.ROOT) + " channel is for template "
                                + (templates[channel] + 1) + ", and the terrain has " + count
                                + ". Add templates in the editor first");
            } else if (templates[channel] >= 0 && templates[channel] < count) {
                weights.add(new Weight(templates[channel], pixel -> pixel[index]));
            }
        }
        add(image, weights);
    }

    /** Adds a mask, which gives a template where it is white and opaque, or if it is inverted everywhere else. */
    public void addMask(Path file, int template, boolean inverted) throws InputException {
        add(GroundImage.read(file, terrain.settings()), List.of(new Weight(template, pixel -> {
            double white = (pixel[0] + pixel[1] + pixel[2]) / 3 * pixel[3];
            return inverted ? 1 - white : white;
        })));
    }

    private void add(GroundImage image, List<Weight> weights) {
        Pixels pixels = image.pixels();
        Matrix3x2d toImage = image.frame()
                .toImage()
                .scale(terrain.grid().scale().spacingX(), terrain.grid().scale().spacingZ());
        if (!image.placed()) {
            // The middles of the corner pixels lie on the corner samples, as in the splat maps that Diorama writes.
            toImage = new Matrix3x2d()
                    .translate(0.5 / pixels.width(), 0.5 / pixels.height())
                    .scale(1 - 1.0 / pixels.width(), 1 - 1.0 / pixels.height())
                    .mul(toImage);
        }
        sources.add(new Source(pixels, toImage, weights));
        if (!image.note().isEmpty() && !notes.contains(image.note())) {
            notes.add(image.note());
        }
    }

    /** Returns the terrain with all the images painted into its textures. */
    public TerrainSource paint(Progress progress) {
        return target.paint(
                seen -> Painting.edit(
                        seen,
                        progress,
                        (x, y, texel) -> texelAt(
                                terrain.grid().middleX(x), terrain.grid().middleY(y), texel)),
                progress);
    }

    private int texelAt(int x, int y, int texel) {
        float[] given = new float[Template.MAX_COUNT];
        float[] others = new float[Template.MAX_COUNT];
        Texel.addTo(others, texel, 1);
        float[] pixel = new float[4];
        for (Source source : sources) {
            Vector2d at = source.samplesToImage.transformPosition(new Vector2d(x, y));
            if (GroundImage.isInside(at)) {
                GroundImage.blend(source.pixels, at.x, at.y, pixel);
                for (Weight weight : source.weights) {
                    given[weight.template] += weight.share.applyAsDouble(pixel);
                    others[weight.template] = 0;
                }
            }
        }
        float rest = Math.max(0, 1 - sum(given));
        if (sum(others) == 0
                && sources.stream()
                        .flatMap(source -> source.weights.stream())
                        .noneMatch(weight -> weight.template == 0)) {
            others[0] = 1; // As with the eraser, the first template is what remains.
        }
        float perShare = sum(others) == 0 ? 0 : rest / sum(others);
        for (int i = 0; i < given.length; i++) {
            given[i] += others[i] * perShare;
        }
        return sum(given) == 0 ? texel : Texel.of(given);
    }

    private static float sum(float[] weights) {
        float sum = 0;
        for (float weight : weights) {
            sum += weight;
        }
        return sum;
    }
}
