package org.diorama.scene.plugin;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.generators.PlaceGenerator;

/** The settings that another plug-in's generator or effector declares. */
public final class DeclaredSettings implements PlaceGenerator.Declarations {
    private final Map<String, Parameter<?>> parameters = new LinkedHashMap<>();

    public List<Parameter<?>> parameters() {
        return List.copyOf(parameters.values());
    }

    /** Returns the settings as the plug-in reads them, given the value of each parameter. */
    public PlaceGenerator.Settings with(Function<Parameter<?>, Object> values) {
        return new Given(parameters, values);
    }

    @Override
    public void number(String key, String name, String unit, double defaultValue, double min, double max) {
        add(Parameter.number(key, name, defaultValue, min, max).in(unit), defaultValue >= min && defaultValue <= max);
    }

    @Override
    public void whole(String key, String name, int defaultValue, int min, int max) {
        add(Parameter.whole(key, name, defaultValue, min, max), defaultValue >= min && defaultValue <= max);
    }

    @Override
    public void toggle(String key, String name, boolean defaultValue) {
        add(Parameter.toggle(key, name, defaultValue), true);
    }

    @Override
    public void text(String key, String name, String defaultValue) {
        add(Parameter.text(key, name, defaultValue), true);
    }

    @Override
    public void choice(String key, String name, List<String> options) {
        var type = new ParameterType.Choice<>(options.stream()
                .map(option -> new ParameterType.Option<>(option, option, option))
                .toList());
        add(new Parameter<>(key, name, "", "", type, options.isEmpty() ? "" : options.get(0)), !options.isEmpty());
    }

    private void add(Parameter<?> parameter, boolean allowsDefault) {
        String key = parameter.id();
        if (!allowsDefault) {
            throw new IllegalArgumentException("the setting '" + key + "' does not allow its own default");
        } else if (key.isEmpty() || parameters.putIfAbsent(key, parameter) != null) {
            throw new IllegalArgumentException("the id '" + key + "' of a setting is empty or taken");
        }
    }

    private record Given(Map<String, Parameter<?>> parameters, Function<Parameter<?>, Object> values)
            implements PlaceGenerator.Settings {

        @Override
        public double number(String key) {
            return ((Number) value(key)).doubleValue();
        }

        @Override
        public int whole(String key) {
            return (Integer) value(key);
        }

        @Override
        public boolean toggle(String key) {
            return (Boolean) value(key);
        }

        @Override
        public String text(String key) {
            return (String) value(key);
        }

        private Object value(String key) {
            Parameter<?> parameter = parameters.get(key);
            if (parameter == null) {
                throw new IllegalArgumentException("it declared no setting '" + key + "'");
            }
            return values.apply(parameter);
        }
    }
}
