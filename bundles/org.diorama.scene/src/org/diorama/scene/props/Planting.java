package org.diorama.scene.props;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Values;
import org.diorama.model.Scenes;
import org.diorama.model.scene.PlantStroke;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.PropPatch;
import org.diorama.model.scene.StrokeEffect;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.field.Mask;

/**
 * A layer of plants as the model states it, in values that any thread may read and compare.
 *
 * @param gaps the patches of places where a plant was taken out
 */
public record Planting(
        Growth growth, List<Rule> rules, List<Species> species, List<Stroke> strokes, List<String> gaps) {
    /** The numbers of a {@link PropLayer}. The density is a share from 0 to 1. */
    public record Growth(
            double density,
            double spacing,
            double clumping,
            int seed,
            double steepest,
            boolean offRoads,
            boolean offWater,
            double clearance) {}

    /** A field whose kind, and whose template if it has one, go by their names. */
    public record Rule(String kind, Values values) {}

    public record Species(String id, double weight, List<String> patches, List<String> moves) {}

    /** @param species the ids of those that it acts on, if not on all */
    public record Stroke(
            StrokeEffect effect, double radius, double strength, Optional<Set<String>> species, String places) {}

    public static Planting of(PropLayer layer) {
        return new Planting(
                new Growth(
                        layer.getDensity() / 100,
                        layer.getSpacing(),
                        layer.getClumping(),
                        layer.getSeed(),
                        layer.getSteepest(),
                        layer.isOffRoads(),
                        layer.isOffWater(),
                        layer.getClearance()),
                layer.getRules().stream()
                        .map(rule -> new Rule(rule.getKind(), Scenes.values(rule.getSettings())))
                        .toList(),
                Scenes.all(layer, Prop.class).stream()
                        .filter(prop -> Props.holder(prop, PropLayer.class).orElseThrow() == layer)
                        .map(Planting::speciesOf)
                        .toList(),
                layer.getStrokes().stream().map(Planting::strokeOf).toList(),
                texts(layer.getGaps()));
    }

    public static Species speciesOf(Prop prop) {
        return new Species(prop.getId(), prop.getWeight(), texts(prop.getPatches()), texts(prop.getMoves()));
    }

    private static Stroke strokeOf(PlantStroke stroke) {
        return new Stroke(
                stroke.getEffect(),
                Numbers.clamp(stroke.getRadius(), 0, PropStroke.LARGEST),
                stroke.getStrength(),
                stroke.isSelective()
                        ? Optional.of(
                                stroke.getSpecies().stream().map(Prop::getId).collect(Collectors.toSet()))
                        : Optional.empty(),
                stroke.getPlaces());
    }

    private static List<String> texts(List<PropPatch> patches) {
        return patches.stream().map(PropPatch::getPlaces).toList();
    }

    /**
     * Returns what grows on a terrain.
     *
     * @param parser reads the places in a text
     * @throws IllegalArgumentException if a rule cannot be used, with a clause that says why
     */
    public Sowing on(Terrain terrain, Function<String, long[]> parser) {
        boolean grows = growth.density > 0 || !strokes.isEmpty();
        LongStream singles = species.stream()
                .flatMapToLong(each -> Arrays.stream(Singles.of(each, parser).places()));
        return new Sowing(
                growth,
                new Mask(rules.stream()
                        .map(rule -> GroundRules.field(rule, terrain.templates()))
                        .toList()),
                species.stream()
                        .map(each -> new Sowing.Share(each.id, each.weight))
                        .toList(),
                strokes.stream()
                        .map(stroke -> Dabs.of(stroke, parser.apply(stroke.places)))
                        .toList(),
                grows
                        ? LongStream.concat(gaps.stream().map(parser).flatMapToLong(Arrays::stream), singles)
                                .boxed()
                                .toList()
                        : List.of(),
                Obstacles.of(terrain.settings(), growth.offRoads, growth.offWater, growth.clearance));
    }
}
