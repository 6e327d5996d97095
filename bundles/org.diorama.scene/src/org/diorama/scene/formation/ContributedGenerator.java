package org.diorama.scene.formation;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.diorama.animation.formation.FormationException;
import org.diorama.animation.formation.GeneratorContext;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.generators.PlaceGenerator;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.plugin.DeclaredSettings;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** Another plug-in's generator. What it does wrong becomes a problem of the scene. */
final class ContributedGenerator implements TransformGenerator {
    private final String id;
    private final String label;
    private final PlaceGenerator generator;
    private final DeclaredSettings settings = new DeclaredSettings();

    ContributedGenerator(String id, String label, PlaceGenerator generator) {
        this.id = id;
        this.label = label;
        this.generator = generator;
        generator.declare(settings);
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
        return settings.parameters();
    }

    @Override
    public long count(Values values) {
        try {
            return Math.max(0, generator.count(settings.with(parameter -> values.get(parameter))));
        } catch (RuntimeException | LinkageError e) {
            throw failure(e);
        }
    }

    @Override
    public Transforms generate(Values values, GeneratorContext context) {
        Collected collected = new Collected(new Transforms((int) count(values)), context);
        try {
            generator.generate(settings.with(parameter -> values.get(parameter)), collected);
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
