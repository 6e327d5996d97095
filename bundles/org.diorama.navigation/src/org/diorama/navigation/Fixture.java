package org.diorama.navigation;

import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.base.Bounds;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.collision.PlacedShape;

/**
 * A collider that stays in its place.
 *
 * @param isPlant whether it is one of many that are strewn over open country, where no narrow way needs to be found
 */
public record Fixture(PlacedShape placed, boolean isPlant) {
    private record Placed(PlacedShape shape, Bounds bounds, long hash, boolean isDetailed) implements Ingredient {
        @Override
        public void fill(TileCells cells) {
            cells.add(shape);
        }
    }

    /** Returns them in an order that depends on nothing else, since the order can change a tile. */
    static List<Ingredient> ingredients(List<Fixture> fixtures) {
        Map<Collider, Long> hashes = new IdentityHashMap<>();
        return fixtures.stream()
                .map(fixture -> fixture.ingredient(hashes.computeIfAbsent(fixture.placed.shape(), Fixture::hash)))
                .filter(each -> !each.bounds().isEmpty())
                .sorted(Comparator.comparingLong(Ingredient::hash))
                .toList();
    }

    private Ingredient ingredient(long shapeHash) {
        boolean isDetailed = !(isPlant && placed.shape() instanceof Collider.Convex);
        Hash hash = new Hash(isDetailed ? "solid" : "plant").add(shapeHash).add(placed.transform());
        return new Placed(placed, placed.bounds(), hash.value(), isDetailed);
    }

    private static long hash(Collider shape) {
        if (shape instanceof Collider.Capsule capsule) {
            return new Hash("capsule")
                    .addAll(capsule.radius(), capsule.length())
                    .value();
        }
        Collider.Triangles triangles = shape.triangles();
        Hash hash = new Hash(shape instanceof Collider.Convex ? "convex" : "hollow").add(triangles.points());
        Arrays.stream(triangles.indices()).forEach(hash::add);
        return hash.value();
    }
}
