package org.diorama.terrain.ui.exchange;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.ExportFormat;
import org.diorama.terrain.io.TerrainExport;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.WriteOptions;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.ui.page.Thumbnail;
import org.diorama.ui.Jobs;
import org.diorama.ui.OpenTerrains;
import org.diorama.ui.form.PathRow;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The export wizard's one page. It finishes only once it has said what will be written. */
@NonNullByDefault({})
final class ExportPage extends PreviewPage {
    /**
     * An export that has been previewed and is ready to be written.
     *
     * @param replaces whether the named file exists already
     */
    record Prepared(Path source, Terrain terrain, TerrainExport export, boolean replaces) {}

    private final String firstSource;
    /** The terrains as their open editors show them, saved or not. */
    private final Map<Path, Terrain> open = OpenTerrains.snapshots();

    private Text source;
    private Text target;
    private ExportFormat shownFormat = ExportParameters.FORMAT.defaultValue();
    private @Nullable Prepared prepared;

    ExportPage(String firstSource) {
        super("Export a Terrain", "Choose a format and a file.");
        this.firstSource = firstSource;
    }

    @Override
    void createSource(Composite grid) {
        source = addPathRow(
                grid,
                "&Terrain:",
                "B&rowse...",
                text -> browseForTerrains(SWT.NONE).stream()
                        .findFirst()
                        .ifPresent(file -> text.setText(file.toString())));
        source.setText(firstSource);
        source.addListener(SWT.Modify, event -> suggestTarget());
    }

    @Override
    void createDestination(Composite grid) {
        target = addPathRow(
                grid,
                "Save &as:",
                "Br&owse...",
                text -> PathRow.chooseFile(text, SWT.SAVE).ifPresent(text::setText));
        setValues(Values.DEFAULTS);
        suggestTarget();
        target.addListener(SWT.Modify, event -> {
            PathRow.pathIn(target).ifPresent(file -> setValues(ExportParameters.following(file, values())));
            changed();
        });
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (visible) {
            (firstSource.isEmpty() ? source : target).setFocus();
        }
    }

    private void suggestTarget() {
        target.setText(PathRow.pathIn(source).map(this::withExtension).orElse(""));
    }

    private String withExtension(Path file) {
        return file.resolveSibling(stem(file) + "." + ExportParameters.extension(values()))
                .toString();
    }

    @Override
    void optionsEdited() {
        setValues(ExportParameters.reconciled(values(), shownFormat));
        PathRow.pathIn(target).ifPresent(file -> target.setText(withExtension(file)));
    }

    private void setValues(Values chosen) {
        shownFormat = chosen.get(ExportParameters.FORMAT);
        setOptions(chosen, ExportParameters.applying(chosen));
    }

    @Override
    Jobs.@Nullable Work<Preview> previewWork() {
        Path from = PathRow.pathIn(source).filter(TerrainImport::canRead).orElse(null);
        Path to = PathRow.pathIn(target).orElse(null);
        if (from == null || to == null) {
            return null;
        }
        Prepared last = prepared;
        Terrain known = last != null && last.source.equals(from) ? last.terrain : null;
        Values given = values();
        return progress -> {
            Terrain terrain = known == null ? load(from, progress.part(0, 0.3)) : known;
            Values chosen = known == null ? ExportParameters.suitedTo(terrain, given) : given;
            if (ExportFormat.of(to).isEmpty()) {
                throw new InputException(to, "the name must end in ." + ExportParameters.extension(chosen));
            }
            ExportFormat format = chosen.get(ExportParameters.FORMAT);
            TerrainExport export = new TerrainExport(
                    terrain, TerrainImport.inputs(from), to, format, options(to, chosen), progress.part(0.3, 0.9));
            try {
                export.checkFilesBeside(progress.part(0.9, 1));
            } catch (InputException e) {
                // The page shows only the reason, and this file is in none of its fields.
                throw new InputException(to, "beside it lies " + e.fileName() + ": " + e.reason(), e);
            }
            boolean replaces = Files.exists(to);
            ImageData picture = export.picture(2 * PICTURE_SIZE)
                    .map(ExportPage::toImage)
                    .orElseGet(() -> Thumbnail.relief(export.terrain(), 2 * PICTURE_SIZE));
            String summary = Stream.concat(export.notes().stream(), export.losses().stream())
                    .collect(Collectors.joining("\n\n"));
            return new Preview(picture, summary, () -> {
                prepared = new Prepared(from, terrain, export, replaces);
                setValues(chosen);
            });
        };
    }

    private Terrain load(Path file, Progress progress) throws InputException {
        return open.containsKey(file)
                ? open.get(file)
                : TerrainImport.read(file, ReadOptions.DEFAULT, progress).terrain();
    }

    private static WriteOptions options(Path file, Values values) throws InputException {
        try {
            return ExportParameters.options(values);
        } catch (IllegalArgumentException e) {
            throw InputException.of(file, e);
        }
    }

    private static ImageData toImage(Pixels pixels) {
        PaletteData palette = new PaletteData(0xff000000, 0xff0000, 0xff00);
        return new ImageData(pixels.width(), pixels.height(), Integer.SIZE, palette, Integer.BYTES, pixels.rgba());
    }

    /** Returns the prepared export, if the preview shows the current settings. */
    Optional<Prepared> prepared() {
        Prepared last = prepared;
        return last != null && isPreviewCurrent() ? Optional.of(last) : Optional.empty();
    }

    @Override
    void validate() {
        String warning = prepared()
                .filter(Prepared::replaces)
                .map(ready -> "This replaces " + ready.export.files().get(0).getFileName() + ".")
                .orElse(null);
        showStatus(prepared().isPresent(), null, warning);
    }
}
