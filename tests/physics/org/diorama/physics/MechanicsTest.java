package org.diorama.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Single pieces against the formulas of school physics. */
class MechanicsTest {
    private static final double G = Drop.G;

    private Drop drop;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        drop = new Drop(folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "position='300000 50 -7' " + "rotation='40 10 70' scale='3 3 3'",
                "scale='-0.1 0.1 0.1' rotation='0 0 30'"
            })
    void aPieceFallsFreelyInTheWorldWhereverItsAnimatorStands(String place) throws IOException {
        Drop.Fallen fallen = drop.animator(place)
                .grid(1, 1, 1, 0, "rotation='10 20 30'")
                .fall("duration='3' floor='false'")
                .simulate();
        for (double time = 0; time <= 3; time += 0.5) {
            Matrix4d expected = fallen.at(0).get(0).translateLocal(0, -G * time * time / 2, 0);
            assertTrue(expected.equals(fallen.at(time).get(0), 0.002), fallen.at(time) + " is not " + expected);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0.5", "1, 0.8", "0.1, 0.8", "1, 0"})
    void aBallBouncesToTheSquareOfItsBounce(double size, double bounce) throws IOException {
        double height = 10 * size;
        Drop.Fallen fallen = drop.shape("shape='sphere' size='%1$s %1$s %1$s'".formatted(size))
                .grid(1, 1, 1, 0, "position='0 " + height + " 0'")
                .fall("duration='4' bounce='" + bounce + "'")
                .simulate();
        double landing = Math.sqrt(2 * height / G);
        double top = fallen.first(landing * (1 + bounce) + (bounce == 0 ? 0.3 : 0)).y - size / 2;
        assertEquals(bounce * bounce * height, top, 0.03 * height);
    }

    private static String throwAt(double speed, double height, String fall) {
        return ("<children xsi:type='diorama:Generator' id='to' position='%s %s 0'><settings key='columns' value='1'/>"
                        + "<settings key='rows' value='1'/></children><legs "
                        + "target='to' duration='1' hold='0' curve='linear'"
                        + " lateStartTo='0'/><legs kind='letGo' duration='3' %s/>")
                .formatted(speed, height, fall);
    }

    @Test
    void aPieceKeepsItsSpeedAndItsSpin() throws IOException {
        Drop.Fallen fallen = drop.legs(throwAt(3, 4, "floor='false'").replace("id='to'", "id='to' rotation='0 60 0'"))
                .simulate();
        assertEquals(0, fallen.first(3).distance(9, 0.5 + 12 - G * 2, 0), 0.005);
        Vector3d side = fallen.at(1.5).get(0).transformDirection(new Vector3d(1, 0, 0));
        assertEquals(90, Math.toDegrees(Math.atan2(-side.z, side.x)), 1.5);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.3, 6", "1, 0.6, 6", "0.1, 0.3, 2"})
    void frictionStopsASlideWhenItHasDoneItsWork(double size, double friction, double speed) throws IOException {
        Drop.Fallen fallen = drop.cubes(size)
                .legs(throwAt(speed, 0, "friction='" + friction + "'"))
                .simulate();
        double expected = speed * speed / (2 * friction * G);
        assertEquals(expected, fallen.first(4).x - speed, 0.04 * expected);
        assertEquals(size / 2, fallen.first(4).y, 0.01 * size);
    }

    /** A ball that rolls without slipping gains five sevenths of the pull along the slope, less what rolling costs. */
    @Test
    void aBallRollsDownAGentleSlope() throws IOException {
        Drop.Fallen fallen = drop.shape("shape='sphere'")
                .fall("duration='2' floor='false'")
                .beside("<meshes id='board' xsi:type='diorama:ShapeMesh' shape='plane' size='60 1 60'/>"
                        + "<nodes xsi:type='diorama:MeshNode' "
                        + "id='slope' mesh='board'" + " position='0 -0.01 0' rotation='0 0 -10'/>")
                .simulate();
        double free = 5.0 / 7 * G * Math.sin(Math.toRadians(10)) * 2 * 2 / 2;
        assertEquals(0.75 * free, fallen.first(2).x, 0.25 * free);
    }

    @Test
    void aPieceKeepsTheSpeedOfItsKeyedAnimatorAndThenIsFreeOfIt() throws IOException {
        Drop.Fallen fallen = drop.fall("duration='2' floor='false' gravity='0'")
                .beside("<conductor><clips animator='a' delay='1'/>" + ObstaclesTest.track("a", 0, 0, 1, 2, 3, -9)
                        + "</conductor>")
                .simulate();
        assertEquals(6, fallen.first(3).x, 0.002);
    }

    @Test
    void aBlastThrowsOutwardsAndFadesWithDistance() throws IOException {
        Drop.Fallen fallen = drop.fall("duration='1' floor='false' gravity='0' blast='8' "
                        + "blastCentre='-3 0.5 -4' blastRadius='20'")
                .simulate();
        assertEquals(0, fallen.first(1).distance(6 * 0.6, 0.5, 6 * 0.8), 0.002);
    }

    /** With a drag of k times the lacking speed squared, the way is w t - ln(1 + k w t) / k. */
    @Test
    void windCarriesAPieceAlong() throws IOException {
        Drop.Fallen fallen = drop.cubes(0.1)
                .fall("duration='3' floor='false' gravity='0' wind='0 0 10'")
                .simulate();
        assertEquals(30 - Math.log(1 + 0.05 * 30) / 0.05, fallen.first(3).z, 0.2);
    }

    /** The cone's centre of mass lies a quarter of its height over its base, and not in the middle of its bounds. */
    @Test
    void aPieceTurnsAboutItsCentreOfMass() throws IOException {
        Drop.Fallen fallen = drop.model("v 5 0 0\nv 7 0 0\nv 5 4 0\nv 5 0 2\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n")
                .fall("duration='2' floor='false' gravity='0' blast='5' blastRadius='1e5' blastCentre='0 -900 0'")
                .simulate();
        Vector3d[] centres = new Vector3d[3];
        Arrays.setAll(centres, time -> fallen.at(time).get(0).transformPosition(new Vector3d(5.5, 1, 0.5)));
        assertEquals(0, centres[0].lerp(centres[2], 0.5).distance(centres[1]), 0.002);
        assertTrue(fallen.first(0).lerp(fallen.first(2), 0.5).distance(fallen.first(1)) > 0.1, "it spins");
    }

    @Test
    void aFieldLetsGoOfOneAfterAnother() throws IOException {
        Drop.Fallen fallen = drop.grid(4, 1, 1, 1, "")
                .fall("duration='4' floor='false' releaseField='f'")
                .beside("<nodes xsi:type='diorama:FieldNode' id='f' shape='box' falloff='0' scale='1 9 9'/><conductor>"
                        + ObstaclesTest.track("f", 0, -5, 5, 5) + "</conductor>")
                .simulate();
        List<Double> releases = fallen.at(4).stream()
                .map(place -> 4 - Math.sqrt(2 * (0.5 - place.m31()) / G))
                .toList();
        for (int i = 1; i < 4; i++) {
            assertEquals(1, releases.get(i) - releases.get(i - 1), 0.04, releases.toString());
        }
    }

    @ParameterizedTest
    @CsvSource({"leftToRight, 0, 0.5", "rightToLeft, 1.5, -0.5", "allAtOnce, 0, 0"})
    void piecesAreLetGoInTheirOrder(String order, double first, double step) throws IOException {
        List<Matrix4d> fallen = drop.grid(4, 1, 1, 1, "")
                .fall("duration='2' floor='false' releaseOrder='" + order + "'")
                .simulate()
                .at(2);
        for (int i = 0; i < 4; i++) {
            assertEquals(
                    first + i * step, 2 - Math.sqrt(2 * (0.5 - fallen.get(i).m31()) / G), 0.01);
        }
    }

    @Test
    void aFallTellsWhatIsHeldAndWhatMovesAtItsEnd() throws IOException {
        drop.grid(4, 1, 1, 1, "")
                .fall("duration='0.8' floor='false' releaseOrder='leftToRight'")
                .simulate();
        assertEquals(List.of(2L, 2L), List.of(drop.fall().held(), drop.fall().moving()));
    }

    @Test
    void backwardsIsTheSameFallAndALaterLegGathersTheHeap() throws IOException {
        drop.grid(3, 3, 3, 0.2, "position='0 2 0' rotation='20 0 30'");
        Drop.Fallen forwards = drop.legs(
                        "<legs kind='letGo' duration='3' hold='0'/>" + "<legs target='grid' duration='1'/>")
                .simulate();
        Drop.Fallen backwards = drop.fall("duration='3' backwards='true'").simulate();
        assertTrue(forwards.travel(0, 3) > 2);
        assertEquals(0, forwards.travel(3, 3.001), 0.01);
        assertEquals(0, forwards.travel(0, 4), 0.001);
        for (double time = 0.25; time < 3; time += 0.5) {
            assertEquals(0, forwards.first(time).distance(backwards.first(3 - time)), 1e-4);
        }
    }
}
