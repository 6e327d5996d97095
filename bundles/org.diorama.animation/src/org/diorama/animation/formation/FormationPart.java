package org.diorama.animation.formation;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * One generator with its settings.
 *
 * @param name of its node, for messages
 * @param transform from the generator's space to the animator's
 */
public record FormationPart(
        String name,
        TransformGenerator generator,
        Values values,
        Matrix4dc transform,
        Jitter jitter,
        Omissions omissions,
        Guides guides) {
    /**
     * Other nodes that the generator follows, in its own space.
     *
     * @param surface the id of a node, or empty
     */
    public record Guides(List<Vec3> points, String surface, Matrix4dc fromSurface) {
        public static final Guides NONE = new Guides(List.of(), "", new Matrix4d());
    }

    /**
     * Every place, in the animator's space.
     *
     * @param kept the indices of those that are not left out
     * @param leftOutByName the indices of those that only their names leave out
     */
    public record Layout(Places all, int[] kept, int[] leftOutByName) {}

    /** Returns the name under which a scene saves that the place at an index is left out. */
    public String placeName(Places all, int index) {
        return generator.placeName(values, all.ids()[index]);
    }

    /** Lays out all places. It throws a {@link FormationException} if the generator cannot work. */
    public Layout layout(FormationInputs inputs) {
        Places places = generate(inputs);
        Transforms generated = places.transforms();
        IntStream.Builder kept = IntStream.builder();
        IntStream.Builder named = IntStream.builder();
        Quaterniond partRotation = new Quaterniond();
        Vector3d partScale = new Vector3d();
        Transforms.decompose(transform, partRotation, partScale);
        Vector3d position = new Vector3d();
        Quaterniond rotation = new Quaterniond();
        Vector3d scale = new Vector3d();
        for (int i = 0; i < places.count(); i++) {
            if (!omissions.cover(places, i, inputs)) {
                (isNamed(places, i) ? named : kept).add(i);
            }
            generated.get(i, position, rotation, scale);
            jitter.apply(places.ids()[i], position, rotation, scale);
            Transforms.compose(partRotation, partScale, rotation, scale);
            generated.set(i, transform.transformPosition(position), rotation, scale);
        }
        return new Layout(places, kept.build().toArray(), named.build().toArray());
    }

    Places places(FormationInputs inputs) {
        Layout layout = layout(inputs);
        if (generator instanceof WholeGenerator) {
            // Each piece has a place of its own, so one that is left out vanishes there.
            IntStream.range(0, layout.all().count())
                    .filter(i -> Arrays.binarySearch(layout.kept(), i) < 0)
                    .forEach(layout.all().transforms()::collapse);
            return layout.all();
        }
        Places kept = layout.kept().length == layout.all().count()
                ? layout.all()
                : layout.all().select(layout.kept());
        return generator.scatters() ? kept : kept.renumbered();
    }

    /** Returns whether a place is left out by name. Scenes of release 0.1 name a place on a terrain by its index. */
    private boolean isNamed(Places all, int index) {
        Set<String> names = omissions.names();
        return !names.isEmpty()
                && (names.contains(placeName(all, index))
                        || generator instanceof TerrainGenerator && names.contains(Integer.toString(index)));
    }

    private Places generate(FormationInputs inputs) {
        Optional<Surface> surface = inputs.surfaces().containsKey(guides.surface())
                ? Optional.of(inputs.surfaces().get(guides.surface()))
                : Optional.empty();
        try {
            return generator.places(
                    values,
                    new GeneratorContext(
                            inputs.mesh(),
                            jitter.seed(),
                            guides.points(),
                            surface,
                            guides.fromSurface(),
                            inputs.whole()));
        } catch (FormationException e) {
            throw new FormationException("'" + name + "' " + e.getMessage(), e);
        }
    }
}
