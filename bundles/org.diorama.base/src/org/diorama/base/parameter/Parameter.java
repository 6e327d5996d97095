package org.diorama.base.parameter;

import java.util.List;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;

/**
 * Describes one editable value. Forms are built from these alone.
 *
 * @param id an identifier that never changes, because saved files name it
 * @param description one sentence, for a tooltip
 * @param unit the text that is shown after a number, or an empty text
 */
public record Parameter<T>(
        String id, String label, String description, String unit, ParameterType<T> type, T defaultValue) {

    public static Parameter<Double> number(String id, String label, double defaultValue, double min, double max) {
        return new Parameter<>(id, label, "", "", new ParameterType.Decimal(min, max), defaultValue);
    }

    public static Parameter<Integer> whole(String id, String label, int defaultValue, int min, int max) {
        return new Parameter<>(id, label, "", "", new ParameterType.Whole(min, max, ""), defaultValue);
    }

    public static Parameter<Boolean> toggle(String id, String label, boolean defaultValue) {
        return new Parameter<>(id, label, "", "", new ParameterType.Toggle(), defaultValue);
    }

    public static Parameter<String> text(String id, String label, String defaultValue) {
        return new Parameter<>(id, label, "", "", new ParameterType.Text(), defaultValue);
    }

    public static Parameter<Vec3> vector(String id, String label, Vec3 defaultValue, double min, double max) {
        return new Parameter<>(id, label, "", "", new ParameterType.Vector(min, max), defaultValue);
    }

    public static Parameter<Rgb> colour(String id, String label, Rgb defaultValue) {
        return new Parameter<>(id, label, "", "", new ParameterType.Colour(), defaultValue);
    }

    /** Describes a choice among an enum's constants, which are shown by their {@code toString}. */
    public static <E extends Enum<E>> Parameter<E> choice(String id, String label, E defaultValue) {
        List<ParameterType.Option<E>> options = List.of(
                        defaultValue.getDeclaringClass().getEnumConstants())
                .stream()
                .map(constant -> new ParameterType.Option<>(constant.name(), constant.toString(), constant))
                .toList();
        return new Parameter<>(id, label, "", "", new ParameterType.Choice<>(options), defaultValue);
    }

    /** Describes a path relative to the file being edited, with forward slashes. An empty path means no file. */
    public static Parameter<String> file(String id, String label, List<String> extensions) {
        return new Parameter<>(id, label, "", "", new ParameterType.File(extensions), "");
    }

    public Parameter<T> in(String newUnit) {
        return new Parameter<>(id, label, description, newUnit, type, defaultValue);
    }

    public Parameter<T> describedAs(String sentence) {
        return new Parameter<>(id, label, sentence, unit, type, defaultValue);
    }
}
