package org.diorama.scene.props;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.diorama.animation.formation.Surface;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GradientNoise;
import org.diorama.terrain.field.Mask;

/**
 * All but the ground that decides which plants of a layer grow. Each place of its {@link Lattice} is decided by itself:
 * first by the rules, then by the strokes in their order, and last by what the layer keeps off.
 *
 * @param taken the places of gaps and of single plants, near which nothing grows
 */
public record Sowing(
        Planting.Growth growth,
        Mask mask,
        List<Share> species,
        List<Dabs> strokes,
        List<Long> taken,
        Obstacles obstacles) {
    /** The width of a grove, in spacings. */
    private static final double GROVE = 11;

    /** The share of the spacing that stays free around a taken place. Below 1, a gap cannot take a second plant. */
    private static final double FREE_AROUND = 0.65;

    /** A species without weight is painted only where no other could be. */
    private static final double LEAST_WEIGHT = 1e-30;

    private static final int NOTHING = -1;

    record Share(String id, double weight) {}

    /**
     * One cell with all that decides it, so that equal plots grow the same plants.
     *
     * @param soil the tiles of the terrain that it reads, and their grid
     */
    record Plot(Sowing sowing, int column, int row, List<Object> soil) {}

    Lattice lattice() {
        return new Lattice(growth.spacing(), growth.seed());
    }

    int indexOf(String speciesId) {
        return species.stream().map(Share::id).toList().indexOf(speciesId);
    }

    /** Returns the sowing without what has no effect over a box. */
    Sowing over(Bounds box) {
        return new Sowing(
                growth,
                mask,
                species,
                strokes.stream()
                        .map(stroke -> stroke.over(box))
                        .filter(stroke -> !stroke.places().isEmpty())
                        .toList(),
                taken.stream()
                        .filter(place -> PropPlaces.isOver(place, box, growth.spacing()))
                        .toList(),
                obstacles.over(box));
    }

    Plot plot(int column, int row, Surface.Ground ground) {
        Bounds cell = lattice().cell(column, row);
        HeightField heights = ground.heights();
        Region samples = Region.under(cell.grown(growth.clearance()), heights.scale())
                .grown(3 + Math.max(0, mask.reach(heights.scale())));
        List<Object> soil = new ArrayList<>(List.of(heights.tiling(), heights.scale()));
        for (int tile : heights.tiling().touching(samples)) {
            soil.add(heights.tile(tile));
            if (!ground.holes().isEmpty()) {
                soil.add(ground.holes().tile(tile));
            }
        }
        if (mask.has(FieldKind.TEMPLATE)) {
            int block = ground.textures().block();
            Region texels = new Region(
                    samples.x0() / block, samples.y0() / block, samples.x1() / block + 1, samples.y1() / block + 1);
            Arrays.stream(ground.textures().tiling().touching(texels))
                    .forEach(tile -> soil.add(ground.textures().tile(tile)));
        }
        return new Plot(over(cell), column, row, soil);
    }

    /** Returns the places of one species' plants in the cells that touch a box. */
    LongStream growOver(Bounds box, Surface.Ground ground, int speciesIndex) {
        Region cells = lattice().cellsUnder(box);
        return IntStream.range(0, cells.area())
                .mapToObj(cell -> {
                    int column = cells.x0() + cell % cells.width();
                    int row = cells.y0() + cell / cells.width();
                    return over(lattice().cell(column, row)).grow(column, row, ground)[speciesIndex];
                })
                .flatMapToLong(Arrays::stream);
    }

    /** Returns the places of a cell's plants, for each species. */
    long[][] grow(int column, int row, Surface.Ground ground) {
        HeightField heights = ground.heights();
        Bounds area = heights.bounds();
        RuleWeights weights = new RuleWeights(mask, ground, lattice().cell(column, row));
        List<LongStream.Builder> plants =
                species.stream().map(each -> LongStream.builder()).toList();
        lattice()
                .places(column, row)
                .filter(place -> PropPlaces.isOver(place, area, 0))
                .forEachOrdered(place -> {
                    int chosen = speciesAt(place, weights);
                    if (chosen != NOTHING && isOpen(PropPlaces.x(place), PropPlaces.z(place), ground)) {
                        plants.get(chosen).add(place);
                    }
                });
        return plants.stream().map(each -> each.build().toArray()).toArray(long[][]::new);
    }

    /** Returns the index of the species that the rules and the strokes give a place, or a negative number. */
    int speciesAt(long place, RuleWeights weights) {
        return painted(place, byRule(place, weights));
    }

    /** Returns whether anything may grow at a place. */
    boolean isOpen(double x, double z, Surface.Ground ground) {
        return !ground.isHole(x, z)
                && (growth.steepest() >= 90 || ground.heights().slopeAt(x, z) <= growth.steepest())
                && isFree(x, z)
                && !obstacles.block(x, z, ground.heights());
    }

    private int byRule(long place, RuleWeights weights) {
        double chance = SeededRandom.unit(place, 2);
        if (chance >= growth.density()) {
            return NOTHING;
        }
        double grove = growth.clumping() == 0 ? 1 : Numbers.smoothStep(0.55 + 3 * noise(growth.seed(), place));
        double density = growth.density() * (1 + growth.clumping() * (grove - 1));
        return chance < density && chance < density * weights.at(place)
                ? choose(place, share -> share.weight > 0)
                : NOTHING;
    }

    private int painted(long place, int byRule) {
        int chosen = byRule;
        for (Dabs stroke : strokes) {
            if (stroke.takes(place)) {
                chosen = switch (stroke.effect()) {
                    case PLANT -> {
                        int planted = choose(place, share -> stroke.actsOn(share.id));
                        yield planted == NOTHING ? chosen : planted;
                    }
                    case ERASE -> chosen != NOTHING && stroke.actsOn(species.get(chosen).id) ? NOTHING : chosen;
                    case RESTORE -> byRule;
                };
            }
        }
        return chosen;
    }

    /**
     * Lets the species race, each at the pace of its weight. So a new species takes some places, and changes no others.
     */
    private int choose(long place, Predicate<Share> allowed) {
        int winner = NOTHING;
        double soonest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < species.size(); i++) {
            Share share = species.get(i);
            if (allowed.test(share)) {
                long own = SeededRandom.bits(share.id.hashCode(), growth.seed());
                double favour = growth.clumping() == 0 || species.size() == 1
                        ? 1
                        : StrictMath.exp(5 * growth.clumping() * noise(own, place));
                double arrival = -StrictMath.log(1 - SeededRandom.unit(own, place))
                        / (Math.max(LEAST_WEIGHT, share.weight) * favour);
                winner = arrival < soonest ? i : winner;
                soonest = Math.min(soonest, arrival);
            }
        }
        return winner;
    }

    private double noise(long seed, long place) {
        double width = GROVE * growth.spacing();
        return new GradientNoise(seed).fractal(PropPlaces.x(place) / width, PropPlaces.z(place) / width, 2, 0.4);
    }

    private boolean isFree(double x, double z) {
        for (long place : taken) {
            if (PropPlaces.distance(place, x, z) < FREE_AROUND * growth.spacing()) {
                return false;
            }
        }
        return true;
    }
}
