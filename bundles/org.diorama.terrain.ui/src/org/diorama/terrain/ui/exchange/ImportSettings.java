package org.diorama.terrain.ui.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.terrain.io.TerrainFormat;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.grid.CellUnit;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.HeightCoding;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.terrain.io.grid.Oversize;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.grid.SampleType;
import org.diorama.terrain.io.grid.Spacing;
import org.diorama.terrain.io.grid.Windows;

/**
 * A file or several tiles, and what the user has said about them.
 *
 * @param values holds only what was set or suggested; the file decides the rest
 */
record ImportSettings(List<Path> files, Values values) {
    private static final Parameter<String> SIZE = Parameter.text("size", "Size", "")
            .describedAs("Samples across and down, such as 513x257. Leave it empty for a square.");
    private static final Parameter<String> TYPE =
            choice("type", "Samples", "How each height is stored.", SampleType::toString, SampleType.values());
    private static final Parameter<String> UNIT = choice(
            "heights",
            "Heights are",
            "The unit of the samples.",
            HeightCoding::label,
            HeightCoding.METRES,
            HeightCoding.FEET);
    private static final Parameter<String> COLOURS = choice(
            "heights",
            "Colours are",
            "How the colours give heights.",
            HeightCoding::label,
            HeightCoding.TERRAIN_RGB,
            HeightCoding.TERRARIUM,
            HeightCoding.RED);
    private static final Parameter<String> CELLS =
            choice("cells", "Cells are", "The unit of the file's coordinates.", CellUnit::label, CellUnit.values());
    private static final Parameter<Boolean> SCALED = Parameter.toggle("scaled", "Height range", false)
            .describedAs("Maps the samples from black to white onto a range of heights.");
    private static final Parameter<Boolean> BOTTOM_FIRST = Parameter.toggle("bottomFirst", "Bottom row first", false)
            .describedAs("Swaps north and south. Unity's raw files need it.");
    /** These two are not shown. They tell what was filled in for the user from what the user has changed since. */
    private static final Parameter<String> DETECTED_SPACING = Parameter.text("detectedSpacing", "", "");

    private static final Parameter<String> SUGGESTED_FOR = Parameter.text("suggestedFor", "", "none");
    /** A suggested range makes the ground about this many times as wide as it is high. */
    private static final int WIDTH_PER_HEIGHT = 8;

    /** A terrain, and the settings that gave it, completed with what was detected or suggested. */
    record Reading(ImportSettings settings, ImportedTerrain imported) {
        /** Returns the parameters that apply to this file. */
        List<Parameter<?>> parameters() {
            List<Parameter<?>> parameters = new ArrayList<>(settings.layoutParameters());
            if (!settings.holdsGrid()) {
                return parameters;
            }
            ImportedTerrain.Source source = imported.source();
            parameters.addAll(source.coloured() ? List.of(COLOURS) : source.unitless() ? List.of() : List.of(UNIT));
            parameters.add(SCALED);
            parameters.addAll(settings.values.get(SCALED) ? RangeParameters.BOTH : List.of());
            parameters.addAll(source.lacksCellUnit() ? List.of(CELLS) : List.of());
            parameters.addAll(List.of(TerrainParameters.SPACING_X, TerrainParameters.SPACING_Z));
            parameters.addAll(source.unitless() ? List.of(BOTTOM_FIRST) : List.of());
            return parameters;
        }

        /** Returns what the user must still say, with the fields that say it. */
        Optional<String> question() {
            return imported.questions().stream().findFirst().map(open -> {
                String answer =
                        switch (open.topic()) {
                            case RANGE -> "Turn on \"Height range\", or choose a unit under \"Heights are\".";
                            case COLOURS -> "Say which under \"Colours are\".";
                            case CELLS -> "Choose a unit under \"Cells are\", or enter the spacing.";
                        };
                return Character.toUpperCase(open.doubt().charAt(0))
                        + open.doubt().substring(1) + ". " + answer;
            });
        }
    }

    /** Returns a choice whose value is the name of a constant, or empty to leave it to the file. */
    @SafeVarargs
    private static <E extends Enum<E>> Parameter<String> choice(
            String id, String label, String description, Function<E, String> labels, E... constants) {
        List<ParameterType.Option<String>> options = new ArrayList<>();
        options.add(new ParameterType.Option<>("detect", "Detect", ""));
        for (E constant : constants) {
            options.add(new ParameterType.Option<>(constant.name(), labels.apply(constant), constant.name()));
        }
        return new Parameter<>(id, label, description, "", new ParameterType.Choice<>(options), "");
    }

    /** Returns the first file, which gives the terrain its name. */
    Path file() {
        return files.get(0);
    }

    private boolean holdsGrid() {
        return TerrainFormat.inside(file()).filter(TerrainFormat::isGrid).isPresent();
    }

    /** Returns the parameters that apply even if the file cannot be read. */
    List<Parameter<?>> layoutParameters() {
        boolean raw =
                TerrainFormat.inside(file()).filter(TerrainFormat.RAW::equals).isPresent();
        List<Parameter<?>> parameters = new ArrayList<>(raw ? List.of(SIZE, TYPE) : List.of());
        parameters.addAll(
                WindowParameters.areFilled(values) && holdsGrid() ? WindowParameters.applying(values) : List.of());
        return parameters;
    }

    /** Reads the terrain. The first time that a raster is too large, it reads a window in its middle instead. */
    Reading read(Progress progress) throws InputException {
        ImportedTerrain imported;
        try {
            imported = TerrainImport.guess(files, options(), progress);
        } catch (InputException e) {
            GridSize whole = Oversize.behind(e).orElseThrow(() -> e);
            if (WindowParameters.areFilled(values)) {
                throw new InputException(
                        file(), e.reason().replaceFirst("A part can be cut .*", "Turn on \"Cut out a part\""));
            }
            Values cut = WindowParameters.with(values, Windows.suggested(whole)).with(WindowParameters.CUTS, true);
            return new ImportSettings(files, cut).read(progress);
        }
        Values completed = WindowParameters.areFilled(values)
                ? values
                : WindowParameters.with(
                        values, Windows.suggested(imported.source().whole()));
        if (!hasOwnSpacing()) {
            GridScale scale = imported.terrain().heights().scale();
            completed = completed
                    .with(TerrainParameters.SPACING_X, scale.spacingX())
                    .with(TerrainParameters.SPACING_Z, scale.spacingZ());
            completed = completed.with(DETECTED_SPACING, spacing(completed).toString());
        }
        if (!hasRangeSuggested()) {
            double height = imported.terrain().bounds().maxX() / WIDTH_PER_HEIGHT;
            double power = Math.pow(10, Math.floor(Math.log10(height)));
            completed = RangeParameters.with(completed, new HeightRange(0, Math.round(height / power) * power))
                    .with(SCALED, imported.source().needsRange())
                    .with(SUGGESTED_FOR, coding());
            if (imported.source().needsRange()) {
                return new ImportSettings(files, completed).read(progress);
            }
        }
        return new Reading(new ImportSettings(files, completed), imported);
    }

    private boolean hasOwnSpacing() {
        return !values.get(DETECTED_SPACING).isEmpty()
                && !values.get(DETECTED_SPACING).equals(spacing(values).toString());
    }

    private static Spacing spacing(Values values) {
        return new Spacing(values.get(TerrainParameters.SPACING_X), values.get(TerrainParameters.SPACING_Z));
    }

    /** A range that suited the red channel does not suit decoded metres, so each coding gets its own suggestion. */
    private boolean hasRangeSuggested() {
        return values.get(SUGGESTED_FOR).equals(coding());
    }

    /** Returns the chosen unit or colour coding. The two fields share an id, and only one of them is shown. */
    private String coding() {
        return values.texts().getOrDefault(UNIT.id(), "").replace("detect", "");
    }

    private ReadOptions options() throws InputException {
        try {
            return new ReadOptions(
                    values.get(SIZE).isBlank() ? null : GridSize.valueOf(values.get(SIZE)),
                    values.get(TYPE).isEmpty() ? null : SampleType.valueOf(values.get(TYPE)),
                    hasRangeSuggested() && values.get(SCALED) ? RangeParameters.range(values) : null,
                    hasOwnSpacing() ? spacing(values) : null,
                    values.get(BOTTOM_FIRST),
                    coding().isEmpty() ? null : HeightCoding.valueOf(coding()),
                    values.get(CELLS).isEmpty() ? null : CellUnit.valueOf(values.get(CELLS)),
                    false,
                    WindowParameters.window(values));
        } catch (IllegalArgumentException e) {
            throw InputException.of(file(), e);
        }
    }
}
