package org.diorama.scene.props;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.SeededRandom;
import org.diorama.model.scene.StrokeEffect;

/**
 * The dabs of one stroke of the brush, or those of them that reach some cell.
 *
 * @param seed differs from stroke to stroke, so that weak ones add up
 * @param species the ids of those that it acts on, if not on all
 */
record Dabs(
        StrokeEffect effect,
        double radius,
        double strength,
        long seed,
        Optional<Set<String>> species,
        List<Long> places) {
    /** The share of the radius over which a stroke that plants fades out. */
    private static final double SOFT_EDGE = 0.25;

    static Dabs of(Planting.Stroke stroke, long[] places) {
        return new Dabs(
                stroke.effect(),
                stroke.radius(),
                stroke.strength(),
                places.length == 0 ? 0 : places[0],
                stroke.species(),
                Arrays.stream(places).boxed().toList());
    }

    Dabs over(Bounds box) {
        return new Dabs(
                effect,
                radius,
                strength,
                seed,
                species,
                places.stream()
                        .filter(place -> PropPlaces.isOver(place, box, radius))
                        .toList());
    }

    /** Returns the square around each dab. */
    Stream<Bounds> boxes() {
        return places.stream()
                .map(place -> new Bounds(
                                PropPlaces.x(place),
                                0,
                                PropPlaces.z(place),
                                PropPlaces.x(place),
                                0,
                                PropPlaces.z(place))
                        .grown(radius));
    }

    boolean actsOn(String speciesId) {
        return species.isEmpty() || species.get().contains(speciesId);
    }

    /** Returns whether the stroke takes hold of a place. Where it is weak, it takes only some. */
    boolean takes(long place) {
        double x = PropPlaces.x(place);
        double z = PropPlaces.z(place);
        double nearest = Double.POSITIVE_INFINITY;
        for (long dab : places) {
            nearest = Math.min(nearest, PropPlaces.distance(dab, x, z));
        }
        double share = effect == StrokeEffect.PLANT
                ? Math.min(1, (1 - nearest / radius) / SOFT_EDGE)
                : nearest <= radius ? 1 : 0;
        return SeededRandom.unit(seed, place) < strength * share;
    }
}
