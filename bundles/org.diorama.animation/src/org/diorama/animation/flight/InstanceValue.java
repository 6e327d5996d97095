package org.diorama.animation.flight;

import org.diorama.animation.formation.FormationInputs;
import org.diorama.base.Vec3;
import org.diorama.runtime.motion.Transforms;
import org.joml.Vector3d;

/**
 * A number that differs between instances: a source from 0 to 1, mapped to run from one value to another.
 *
 * @param image the path of the texture
 * @param point from which the distance is measured, in the animator's space
 */
public record InstanceValue(Source source, double from, double to, String image, Vec3 point) {
    public enum Source {
        CONSTANT,
        INDEX,
        RANDOM,
        TEXTURE,
        DISTANCE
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
        return new InstanceValue(source, largest - from, largest - to, image, point);
    }

    /** Returns the value of each instance. */
    float[] of(Assignment assignment, InstanceRandom random, FormationInputs inputs) {
        int count = assignment.slots().length;
        float[] uvs = assignment.places().uvs();
        float[] values =
                source == Source.DISTANCE ? distances(assignment.places().transforms()) : new float[count];
        for (int i = 0; i < count; i++) {
            double share =
                    switch (source) {
                        case CONSTANT -> 0;
                        case INDEX -> assignment.slots()[i] / Math.max(1.0, count - 1);
                        case RANDOM -> random.unit(0, i, 1, 0);
                        case TEXTURE -> inputs.brightness(image, uvs[2 * i], uvs[2 * i + 1]);
                        case DISTANCE -> values[i];
                    };
            values[i] = (float) (from + (to - from) * share);
        }
        return values;
    }

    /** Returns each place's distance from the point, scaled to run from 0 for the nearest to 1 for the furthest. */
    private float[] distances(Transforms places) {
        float[] distances = new float[places.count()];
        float nearest = Float.POSITIVE_INFINITY;
        float furthest = 0;
        for (int i = 0; i < distances.length; i++) {
            distances[i] = (float) Vector3d.distance(
                    places.plane(0)[i], places.plane(1)[i], places.plane(2)[i], point.x(), point.y(), point.z());
            nearest = Math.min(nearest, distances[i]);
            furthest = Math.max(furthest, distances[i]);
        }
        float range = Math.max(1e-3f, furthest - nearest);
        for (int i = 0; i < distances.length; i++) {
            distances[i] = (distances[i] - nearest) / range;
        }
        return distances;
    }
}
