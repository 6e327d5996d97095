package org.diorama.examples;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.field.GradientNoise;
import org.diorama.terrain.operation.HydraulicErosion;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.operation.Operations;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.operation.Rule;
import org.diorama.terrain.operation.ThermalErosion;
import org.diorama.terrain.shadow.Shadows;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Worksite;

/** A mountain valley around a lake, made with the editor's own operations. The water is at height 0. */
final class ValleyTerrain {
    /** The middle of the island's level top. */
    static final Vec3 ISLAND = new Vec3(1020, 8, 1440);

    private static final int SIDE = 513;
    private static final double SPACING = 4;
    private static final GradientNoise MOUNTAINS = new GradientNoise(12);
    private static final GradientNoise BENDS = new GradientNoise(4);

    private static final int ROCK = 1;
    private static final int SAND = 2;
    private static final int EARTH = 3;
    private static final int SNOW = 4;
    private static final int HEATH = 5;

    private ValleyTerrain() {}

    static Terrain create() {
        HeightField raw = compute(ValleyTerrain::mountains);
        HeightField worn =
                ThermalErosion.erode(HydraulicErosion.erode(raw, 0.4, 3, 7, Progress.NONE), 50, 6, Progress.NONE);
        HeightField heights = compute((x, z) -> withIsland(worn.heightAt(x, z) - basin(x, z), x, z));
        Terrain terrain = Terrain.of(heights)
                .withTemplates(templates())
                .withWaters(List.of(new Water(0, 0, 0, 2048, 2048, Rgb.of(0x14465a), 7)));
        terrain = paint(terrain, HEATH, between(90, 1000, 110), 0, 90);
        terrain = paint(terrain, EARTH, between(20, 1000, 30), 35, 90);
        terrain = paint(terrain, ROCK, between(250, 1000, 70), 0, 90);
        terrain = paint(terrain, ROCK, between(-100, 1000, 1), 39, 90);
        terrain = paint(terrain, SNOW, between(290, 1000, 50), 0, 50);
        terrain = paint(terrain, ROCK, between(-100, 9, 6), 24, 90);
        terrain = paint(terrain, SAND, between(-100, 0.8, 1.6), 0, 22);
        return Shadows.bake(terrain, Progress.NONE);
    }

    private static HeightField compute(DoubleBinaryOperator heightAt) {
        return Resampling.compute(
                new Tiling(SIDE, SIDE),
                new GridScale(SPACING, SPACING, 1),
                Progress.NONE,
                (x, y) -> heightAt.applyAsDouble(x * SPACING, y * SPACING));
    }

    /** The valley winds north towards the peaks. Its west side is low, to let the evening sun in. */
    private static double mountains(double x, double z) {
        double wall = smoothStep((fromFloor(x, z) - 40) / 720);
        double range = 190 + 250 * smoothStep((1750 - z) / 1400) + 130 * smoothStep((x - 600) / 800);
        return wall * range * (0.25 + 0.85 * MOUNTAINS.ridged(x / 800, z / 800, 7, 0.46))
                + 14 * BENDS.fractal(x / 130, z / 130, 4, 0.45);
    }

    /** How much deeper the lake's bed lies than what erosion has silted up. */
    private static double basin(double x, double z) {
        double shore = 1 - smoothStep(fromFloor(x, z) / 330);
        return 22
                + shore * (30 + 34 * BENDS.fractal(x / 150 + 9, z / 150, 5, 0.5))
                - 9 * shore * MOUNTAINS.ridged(x / 90, z / 90, 4, 0.5)
                + 4 * shore;
    }

    private static double withIsland(double ground, double x, double z) {
        double east = x - ISLAND.x();
        double south = z - ISLAND.z();
        double beyondTop = Math.max(0, Math.sqrt(east * east + south * south) - 18);
        double fall = beyondTop * (0.42 + 0.9 * BENDS.fractal(x / 34, z / 34, 3, 0.5)) + beyondTop * beyondTop / 300;
        return Math.max(ground, ISLAND.y() - Math.max(0, fall));
    }

    private static double fromFloor(double x, double z) {
        double across = x - 1000 + 110 * StrictMath.sin(z / 170);
        double beyondEnds = Math.max(0, Math.max(950 - z, z - 1650));
        return Math.sqrt(across * across + beyondEnds * beyondEnds) + 150 * BENDS.fractal(x / 330, z / 330, 4, 0.5);
    }

    private static double smoothStep(double value) {
        double t = Numbers.clamp(value, 0, 1);
        return t * t * (3 - 2 * t);
    }

    private static List<Template> templates() {
        return List.of(
                variant(Template.GRASS, "Meadow", 0xffeedd, 14),
                variant(Template.ROCK, "Rock", 0xb4b8c4, 60),
                Template.SAND,
                variant(Template.EARTH, "Earth", 0xb8c0b0, 18),
                Template.SNOW,
                variant(Template.GRASS, "Heath", 0xf0c8b0, 22));
    }

    private static Template variant(Template base, String name, int tint, double tiling) {
        return new Template(name, base.colour(), base.normal(), Rgb.of(tint), tiling, base.roughness());
    }

    private static Values between(double lowest, double highest, double blend) {
        return Values.DEFAULTS
                .with(Rule.LOWEST, lowest)
                .with(Rule.HIGHEST, highest)
                .with(Rule.HEIGHT_BLEND, blend);
    }

    private static Terrain paint(Terrain terrain, int template, Values heights, double flattest, double steepest) {
        Values rule = heights.with(Operation.TEMPLATE, template)
                .with(Rule.FLATTEST, flattest)
                .with(Rule.STEEPEST, steepest);
        Composition before = Composition.flattened(terrain);
        return before.withSource(Operations.PAINT_BY_RULE.apply(Worksite.of(before), rule, Progress.NONE))
                .terrain();
    }
}
