package org.diorama.terrain.layer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.Spline;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.Fields;
import org.diorama.terrain.Layers;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.TerrainSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoadTest {
    private static final HeightField HILLS =
            Fields.of(400, 300, GridScale.UNIT, (x, y) -> 12 * Math.sin(x / 30) * Math.cos(y / 45));
    private static final Layer WINDING =
            Layers.of(LayerKinds.ROAD, 6, 20, 40, 130, 120, 250, 60, 370, 240).with(RoadKind.GRADE, 8.0);

    private static Course courseOf(Terrain terrain, int index) {
        return terrain.landmarks().routes().get(index).course();
    }

    @Test
    void theGroundCarriesTheRoadWithinItsGrade() {
        Terrain terrain = Layers.over(HILLS, WINDING.with(RoadKind.PAINT, 3)).terrain();
        Course road = courseOf(terrain, 0);
        double steepest = road.segments().stream()
                .mapToDouble(piece -> Math.abs(piece.to().y() - piece.from().y()) / piece.length())
                .max()
                .orElseThrow();
        assertEquals(0.08, steepest, 1e-9);
        for (double side : new double[] {-3, 0, 3}) {
            for (SplinePoint at : road.beside(station -> side).stations()) {
                assertEquals(at.y(), terrain.heights().heightAt(at.x(), at.z()), 0.05);
                assertEquals(3, terrain.templateAt(at.x(), at.z()));
            }
        }
        assertEquals(HILLS.get(60, 280), terrain.heights().get(60, 280));
    }

    @Test
    void aRoadAcrossASlopeCutsAndFillsAtTheBankAngleAndLeansByItsBanking() {
        HeightField slope = Fields.of(200, 120, GridScale.UNIT, (x, y) -> 0.4 * (y - 60));
        Layer road = PointEdits.changed(
                Layers.of(LayerKinds.ROAD, 10, 10, 60, 190, 60),
                -1,
                at -> new SplinePoint(at.x(), 0, at.z(), 10, 5, false));
        HeightField ground = Layers.over(slope, road).terrain().heights();
        double lean = Math.tan(Math.toRadians(5));
        for (int right = -9; right <= 9; right++) {
            double bank = Math.signum(right) * Math.max(0, Math.abs(right) - 6.5) * Math.tan(Math.toRadians(30));
            assertEquals(
                    -lean * Numbers.clamp(right, -6.5, 6.5) + bank, ground.get(100, 60 + right), 1e-3, "at " + right);
        }
    }

    @Test
    void aSideRoadMeetsTheMainOneAtItsHeightAndLeavesItsBedAlone() {
        Terrain alone = Layers.over(HILLS, WINDING).terrain();
        Layer side =
                PointEdits.moved(Layers.of(LayerKinds.ROAD, 5, 100, 280, 0, 0).withId("side"), 1, 131, 123, alone);
        Terrain both = Layers.over(HILLS, WINDING, side).terrain();
        for (SplinePoint at : courseOf(both, 0).beside(station -> 1.5).stations()) {
            assertEquals(
                    alone.heights().heightAt(at.x(), at.z()), both.heights().heightAt(at.x(), at.z()), 1e-4);
        }
        Course branch = courseOf(both, 1);
        assertEquals(120, branch.at(branch.length()).z(), 0.3, "its end has gone to the middle");
        for (double along = 0; along < branch.length(); along += 0.5) {
            SplinePoint at = branch.at(along);
            assertEquals(at.y(), both.heights().heightAt(at.x(), at.z()), 0.15, "at " + along);
        }
    }

    @Test
    void aBridgeLeavesTheGorgeAndRunsStraightOverIt() {
        HeightField gorge = Fields.of(200, 100, GridScale.UNIT, (x, y) -> Math.min(0, Math.abs(x - 100) - 15));
        Layer road =
                Layers.of(LayerKinds.ROAD, 6, 10, 50, 80, 50, 120, 50, 190, 50).with(RoadKind.PAINT, 3);
        Terrain filled = Layers.over(gorge, road).terrain();
        Terrain bridged = Layers.over(gorge, PointEdits.changed(road, 1, at -> at.withFree(true)))
                .terrain();

        assertTrue(filled.heights().get(100, 50) > -10);
        assertArrayEquals(
                gorge.read(new Region(84, 0, 117, 100)), bridged.heights().read(new Region(84, 0, 117, 100)));
        assertEquals(0, bridged.templateAt(100, 50));
        assertEquals(0, courseOf(bridged, 0).at(90).y(), 1e-9);
    }

    @Test
    void aRoadBridgesARiverByItself() {
        HeightField plain = Fields.of(200, 200, GridScale.UNIT, (x, y) -> -y / 100);
        Layer river = Layers.of(LayerKinds.RIVER, 10, 100, 5, 100, 195);
        Terrain terrain = Layers.over(plain, river, Layers.of(LayerKinds.ROAD, 6, 10, 100, 190, 100))
                .terrain();
        SplinePoint over = courseOf(terrain, 1).at(90);

        assertEquals(
                Layers.over(plain, river).terrain().heights().get(100, 100),
                terrain.heights().get(100, 100));
        assertTrue(over.isFree());
        assertEquals(terrain.settings().waterLevelAt(100, 100) + 1.5, over.y(), 0.01);
    }

    @Test
    void anEmbankmentLeavesTheBedOfARiverThatItCrossesAtASlant() {
        HeightField slope = Fields.of(200, 200, GridScale.UNIT, (x, y) -> -y / 4);
        Layer river = Layers.of(LayerKinds.RIVER, 10, 80, 5, 120, 195);
        HeightField carved = Layers.over(slope, river).terrain().heights();
        HeightField crossed = Layers.over(slope, river, Layers.of(LayerKinds.ROAD, 6, 10, 100, 190, 100))
                .terrain()
                .heights();
        for (int y = 108; y < 140; y++) {
            int middle = (int) Math.round(80 + 40 * (y - 5) / 190.0);
            for (int x = middle - 4; x <= middle + 4; x++) {
                assertEquals(carved.get(x, y), crossed.get(x, y), x + ", " + y);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRoadAndAPadSideBySideBothStayLevel(boolean isPadOnTop) {
        HeightField plain = Fields.of(200, 200, GridScale.UNIT, (x, y) -> 0);
        Layer road = Layers.of(LayerKinds.ROAD, 6, 10, 100, 190, 100).with(RoadKind.SMOOTHING, 0.0);
        Layer pad = Layers.of(LayerKinds.PAD, 20, 100, 120).with(PadKind.HEIGHT, 9.0);
        HeightField ground = (isPadOnTop ? Layers.over(plain, road, pad) : Layers.over(plain, pad, road))
                .terrain()
                .heights();
        for (int y = 111; y < 130; y++) {
            assertEquals(9, ground.get(100, y), 1e-4, "the pad at " + y);
        }
        assertEquals(ground.get(100, 97), ground.get(100, 103), 1e-4, "across the road");
    }

    @Test
    void aSideRoadStaysOnTheRoadThatItJoinsAndCanBePulledOff() {
        Layer main = Layers.of(LayerKinds.ROAD, 6, 20, 100, 220, 100).with(RoadKind.SMOOTHING, 0.0);
        TerrainSource source = Layers.over(
                        HILLS,
                        main,
                        Layers.of(LayerKinds.ROAD, 6, 120, 100, 120, 200).withId("side"),
                        Layers.of(LayerKinds.ROAD, 6, 120, 150, 20, 150).withId("lane"))
                .source();
        TerrainSource moved =
                Branches.reshaped(source, "road", road -> PointEdits.changed(road, 1, point -> point.at(260, 40)));
        assertEquals(0, moved.layer("side").orElseThrow().points().get(0).levelDistance(140, 70), 0.02);
        assertEquals(0, moved.layer("lane").orElseThrow().points().get(0).levelDistance(130, 135), 0.02);
        assertEquals(
                main,
                Branches.reshaped(source, "side", side -> PointEdits.shifted(side, 0, 30))
                        .layer("road")
                        .orElseThrow());
    }

    @Test
    void aClosedRoadHasNoStepWhereItCloses() {
        Course loop =
                courseOf(Layers.over(HILLS, WINDING.with(Drawing.CLOSED, true)).terrain(), 0);
        assertEquals(loop.at(0).y(), loop.at(loop.length()).y(), 1e-6);
    }

    @Test
    void aPadIsLevelWithinItsOutline() {
        Layer pad = Layers.of(LayerKinds.PAD, 0, 100, 100, 160, 100, 160, 140, 100, 140)
                .with(Drawing.STRAIGHT, true)
                .with(PadKind.FOLLOWS, false)
                .with(PadKind.HEIGHT, 2.5);
        HeightField ground = Layers.over(HILLS, pad).terrain().heights();
        for (float height : ground.read(new Region(100, 100, 161, 141))) {
            assertEquals(2.5, height, 1e-5);
        }
        assertEquals(HILLS.get(195, 120), ground.get(195, 120));
    }

    @Test
    void aSplineThroughPointsOfACircleHasItsLength() {
        double[] places = IntStream.range(0, 24)
                .mapToDouble(i -> 50 * Math.sin(Math.PI / 6 * (i / 2) + Math.PI / 2 * (i % 2)))
                .toArray();
        Course circle = new Spline(Layers.of(LayerKinds.LINE, 1, places).points(), true, true).trace(width -> 0.5);
        assertEquals(100 * Math.PI, circle.length(), 0.15);
        assertEquals(-50, circle.at(circle.length() / 2).z(), 1e-6);
    }
}
