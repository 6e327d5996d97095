package org.diorama.terrain.ui.panel;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.RelativePaths;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.ImageFrame;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.OverlayParameters;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.terrain.io.map.GroundImage;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.TerrainValues;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Texts;
import org.diorama.ui.form.Field;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;

/** The rows of a section that choose, place and remove the image over the ground. */
final class OverlayRows {
    private final Section section;
    private final EditorState state;
    /** What there is to say about the placing of the latest image. */
    private String note = "";
    /** Where that image was placed. The note holds only while it lies there. */
    private ImageFrame noted = Overlay.NONE.frame();

    private @Nullable Label noteLabel;

    private CompletableFuture<?> reading = CompletableFuture.completedFuture("");

    OverlayRows(Section section) {
        this.section = section;
        state = section.state;
    }

    Object layoutKey() {
        return List.of(overlay().image(), overlay().file().isPresent() ? note : "");
    }

    Overlay overlay() {
        return state.terrain().settings().overlay();
    }

    void build() {
        section.form.addSection("Overlay");
        if (overlay().file().isEmpty()) {
            section.addText("An aerial or colour image can lie over the painted ground.");
            Section.addButton(section.addButtonRow(), "Add Overlay\u2026", "Choose an image", this::choose);
            return;
        }
        section.form.add(Field.of(OverlayParameters.IMAGE, () -> values().get(OverlayParameters.IMAGE), this::take));
        section.addEditable(OverlayParameters.ALL.subList(1, OverlayParameters.ALL.size()), this::values, change -> {
            Path file = state.file();
            return source ->
                    with(source, old -> OverlayParameters.fromValues(change.apply(TerrainValues.of(old, file)), file));
        });
        Composite buttons = section.addButtonRow();
        Section.addButton(
                buttons,
                "Place Again",
                "Place the image by its coordinates, or else over the whole terrain",
                () -> take(values().get(OverlayParameters.IMAGE)));
        Section.addButton(buttons, "Remove", "Take the image off the ground. Its file stays", () -> take(""));
        noteLabel = section.addText(Texts.plain(note));
        showNote();
    }

    /** Shows or hides the note in place, since building the rows again would end a drag. */
    void showNote() {
        Label label = noteLabel;
        boolean holds = !note.isEmpty() && overlay().frame().equals(noted);
        if (label != null && !label.isDisposed() && label.getVisible() != holds) {
            label.setVisible(holds);
            ((GridData) label.getLayoutData()).exclude = !holds;
            section.fit();
        }
    }

    /** Asks for an image. */
    void choose() {
        FileDialog dialog = new FileDialog(section.form.getControl().getShell(), SWT.OPEN);
        dialog.setText("Choose an Overlay");
        dialog.setFilterPath(String.valueOf(state.file().getParent()));
        dialog.setFilterExtensions(new String[] {
            OverlayParameters.IMAGES.stream()
                    .flatMap(extension -> Stream.of(extension, extension.toUpperCase(Locale.ROOT)))
                    .collect(Collectors.joining(";*.", "*.", ""))
        });
        String chosen = dialog.open();
        if (chosen != null) {
            take(chosen);
        }
    }

    private Values values() {
        return TerrainValues.of(overlay(), state.file());
    }

    /** Reads and places an image in the background, and keeps the old one if that fails. An empty path removes it. */
    private void take(String path) {
        reading.cancel(false);
        if (path.isBlank()) {
            state.document().apply("Remove Overlay", source -> with(source, old -> Overlay.NONE));
            return;
        }
        Path folder = state.file().getParent();
        TerrainSettings basis = state.terrain().settings();
        CompletableFuture<Map.Entry<Overlay, String>> started = Jobs.run("Reading the overlay", progress -> {
            Path file = RelativePaths.find(folder, path);
            GroundImage image = GroundImage.read(file, basis);
            return Map.entry(image.asOverlay(file), image.note());
        });
        reading = started;
        started.whenComplete((placed, failure) -> {
            if (started.isCancelled()) {
                return;
            } else if (failure != null) {
                Errors.show("Cannot lay the image over the ground", failure);
                return;
            }
            note = placed.getValue();
            Overlay next = placed.getKey();
            noted = next.frame();
            state.document().apply("Place Overlay", source -> {
                if (!source.grid().equals(basis.grid())) {
                    throw new IllegalArgumentException("the terrain was resized meanwhile");
                }
                return with(source, old -> new Overlay(next.image(), next.frame(), old.opacity()));
            });
        });
    }

    private static TerrainSource with(TerrainSource source, UnaryOperator<Overlay> change) {
        return source.withSettings(
                source.settings().withOverlay(change.apply(source.settings().overlay())));
    }
}
