package org.diorama.base.parameter;

import java.util.HashMap;
import java.util.Map;

/**
 * Immutable values of parameters. A parameter that was never set has its default.
 *
 * @param texts each value in its saved form, by its parameter's id
 */
public record Values(Map<String, String> texts) {
    public static final Values DEFAULTS = new Values(Map.of());

    public Values {
        texts = Map.copyOf(texts);
    }

    /**
     * Returns the parameter's value, clamped to its range. It throws an {@link IllegalArgumentException} for unreadable
     * text.
     */
    public <T> T get(Parameter<T> parameter) {
        String text = texts.get(parameter.id());
        ParameterType<T> type = parameter.type();
        return text == null ? parameter.defaultValue() : type.constrain(type.parse(text));
    }

    public <T> Values with(Parameter<T> parameter, T value) {
        Map<String, String> changed = new HashMap<>(texts);
        changed.put(parameter.id(), parameter.type().format(value));
        return new Values(changed);
    }
}
