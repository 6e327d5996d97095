package org.diorama.ui.form;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;

/**
 * A parameter together with the means to read and write its value.
 *
 * @param others the values of the other objects that the setter sets too
 */
public record Field<T>(Parameter<T> parameter, Supplier<T> getter, Setter<T> setter, Supplier<List<T>> others) {
    public Field(Parameter<T> parameter, Supplier<T> getter, Setter<T> setter) {
        this(parameter, getter, setter, List::of);
    }

    /** Whether the edited objects differ in the given aspect of their values. */
    boolean isMixed(Function<T, Object> aspect) {
        return others.get().stream().anyMatch(other -> !aspect.apply(other).equals(aspect.apply(getter.get())));
    }
    /** Stores an edited value, which is in range and differs from the current one. */
    @FunctionalInterface
    public interface Setter<T> {
        /** @param continuing whether it continues the drag that set the previous value, and so shares its undo step */
        void set(T value, boolean continuing);

        /** Sets one axis of a vector. Each of several objects keeps its other axes. */
        @SuppressWarnings("unchecked") // T is Vec3 where this is called.
        default void setAxis(Vec3 value, int axis, boolean continuing) {
            set((T) value, continuing);
        }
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
}
