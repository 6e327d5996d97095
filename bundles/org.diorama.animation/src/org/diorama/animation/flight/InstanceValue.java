package org.diorama.animation.flight;

import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.animation.field.SpaceField;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.base.Vec3;
import org.diorama.runtime.motion.Transforms;
import org.joml.Vector3d;

/**
 * A number that differs between instances: a source from 0 to 1, mapped to run from one value to another.
 *
 * @param image the path of the texture
 * @param point from which the distance is measured, in the animator's space
 * @param time of the scene, at which the field is taken
 */
public record InstanceValue(
        Source source, double from, double to, String image, Vec3 point, Optional<SpaceField> field, double time) {
    public enum Source {
        CONSTANT,
        INDEX,
        RANDOM,
        TEXTURE,
        DISTANCE,
        HEIGHT,
        WIDTH,
        FIELD
    }

    public InstanceValue(Source source, double from, double to, String image, Vec3 point) {
        this(source, from, to, image, point, Optional.empty(), 0);
    }

    public InstanceValue(Source source, double from, double to) {
        this(source, from, to, "", Vec3.ZERO);
    }

    public static InstanceValue constant(double value) {
        return new InstanceValue(Source.CONSTANT, value, value);
    }

    /** Returns the value by which each instance falls short of the largest. */
    public InstanceValue remainder() {
        double largest = source == Source.CONSTANT ? from : Math.max(from, to);
        return new InstanceValue(source, largest - from, largest - to, image, point, field, time);
    }

    /** Returns the paths of the images that it needs among its inputs. */
    Stream<String> images() {
        return source == Source.TEXTURE ? Stream.of(image) : field.stream().flatMap(SpaceField::images);
    }

    /** Returns the value of each instance. */
    float[] of(Assignment assignment, InstanceRandom random, FormationInputs inputs) {
        int count = assignment.slots().length;
        float[] uvs = assignment.places().uvs();
        Transforms places = assignment.places().transforms();
        float[] values =
                switch (source) {
                    case DISTANCE -> spanned(distances(places));
                    case HEIGHT -> spanned(places.plane(1).clone());
                    case WIDTH -> spanned(places.plane(0).clone());
                    case FIELD ->
                        field.map(given -> given.weigh(places, time, inputs)).orElseGet(() -> new float[count]);
                    case CONSTANT, INDEX, RANDOM, TEXTURE -> new float[count];
                };
        for (int i = 0; i < count; i++) {
            double share =
                    switch (source) {
                        case CONSTANT -> 0;
                        case INDEX -> assignment.slots()[i] / Math.max(1.0, count - 1);
                        case RANDOM -> random.unit(0, i, 1, 0);
                        case TEXTURE -> inputs.brightness(image, uvs[2 * i], uvs[2 * i + 1]);
                        case DISTANCE, HEIGHT, WIDTH -> values[i];
                        case FIELD -> field.isEmpty() ? 0 : 1 - values[i];
                    };
            values[i] = (float) (from + (to - from) * share);
        }
        return values;
    }

    private float[] distances(Transforms places) {
        float[] distances = new float[places.count()];
        for (int i = 0; i < distances.length; i++) {
            distances[i] = (float) Vector3d.distance(
                    places.plane(0)[i], places.plane(1)[i], places.plane(2)[i], point.x(), point.y(), point.z());
        }
        return distances;
    }

    /** Scales lengths to run from 0 for the least to 1 for the most, and returns them. */
    private static float[] spanned(float[] lengths) {
        float least = Float.POSITIVE_INFINITY;
        float most = Float.NEGATIVE_INFINITY;
        for (float length : lengths) {
            least = Math.min(least, length);
            most = Math.max(most, length);
        }
        float range = Math.max(1e-3f, most - least);
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = (lengths[i] - least) / range;
        }
        return lengths;
    }
}
