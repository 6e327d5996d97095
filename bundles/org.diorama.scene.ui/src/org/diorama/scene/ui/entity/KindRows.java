package org.diorama.scene.ui.entity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.base.Rgb;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.base.parameter.Values;
import org.diorama.model.entity.Declared;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.entity.FieldType;
import org.diorama.model.entity.KindEdits;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/**
 * The form of one kind, or of one of its fields. Its rows read the file's content anew each time.
 *
 * @param first the content when the form was made, for text that is still being typed when its row has gone
 */
record KindRows(OpenKinds file, KindsTree.Row row, EntityKinds first, Questions questions) {
    /** That of the other icons, which shows in light and dark themes. */
    private static final Rgb GREY = Rgb.of(0x7d8794);

    private static final Parameter<FieldType> TYPE = Parameter.choice("type", "Type", FieldType.NUMBER)
            .describedAs("Scenes keep their values, and Problems lists those that no longer fit.");

    /** Returns a description that is equal for two forms with the same controls. */
    List<Object> shape() {
        return row.isKind() ? List.of(row) : List.of(row, field().type(), defaultParameter(), kindParameter());
    }

    void addTo(ParameterForm form) {
        if (row.isKind()) {
            form.addSection("Kind");
            EntityKind.PARAMETERS.stream()
                    .filter(parameter -> parameter != EntityKind.ICON)
                    .forEach(parameter -> form.add(ofKind(parameter)));
            addIcons(form);
            return;
        }
        form.addSection("Field");
        form.add(ofField(Declared.NAME));
        form.add(Field.of(
                TYPE,
                () -> field().type(),
                type -> questions
                        .complete(KindEdits.retyped(field(), type))
                        .ifPresent(field -> put("Set Type", false, field))));
        List<String> attributes = field().type().attributes();
        Stream.of(EntityField.MIN, EntityField.MAX, EntityField.UNIT, EntityField.EXTENSIONS, kindParameter())
                .filter(parameter -> attributes.contains(parameter.id()))
                .forEach(parameter -> form.add(ofField(parameter)));
        if (attributes.contains(EntityField.DEFAULT.id())) {
            Parameter<Object> typed = defaultParameter();
            form.add(new Field<>(
                    typed,
                    () -> field().parameter().defaultValue(),
                    (value, continuing) -> set(EntityField.DEFAULT, typed.type().format(value), continuing)));
        }
        form.add(ofField(Declared.DESCRIPTION));
        if (field().type() == FieldType.CHOICE) {
            addOptions(form);
        }
    }

    private void addIcons(ParameterForm form) {
        form.addSection(EntityKind.ICON.label());
        Composite grid = new Composite(form.getControl(), SWT.NONE);
        RowLayoutFactory.fillDefaults().wrap(true).spacing(2).applyTo(grid);
        Map<String, Button> buttons = new HashMap<>();
        for (ParameterType.Option<String> icon : ((ParameterType.Choice<String>) EntityKind.ICON.type()).options()) {
            Button button = new Button(grid, SWT.TOGGLE | SWT.FLAT);
            button.setImage(EntityIcons.image(icon.value(), GREY));
            button.setToolTipText(icon.label());
            button.getAccessible()
                    .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = icon.label()));
            button.addListener(SWT.Selection, event -> {
                ofKind(EntityKind.ICON).editor().edit(old -> icon.value(), false);
                form.refresh();
            });
            buttons.put(icon.value(), button);
        }
        Runnable refresh = () -> buttons.forEach((icon, button) -> button.setSelection(icon.equals(kind().icon())));
        form.addWide(grid, refresh);
        refresh.run();
    }

    private void addOptions(ParameterForm form) {
        form.addSection("Options");
        List<EntityField.Option> options = field().options();
        for (EntityField.Option option : options) {
            List<EntityField.Option> others = KindEdits.without(options, option.id());
            form.add(
                    Field.of(
                            Parameter.text(option.id(), "Option " + (options.indexOf(option) + 1), option.name()),
                            option::name,
                            name -> putOptions(
                                    "Rename Option",
                                    KindEdits.put(
                                            field().options(),
                                            new EntityField.Option(
                                                    option.id(), KindEdits.named(option.values(), name, others))))),
                    "×",
                    "Remove " + option.name(),
                    () -> {
                        if (others.isEmpty()) {
                            MessageDialog.openInformation(
                                    questions.shell(), "Not Removed", "A choice needs an option.");
                        } else {
                            putOptions("Remove Option", KindEdits.without(field().options(), option.id()));
                        }
                    });
        }
        form.addButtons(List.of(Map.entry(
                "Add options…",
                () -> questions.askForOptions(field()).ifPresent(field -> put("Add Options", false, field)))));
    }

    private void putOptions(String label, List<EntityField.Option> options) {
        put(label, false, KindEdits.sound(field().withOptions(options)));
    }

    private EntityKind kind() {
        return row.kind(file.kinds()).or(() -> row.kind(first)).orElseThrow();
    }

    private EntityField field() {
        return row.field(file.kinds()).or(() -> row.field(first)).orElseThrow();
    }

    private Parameter<Object> defaultParameter() {
        // Without the range, the control can stay while that is typed.
        Parameter<Object> unstated =
                field().with(Values.DEFAULTS.with(Declared.NAME, field().id())).parameter();
        return new Parameter<>(
                EntityField.DEFAULT.id(),
                EntityField.DEFAULT.label(),
                "Entities have it until they are given a value of their own.",
                unstated.unit(),
                unstated.type(),
                unstated.defaultValue());
    }

    private Parameter<String> kindParameter() {
        List<ParameterType.Option<String>> options = new ArrayList<>();
        options.add(new ParameterType.Option<>("", "Any node", ""));
        file.kinds().all().forEach(kind -> options.add(new ParameterType.Option<>(kind.id(), kind.name(), kind.id())));
        return new Parameter<>(
                EntityField.KIND.id(), EntityField.KIND.label(), "", "", new ParameterType.Choice<>(options), "");
    }

    private <T> Field<T> ofKind(Parameter<T> parameter) {
        return new Field<>(
                withoutReset(parameter, kind()),
                () -> kind().values().get(parameter),
                (value, continuing) -> put(
                        "Set " + parameter.label(),
                        continuing,
                        kind().with(changed(
                                kind(), parameter, value, file.kinds().all()))));
    }

    private Field<String> ofField(Parameter<String> parameter) {
        return Field.of(
                withoutReset(parameter, field()),
                () -> field().values().get(parameter),
                value -> set(parameter, value, false));
    }

    /** A name has no default, so resetting it gives back the one that it had. */
    private static <T> Parameter<T> withoutReset(Parameter<T> parameter, Declared owner) {
        return parameter.id().equals(Declared.NAME.id())
                ? new Parameter<>(
                        parameter.id(),
                        parameter.label(),
                        parameter.description(),
                        "",
                        parameter.type(),
                        owner.values().get(parameter))
                : parameter;
    }

    private void set(Parameter<String> parameter, String text, boolean continuing) {
        EntityField changed = field().with(changed(field(), parameter, text, kind().fields()));
        put("Set " + parameter.label(), continuing, KindEdits.sound(changed));
    }

    private static <T> Values changed(Declared owner, Parameter<T> parameter, T value, List<? extends Declared> all) {
        Values values = owner.values().with(parameter, value);
        return KindEdits.named(values, values.get(Declared.NAME), KindEdits.without(all, owner.id()));
    }

    private void put(String label, boolean continuing, EntityField field) {
        put(label, continuing, kind().withFields(KindEdits.put(kind().fields(), field)));
    }

    private void put(String label, boolean continuing, EntityKind kind) {
        file.edit(
                label, continuing, file.kinds().with(KindEdits.put(file.kinds().all(), kind)));
    }
}
