package org.diorama.scene.formation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.diorama.animation.formation.FormationException;
import org.diorama.animation.formation.GeneratorContext;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.base.parameter.Values;
import org.diorama.generators.PlaceGenerator;
import org.diorama.runtime.motion.Transforms;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** Another plug-in's generator. What it does wrong becomes a problem of the scene. */
final class ContributedGenerator implements TransformGenerator {
    private final String id;
    private final String label;
    private final PlaceGenerator generator;
    private final Map<String, Parameter<?>> parameters = new LinkedHashMap<>();

    ContributedGenerator(String id, String label, PlaceGenerator generator) {
        this.id = id;
        this.label = label;
        this.generator = generator;
        generator.declare(new Declared());
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.copyOf(parameters.values());
    }

    @Override
    public long count(Values values) {
        try {
            return Math.max(0, generator.count(new Given(parameters, values)));
        } catch (RuntimeException | LinkageError e) {
            throw failure(e);
        }
    }

    @Override
    public Transforms generate(Values values, GeneratorContext context) {
        Collected collected = new Collected(new Transforms((int) count(values)), context);
        try {
            generator.generate(new Given(parameters, values), collected);
        } catch (RuntimeException | LinkageError e) {
            throw failure(e);
        }
        return collected.places.select(IntStream.range(0, collected.count).toArray());
    }

    private FormationException failure(Throwable cause) {
        return new FormationException(
                "cannot be made, because the generator '" + id + "' failed: "
                        + Objects.toString(cause.getMessage(), cause.toString()),
                cause);
    }

    private final class Declared implements PlaceGenerator.Declarations {
        @Override
        public void number(String key, String name, String unit, double defaultValue, double min, double max) {
            add(
                    Parameter.number(key, name, defaultValue, min, max).in(unit),
                    defaultValue >= min && defaultValue <= max);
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
    }

    private record Given(Map<String, Parameter<?>> parameters, Values values) implements PlaceGenerator.Settings {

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
            return values.get(parameter);
        }
    }

    private static final class Collected implements PlaceGenerator.Output {
        private final Transforms places;
        private final GeneratorContext context;
        private int count;

        Collected(Transforms places, GeneratorContext context) {
            this.places = places;
            this.context = context;
        }

        @Override
        public Vector3dc meshSize() {
            return context.mesh().size();
        }

        @Override
        public int seed() {
            return context.seed();
        }

        @Override
        public void add(Vector3dc position, Quaterniondc rotation, Vector3dc scale) {
            Quaterniond unit = rotation.normalize(new Quaterniond());
            if (count == places.count()) {
                throw new IllegalStateException("it added more places than its count");
            } else if (!position.isFinite() || !unit.isFinite() || !scale.isFinite()) {
                throw new IllegalArgumentException("place " + count + " is not finite");
            }
            places.set(count++, position, unit, scale);
        }
    }
}
