package org.diorama.terrain.io.map;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.OverlayParameters;
import org.diorama.runtime.terrain.Template;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

/**
 * Paints up to four templates by the channels of an image.
 *
 * @param folder the one to which the image's path is relative
 * @param templates the terrain's, among which each channel chooses
 */
public record SplatImport(Path folder, List<Template> templates) implements Operation {
    public static final String ID = "import-splat-map";
    public static final Parameter<String> IMAGE = Parameter.file("image", "Image", OverlayParameters.IMAGES)
            .describedAs("It spans the terrain, unless its coordinates place it.");

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String label() {
        return "Import Splat Map";
    }

    @Override
    public String description() {
        return "Gives each template the share that its channel holds. The others divide the rest.";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(IMAGE, channel(0), channel(1), channel(2), channel(3));
    }

    private Parameter<Integer> channel(int index) {
        List<ParameterType.Option<Integer>> options =
                new ArrayList<>(List.of(new ParameterType.Option<>("none", "None", -1)));
        for (int i = 0; i < templates.size(); i++) {
            options.add(new ParameterType.Option<>(
                    String.valueOf(i), templates.get(i).name(), i));
        }
        String name = WeightImages.CHANNELS.get(index);
        return new Parameter<>(
                name.toLowerCase(Locale.ROOT),
                name,
                "The template that this channel paints.",
                "",
                new ParameterType.Choice<>(options),
                index < templates.size() ? index : -1);
    }

    @Override
    public TerrainSource apply(Worksite before, Values values, Progress progress) {
        int[] chosen =
                IntStream.range(0, 4).map(index -> values.get(channel(index))).toArray();
        return paint(before, folder, values, progress, (images, file) -> images.addSplatMap(file, chosen));
    }

    /** Adds the chosen image to those that are painted. */
    interface Adding {
        void add(WeightImages images, Path file) throws InputException;
    }

    static TerrainSource paint(Worksite before, Path folder, Values values, Progress progress, Adding adding) {
        if (values.get(IMAGE).isBlank()) {
            throw new IllegalArgumentException("Choose an image.");
        }
        try {
            WeightImages images = new WeightImages(before);
            adding.add(images, RelativePaths.find(folder, values.get(IMAGE)));
            return images.paint(progress);
        } catch (InputException e) {
            throw new IllegalArgumentException(e.fileName() + ": " + e.reason() + ".", e);
        }
    }
}
