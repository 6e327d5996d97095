package org.diorama.scene.material;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.EnvironmentSource;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.QualityLevel;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.VoxelVolume;
import org.diorama.render.RenderThread;
import org.diorama.scene.edit.SceneParts;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What lies in front of the rooms' walls, and what picks their pictures and their light. */
class InteriorLayersTest {
    private static final int SIDE = TestBuilding.SIDE;
    private static final Vec3 ONE_ROOM = new Vec3(4, 3, 5);
    private static final Vector3dc EYE = new Vector3d(0, 0, 5);
    private static final Vector3dc MIDDLE = new Vector3d();
    private static final int[] QUARTERS = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff};
    private static final List<Vec3> QUARTER_LIGHTS =
            List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1), Vec3.ONE);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            90 0 0   | 12 1 9
            -90 180 0 | 12 1 9
            0 -90 -90 | 9 1 12
            """)
    void aPlaneThatIsStoodUpShowsTheRoomsOfABoxsFront(Vec3 turn, Vec3 size) throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(12, 9, 5));
        building.image("desk.png", (u, v) -> u < 0.5 && v > 0.5 ? -1 : 0);
        building.set("furniture:true; furnitureImage:desk.png; furnitureColumns:1; furnitureRows:1");
        Viewpoint view = Viewpoint.lookingAt(new Vector3d(2, 1, 12), new Vector3d(0, 0, 2.5), 40);
        HdrImage box = building.render(view, 0);

        building.node.setMesh(SceneParts.addShape(building.scene, "Plane", ShapeKind.PLANE, size));
        building.node.setRotation(turn);
        building.node.setPosition(new Vec3(0, 0, 2.5));
        HdrImage plane = building.render(view, 0);

        long unlike = IntStream.range(0, SIDE * SIDE)
                .filter(i -> distance(box.at(i % SIDE, i / SIDE), plane.at(i % SIDE, i / SIDE)) > 0.02)
                .count();
        assertTrue(unlike < 0.005 * SIDE * SIDE, unlike + " pixels differ");
    }

    @Test
    void furnitureStandsAtItsDepth() throws Exception {
        TestBuilding building = new TestBuilding(folder, ONE_ROOM);
        building.image("half.png", (u, v) -> u < 0.5 ? -1 : 0);
        building.set("furniture:true; furnitureImage:half.png; furnitureColumns:1; furnitureRows:1");
        building.set("furnitureDepth:0.3");
        Vector3d eye = new Vector3d(1.5, 0, 5);

        assertLight(Vec3.ONE, building.lightAt(eye, new Vector3d(-0.08, 0, 2.5 - 0.3 * 5), 0));
        assertEquals(
                0.6,
                building.lightAt(eye, new Vector3d(0.08, 0, 2.5 - 0.3 * 5), 0).z(),
                0.01);
    }

    @Test
    void blindsHangFromTheTopAndNoLowerThanAsked() throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(120, 3, 5));
        building.set("interior:false; blinds:0.6; blindColour:#000000");
        double[] covered = new double[3];
        double[] drops = {0.05, 0.3, 0.65};
        for (int i = 0; i < drops.length; i++) {
            Vector3d point = new Vector3d(0, 1.5 - 3 * drops[i], 2.5);
            for (int x = -40; x <= 40; x += 40) {
                point.x = x;
                HdrImage row = building.render(Viewpoint.lookingAt(point.add(0, 0, 20, new Vector3d()), point, 90), 0);
                covered[i] += IntStream.range(0, SIDE)
                                .filter(at -> row.at(at, SIDE / 2).x() < 0.3)
                                .count()
                        / (3.0 * SIDE);
            }
        }

        assertTrue(covered[0] > covered[1] && covered[1] > 0.1 && covered[0] < 0.9, Arrays.toString(covered));
        assertEquals(0, covered[2]);
    }

    @Test
    void anImagePicksEachRoomsPictureAndAFlipBookStepsOn() throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(16, 3, 5));
        building.image("atlas.png", (u, v) -> QUARTERS[(u < 0.5 ? 0 : 1) + (v < 0.5 ? 0 : 2)]);
        building.image("choice.png", (u, v) -> 0xff000000 | (int) (u * 128) % 4 * 85 << 16);
        building.set("backImage:atlas.png; backAtlas:true; backColumns:2; backRows:2; variationImage:choice.png");
        building.set("backFrameRate:2");

        for (int room = 0; room < 4; room++) {
            Vector3d eye = new Vector3d(4 * room - 6, 0, 5);
            Vector3d point = new Vector3d(eye.x, 0, 0);
            assertLight(QUARTER_LIGHTS.get(room), building.lightAt(eye, point, 0));
            assertLight(QUARTER_LIGHTS.get((room + 3) % 4), building.lightAt(eye, point, 1.6));
        }
    }

    @Test
    void paddingCropsAPictureAndScrollingSlidesIt() throws Exception {
        TestBuilding building = new TestBuilding(folder, ONE_ROOM);
        Vector3d threeQuartersAcross = new Vector3d(1, 0, -2.5);
        building.set("backAtlas:true; backColumns:1; backRows:1; backPadding:0.2");
        assertLight(new Vec3(0.2 + 0.75 * 0.6, 0.5, 0.6), building.lightAt(EYE, threeQuartersAcross, 0));

        building.set("backAtlas:false; backScrollAcross:0.25; backScrollDown:-0.1");
        assertLight(new Vec3(0.25, 0.3, 0.6), building.lightAt(EYE, threeQuartersAcross, 2));
    }

    @Test
    void aNoiseImageLightsTheRoomsUnderTheThreshold() throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(16, 3, 5));
        building.image("noise.png", (u, v) -> 0xff000000 | (int) (u * 128) % 4 * 85 << 16);
        building.set("lightVariation:true; lightImage:noise.png; litByDay:0.5; lightLevels:1; colourVariation:0");
        building.set("daylight:0.25");

        for (int room = 0; room < 4; room++) {
            Vec3 light = building.lightAt(new Vector3d(4 * room - 6, 0, 5), new Vector3d(4 * room - 6, 0, 0), 0);
            assertEquals(0.6 * (room < 2 ? 1 : 0.25), light.z(), 0.01);
        }
    }

    @Test
    void litRoomsHaveTheirLevelsAndTheAskedShareFlickers() throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(120, 90, 5));
        building.set("interior:false; roomSize:4 4 5; lightVariation:true; litByDay:1; daylight:0; lightLevels:3");
        building.set("colourVariation:0");
        Viewpoint view = Viewpoint.lookingAt(new Vector3d(0, 0, 100), MIDDLE, 45);
        HdrImage steady = building.render(view, 0);
        for (int level = 1; level <= 3; level++) {
            double light = 0.6 * level / 3;
            assertEquals(
                    1 / 3.0, share(i -> Math.abs(steady.at(i % SIDE, i / SIDE).x() - light) < 0.01), 0.09);
        }

        building.set("flicker:0.25");
        HdrImage first = building.render(view, 0);
        HdrImage later = building.render(view, 1);
        assertEquals(
                0.25, share(i -> distance(first.at(i % SIDE, i / SIDE), later.at(i % SIDE, i / SIDE)) > 1e-3), 0.09);
    }

    @Test
    void theWallsGlowRepeatsWithTheRooms() throws Exception {
        TestBuilding building = new TestBuilding(folder, new Vec3(8, 6, 5));
        building.image("black.png", (u, v) -> 0xff000000);
        building.set("outsideWall:true; wallImage:black.png; wallEmissiveImage:back.png; wallEmission:2; wallScale:2");

        // 0.1 across its room and 0.4 down it.
        assertLight(new Vec3(2 * 0.2, 2 * 0.8, 2 * 0.6), building.lightAt(EYE, new Vector3d(0.4, -1.2, 2.5), 0));
    }

    @Test
    void glassMirrorsItsShareOfTheSurroundingsOrOfACubemapAndPassesTheRest() throws Exception {
        TestBuilding building = new TestBuilding(folder, ONE_ROOM);
        Environment red = surround(building, 0xff0000);
        building.set("reflection:0.3; glassDepth:0");
        assertLight(new Vec3(0.7 * 0.5 + 0.3, 0.7 * 0.5, 0.7 * 0.6), building.lightAt(EYE, MIDDLE, 0));

        red.setVisible(false);
        BufferedImage faces = new BufferedImage(6, 1, BufferedImage.TYPE_INT_RGB);
        faces.setRGB(4, 0, 0x00ff00);
        ImageIO.write(faces, "png", folder.resolve("faces.png").toFile());
        building.set("reflectionImage:faces.png");
        assertLight(new Vec3(0.7 * 0.5, 0.7 * 0.5 + 0.3, 0.7 * 0.6), building.lightAt(EYE, MIDDLE, 0));
    }

    @Test
    void inAVoxelVolumeGlassMirrorsTheWallOppositeAndNotTheSky() throws Exception {
        assumeTrue(RenderThread.graphics().hasCompute(), "It needs OpenGL 4.3");
        TestBuilding building = new TestBuilding(folder, ONE_ROOM);
        surround(building, 0xffffff);
        building.set("reflection:0.5; roomBrightness:0");
        assertEquals(0.5, building.lightAt(EYE, MIDDLE, 0).x(), 0.02);

        addWallInAVolume(building, Rgb.of(0));
        assertEquals(0, building.lightAt(EYE, MIDDLE, 0).x(), 0.02);
    }

    @Test
    void aRoomLightsTheWallOppositeAsAGlowingRectangleDoes() throws Exception {
        assumeTrue(RenderThread.graphics().hasCompute(), "It needs OpenGL 4.3");
        TestBuilding building = new TestBuilding(folder, ONE_ROOM);
        addWallInAVolume(building, Rgb.WHITE);
        Vector3d point = new Vector3d(0, 0, 5.9);
        Vec3 light = building.lightAt(new Vector3d(0, -2, 3), point, 0);

        // The form factor from a point to the middle of a rectangle of 4 by 3, at 3.4.
        double x = 2 / Math.hypot(2, 3.4);
        double y = 1.5 / Math.hypot(1.5, 3.4);
        double seen = 2 / Math.PI * (x * Math.atan(x * 1.5 / 2) + y * Math.atan(y * 2 / 1.5));
        assertEquals(0.6 * seen, light.z(), 0.2 * 0.6 * seen);
    }

    private static Environment surround(TestBuilding building, int colour) {
        Environment environment = Scenes.named(SceneFactory.eINSTANCE.createEnvironment(), "Surround");
        environment.setSource(EnvironmentSource.COLOUR);
        environment.setColour(Rgb.of(colour));
        building.scene.getNodes().add(environment);
        return environment;
    }

    private static void addWallInAVolume(TestBuilding building, Rgb colour) {
        MeshNode wall = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Wall");
        StandardMaterial matt = SceneParts.addMaterial(building.scene, "Matt", colour);
        matt.setRoughness(1);
        wall.setMesh(SceneParts.addShape(building.scene, "Slab", ShapeKind.BOX, new Vec3(5, 4, 0.2)));
        wall.setMaterial(matt);
        wall.setPosition(new Vec3(0, 0, 6));
        VoxelVolume volume = Scenes.named(SceneFactory.eINSTANCE.createVoxelVolume(), "Volume");
        volume.setPosition(new Vec3(0, 0, 4));
        volume.setSize(new Vec3(6, 5, 5));
        volume.setQuality(QualityLevel.LOW);
        building.scene.getNodes().addAll(List.of(wall, volume));
    }

    private static double share(IntPredicate pixel) {
        return IntStream.range(0, SIDE * SIDE).filter(pixel).count() / (double) (SIDE * SIDE);
    }

    private static void assertLight(Vec3 expected, Vec3 actual) {
        assertEquals(0, distance(expected, actual), 0.025, actual + " should be " + expected);
    }

    private static double distance(Vec3 a, Vec3 b) {
        return Vector3d.distance(a.x(), a.y(), a.z(), b.x(), b.y(), b.z());
    }
}
