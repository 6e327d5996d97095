package org.diorama.terrain.ui.panel;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.field.WeightField;
import org.diorama.terrain.ui.state.MaskView;
import org.diorama.ui.Actions;
import org.diorama.ui.form.Field;
import org.eclipse.jface.action.IAction;

/** The rows of a section that edit a stack of fields: a layer's mask, or the filter of the tools. */
record MaskRows(Section section, String title, MaskView.Subject subject, Supplier<Mask> mask, Editor editor) {
    private static final Parameter<Boolean> SHOW = Parameter.toggle("show", "Show on the ground", false)
            .describedAs("Shades the ground that is left out, on the 3D page and the texture map.");

    interface Editor {
        /** @param continuing whether it goes on from the last change, as a dragged value does */
        void edit(String label, boolean continuing, UnaryOperator<Mask> change);
    }

    /** Returns a value that changes whenever other rows are needed. */
    Object layoutKey() {
        return mask.get().fields().stream().map(WeightField::kind).toList();
    }

    /**
     * Adds the rows.
     *
     * @param isOffered chooses the kinds of field that can be added
     */
    void build(Predicate<FieldKind> isOffered) {
        List<WeightField> fields = mask.get().fields();
        MaskView view = section.state.maskView();
        if (fields.isEmpty()) {
            section.form.addSection(title);
        }
        for (int i = 0; i < fields.size(); i++) {
            int index = i;
            WeightField field = fields.get(i);
            section.addHeading(title + ": " + field.kind(), field.kind().description(), () -> remove(index));
            for (Parameter<?> parameter : field.parameters()) {
                if (index > 0 || parameter != WeightField.ADDS) {
                    section.addRow(
                            parameter,
                            () -> valuesAt(index),
                            (change, continuing) -> editor.edit(
                                    "Change " + parameter.label(),
                                    continuing,
                                    old -> replaced(
                                            old,
                                            index,
                                            each -> Stream.of(each.withValues(change.apply(each.values()))))));
                }
            }
        }
        if (!fields.isEmpty()) {
            section.form.add(Field.of(
                    SHOW, () -> view.subject() == subject, on -> view.show(on ? subject : MaskView.Subject.NOTHING)));
        }
        Section.addMenuButton(
                section.addButtonRow(),
                "Add Field",
                "Work only where the ground has some slope, height or other trait",
                menu -> {
                    for (FieldKind kind :
                            Stream.of(FieldKind.values()).filter(isOffered).toList()) {
                        Mask added = Mask.of(
                                kind,
                                kind.suggestedValues(section.state.terrain().bounds()));
                        IAction action = Actions.of(
                                kind.toString(),
                                mask.get().fields().size() < Mask.MOST_FIELDS,
                                () -> editor.edit("Add Field", false, old -> old.and(added)));
                        action.setToolTipText(kind.description());
                        menu.add(action);
                    }
                });
    }

    private Values valuesAt(int index) {
        List<WeightField> fields = mask.get().fields();
        return index < fields.size() ? fields.get(index).values() : Values.DEFAULTS;
    }

    private void remove(int index) {
        editor.edit("Remove Field", false, old -> replaced(old, index, field -> Stream.empty()));
    }

    private static Mask replaced(Mask old, int index, Function<WeightField, Stream<WeightField>> change) {
        List<WeightField> fields = old.fields();
        return new Mask(IntStream.range(0, fields.size())
                .boxed()
                .flatMap(i -> i == index ? change.apply(fields.get(i)) : Stream.of(fields.get(i)))
                .toList());
    }
}
