package org.diorama.scene.props;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.animation.formation.TerrainGenerator;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.diorama.graph.GroundCover;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.GroundRule;
import org.diorama.model.scene.PlantKind;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.StrokeEffect;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Water;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.InsertionPoint;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.terrain.field.Band;
import org.diorama.terrain.field.FieldKind;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class PropsTest extends PlantFixture {
    @Test
    void aLayerKeepsItsSpacingAndItsWeights() {
        post.setWeight(3);
        layer.setDensity(100);
        List<Vector2d> posts = places(post, RAMP);
        List<Vector2d> all =
                Stream.concat(posts.stream(), places(ball, RAMP).stream()).toList();
        for (Vector2d place : all) {
            // Places are rounded to the centimetre.
            assertEquals(
                    1,
                    all.stream().filter(other -> other.distance(place) < 0.985).count());
        }
        // Discs dropped at random jam at 54.7% of the area.
        assertEquals(0.51, all.size() * Math.PI * 0.25 / (100 * 100), 0.04);
        assertEquals(0.75, (double) posts.size() / all.size(), 0.02);

        layer.setDensity(40);
        List<Vector2d> fewer = places(post, RAMP);
        assertEquals(0.4, (double) fewer.size() / posts.size(), 0.03);
        assertTrue(posts.containsAll(fewer));
    }

    /**
     * Without clumping, the counts in squares vary less than those of a Poisson process, whose variance is its mean.
     */
    @Test
    void clumpingMakesGrovesAndClearings() {
        ball.setWeight(0);
        layer.setDensity(100);
        assertTrue(dispersion(places(post, RAMP)) < 0.5);
        layer.setClumping(1);
        assertTrue(dispersion(places(post, RAMP)) > 2);
    }

    private static double dispersion(List<Vector2d> places) {
        double[] counts = new double[400];
        places.forEach(place -> counts[Math.min(19, (int) place.x / 5) + 20 * Math.min(19, (int) place.y / 5)]++);
        double mean = places.size() / 400.0;
        return Arrays.stream(counts)
                        .map(count -> Math.pow(count - mean, 2))
                        .average()
                        .orElseThrow()
                / mean;
    }

    @Test
    void rulesAndStrokesWorkTogether() {
        ball.setWeight(0);
        layer.setDensity(100);
        List<Vector2d> everywhere = places(post, RAMP);
        Band band = FieldKind.HEIGHTS;
        GroundRules.add(
                layer, FieldKind.HEIGHT, Values.DEFAULTS.with(band.from(), 30.0).with(band.blend(), 0.0));
        List<Vector2d> byRule = places(post, RAMP);
        assertTrue(byRule.stream().allMatch(place -> place.x > 59));
        assertTrue(byRule.containsAll(
                everywhere.stream().filter(place -> place.x > 60).toList()));

        stroke(StrokeEffect.PLANT, 10).dab(20, 50);
        stroke(StrokeEffect.ERASE, 10).dab(80, 50);
        Set<Vector2d> painted = Set.copyOf(places(post, RAMP));
        for (Vector2d place : everywhere) {
            double fromPaint = place.distance(20, 50);
            if (fromPaint < 7.5 || fromPaint > 10) {
                assertEquals(
                        fromPaint < 7.5 || byRule.contains(place) && place.distance(80, 50) > 10,
                        painted.contains(place));
            }
        }
        stroke(StrokeEffect.RESTORE, 60).dab(50, 50);
        assertEquals(byRule, places(post, RAMP));
    }

    @Test
    void aStrokeActsOnlyOnItsSpeciesAndWeakOnesAddUp() {
        for (int stroke = 0; stroke < 2; stroke++) {
            new PropStroke(layer, List.of(ball), StrokeEffect.PLANT, 200, 0.5).dab(50 + stroke, 50);
        }
        int balls = places(ball, RAMP).size();
        assertEquals(List.of(), places(post, RAMP));
        new PropStroke(layer, List.of(post), StrokeEffect.ERASE, 200, 1).dab(50, 50);
        assertEquals(balls, places(ball, RAMP).size());
        new PropStroke(layer, List.of(post), StrokeEffect.PLANT, 200, 1).dab(50, 50);
        assertEquals(0.75, (double) balls / places(post, RAMP).size(), 0.02);
    }

    @Test
    void aSpeciesWithoutWeightGrowsOnlyWhereItAloneIsPainted() {
        ball.setWeight(0);
        layer.setDensity(100);
        stroke(StrokeEffect.PLANT, 200).dab(50, 50);
        List<Vector2d> all = places(post, RAMP);
        assertEquals(List.of(), places(ball, RAMP));
        new PropStroke(layer, List.of(ball), StrokeEffect.PLANT, 200, 1).dab(50, 50);
        assertEquals(all, places(ball, RAMP));
    }

    @Test
    void theCopyOfALayerGrowsInOtherPlaces() {
        ball.setWeight(0);
        layer.setDensity(5);
        SinglePlant.plant(post, 30, 30);
        PropLayer copy = (PropLayer) SceneEdits.duplicate(scene, List.of(layer)).get(0);
        List<Vector2d> copied = places((Prop) copy.getChildren().get(0), RAMP);
        assertEquals(1, (double) copied.size() / places(post, RAMP).size(), 0.25);
        List<Vector2d> shared =
                places(post, RAMP).stream().filter(copied::contains).toList();
        assertTrue(shared.size() < 0.02 * copied.size() && !shared.contains(new Vector2d(30, 30)), shared.toString());
    }

    @Test
    void windGivesADrySceneWithoutKeysSomethingToPlay() {
        layer.setDensity(5);
        assertFalse(compiled(RAMP).runtime().isRestless());
        post.setSway(1);
        assertTrue(compiled(RAMP).runtime().isRestless());
        ground.setWind(0);
        assertFalse(compiled(RAMP).runtime().isRestless());
    }

    @Test
    void grassDoesNotJoinALayerOfOtherThings() {
        Insertion insertion = new Insertion(scene, folder.resolve("a.diorama"), List.of(layer), InsertionPoint.ORIGIN);
        assertEquals(
                "Meadow",
                MeshAdditions.prop(insertion, MeshAdditions.plantMesh(scene, PlantKind.GRASS), SceneGraph.EMPTY)
                        .getName());
    }

    @Test
    void plantsKeepOffCliffsRoadsPadsAndWaterEvenWherePainted() {
        ball.setWeight(0);
        stroke(StrokeEffect.PLANT, 200).dab(50, 50);
        HeightField heights = field((x, z) -> x < 10 ? x - 10 : x > 90 ? 3 * (x - 90) : 0);
        Terrain bare = Terrain.of(heights).withWaters(List.of(Water.covering(heights, -0.001)));
        Route road = route(Route.Use.ROAD, 6, 0, 20, 100, 20);
        Route pad = route(Route.Use.PAD, 0, 40, 60, 60, 60, 60, 80, 40, 80, 40, 60);
        Terrain built = bare.withSettings(bare.settings().withLandmarks(new Landmarks(List.of(road, pad), List.of())));
        List<Vector2d> kept = places(post, built);
        layer.setOffRoads(false);
        layer.setOffWater(false);
        layer.setSteepest(90);
        List<Vector2d> all = places(post, built);
        assertTrue(all.size() > kept.size() + 2000);
        for (Vector2d place : all) {
            double fromPad =
                    Vector2d.length(Math.max(0, Math.abs(place.x - 50) - 10), Math.max(0, Math.abs(place.y - 70) - 10));
            double clear = Math.min(Math.min(fromPad, Math.abs(place.y - 20) - 3), place.x - 10) - layer.getClearance();
            if (Math.abs(clear) > 0.01 && Math.abs(place.x - 90) > 1) {
                assertEquals(clear > 0 && place.x < 90, kept.contains(place), place.toString());
            }
        }
    }

    private static Route route(Route.Use use, double width, double... corners) {
        return new Route(
                use.name(),
                "",
                new Course(IntStream.range(0, corners.length / 2)
                        .mapToObj(i -> new SplinePoint(corners[2 * i], 0, corners[2 * i + 1], width, 0, false))
                        .toList()),
                use,
                Route.NO_STRIP);
    }

    @Test
    void singlePlantsAreMovedOrRemovedAndStaySo() {
        ball.setWeight(0);
        layer.setDensity(100);
        layer.setSpacing(5);
        Terrain flat = Terrain.of(field((x, z) -> 0));
        List<Matrix4d> before = matrices(compile(flat.heights()));
        Matrix4d moved = before.get(40);
        Matrix4d removed = before.get(90);
        SinglePlant.nearest(post, flat, removed.m30() + 0.3, removed.m32())
                .orElseThrow()
                .remove();
        SinglePlant held =
                SinglePlant.nearest(post, flat, moved.m30(), moved.m32()).orElseThrow();
        held.moveTo(50, 50);
        held.moveTo(moved.m30() + 1, moved.m32());

        List<Matrix4d> after = matrices(compile(flat.heights()));
        assertTrue(
                after.get(0).equals(new Matrix4d(moved).translateLocal(1, 0, 0), 1e-5), "it keeps its turn and scale");
        assertEquals(
                before.stream()
                        .filter(other -> other != moved && other != removed)
                        .toList(),
                after.subList(1, after.size()));
        for (int seed = 1; seed < 6; seed++) {
            layer.setSeed(seed);
            assertEquals(
                    0,
                    places(post, flat).stream()
                            .filter(place -> place.distance(removed.m30(), removed.m32()) < 3)
                            .count());
            assertEquals(after.get(0), matrices(compile(flat.heights())).get(0));
        }
    }

    /** Each step is compared with a compiler that knows no earlier one. */
    @Test
    void anEditChangesOnlyThePlantsOnItsGroundAndEqualsGrowingAnew() {
        layer.setDensity(80);
        layer.setSpacing(3);
        layer.setClumping(0.5);
        GroundRules.add(
                layer,
                FieldKind.CURVATURE,
                Values.DEFAULTS.with(FieldKind.SIZE, 8.0).with(FieldKind.BULGES.from(), -0.1));
        Terrain terrain = Terrain.of(HeightField.flat(400, 400, METRES, 0));
        Random random = new Random(5);
        for (int step = 0; step < 25; step++) {
            Set<Matrix4d> before = Set.copyOf(matrices(compile(terrain)));
            int x = random.nextInt(400);
            int z = random.nextInt(400);
            switch (step % 3) {
                case 0 -> terrain = terrain.withHeights(raised(terrain.heights(), x, z));
                case 1 -> stroke(StrokeEffect.values()[random.nextInt(3)], 9).dab(x, z);
                default -> SinglePlant.plant(post, x, z);
            }
            List<Matrix4d> after = matrices(compile(terrain));
            assertEquals(matrices(shown(post, compiled(new SceneCompiler(), terrain))), after);
            Stream.concat(
                            after.stream().filter(plant -> !before.contains(plant)),
                            before.stream().filter(Predicate.not(Set.copyOf(after)::contains)))
                    .forEach(changed -> assertTrue(Vector2d.distance(changed.m30(), changed.m32(), x, z) < 20));
        }
    }

    /** Raises the samples within 8 of a place, as far as they lie in its tile. */
    private static HeightField raised(HeightField heights, int x, int z) {
        int index = heights.tiling().indexAt(x, z);
        Region tile = heights.tiling().region(index);
        float[] values = heights.read(tile);
        for (int i = 0; i < values.length; i++) {
            values[i] += (float) Math.max(
                    0, 8 - Vector2d.distance(tile.x0() + i % tile.width(), tile.y0() + i / tile.width(), x, z));
        }
        return heights.withTiles(Map.of(index, new HeightTile(tile.width(), values)));
    }

    @Test
    void groundCoverIsTheSamePlantsMadeCellByCell() {
        layer.setDensity(70);
        GroundRules.addTemplate(layer, "sand", false);
        SinglePlant.plant(post, 32, 64);
        Terrain striped = Terrain.of(RAMP).withTextures(TextureMap.of(RAMP.tiling(), 1, (x, y) -> y < 50 ? 2 : 0));
        List<Matrix4d> stored = matrices(compile(striped));
        assertEquals(1, stored.stream().filter(plant -> plant.m32() > 50).count());
        layer.setReach(30);
        SceneGraph graph = compiled(compiler, striped).runtime();
        assertEquals(List.of(), graph.animators());
        GroundCover.Sower sower = graph.covers().get(0).sower();
        Transforms sown = Transforms.joined(IntStream.range(0, 36)
                .mapToObj(i -> sower.sow(i % 6 - 1, i / 6 - 1))
                .toList());
        assertEquals(stored.size(), sown.count());
        assertTrue(Set.copyOf(stored)
                .containsAll(IntStream.range(0, sown.count())
                        .mapToObj(i -> sown.matrix(i, new Matrix4d()))
                        .toList()));
    }

    @Test
    void whatCannotGrowIsRefusedWithItsCause() {
        layer.setDensity(100);
        GroundRule rule = GroundRules.addTemplate(layer, "Moss", false);
        assertEquals(
                "'Layer' has a rule for the template 'Moss', and the terrain has Grass, Rock, Sand, Earth, Snow",
                problem(RAMP));
        rule.setKind("magic");
        assertEquals("'Layer' has a rule of the unknown kind 'magic'", problem(RAMP));
        layer.getRules().clear();
        assertTrue(
                problem(HeightField.flat(3, 3, new GridScale(1e6, 1e6, 1), 0)).contains("over 40,000,000 places"));
        layer.setReach(401);
        assertTrue(problem(RAMP).contains("reaches over 400 times its spacing"));
    }

    @Test
    void aScatterTurnsIntoALayerWithItsRulesAndAboutItsCount() {
        Copies copies = Scenes.named(SceneFactory.eINSTANCE.createCopies(), "Posts");
        Generator scatter = Scenes.named(SceneFactory.eINSTANCE.createGenerator(), "Scatter");
        scatter.setPosition(new Vec3(50, 0, 50));
        SceneParts.scatter(scatter, ground, 40);
        SceneParts.set(scatter, TerrainGenerator.LOWEST, 25.0);
        SceneParts.set(scatter, TerrainGenerator.COUNT, 500);
        copies.getChildren().add(scatter);
        copies.setFormation(scatter);
        copies.setMesh(post.getMesh());
        scene.getNodes().add(copies);

        Prop species = (Prop) ScatterConversion.convert(copies, compiled(RAMP).runtime())
                .getChildren()
                .get(0);
        List<Vector2d> places = places(species, RAMP);
        assertEquals(500, places.size(), 60);
        places.forEach(place -> assertTrue(place.x > 49 && place.distance(50, 50) < 41.5, place::toString));
    }

    private String problem(HeightField heights) {
        return compiled(heights).problems().get(0).message();
    }
}
