package org.diorama.terrain.ui.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.Engine;
import org.diorama.terrain.io.ExportFormat;
import org.diorama.terrain.io.WriteOptions;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.SampleType;

/** The export wizard's options. */
final class ExportParameters {
    static final Parameter<ExportFormat> FORMAT = Parameter.choice("format", "Format", ExportFormat.PNG);

    private static final Parameter<Engine> ENGINE = Parameter.choice("engine", "For", Engine.ANY)
            .describedAs("Resamples to a size that the engine takes, in its row order.");
    private static final Parameter<SampleType> TYPE = Parameter.choice("type", "Samples", SampleType.U16LE);
    private static final Parameter<Double> ERROR = Parameter.number("error", "Largest error", 0.1, 0, 1e6)
            .in("m")
            .describedAs("How far the mesh may lie above or below the ground.");
    private static final Parameter<Integer> TEXTURE_SIZE = Parameter.whole(
                    "textureSize", "Texture size", 2048, 1, WriteOptions.LARGEST_TEXTURE)
            .in("px");

    private static final Parameter<Boolean> KEEPS_VOIDS = Parameter.toggle("keepsVoids", "Keep voids", true)
            .describedAs(
                    "Marks the samples that were imported as voids. Otherwise they get the heights that fill them.");

    private ExportParameters() {}

    /** Returns the options that apply to the chosen format. */
    static List<Parameter<?>> applying(Values values) {
        ExportFormat format = values.get(FORMAT);
        List<Parameter<?>> parameters = new ArrayList<>(List.of(FORMAT));
        parameters.addAll(format.suitsEngines() ? List.of(ENGINE) : List.of());
        parameters.addAll(choosesType(values) ? List.of(TYPE) : List.of());
        parameters.addAll(hasRange(values) ? RangeParameters.BOTH : List.of());
        parameters.addAll(format == ExportFormat.GLB ? List.of(ERROR, TEXTURE_SIZE) : List.of());
        parameters.addAll(format.marksVoids() ? List.of(KEEPS_VOIDS) : List.of());
        return parameters;
    }

    private static boolean choosesType(Values values) {
        return values.get(FORMAT) == ExportFormat.RAW && values.get(ENGINE) == Engine.ANY;
    }

    private static SampleType type(Values values) {
        return choosesType(values) ? values.get(TYPE) : SampleType.U16LE;
    }

    private static boolean hasRange(Values values) {
        return List.of(ExportFormat.PNG, ExportFormat.RAW).contains(values.get(FORMAT))
                && !type(values).isFloat();
    }

    static String extension(Values values) {
        if (values.get(FORMAT) != ExportFormat.RAW) {
            return values.get(FORMAT).extension();
        }
        return values.get(ENGINE) == Engine.UNITY
                ? "raw"
                : "r" + Byte.SIZE * type(values).bytes();
    }

    /** Makes heights raw when the user chooses an engine that takes no PNG, and drops the engine when PNG is chosen. */
    static Values reconciled(Values values, ExportFormat formatBefore) {
        ExportFormat format = values.get(FORMAT);
        if (format != ExportFormat.PNG || values.get(ENGINE).objectionTo(format).isEmpty()) {
            return values;
        }
        return format == formatBefore ? values.with(FORMAT, ExportFormat.RAW) : values.with(ENGINE, Engine.ANY);
    }

    /** Changes the format if the file's extension names another. */
    static Values following(Path file, Values values) {
        ExportFormat named = ExportFormat.of(file).orElse(values.get(FORMAT));
        Values followed =
                named.extension().equals(values.get(FORMAT).extension()) ? values : values.with(FORMAT, named);
        List<SampleType> allowed = SampleType.allowedIn(file);
        return allowed.stream().anyMatch(type -> type.bytes() == type(followed).bytes())
                ? followed
                : followed.with(ENGINE, Engine.ANY).with(TYPE, allowed.get(0));
    }

    /** Sets the range, the error and the texture size to what suits the terrain. */
    static Values suitedTo(Terrain terrain, Values values) {
        WriteOptions defaults = WriteOptions.defaultsFor(terrain);
        return RangeParameters.with(
                        values,
                        HeightRange.around(
                                terrain.bounds().minY(), terrain.bounds().maxY()))
                .with(ERROR, defaults.meshError())
                .with(TEXTURE_SIZE, defaults.textureSize());
    }

    /** Returns the options for the export. Throws an {@link IllegalArgumentException} if the range is empty. */
    static WriteOptions options(Values values) {
        HeightRange range = hasRange(values) ? RangeParameters.range(values) : null;
        return new WriteOptions(
                values.get(ENGINE),
                type(values),
                range,
                values.get(ERROR),
                values.get(TEXTURE_SIZE),
                values.get(KEEPS_VOIDS));
    }
}
