package org.diorama.ui.form;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;

/**
 * A parameter together with the means to read and change its value.
 *
 * @param others the values of the other objects that the editor changes too
 */
public record Field<T>(Parameter<T> parameter, Supplier<T> getter, Editor<T> editor, Supplier<List<T>> others) {
    /** Stores an edited value, which is in range and differs from the current one. */
    @FunctionalInterface
    public interface Setter<T> {
        /** @param continuing whether it continues the drag that set the previous value, and so shares its undo step */
        void set(T value, boolean continuing);
    }

    /** Changes each object's own value, so that several objects keep their other axes when one axis is set. */
    @FunctionalInterface
    public interface Editor<T> {
        /** @param continuing as for a {@link Setter} */
        void edit(UnaryOperator<T> change, boolean continuing);
    }

    /** Makes a field of one object. */
    public Field(Parameter<T> parameter, Supplier<T> getter, Setter<T> setter) {
        this(parameter, getter, (change, continuing) -> setter.set(change.apply(getter.get()), continuing), List::of);
    }

    /** Returns a field for a setting that has no undo. */
    public static <T> Field<T> of(Parameter<T> parameter, Supplier<T> getter, Consumer<T> setter) {
        return new Field<>(parameter, getter, (value, continuing) -> setter.accept(value));
    }

    /** Returns a field that edits one parameter in a set of {@link Values}. */
    public static <T> Field<T> among(Parameter<T> parameter, Supplier<Values> values, Consumer<Values> changed) {
        return of(
                parameter,
                () -> values.get().get(parameter),
                value -> changed.accept(values.get().with(parameter, value)));
    }

    T get() {
        return getter.get();
    }

    void set(T value, boolean continuing) {
        editor.edit(own -> value, continuing);
    }

    /** Whether the edited objects differ in the given aspect of their values. */
    boolean isMixed(Function<T, Object> aspect) {
        Object shown = aspect.apply(get());
        return others.get().stream().map(aspect).anyMatch(other -> !other.equals(shown));
    }
}
