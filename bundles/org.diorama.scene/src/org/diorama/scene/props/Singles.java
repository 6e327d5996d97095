package org.diorama.scene.props;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.diorama.base.Bounds;

/**
 * The plants of a species that were placed or moved one by one.
 *
 * @param looks for each place, the one from which it takes its turn and scale
 */
public record Singles(long[] places, long[] looks) {
    public static Singles of(Planting.Species species, Function<String, long[]> parser) {
        LongStream.Builder places = LongStream.builder();
        LongStream.Builder looks = LongStream.builder();
        species.patches().stream().map(parser).flatMapToLong(Arrays::stream).forEachOrdered(place -> {
            places.add(place);
            looks.add(place);
        });
        for (String patch : species.moves()) {
            long[] pairs = parser.apply(patch);
            for (int i = 0; i + 1 < pairs.length; i += 2) {
                places.add(pairs[i]);
                looks.add(pairs[i + 1]);
            }
        }
        return new Singles(places.build().toArray(), looks.build().toArray());
    }

    /** Returns those in a square, without its far edges. */
    Singles in(Bounds square) {
        int[] inside = IntStream.range(0, places.length)
                .filter(i -> PropPlaces.isOver(places[i], square, 0)
                        && PropPlaces.x(places[i]) < square.maxX()
                        && PropPlaces.z(places[i]) < square.maxZ())
                .toArray();
        return new Singles(
                Arrays.stream(inside).mapToLong(i -> places[i]).toArray(),
                Arrays.stream(inside).mapToLong(i -> looks[i]).toArray());
    }
}
