package org.diorama.scene.ui.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.model.scene.ExportTarget;
import org.diorama.scene.export.Preset;
import org.diorama.scene.export.presets.ExportPresets;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Manual;
import org.diorama.ui.form.PathRow;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Asks what to export, by which preset and where to, and whether the scene is to keep those settings. */
@NonNullByDefault({})
final class ExportPresetPage extends WizardPage {
    private final List<Preset> presets = ExportPresets.all();
    private final String firstSource;
    private final String firstPreset;
    private Text source;
    private Combo preset;
    private Text folder;
    private Button remembered;
    private Button onSave;
    private String suggested = "";

    /** @param firstPreset the id of the preset to select, or empty for the first one for a game that the scene names */
    ExportPresetPage(String firstSource, String firstPreset) {
        super("preset", "Export to a Folder", null);
        this.firstSource = firstSource;
        this.firstPreset = firstPreset;
    }

    static Optional<ExportTarget> remembered(SceneDocument document, Preset preset) {
        return document.scene().getExports().stream()
                .filter(target -> target.getPreset().equals(preset.id()))
                .findFirst();
    }

    @Override
    public void createControl(Composite parent) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(2).applyTo(grid);
        setControl(grid);
        Manual.link(grid, () -> presets.get(preset.getSelectionIndex()).id().equals("web") ? Manual.WEB : Manual.GAMES);
        source = PathRow.add(grid, "&Scene or terrain", "B&rowse...", SWT.OPEN, "*.diorama;*.terrain");
        new Label(grid, SWT.NONE).setText("&Preset");
        preset = new Combo(grid, SWT.READ_ONLY);
        presets.forEach(each -> preset.add(each.label()));
        folder = PathRow.add(grid, "F&older", "Bro&wse...", SWT.OPEN);
        remembered = check(grid, "&Keep these settings in the scene");
        onSave = check(grid, "&Export again whenever the scene or a file that it uses is saved");
        source.setText(firstSource);
        String first = firstPreset.isEmpty()
                ? document()
                        .flatMap(open -> open.scene().getExports().stream()
                                .map(ExportTarget::getPreset)
                                .filter(id -> !id.equals("web"))
                                .findFirst())
                        .orElse("level")
                : firstPreset;
        preset.select(Math.max(0, presets.stream().map(Preset::id).toList().indexOf(first)));
        source.addListener(SWT.Modify, event -> suggest());
        preset.addListener(SWT.Selection, event -> suggest());
        folder.addListener(SWT.Modify, event -> validate());
        remembered.addListener(SWT.Selection, event -> validate());
        suggest();
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (visible) {
            (firstSource.isEmpty() ? source : folder).setFocus();
        }
    }

    Optional<Path> source() {
        return PathRow.pathIn(source).filter(file -> file.getParent() != null);
    }

    Optional<Path> folder() {
        return PathRow.pathIn(folder);
    }

    Preset preset() {
        return presets.get(preset.getSelectionIndex());
    }

    boolean isRemembered() {
        return remembered.getSelection();
    }

    boolean isOnSave() {
        return onSave.getSelection();
    }

    private Optional<SceneDocument> document() {
        return source().flatMap(OpenScenes::document);
    }

    private void suggest() {
        Optional<ExportTarget> target = document().flatMap(open -> remembered(open, preset()));
        setDescription(preset().description());
        remembered.setEnabled(document().isPresent());
        remembered.setSelection(document().isPresent());
        onSave.setSelection(target.filter(ExportTarget::isOnSave).isPresent());
        // A folder that the user has chosen stays.
        boolean isChosen = !folder.getText().isBlank() && !folder.getText().equals(suggested);
        suggested = source().map(file -> suggestedFolder(file, target)).orElse("");
        folder.setText(isChosen ? folder.getText() : suggested);
    }

    private String suggestedFolder(Path file, Optional<ExportTarget> target) {
        String beside = file.getFileName().toString().replaceFirst("\\.\\w*$", "") + "-" + preset().id();
        try {
            return RelativePaths.resolve(
                            file.getParent(),
                            target.map(ExportTarget::getFolder).orElse(beside))
                    .toString();
        } catch (InputException notALocalPath) {
            return "";
        }
    }

    private void validate() {
        onSave.setEnabled(remembered.getSelection());
        setPageComplete(source().isPresent() && folder().isPresent());
    }

    private static Button check(Composite grid, String text) {
        new Label(grid, SWT.NONE).setText("");
        Button button = new Button(grid, SWT.CHECK);
        button.setText(text);
        return button;
    }
}
