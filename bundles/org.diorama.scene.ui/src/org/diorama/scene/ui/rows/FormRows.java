package org.diorama.scene.ui.rows;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Collects the rows of a form, in sections that can be folded. */
public final class FormRows {
    /** The titles of the folded sections, which all scenes share. */
    private static final Set<String> FOLDED = new HashSet<>();

    private final SceneDocument document;
    private final Runnable rebuild;
    private final List<Consumer<ParameterForm>> rows = new ArrayList<>();
    private final List<Object> shape = new ArrayList<>();
    private String section = "";

    public FormRows(SceneDocument document, Runnable rebuild) {
        this.document = document;
        this.rebuild = rebuild;
    }

    public SceneDocument document() {
        return document;
    }

    public List<Object> shape() {
        return shape;
    }

    public void addTo(ParameterForm form) {
        rows.forEach(row -> row.accept(form));
    }

    /** Starts a section. An empty title goes on with the current one. */
    public void startSection(String title) {
        if (!title.isEmpty() && !title.equals(section)) {
            section = title;
            boolean folded = FOLDED.contains(title);
            shape.add(title + folded);
            rows.add(form -> form.addFoldingSection(title, folded, () -> {
                if (!FOLDED.remove(title)) {
                    FOLDED.add(title);
                }
                rebuild.run();
            }));
        }
    }

    /**
     * Adds a row, unless its section is folded.
     *
     * @param identity equal for two rows that can stand in for each other
     */
    public void add(Object identity, Consumer<ParameterForm> row) {
        if (!FOLDED.contains(section)) {
            shape.add(identity);
            rows.add(row);
        }
    }

    public <O, T> void add(Parameter<T> parameter, List<O> objects, Function<O, T> getter, BiConsumer<O, T> setter) {
        add(parameter, form -> form.add(field(parameter, objects, getter, setter)));
    }

    /** Returns a field that shows the first object's value, and sets every object's. */
    public <O, T> Field<T> field(Parameter<T> parameter, List<O> objects, Function<O, T> getter, BiConsumer<O, T> setter) {
        Field.Setter<T> setAll = new Field.Setter<>() {
            @Override
            @NonNullByDefault({})
            public void set(T value, boolean continuing) {
                edit(continuing, own -> value);
            }

            @Override
            @SuppressWarnings("unchecked") // T is Vec3 where this is called.
            public void setAxis(Vec3 value, int axis, boolean continuing) {
                edit(continuing, own -> (T) ((Vec3) own).with(axis, value.get(axis)));
            }

            private void edit(boolean continuing, UnaryOperator<T> change) {
                document.history()
                        .edit(
                                "Set " + parameter.label(),
                                continuing,
                                () -> objects.forEach(
                                        object -> setter.accept(object, change.apply(getter.apply(object)))));
            }
        };
        return new Field<>(
                parameter,
                () -> getter.apply(objects.get(0)),
                setAll,
                () -> objects.stream().skip(1).map(getter).toList());
    }
}
