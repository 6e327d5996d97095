package org.diorama.level;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.diorama.base.Vec3;
import org.diorama.model.scene.ColliderKind;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.EmptyShape;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a walker ends, against what geometry and the laws of falling say. Most cases run at several frame rates. */
class WalkerTest {
    private static final double RADIUS = 0.35;
    private static final double NEAR = 2e-3;

    private Playground yard;

    @BeforeEach
    void makeYard(@TempDir Path folder) {
        yard = new Playground(folder);
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 60, 1000})
    void itSlidesAlongAWallAtItsFullPaceAndRestsInACorner(double rate) throws IOException {
        yard.floored();
        for (int panel = 0; panel < 12; panel++) {
            yard.box("Wall", 2, 0, panel - 2, 3, 3, panel - 1);
        }
        yard.box("End", -5, 0, 10, 3, 3, 11);
        Walker walker = new Walker(yard.level(), new Vector3d());

        walk(walker, 3, 2, 3, rate);
        assertAt(walker, 2 - RADIUS, 0, 6);
        walk(walker, 3, 2, 3, rate);
        assertAt(walker, 2 - RADIUS, 0, 10 - RADIUS);
        assertRests(walker, 3, 2, rate);
    }

    @ParameterizedTest
    @ValueSource(doubles = {15, 40, 75})
    void itRestsInAWedgeOfAnyAngle(double halfAngle) throws IOException {
        yard.floored();
        yard.sheet("Left", 0, 0, 0, 3).setRotation(new Vec3(0, halfAngle, 0));
        yard.sheet("Right", 0, 0, 0, 3).setRotation(new Vec3(0, -halfAngle, 0));
        Walker walker = new Walker(yard.level(), new Vector3d(0, 0, -4));

        walk(walker, 0.3, 4, 4, 60);
        assertAt(walker, 0, 0, -RADIUS / Math.sin(Math.toRadians(halfAngle)));
        assertRests(walker, 0.3, 4, 60);
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 60, 1000})
    void itTakesAStepUpToItsLimitAndNoHigher(double rate) throws IOException {
        yard.floored();
        double[] heights = {0.05, 0.2, 0.39, 0.41, 0.6};
        for (int i = 0; i < heights.length; i++) {
            yard.box("Step", 2, 0, 10 * i - 4, 20, heights[i], 10 * i + 4);
        }
        Level level = yard.level();
        for (int i = 0; i < heights.length; i++) {
            Walker walker = new Walker(level, new Vector3d(0, 0, 10 * i));
            walk(walker, 1.5, 0.5, 4, rate);
            boolean fits = heights[i] < 0.4;
            assertAt(walker, fits ? 6 : 2 - RADIUS, fits ? heights[i] : 0, 10 * i + 2);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 60, 1000})
    void itKeepsItsPaceAndItsFootingUpAndDownStairs(double rate) throws IOException {
        yard.floored();
        for (int i = 0; i < 10; i++) {
            yard.box("Stair", 2 + 0.28 * i, 0, -2, 10, 0.22 * (i + 1), 2);
        }
        Walker walker = new Walker(yard.level(), new Vector3d());

        assertEquals(0, walk(walker, 4, 0, 2, rate));
        assertAt(walker, 8, 2.2, 0);
        assertEquals(0, walk(walker, -4, 0, 2, rate));
        assertAt(walker, 0, 0, 0);
    }

    @Test
    void theEyeGlidesOverAStep() throws IOException {
        yard.floored().box("Step", 2, 0, -4, 20, 0.39, 4);
        Walker walker = new Walker(yard.level(), new Vector3d());
        double fastestFeet = 0;
        double fastestEye = 0;
        for (int frame = 0; frame < 180; frame++) {
            double eye = walker.eye(new Vector3d()).y;
            walker.move(1.5, 0, 1 / 60.0);
            fastestFeet = Math.max(fastestFeet, walker.velocity().y());
            fastestEye = Math.max(fastestEye, 60 * Math.abs(walker.eye(new Vector3d()).y - eye));
        }
        assertTrue(fastestEye < fastestFeet / 3, fastestEye + " and " + fastestFeet);
        assertEquals(0.39 + 0.92 * 1.8, walker.eye(new Vector3d()).y, NEAR);
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 144})
    void itCrossesAThresholdUnderALintelAndASlopingKerbButClimbsNoSkirting(double rate) throws IOException {
        yard.floored();
        yard.box("Threshold", 2, 0, 19, 4, 0.15, 21);
        yard.box("Lintel", 2, 2.05, 19, 2.3, 4, 21);
        yard.sheet("Kerb", 2, 0, 2.12, 0.3, 20, 0.3);
        yard.box("Wall", 2, 0, 38, 3, 3, 42);
        yard.box("Skirting", 1.95, 0, 38, 2, 0.36, 42);
        Level level = yard.level();
        double[][] ends = {{3, 0.3}, {3, 0.15}, {1.95 - RADIUS, 0}};
        for (int i = 0; i < ends.length; i++) {
            Walker walker = new Walker(level, new Vector3d(0, 0, 20 * i));
            walk(walker, 1, 0, 3, rate);
            assertAt(walker, ends[i][0], ends[i][1], 20 * i);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 60, 500})
    void itWalksOnASlopeUpToItsLimitAndStandsStillThere(double rate) throws IOException {
        double rise = Math.tan(Math.toRadians(44));
        yard.terrain((x, z) -> rise * x);
        Walker walker = new Walker(yard.level(), new Vector3d(10.3, 10.3 * rise, 30));
        double hover = RADIUS * (Math.hypot(1, rise) - 1);

        assertAt(walker, 10.3, 10.3 * rise + hover, 30);
        assertRests(walker, 0, 0, rate);
        assertEquals(0, walk(walker, 5, 1, 4, rate));
        assertAt(walker, 30.3, 30.3 * rise + hover, 34);
        assertEquals(0, walk(walker, -10, 0, 2, rate));
        assertAt(walker, 10.3, 10.3 * rise + hover, 34);
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 60, 500})
    void aSteeperSlopeIsAWallAndItSlidesDownOneWithoutFriction(double rate) throws IOException {
        double slope = Math.toRadians(47);
        yard.terrain((x, z) -> Math.tan(slope) * Math.max(0, x - 10));
        Level level = yard.level();
        Walker walker = new Walker(level, new Vector3d(8, 0, 30));

        assertEquals(0, walk(walker, 4, 2, 5, rate));
        assertAt(walker, 10 - RADIUS * Math.tan(slope / 2), 0, 40);
        assertRests(walker, 4, 0, rate);

        double top = 30 * Math.tan(slope) + RADIUS * (1 / Math.cos(slope) - 1);
        walker.setPosition(new Vector3d(40, top, 30));
        assertFalse(walker.jump(1));
        walk(walker, 0, 0, 2, rate);
        assertEquals(
                top - 9.81 * 2 * Math.pow(Math.sin(slope), 2), walker.position().y(), 0.02);
    }

    /** The slope wavers between 41° and 49°, so its triangles take turns in being too steep. */
    @ParameterizedTest
    @ValueSource(doubles = {30, 60, 240})
    void itsFloorDoesNotFlickerOnGroundNearItsLimit(double rate) throws IOException {
        yard.terrain((x, z) -> x + 0.07 * Math.sin(2 * x + 1.3 * z));
        Level level = yard.level();
        for (int degrees = 0; degrees < 360; degrees += 30) {
            Walker walker = new Walker(level, new Vector3d(30, 30, 30));
            walk(walker, 0, 0, 1, rate);
            Vector3d speed = new Vector3d(3, 0, 0).rotateY(Math.toRadians(degrees));
            assertEquals(0, walk(walker, speed.x, speed.z, 3, rate), "frames without a floor at " + degrees + "°");
        }
    }

    @Test
    void itCannotClimbTheEdgeOfASteepPyramidAndCanJumpOutOfAGully() throws IOException {
        yard.terrain((x, z) -> Math.max(0, 2 * (8 - Math.max(Math.abs(x - 30), Math.abs(z - 30)))));
        yard.sheet("Gully", -23, 6, -20, 0, -17, 6);
        Level level = yard.level();
        for (double aside : new double[] {0, 0.05, -0.2}) {
            Walker walker = new Walker(level, new Vector3d(20, 0, 20 + aside));
            for (int frame = 0; frame < 300; frame++) {
                walker.move(2, 2, 1 / 60.0);
                assertEquals(0, walker.position().y(), NEAR);
            }
        }
        Walker walker = new Walker(level, new Vector3d(-21, 6, 0));
        walk(walker, 0, 0, 3, 60);
        assertAt(walker, -20, RADIUS * (Math.sqrt(5) - 1), 0);
        assertEquals(0, walk(walker, 0, 2, 2, 60));
        assertEquals(4, walker.position().z(), NEAR);
        assertTrue(walker.jump(1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 60, 1000})
    void aJumpIsAParabolaAtAnyFrameRateAndACeilingEndsIt(double rate) throws IOException {
        yard.floored().box("Ceiling", 20, 2.2, -5, 30, 2.21, 5);
        Walker walker = new Walker(yard.level(), new Vector3d());
        double speed = Math.sqrt(2 * 9.81 * 1.2);

        assertTrue(walker.jump(1.2));
        walk(walker, 2, 0, 0.7, rate);
        assertAt(walker, 1.4, speed * 0.7 - 9.81 * 0.49 / 2, 0);
        assertFalse(walker.jump(1.2));
        walk(walker, 2, 0, 1, rate);
        assertAt(walker, 3.4, 0, 0);

        walker.setPosition(new Vector3d(25, 0, 0));
        walker.jump(50);
        walk(walker, 0, 0, 0.4, rate);
        assertAt(walker, 25, 0, 0);
    }

    @Test
    void itCanStillJumpJustBeyondAnEdgeButOnlyOnce() throws IOException {
        yard.box("Cliff", -5, -9, -5, 0, 0, 5);
        Level level = yard.level();
        for (int late : new int[] {3, 12}) {
            Walker walker = new Walker(level, new Vector3d(-1, 0, 0));
            while (walker.floor().isPresent()) {
                walker.move(4, 0, 1 / 60.0);
            }
            walk(walker, 4, 0, late / 60.0, 60);
            assertEquals(late == 3, walker.jump(1));
            assertFalse(walker.jump(1));
        }
    }

    @Test
    void itPassesThroughNoSheetAtAnySpeedOrLengthOfFrame() throws IOException {
        yard.sheet("Floor", -2000, 0, 5, 0, 5, 3000);
        Level level = yard.level();
        for (double[] speedAndFrame : new double[][] {{1e4, 0.016}, {5, 30}, {300, 5}, {1e9, 1}}) {
            Walker walker = new Walker(level, new Vector3d());
            walker.move(speedAndFrame[0], 0, speedAndFrame[1]);
            assertAt(walker, 5 - RADIUS, 0, 0);
        }
        Walker faller = new Walker(level, new Vector3d(0, 2000, 0));
        faller.move(0, 0, 60);
        assertAt(faller, 0, 0, 0);
    }

    @Test
    void itDropsThroughAHoleAndWalksOnUnderTheGround() throws IOException {
        yard.terrain((x, z) -> 10, (x, z) -> x >= 20 && x < 24 && z >= 20 && z < 24 ? 1 : 0);
        yard.box("Cellar", 0, 4, 0, 64, 5, 64);
        Walker walker = new Walker(yard.level(), new Vector3d(18, 10, 22));

        walk(walker, 2, 0, 6, 60);
        assertAt(walker, 30, 5, 22);
        assertEquals("Cellar", walker.floor().orElseThrow().node().name());

        yard.terrain((x, z) -> 12);
        walker.setLevel(yard.level());
        assertAt(walker, 30, 5, 22);
    }

    @Test
    void inANewerExportItStaysOrRisesWithTheGroundAndGetsOutOfWhatWasBuiltOnIt() throws IOException {
        yard.terrain((x, z) -> 0);
        Walker walker = new Walker(yard.level(), new Vector3d(30.2, -7, 30.4));
        assertAt(walker, 30.2, 0, 30.4);

        yard.terrain((x, z) -> x / 2);
        walker.setLevel(yard.level());
        assertAt(walker, 30.2, 15.1 + RADIUS * (Math.sqrt(1.25) - 1), 30.4);

        yard.terrain((x, z) -> 3);
        walker.setLevel(yard.level());
        walk(walker, 0, 0, 3, 60);
        assertAt(walker, 30.2, 3, 30.4);

        yard.box("Block", 20, 3, 20, 40, 6, 40);
        walker.setLevel(yard.level());
        walk(walker, 0, 0, 1, 60);
        assertAt(walker, 30.2, 6, 30.4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 60})
    void whatKeysMoveCarriesAndPushesItButNotThroughAWall(double rate) throws IOException {
        yard.floored();
        MeshNode lift = yard.box("Lift", -1, -0.1, -1, 1, 0.1, 1);
        Playground.ramp(lift, ScenePackage.Literals.NODE__POSITION, new Vec3(0, 1, 0), new Vec3(8, 9, 0));
        Playground.ramp(lift, ScenePackage.Literals.NODE__ROTATION, Vec3.ZERO, new Vec3(0, 90, 0));
        MeshNode ram = yard.box("Ram", -0.1, -1.5, -2, 0.1, 1.5, 2);
        Playground.ramp(ram, ScenePackage.Literals.NODE__POSITION, new Vec3(0, 1.5, 30), new Vec3(8, 1.5, 30));
        yard.sheet("Wall", 6, 0, 6, 3).setPosition(new Vec3(0, 0, 30));
        Level level = yard.level();
        Walker rider = new Walker(level, new Vector3d(0.5, 1.1, 0));
        Walker pushed = new Walker(level, new Vector3d(1, 0, 30));

        for (int frame = 1; frame <= 4 * rate; frame++) {
            for (Walker each : List.of(rider, pushed)) {
                each.setTime(frame / rate);
                each.move(0, 0, 1 / rate);
            }
            if (frame == 2 * rate) {
                assertAt(pushed, 4.1 + RADIUS, 0, 30);
            }
        }
        assertAt(rider, 8, 9.1, -0.5);
        assertTrue(pushed.position().x() < 6 - RADIUS + NEAR, pushed.position().toString());
    }

    @Test
    void itGoesRoundATrunkAndThroughWhatItIgnores() throws IOException {
        yard.floored().box("Door", 10, 0, -5, 10.1, 3, 5);
        MeshNode post = yard.shape("Post", ShapeKind.BOX, new Vec3(0.6, 8, 0.6));
        post.setPosition(new Vec3(3, 0, 0.1));
        post.setCollider(ColliderKind.CAPSULE);
        Walker walker = new Walker(yard.level(), new Vector3d());

        walk(walker, 3, 0, 5, 60);
        assertEquals(10 - RADIUS, walker.position().x(), NEAR);
        assertEquals(0.1 - 0.3 - RADIUS, walker.position().z(), 0.02);
        walker.setIgnored(node -> node.name().equals("Door"));
        walk(walker, 3, 0, 1, 60);
        assertEquals(13 - RADIUS, walker.position().x(), NEAR);
        assertThrows(IllegalArgumentException.class, () -> walker.move(Double.NaN, 0, 1));
        assertThrows(IllegalArgumentException.class, () -> walker.setSize(1, 1));
    }

    @Test
    void triggersFireWhereTheCapsuleTouchesThemAndOnceAcrossAnExport() throws IOException {
        yard.floored();
        marker("Gate", EmptyShape.BOX, new Vec3(5, 1, 0), new Vec3(2, 2, 4));
        marker("Orb", EmptyShape.SPHERE, new Vec3(12, 1, 0.75), new Vec3(1.8, 1.8, 1.8));
        marker("Point", EmptyShape.POINT, new Vec3(8, 1, 0), Vec3.ONE);
        Level level = yard.level();
        Walker walker = new Walker(level, new Vector3d());
        Triggers triggers = new Triggers(level);
        List<String> heard = new ArrayList<>();
        DoubleStream.Builder places = DoubleStream.builder();
        triggers.onEnter(node -> heard.add("+" + node.name()));
        triggers.onLeave(node -> heard.add("-" + node.name()));
        triggers.onEnter(node -> places.add(walker.position().x()));
        triggers.onLeave(node -> places.add(walker.position().x()));

        for (int frame = 0; frame < 1500; frame++) {
            walker.move(1, 0, 0.01);
            if (frame == 500) {
                walker.setLevel(yard.level());
            }
            triggers.update(walker);
        }
        assertEquals(List.of("+Gate", "-Gate", "+Orb", "-Orb"), heard);
        assertArrayEquals(
                new double[] {4 - RADIUS, 6 + RADIUS, 11, 13}, places.build().toArray(), 0.011);
    }

    @Test
    void aTriggerThatIsCrossedWithinAFrameFiresButNotOneThatIsLeaptByATeleport() throws IOException {
        yard.floored();
        marker("Line", EmptyShape.BOX, new Vec3(5, 1, 0), new Vec3(0.01, 2, 4));
        Empty coin = marker("Coin", EmptyShape.SPHERE, new Vec3(8, 1, 0), new Vec3(0.2, 0.2, 0.2));
        Level level = yard.level();
        Walker walker = new Walker(level, new Vector3d());
        Triggers triggers = new Triggers(level);
        List<String> heard = new ArrayList<>();
        triggers.onEnter(node -> heard.add("+" + node.name()));
        triggers.onLeave(node -> heard.add("-" + node.name()));

        walker.move(20, 0, 1);
        triggers.update(walker);
        walker.setPosition(new Vector3d());
        triggers.update(walker);
        assertEquals(List.of("+Line", "-Line", "+Coin", "-Coin"), heard);

        triggers.update(new Vector3d(8.09, 1, 0), 0);
        yard.scene.getNodes().remove(coin);
        triggers.setLevel(yard.level());
        triggers.update(new Vector3d(8.09, 1, 0), 0);
        assertEquals(List.of("+Coin", "-Coin"), heard.subList(4, heard.size()));
    }

    private Empty marker(String name, EmptyShape shape, Vec3 position, Vec3 size) {
        Empty marker = yard.add(Playground.MAKE.createEmpty(), name);
        marker.setShape(shape);
        marker.setPosition(position);
        marker.setScale(size);
        return marker;
    }

    /** Returns in how many frames it had no floor. */
    private static int walk(Walker walker, double x, double z, double seconds, double rate) {
        int airborne = 0;
        for (long frame = Math.round(seconds * rate); frame > 0; frame--) {
            walker.move(x, z, 1 / rate);
            airborne += walker.floor().isEmpty() ? 1 : 0;
        }
        return airborne;
    }

    private static void assertRests(Walker walker, double x, double z, double rate) {
        Vector3d place = new Vector3d(walker.position());
        for (int frame = 0; frame < 50; frame++) {
            walker.move(x, z, 1 / rate);
            assertEquals(0, place.distance(walker.position()), 1e-3);
            assertTrue(walker.floor().isPresent());
        }
    }

    private static void assertAt(Walker walker, double x, double y, double z) {
        Vector3d at = new Vector3d(walker.position());
        assertEquals(0, at.distance(x, y, z), NEAR, () -> List.of(at.x, at.y, at.z) + " is not " + List.of(x, y, z));
    }
}
