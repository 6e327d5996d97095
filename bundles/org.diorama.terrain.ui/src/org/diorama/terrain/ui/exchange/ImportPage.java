package org.diorama.terrain.ui.exchange;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.geo.Coordinates;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.ui.page.Thumbnail;
import org.diorama.ui.Jobs;
import org.diorama.ui.form.PathRow;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The import wizard's one page. It can finish before the preview has been read. */
@NonNullByDefault({})
final class ImportPage extends PreviewPage {
    private final String firstSource;
    private final ImportDestination destination;
    private Text source;
    private volatile ImportSettings.@Nullable Reading latest;

    ImportPage(String firstSource, ImportDestination destination) {
        super(
                "Import a Terrain",
                "Choose a height map, elevation data or an OmegaEngine map. Several tiles are joined.");
        this.firstSource = firstSource;
        this.destination = destination;
    }

    @Override
    void createSource(Composite grid) {
        source = addPathRow(grid, "&Source:", "B&rowse...", text -> {
            List<Path> chosen = browseForTerrains(SWT.MULTI);
            if (!chosen.isEmpty()) {
                text.setText(SourceList.format(chosen));
            }
        });
        source.setMessage("One file, or several tiles with semicolons between them");
        source.setText(firstSource);
        source.addListener(SWT.Modify, event -> {
            takeSource();
            changed();
        });
    }

    @Override
    void createDestination(Composite grid) {
        destination.createControls(grid, this::validate);
        takeSource();
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (visible) {
            source.setFocus();
        }
    }

    private void takeSource() {
        setOptions(
                Values.DEFAULTS,
                settings().map(ImportSettings::layoutParameters).orElse(List.of()));
        settings().ifPresent(settings -> destination.suggestNameFor(settings.file()));
    }

    /** Returns the settings, which are empty until the source has a known extension. */
    Optional<ImportSettings> settings() {
        return Optional.of(SourceList.parse(source.getText()))
                .filter(files -> !files.isEmpty())
                .map(files -> new ImportSettings(files, values()));
    }

    /**
     * Returns the terrain to import, with the layers that its file holds, or nothing if a question is open or the user
     * has not yet seen that only a part can be read. Any thread may call it.
     */
    Optional<Composition> readWithLayers(ImportSettings settings, Progress progress) throws IOException {
        if (settings.files().size() == 1 && TerrainImport.hasLayers(settings.file())) {
            latest = null; // The preview's copy has no layers, and would only take memory.
            return Optional.of(TerrainFile.readWithLayers(settings.file(), progress));
        }
        return Optional.of(read(settings, progress))
                .filter(reading -> reading.question().isEmpty())
                .filter(reading -> reading.settings()
                        .values()
                        .get(WindowParameters.CUTS)
                        .equals(settings.values().get(WindowParameters.CUTS)))
                .map(reading -> Composition.flattened(reading.imported().terrain()));
    }

    /** Reads the file, unless the preview has done so with these settings. */
    private ImportSettings.Reading read(ImportSettings settings, Progress progress) throws IOException {
        ImportSettings.Reading reading = latest;
        if (reading == null || !reading.settings().equals(settings)) {
            latest = null;
            reading = settings.read(progress);
            latest = reading;
        }
        return reading;
    }

    @Override
    Jobs.@Nullable Work<Preview> previewWork() {
        ImportSettings settings = settings().orElse(null);
        if (settings == null) {
            return null;
        }
        return progress -> {
            ImportSettings.Reading reading = read(settings, progress);
            return new Preview(
                    Thumbnail.relief(reading.imported().terrain(), 2 * PICTURE_SIZE),
                    describe(reading.imported(), reading.settings().values().get(WindowParameters.CUTS)),
                    () -> setOptions(reading.settings().values(), reading.parameters()));
        };
    }

    @Override
    boolean isPannable() {
        return values().get(WindowParameters.CUTS);
    }

    @Override
    void panned(double right, double down) {
        ImportSettings.Reading reading = latest;
        if (reading != null) {
            setOptions(
                    WindowParameters.moved(
                            values(), -right, -down, reading.imported().source().whole()),
                    reading.parameters());
            changed();
        }
    }

    private static String describe(ImportedTerrain imported, boolean cuts) {
        HeightField heights = imported.terrain().heights();
        Bounds ground = heights.bounds();
        List<String> lines = new ArrayList<>();
        lines.add(Numbers.count(heights.width()) + " by " + Numbers.count(heights.depth()) + " samples, "
                + Numbers.metres(ground.maxX()) + " by " + Numbers.metres(ground.maxZ()) + ".\nHeights from "
                + Numbers.rounded(imported.min(), 2) + " to " + Numbers.rounded(imported.max(), 2) + " m.");
        imported.terrain()
                .settings()
                .place()
                .map(Coordinates::new)
                .ifPresent(place -> lines.set(
                        0,
                        lines.get(0) + "\nIts middle is at "
                                + place.describe((heights.width() - 1) / 2.0, (heights.depth() - 1) / 2.0) + "."));
        GridSize whole = imported.source().whole();
        if (cuts) {
            lines.add(
                    0,
                    "This is a part of " + Numbers.count(whole.width()) + " by " + Numbers.count(whole.depth())
                            + " samples. Drag the picture to move it.");
        }
        lines.addAll(imported.notes());
        return String.join("\n\n", lines);
    }

    @Override
    void validate() {
        boolean known = settings().isPresent();
        if (known || !PathRow.typedIn(source).matches(".*\\.\\w{3,}")) {
            ImportSettings.Reading reading = latest;
            Optional<String> question = reading != null && settings().equals(Optional.of(reading.settings()))
                    ? reading.question()
                    : Optional.empty();
            showStatus(
                    known && question.isEmpty(),
                    known ? destination.problem() : null,
                    question.orElse(destination.warning()));
        } else {
            showStatus(false, null, "This extension names no terrain format.");
        }
    }
}
