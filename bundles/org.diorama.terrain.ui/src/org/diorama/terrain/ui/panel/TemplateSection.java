package org.diorama.terrain.ui.panel;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.diorama.base.output.OutputGuard;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.TemplateParameters;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.file.TemplateLibrary;
import org.diorama.terrain.io.map.TemplateFolder;
import org.diorama.terrain.source.Painting;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.TerrainValues;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.ui.Errors;
import org.diorama.ui.FileDropTarget;
import org.diorama.ui.Jobs;
import org.diorama.ui.WorkspaceFiles;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;

/** Edits, adds and removes templates, and exchanges them with libraries. */
public final class TemplateSection extends Section {
    private final TemplateSelection selection;

    TemplateSection(Composite parent, EditorState state, TemplateSelection selection) {
        super(parent, state);
        this.selection = selection;
        FileDropTarget.ofFiles(form.getControl(), (files, place) -> addFrom(state, files));
    }

    /**
     * Adds a template for each folder, or one of all the files, and selects the last. One of the same name is replaced.
     */
    public static void addFrom(EditorState state, List<Path> dropped) {
        Jobs.run("Reading the images", progress -> {
                    List<Template> made = new ArrayList<>();
                    for (List<Path> set : dropped.stream().allMatch(Files::isDirectory)
                            ? dropped.stream().map(List::of).toList()
                            : List.of(dropped)) {
                        made.add(TemplateFolder.read(set));
                    }
                    return made;
                })
                .whenComplete((made, failure) -> {
                    if (failure != null) {
                        Errors.show("Cannot make a template", failure);
                    } else {
                        state.document().apply("Add Template", source -> merge(source, made));
                        state.toolbox()
                                .selectTemplate(
                                        TemplateLibrary.merge(state.terrain().templates(), made)
                                                .indexOf(made.get(made.size() - 1)));
                    }
                });
    }

    private void chooseFolder() {
        DirectoryDialog dialog = new DirectoryDialog(form.getControl().getShell());
        dialog.setText("Choose a Folder of Ground Images");
        dialog.setFilterPath(state.file().getParent().toString());
        String chosen = dialog.open();
        if (chosen != null) {
            addFrom(state, List.of(Path.of(chosen)));
        }
    }

    @Override
    Object layoutKey() {
        return templates().size();
    }

    @Override
    Object valueKey() {
        return List.of(selected(), state.file());
    }

    @Override
    void build() {
        addWide(new TemplateGrid(form.getControl(), state, selection).control());
        addEditable(TemplateParameters.ALL, () -> TerrainValues.of(selected(), state.file()), this::change);
        Composite buttons = addButtonRow();
        addButton(buttons, "Add", "Add a copy of the selected template", () -> addCopy(state))
                .setEnabled(templates().size() < Template.MAX_COUNT);
        addButton(
                        buttons,
                        "Remove",
                        "Remove the selected template. Its ground gets the first one.",
                        () -> removeSelected(state))
                .setEnabled(templates().size() > 1);
        addButton(
                buttons,
                "From Folder\u2026",
                "Make a template of a folder of images. You can also drop one here",
                this::chooseFolder);
        new Label(buttons, SWT.NONE);
        addButton(buttons, "Load\u2026", "Add a library's templates, replacing those of the same name", this::load);
        addButton(buttons, "Save\u2026", "Save these templates as a library for other terrains", this::save);
    }

    private List<Template> templates() {
        return state.terrain().templates();
    }

    private Template selected() {
        return templates().get(state.toolbox().template());
    }

    private UnaryOperator<TerrainSource> change(UnaryOperator<Values> change) {
        int index = state.toolbox().template();
        Path file = state.file();
        return source -> {
            List<Template> all = new ArrayList<>(source.settings().templates());
            Values values = change.apply(TerrainValues.of(all.get(index), file));
            all.set(index, TemplateParameters.fromValues(values, file));
            return source.withTemplates(all);
        };
    }

    /** Adds a copy of the selected template, and selects the copy. */
    static void addCopy(EditorState state) {
        Template original = state.terrain().template(state.toolbox().template());
        state.document().apply("Add Template", source -> {
            List<Template> all = new ArrayList<>(source.settings().templates());
            List<String> names = all.stream().map(Template::name).toList();
            int number = 2;
            while (names.contains(original.name() + " " + number)) {
                number++;
            }
            all.add(original.named(original.name() + " " + number));
            return source.withTemplates(all);
        });
        state.toolbox().selectTemplate(state.terrain().templates().size());
    }

    static void removeSelected(EditorState state) {
        int index = state.toolbox().template();
        Mask filter = state.toolbox().filter();
        state.toolbox().setFilter(filter.renumbered(other -> Painting.renumbered(other, index)));
        state.document()
                .apply(
                        "Remove Template",
                        source -> index < source.settings().templates().size()
                                ? Painting.withoutTemplate(source, index)
                                : source);
    }

    private void load() {
        chooseLibrary(SWT.OPEN)
                .ifPresent(file -> Jobs.run("Reading templates", progress -> TemplateLibrary.read(file))
                        .whenComplete((library, failure) -> {
                            if (failure != null) {
                                Errors.show("Cannot load the templates", failure);
                            } else {
                                state.document().apply("Load Templates", source -> merge(source, library));
                            }
                        }));
    }

    private static TerrainSource merge(TerrainSource source, List<Template> library) {
        return source.withTemplates(TemplateLibrary.merge(source.settings().templates(), library));
    }

    private void save() {
        List<Template> templates = templates();
        Path terrain = state.file();
        chooseLibrary(SWT.SAVE)
                .ifPresent(file -> Jobs.run("Saving templates", progress -> {
                            new OutputGuard(List.of(terrain))
                                    .and(Template.imageFiles(templates))
                                    .check(file);
                            TemplateLibrary.write(file, templates);
                            WorkspaceFiles.refresh(file);
                            return file;
                        })
                        .whenComplete((saved, failure) -> {
                            if (failure != null) {
                                Errors.show("Cannot save the templates", failure);
                            }
                        }));
    }

    private Optional<Path> chooseLibrary(int style) {
        FileDialog dialog = new FileDialog(form.getControl().getShell(), style);
        dialog.setText("Template Library");
        dialog.setFilterPath(state.file().getParent().toString());
        dialog.setFilterExtensions(new String[] {"*." + TemplateLibrary.EXTENSION, "*"});
        dialog.setOverwrite(true);
        if (style == SWT.SAVE) {
            dialog.setFileName("ground." + TemplateLibrary.EXTENSION);
        }
        return Optional.ofNullable(dialog.open()).map(Path::of);
    }
}
