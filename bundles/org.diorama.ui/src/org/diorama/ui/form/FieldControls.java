package org.diorama.ui.form;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.diorama.base.RelativePaths;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.ui.Actions;
import org.diorama.ui.FileDropTarget;
import org.diorama.ui.Texts;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** Makes the control for each type of parameter. */
final class FieldControls {
    /** @param refresh makes the control show the field's current value */
    record Created(Control control, Runnable refresh) {}

    private FieldControls() {}

    @SuppressWarnings("unchecked") // Each type fixes the class of its values.
    static <T> Created create(Composite parent, Field<T> field, Supplier<Path> folder) {
        ParameterType<?> type = field.parameter().type();
        if (type instanceof ParameterType.Decimal range) {
            Field<Double> number = (Field<Double>) field;
            var scale = new NumberScale(
                    range.min(), range.max(), false, field.parameter().unit());
            var box = new NumberBox(parent, field.parameter(), scale, number.editor());
            return new Created(box, () -> box.setValue(number.get()));
        } else if (type instanceof ParameterType.Whole range) {
            Field<Integer> whole = (Field<Integer>) field;
            var scale = new NumberScale(
                    range.min(), range.max(), true, field.parameter().unit());
            var box = new NumberBox(
                    parent,
                    field.parameter(),
                    scale,
                    (change, continuing) ->
                            whole.editor().edit(own -> (int) Math.round(change.apply((double) own)), continuing));
            return new Created(box, () -> {
                int value = whole.get();
                box.setValue(value);
                if (value == 0 && !range.zeroMeans().isEmpty()) {
                    box.setText(range.zeroMeans());
                }
            });
        } else if (type instanceof ParameterType.Vector range) {
            return vector(parent, (Field<Vec3>) field, range);
        } else if (type instanceof ParameterType.Toggle) {
            return toggle(parent, (Field<Boolean>) field);
        } else if (type instanceof ParameterType.Colour) {
            return colour(parent, (Field<Rgb>) field);
        } else if (type instanceof ParameterType.File kinds) {
            return file(parent, (Field<String>) field, kinds, folder);
        } else if (type instanceof ParameterType.Choice<?> choice) {
            return choice(parent, field, (ParameterType.Choice<T>) choice);
        }
        return text(parent, field);
    }

    /** Creates a composite that sets controls close together, side by side. */
    static Composite row(Composite parent, int columns) {
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(columns).spacing(3, 0).applyTo(row);
        return row;
    }

    private static Created vector(Composite parent, Field<Vec3> field, ParameterType.Vector range) {
        Composite row = row(parent, 3);
        ((GridLayout) row.getLayout()).makeColumnsEqualWidth = true;
        var scale = new NumberScale(
                range.min(), range.max(), false, field.parameter().unit());
        List<NumberBox> boxes = new ArrayList<>();
        for (String name : List.of("X", "Y", "Z")) {
            int axis = boxes.size();
            var box = new NumberBox(
                    row,
                    field.parameter(),
                    scale,
                    (change, continuing) ->
                            field.editor().edit(own -> own.with(axis, change.apply(own.get(axis))), continuing));
            box.setName(field.parameter().label() + " " + name);
            box.setMarker("org.diorama.ui.axis" + name);
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(36, SWT.DEFAULT)
                    .applyTo(box);
            boxes.add(box);
        }
        return new Created(row, () -> {
            for (int axis = 0; axis < 3; axis++) {
                int shown = axis;
                boxes.get(axis).setValue(field.get().get(axis));
                boxes.get(axis).setMixed(field.isMixed(vector -> vector.get(shown)));
            }
        });
    }

    private static Created toggle(Composite parent, Field<Boolean> field) {
        FieldBox box = new FieldBox(parent, field.parameter());
        box.onPress(() -> field.set(!field.get(), false));
        return new Created(box, () -> box.showSwitch(field.get()));
    }

    private static <T> Created text(Composite parent, Field<T> field) {
        Parameter<T> parameter = field.parameter();
        var box = new TextBox(
                parent, parameter, text -> field.set(parameter.type().parse(text), false));
        return new Created(box, () -> box.setText(parameter.type().format(field.get())));
    }

    /**
     * Creates a text box with a button beside it that opens a dialog.
     *
     * @param setup sets up the button, and returns the code that refreshes it
     */
    private static <T> Created withButton(Composite parent, Field<T> field, Function<FieldBox, Runnable> setup) {
        Composite row = row(parent, 2);
        Created text = text(row, field);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(text.control());
        FieldBox button = new FieldBox(row, field.parameter());
        button.setName("Choose " + field.parameter().label());
        GridDataFactory.fillDefaults().hint(36, SWT.DEFAULT).applyTo(button);
        Runnable refreshButton = setup.apply(button);
        return new Created(row, () -> {
            text.refresh().run();
            refreshButton.run();
        });
    }

    private static Created colour(Composite parent, Field<Rgb> field) {
        return withButton(parent, field, button -> {
            button.onPress(() -> ColourPicker.open(button, field));
            return () -> {
                Rgb current = field.get();
                button.setSwatch(new Color(current.red(), current.green(), current.blue()));
            };
        });
    }

    private static Created file(
            Composite parent, Field<String> field, ParameterType.File kinds, Supplier<Path> folder) {
        return withButton(parent, field, button -> {
            button.onPress(() -> {
                new FilePicker(button.getShell(), field.parameter().label(), folder.get(), kinds.extensions())
                        .choose(field.get())
                        .ifPresent(path -> field.set(path, false));
            });
            acceptFiles(
                    button.getParent(),
                    field.parameter().label(),
                    kinds,
                    file -> field.set(RelativePaths.from(folder.get(), file), false));
            button.setText("…");
            button.centre();
            return () -> showThumbnail(button, folder.get(), field.get());
        });
    }

    /** Makes a control take a dropped file of some kinds, and say what it takes of any other. */
    static void acceptFiles(Control control, String label, ParameterType.File kinds, Consumer<Path> dropped) {
        FileDropTarget.ofFiles(
                control,
                (files, place) -> files.stream()
                        .filter(file -> kinds.takes(file.toString()))
                        .findFirst()
                        .ifPresentOrElse(
                                dropped,
                                () -> MessageDialog.openInformation(
                                        control.getShell(),
                                        "Cannot use " + files.get(0).getFileName(),
                                        label + " takes these files: " + String.join(", ", kinds.extensions()) + ".")));
    }

    private static void showThumbnail(FieldBox button, Path folder, String path) {
        if (!path.equals(button.getData("file"))) {
            button.setData("file", path);
            button.setPicture(null);
            Thumbnails.load(folder, path, button, picture -> {
                if (path.equals(button.getData("file"))) {
                    button.setPicture(new Image(button.getDisplay(), picture));
                }
            });
        }
    }

    private static <T> Created choice(Composite parent, Field<T> field, ParameterType.Choice<T> choice) {
        FieldBox box = new FieldBox(parent, field.parameter());
        box.showArrow();
        Menu menu = new Menu(box);
        box.onPress(() -> {
            List.of(menu.getItems()).forEach(MenuItem::dispose);
            for (ParameterType.Option<T> option : choice.options()) {
                MenuItem item = new MenuItem(menu, SWT.RADIO);
                item.setText(Texts.plain(option.label()));
                item.setSelection(option.value().equals(field.get()));
                item.addListener(SWT.Selection, event -> {
                    if (item.getSelection()) {
                        field.set(option.value(), false);
                    }
                });
            }
            Actions.open(menu, box.toDisplay(0, box.getSize().y), box.getToolTipText(), box::setToolTipText);
        });
        return new Created(box, () -> {
            int index = choice.indexOf(field.get());
            box.setText(index < 0 ? "" : choice.options().get(index).label());
        });
    }
}
