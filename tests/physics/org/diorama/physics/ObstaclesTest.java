package org.diorama.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HoleMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.query.EditingAids;
import org.joml.Matrix4d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObstaclesTest {
    static final String GROUND =
            "<nodes xsi:type='diorama:TerrainNode' id='ground' " + "file='a.terrain' position='-32 -3 -32'/>";

    private Drop drop;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        drop = new Drop(folder);
    }

    /** Returns linear keys for a node's X, from times and values in turn. */
    static String track(String node, double... keys) {
        return IntStream.range(0, keys.length / 2)
                .mapToObj(i -> ("<keys time='%s' value='%s' " + "interpolation='linear'/>")
                        .formatted(keys[2 * i], keys[2 * i + 1]))
                .collect(Collectors.joining(
                        "", "<tracks target='" + node + "' property='position' component='0'>", "</tracks>"));
    }

    static String prop(String mesh, String node) {
        return ("<meshes xsi:type='diorama:ShapeMesh' id='m' %s/><nodes "
                        + "xsi:type='diorama:MeshNode' id='prop' mesh='m' %s/>")
                .formatted(mesh, node);
    }

    static Terrain flat() {
        return Terrain.of(HeightField.flat(65, 65, GridScale.UNIT, 0));
    }

    @Test
    void piecesComeToLieOnHills() throws IOException {
        HeightField hills = HeightField.ofRows(65, 65, new GridScale(1, 1, 2), (y, row) -> {
            IntStream.range(0, row.length)
                    .forEach(x -> row[x] = (float) (0.3 * Math.sin(x / 3.0) + 0.3 * Math.cos(y / 4.0)));
        });
        Drop.Fallen fallen = drop.cubes(0.3)
                .grid(8, 8, 1, 4, "")
                .fall("duration='5' floor='false'")
                .beside(GROUND)
                .terrain(Terrain.of(hills))
                .simulate();
        for (Matrix4d place : fallen.at(5)) {
            // One may lean in a fold.
            double over = place.m31() + 3 - hills.heightAt(place.m30() + 32, place.m32() + 32);
            assertTrue(over > 0.135 && over < 0.22, over + " m over the ground");
        }
        assertEquals(0, fallen.travel(4, 5), 0.0005);
    }

    @Test
    void aPieceFallsThroughAHole() throws IOException {
        HoleMap holes = HoleMap.of(flat().heights().tiling(), (x, y) -> x >= 33 && x < 37 ? 1 : 0);
        Drop.Fallen fallen = drop.grid(2, 1, 1, 5, "")
                .fall("duration='3' floor='false'")
                .beside(GROUND)
                .terrain(flat().with(Channel.HOLES, holes))
                .simulate();
        assertEquals(-2.5, fallen.at(3).get(0).m31(), 0.01);
        assertEquals(0.5 - Drop.G * 4.5, fallen.at(3).get(1).m31(), 0.01);
    }

    @ParameterizedTest
    @CsvSource({
        "box, 0.1, floor", "box, 0.1, terrain", "box, 1, terrain", "sphere, 0.1, terrain", "cylinder, 0.1, terrain",
        "box, 0.1, plane", "cylinder, 0.05, plane", "cylinder, 0.1, floor", "cylinder, 0.1, slab", "box, 1, slab"
    })
    void fastPiecesDoNotPassThroughTheGround(String shape, double size, String ground) throws IOException {
        Drop.Fallen fallen = drop.shape("shape='%s' size='%2$s %2$s %2$s'".formatted(shape, size))
                .animator("position='0 -3 0'")
                .grid(6, 6, 1, size, "position='0 7 0' turnJitter='90 90 90' jitter='0 1 0'")
                .fall("duration='0.5' bounce='0' blast='200' " + "blastRadius='1e5' blastCentre='0 9000 0' floor='"
                        + ground.equals("floor") + "'")
                .beside(
                        switch (ground) {
                            case "terrain" -> GROUND.replace("-32 -3 -32'", "-320 -3 -320' scale='10 1 10'");
                            case "plane" -> prop("shape='plane' size='900 1 900'", "position='0 -3 0'");
                            case "slab" -> prop("size='200 0.02 200'", "position='0 -3.01 0'");
                            default -> "";
                        })
                .terrain(flat())
                .simulate();
        assertTrue(
                fallen.heights(0.5).getMin() > -3 - size / 2,
                "the lowest is at " + fallen.heights(0.5).getMin());
    }

    @Test
    void aKeyedBallWakesAPieceAndPushesItAtItsOwnSpeed() throws IOException {
        Drop.Fallen fallen = drop.fall("duration='5' friction='0' bounce='0'")
                .beside(prop("shape='sphere'", "position='-5 0.5 0'") + "<conductor>" + track("prop", 2, -5, 5, 7)
                        + "</conductor>")
                .simulate();
        assertEquals(0, fallen.travel(0, 2.9), 0.002);
        assertEquals(4, fallen.first(5).x - fallen.first(4).x, 0.1);
    }

    @Test
    void aKeyedMeshCarriesWhatLiesOnIt() throws IOException {
        Drop.Fallen fallen = drop.fall("duration='4' floor='false'")
                .beside(prop("shape='plane' size='6 1 6'", "") + "<conductor>" + track("prop", 0, 0, 4, 8)
                        + "</conductor>")
                .simulate();
        // It slips until friction has given it the speed.
        assertEquals(8 - 2 * 2 / (2 * 0.6 * Drop.G), fallen.first(4).x, 0.1);
        assertEquals(0.5, fallen.first(4).y, 0.01);
    }

    @Test
    void aBoxAboutThePiecesIsARoom() throws IOException {
        Drop.Fallen fallen = drop.fall("duration='3' floor='false'")
                .beside(prop("size='8 8 8'", ""))
                .simulate();
        assertEquals(-3.5, fallen.first(3).y, 0.01);
    }

    @Test
    void aChosenColliderStopsPiecesInPlaceOfTheMesh() throws IOException {
        drop.fall("duration='1' floor='false'").beside(prop("", "position='0 -2 0' collider='none'"));
        assertEquals(0.5 - Drop.G / 2, drop.simulate().first(1).y, 0.01);
        // The piece comes down 4 m beside the ball's middle, which only the ball's box reaches at its full height.
        drop.fall("duration='3' floor='false'")
                .beside(prop("shape='sphere' size='10 10 10'", "position='4 -7 0' collider='box'"));
        assertEquals(-1.5, drop.simulate().first(3).y, 0.01);
    }

    @Test
    void anExcludedMeshStopsNothingButOneThatAnEditorHidesDoes() throws IOException {
        drop.fall("duration='1' floor='false'").beside(prop("", "position='0 -2 0' visible='false'"));
        assertEquals(0.5 - Drop.G / 2, drop.simulate().first(1).y, 0.01);
        assertEquals(-1, drop.beside(prop("", "position='0 -2 0'")).simulate().first(1).y, 0.1);
        SceneDescription hidden = drop.describe(new EditingAids(Set.of("prop"), true, ""));
        assertEquals(List.of(), new SceneCompiler().compile(hidden, Map.of()).stale());
    }

    @Test
    void aPieceThatIsStillHeldStopsOneThatFalls() throws IOException {
        Drop.Fallen fallen = drop.grid(1, 1, 2, 3, "")
                .fall("duration='3' floor='false' releaseField='f'")
                .beside("<nodes xsi:type='diorama:FieldNode' id='f' position='0 4.5 0' scale='2 2 2'/>")
                .simulate();
        assertEquals(0.5, fallen.at(3).get(0).m31(), 1e-4);
        assertEquals(1.5, fallen.at(3).get(1).m31(), 0.01);
    }
}
