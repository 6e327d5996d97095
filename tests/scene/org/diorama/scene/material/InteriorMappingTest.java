package org.diorama.scene.material;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.animation.formation.SingleGenerator;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Presets;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.InteriorMaterial;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.render.GraphicsException;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.material.TestBuilding.Face;
import org.diorama.scene.material.TestBuilding.Seen;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InteriorMappingTest {
    private static final int SIDE = TestBuilding.SIDE;
    private static final Vector3dc ONE = new Vector3d(1);
    private static final Viewpoint CORNER = Viewpoint.lookingAt(new Vector3d(13, 1, 15), new Vector3d(4, 0, 5), 35);

    @TempDir
    Path folder;

    /** A pixel at a room's edge counts too, so a seam from a wrong mip level fails it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            roomsFit:true       | 0 0 0        | 0 0 0     | 1 1 1       | 13 1 15
            roomsFit:true       | 0 0 0        | 0 0 0     | 1 1 1       | 0 0 20
            roomsFit:false      | -900 -50 -70 | 0 0 0     | 1 1 1       | -13 1 -15
            roomsFit:true       | -9 5 -70     | 10 130 20 | 1.7 1.2 0.7 | 22 -3 -4
            roomsKeepSize:false | 3 0 0        | 0 -40 0   | -1.5 1 0.8  | 18 -1 15
            """)
    void eachPixelShowsTheFaceAndPlaceThatItsRayHits(String values, Vec3 position, Vec3 turn, Vec3 scale, Vec3 eye)
            throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(12, 9, 15));
        building.set(values);
        building.node.setPosition(position);
        building.node.setRotation(turn);
        building.node.setScale(scale);
        Vector3d middle = new Vector3d(position.x(), position.y(), position.z());
        Viewpoint view = Viewpoint.lookingAt(new Vector3d(eye.x(), eye.y(), eye.z()).add(middle), middle, 45);
        Vector3dc stretch =
                building.material.isRoomsKeepSize() ? new Vector3d(scale.x(), scale.y(), scale.z()).absolute() : ONE;
        assertMatchesSolver(building, view, NodeSpace.UNKEYED.toWorld(building.node), stretch);
    }

    @Test
    void soDoesATurnedAndScaledInstance() throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(6, 4.5, 7.5));
        Generator place = FormationEdits.create(building.scene, new SingleGenerator());
        place.setRotation(new Vec3(0, 25, 5));
        place.setScale(new Vec3(2, 2, 2));
        Copies copies = Scenes.named(SceneFactory.eINSTANCE.createCopies(), "Copies");
        copies.setMesh(building.node.getMesh());
        copies.setMaterial(building.material);
        copies.setFormation(place);
        copies.getChildren().add(place);
        building.scene.getNodes().add(copies);
        building.node.setVisible(false);
        assertMatchesSolver(building, CORNER, NodeSpace.UNKEYED.toWorld(place), new Vector3d(2));
    }

    @Test
    void aRoomLooksLikeOneThatIsBuiltOfMeshes() throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(4, 3, 5));
        Viewpoint view = Viewpoint.lookingAt(new Vector3d(0.7, 0.4, 5), new Vector3d(0, 0, 0), 30);
        HdrImage mapped = building.render(view, 0);
        building.node.setVisible(false);
        addPlane(building, "floor", new Vec3(0, -1.5, 0), Vec3.ZERO, new Vec3(4, 1, 5));
        addPlane(building, "ceiling", new Vec3(0, 1.5, 0), new Vec3(180, 0, 0), new Vec3(4, 1, 5));
        addPlane(building, "back", new Vec3(0, 0, -2.5), new Vec3(90, 0, 0), new Vec3(4, 1, 3));
        addPlane(building, "side", new Vec3(-2, 0, 0), new Vec3(90, 90, 0), new Vec3(5, 1, 3));
        addPlane(building, "side", new Vec3(2, 0, 0), new Vec3(90, -90, 0), new Vec3(5, 1, 3));
        HdrImage built = building.render(view, 0);
        long alike = IntStream.range(0, SIDE * SIDE)
                .filter(i -> difference(mapped, built, i) < 0.015)
                .count();
        assertTrue(alike > 0.93 * SIDE * SIDE, alike + " pixels are alike; only those on the meshes' edges may differ");
    }

    @Test
    void aCornerRoomIsTheSameFromBothFacades() throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(12, 9, 15));
        building.set("lightVariation:true; litByDay:1; backAtlas:true; sideAtlas:true; lightLevels:16");
        for (Vector3d point : List.of(new Vector3d(3.5, 0.3, 2.5), new Vector3d(2, -0.4, 4))) {
            Vec3 fromFront = building.render(Viewpoint.lookingAt(new Vector3d(5, 0, 12), point, 10), 0)
                    .at(SIDE / 2, SIDE / 2);
            Vec3 fromSide = building.render(Viewpoint.lookingAt(new Vector3d(9, 0, 7), point, 10), 0)
                    .at(SIDE / 2, SIDE / 2);
            assertTrue(fromFront.z() > 0.02);
            IntStream.range(0, 3)
                    .forEach(channel -> assertEquals(fromFront.get(channel), fromSide.get(channel), 0.005));
        }
    }

    @Test
    void eachSwitchChangesWhatItShouldAndNothingElse() throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(12, 9, 15));
        building.sun.setIntensity(1);
        building.sun.setSkyIntensity(1);
        building.image("wall.png", (u, v) -> isWindow(u, v) ? 0x808080 : 0xff808080);
        building.image("dull.png", (u, v) -> isWindow(u, v) ? -1 : 0xff000000);
        building.set("outsideWall:true; wallImage:wall.png; specularImage:dull.png; specularMap:false");
        String windows = "CEILING FLOOR BACK SIDE";
        Map<String, String> changes = new LinkedHashMap<>(Map.of(
                "interior:false",
                windows,
                "outsideWall:false",
                "WALL",
                "lightVariation:true",
                windows,
                "specularMap:true",
                "WALL",
                "backAtlas:true",
                "BACK",
                "sideAtlas:true",
                "SIDE",
                "floorScrollAcross:0.3",
                "FLOOR",
                "ceilingScale:2",
                "CEILING"));
        changes.putAll(Map.of(
                "wallColour:#ff0000",
                "WALL",
                "detailDepth:8",
                "WALL",
                "reflection:0.5",
                windows,
                "glassDiffuse:0.5",
                windows));
        HdrImage before = building.render(CORNER, 1);
        InteriorMaterial original = EcoreUtil.copy(building.material);
        for (var change : changes.entrySet()) {
            building.set(change.getKey());
            HdrImage after = building.render(CORNER, 1);
            Set<Face> changed = EnumSet.noneOf(Face.class);
            IntStream.range(0, SIDE * SIDE)
                    .filter(i -> difference(before, after, i) > 0.004)
                    .forEach(i -> building.solve(CORNER, i % SIDE, i / SIDE, new Matrix4d(), ONE)
                            .ifPresent(seen -> changed.add(seen.isThroughWindow() ? seen.face() : Face.WALL)));
            assertEquals(
                    change.getValue(),
                    changed.stream().map(Face::name).collect(Collectors.joining(" ")),
                    change.getKey());
            original.eClass()
                    .getEAttributes()
                    .forEach(attribute -> building.material.eSet(attribute, original.eGet(attribute)));
        }
    }

    @Test
    void theThresholdIsTheShareOfLitRoomsAndNightRaisesIt() throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(160, 120, 5));
        building.set("interior:false; lightVariation:true; litByDay:0.2; litAtNight:0.7; daylight:0; lightLevels:1");
        Viewpoint view = Viewpoint.lookingAt(new Vector3d(0, 0, 120), new Vector3d(), 45);
        for (double[] hourAndShare : new double[][] {{12, 0.2}, {23, 0.7}}) {
            building.sun.setTimeOfDay(hourAndShare[0]);
            HdrImage image = building.render(view, 0);
            long lit = IntStream.range(0, SIDE * SIDE)
                    .filter(i -> image.at(i % SIDE, i / SIDE).x() > 0.2)
                    .count();
            assertEquals(hourAndShare[1], lit / (double) (SIDE * SIDE), 0.05);
        }
    }

    @Test
    void roomLightFollowsItsFormula() throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(4, 3, 5));
        building.set("roomLightDirection:0 0.6 0.8; lightMultiplier:#ff0000");
        building.set("lightAddition:#000000; lightMinimum:#0000ff; roomBrightness:3");
        Vec3 light = building.render(Viewpoint.lookingAt(new Vector3d(0, 0, 5), new Vector3d(), 30), 0)
                .at(SIDE / 2, SIDE / 2);
        assertArrayEquals(
                new double[] {3 * 0.8 * 0.5, 0, 3 * 0.6}, new double[] {light.x(), light.y(), light.z()}, 0.02);
    }

    @Test
    void onlyAMaterialThatMovesMakesFramesDifferInTime() throws Exception {
        TestBuilding building = new TestBuilding(folder, Vec3.ONE);
        assertTrue(building.compile().isSameAt(0, 1));
        building.set("flicker:0.1");
        assertFalse(building.compile().isSameAt(0, 1));
    }

    @Test
    void aPresetReplacesAnEarlierOneAndKeepsTheUsersImages() {
        InteriorMaterial material = SceneFactory.eINSTANCE.createInteriorMaterial();
        material.setWallImage("mine.png");
        for (String name : Presets.names(material.eClass())) {
            Presets.apply(material, name);
            assertEquals(Optional.of(name), Presets.current(material));
        }
        assertEquals("mine.png", material.getWallImage());
    }

    private static void assertMatchesSolver(TestBuilding building, Viewpoint view, Matrix4dc toWorld, Vector3dc stretch)
            throws GraphicsException {
        HdrImage image = building.render(view, 0);
        Set<Face> faces = EnumSet.noneOf(Face.class);
        DoubleSummaryStatistics misses = new DoubleSummaryStatistics();
        int wrong = 0;
        int checked = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            Seen seen =
                    building.solve(view, i % SIDE, i / SIDE, toWorld, stretch).orElse(null);
            if (seen != null) {
                Vec3 colour = image.at(i % SIDE, i / SIDE);
                boolean isRight = Math.abs(colour.z() - (seen.face().ordinal() + 1) / 5.0) < 0.02
                        && Math.abs(colour.y() - seen.v()) < 0.15
                        && Math.abs(colour.x() - seen.u()) < 0.15;
                wrong += isRight ? 0 : 1;
                misses.accept(isRight ? Math.hypot(colour.x() - seen.u(), colour.y() - seen.v()) : 0);
                checked++;
                faces.add(seen.face());
            }
        }
        assertTrue(faces.size() >= 3);
        assertTrue(misses.getAverage() < 0.01, "mean miss, in widths of a face: " + misses);
        assertTrue(checked > 2000 && wrong < 0.005 * checked, wrong + " of " + checked + " pixels are wrong");
    }

    private static boolean isWindow(double u, double v) {
        return Math.abs(u - 0.5) < 0.25 && Math.abs(v - 0.5) < 0.25;
    }

    private static double difference(HdrImage first, HdrImage second, int pixel) {
        Vec3 a = first.at(pixel % SIDE, pixel / SIDE);
        Vec3 b = second.at(pixel % SIDE, pixel / SIDE);
        return Vector3d.distance(a.x(), a.y(), a.z(), b.x(), b.y(), b.z());
    }

    private static void addPlane(TestBuilding building, String image, Vec3 position, Vec3 turn, Vec3 scale) {
        StandardMaterial glow = SceneParts.addMaterial(building.scene, image, Rgb.of(0));
        glow.setEmissive(Rgb.WHITE);
        glow.setEmissiveTexture(image + ".png");
        MeshNode plane = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), image);
        plane.setMesh(SceneParts.addShape(building.scene, image, ShapeKind.PLANE, Vec3.ONE));
        plane.setMaterial(glow);
        plane.setPosition(position);
        plane.setRotation(turn);
        plane.setScale(scale);
        building.scene.getNodes().add(plane);
    }
}
