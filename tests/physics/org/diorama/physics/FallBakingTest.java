package org.diorama.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.jme3.bullet.NativePhysicsObject;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.query.EditingAids;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FallBakingTest {
    @TempDir
    Path folder;

    private Drop drop;

    @BeforeEach
    void prepare() {
        drop = collapse("a");
    }

    /** It has a terrain, overlapping pieces, a field and a keyed ball, and four chunks. */
    private Drop collapse(String name) {
        return new Drop(folder.resolve(name))
                .shape("shape='cylinder'")
                .grid(5, 5, 4, 0.1, "turnJitter='90 90 90'")
                .fall("duration='4' floor='false' releaseField='f'")
                .terrain(ObstaclesTest.flat())
                .beside(scenery(9, ""));
    }

    private static String scenery(double lastKey, String more) {
        return ObstaclesTest.GROUND + ObstaclesTest.prop("shape='sphere' size='3 3 3'", "position='0 -2 0'") + more
                + "<nodes xsi:type='diorama:FieldNode' id='f' scale='20 20 20' falloff='0'/><conductor>"
                + ObstaclesTest.track("f", 0, -22, 2, 0) + ObstaclesTest.track("prop", 0, -9, 2.5, 0, 4, lastKey)
                + "</conductor>";
    }

    @Test
    void bakingTwiceOrInTwoGoesGivesTheSameBytes() throws IOException {
        drop.simulate();
        Drop other = collapse("b");
        EditorTicker ticker = new EditorTicker();
        AtomicInteger chunks = new AtomicInteger();
        var baking = other.compile()
                .bakes()
                .get(0)
                .start(ticker, Progress.of(done -> {}, () -> chunks.get() == 2), chunks::incrementAndGet);
        ticker.runUntilIdle();
        assertTrue(baking.isCancelled());
        assertTrue(other.fall().isPending());
        assertEquals(drop.simulate().at(2), new Drop.Fallen(other.compile()).at(2), "what is done plays");
        other.simulate();
        assertEquals(4, drop.files().size());
        assertEquals(drop.files(), other.files());
    }

    @Test
    void aLongerLegOrALaterKeyKeepsWhatLiesBefore() throws IOException {
        drop.simulate();
        List<String> names = drop.fall().names();
        assertEquals(names.subList(0, 2), drop.beside(scenery(5, "")).fall().names());
        drop.simulate();
        Drop fresh = collapse("b").beside(scenery(5, ""));
        fresh.simulate();
        assertEquals(fresh.files(), drop.files());
        assertEquals(names, drop.beside(scenery(9, "")).fall().names(), "undoing finds the old chunks");
        assertEquals(
                names.subList(0, 3),
                drop.fall("duration='6' floor='false' releaseField='f'").fall().names());
    }

    @Test
    void onlyWhatThePiecesComeNearMatters() throws IOException {
        HeightField wide = HeightField.flat(600, 65, GridScale.UNIT, 0);
        drop.terrain(Terrain.of(wide)).simulate();
        String mesh = "<nodes xsi:type='diorama:MeshNode' id='more' mesh='m' position='%s 0 0'/>";
        assertTrue(drop.beside(scenery(9, mesh.formatted(300))).fall().isComplete());
        assertTrue(drop.beside(scenery(9, mesh.formatted(2))).fall().isPending());
        drop.beside(scenery(9, ""));
        for (int column : new int[] {590, 32}) {
            drop.terrain(Terrain.of(HeightField.ofRows(600, 65, GridScale.UNIT, (y, row) -> {
                Arrays.fill(row, 0);
                row[column] = 0.5f;
            })));
            assertEquals(column == 590, drop.fall().isComplete());
        }
    }

    @Test
    void eachOwnInputMakesItStaleButMovingTheWholeDoesNot() throws IOException {
        Drop plain = new Drop(folder).fall("duration='1'");
        plain.simulate();
        assertTrue(plain.animator("position='100000.1 2 3'")
                .beside("<conductor><clips animator='a' " + "delay='3'/></conductor>")
                .fall()
                .isComplete());
        for (String setting :
                List.of("gravity='3'", "friction='1'", "bounce='1'", "floor='false'", "wind='1 0 0'", "blast='1'")) {
            assertTrue(plain.fall("duration='1' " + setting).fall().isPending(), setting);
        }
        plain.fall("duration='1'");
        assertTrue(plain.animator("sampleRate='60'").fall().isPending());
        assertTrue(plain.animator("rotation='9 0 0'").fall().isPending());
        assertTrue(plain.animator("").shape("shape='cylinder'").fall().isPending());
        assertTrue(plain.shape("").grid(1, 1, 1, 0, "position='0 1 0'").fall().isPending());
    }

    @Test
    void anUnchangedSceneKeepsItsMotionAndItsRunningBake() throws IOException {
        assertTrue(drop.compile().bakes().get(0).isSameAs(drop.compile().bakes().get(0)));
        drop.simulate();
        assertSame(
                drop.compile().animators().get(0).object(),
                drop.compile().animators().get(0).object());
    }

    @Test
    void aSecondFallStartsFromTheFirst() throws IOException {
        Drop.Fallen fallen = new Drop(folder)
                .legs("<legs kind='letGo' duration='1' hold='0' floor='false'/>"
                        + "<legs kind='letGo' duration='1' floor='false' gravity='0'/>")
                .simulate();
        assertEquals(0.5 - 1.5 * Drop.G, fallen.first(2).y, 0.2);
    }

    @Test
    void aDamagedChunkIsSimulatedAgain() throws IOException {
        drop.simulate();
        Map<String, ByteBuffer> files = drop.files();
        Files.writeString(folder.resolve("a/.bakes/" + drop.fall().names().get(1) + ".fall"), "damaged");
        assertEquals(1, drop.fall().names().size());
        drop.simulate();
        assertEquals(files, drop.files());
    }

    @Test
    void aFolderThatCannotBeWrittenFailsOnlyAnExplicitBake() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("a")).resolve(".bakes"), "a file in the folder's way");
        assertThrows(InputException.class, () -> drop.compile().bakes().get(0).run(true, Progress.NONE));
        assertTrue(drop.simulate().travel(0, 4) > 2);
    }

    @Test
    void withoutTheFeatureThereIsAMarkerAndABakeStillPlays() throws IOException {
        SceneCompiler bare = new SceneCompiler(Progress.Watcher.NONE, Optional.empty());
        Drop plain = new Drop(folder).fall("duration='1' floor='false'");
        Problem problem = bare.simulate(plain.describe(EditingAids.NONE), Map.of(), Progress.NONE)
                .problems()
                .get(0);
        assertEquals(
                Problem.error(
                        "a", "'A' lets go, and so needs the feature " + "Diorama Physics, which is not installed"),
                problem);
        plain.simulate();
        CompiledScene baked = bare.compile(plain.describe(EditingAids.NONE), Map.of());
        assertFalse(baked.problems().get(0).isError());
        assertEquals(0.5 - Drop.G / 2, new Drop.Fallen(baked).first(1).y, 0.002);
    }

    @Test
    void aCollapseTakesAtMostAnEighthOfFortyBytesATransform() throws IOException {
        Drop boxes = new Drop(folder).cubes(0.3).grid(8, 8, 8, 0.1, "jitter='0.1 0 0.1' turnJitter='90 90 90'");
        assertTrue(boxes.fall("duration='5'").simulate().heights(5).getAverage() < 1, "it has collapsed");
        assertTrue(boxes.fall().bytes() <= 5 * 512 * 151, boxes.fall().bytes() / 512.0 / 151 + " bytes a transform");
    }

    @Test
    void nativeObjectsAreFreed() throws Exception {
        new Drop(folder).grid(10, 10, 3, 1, "").fall("duration='9'").simulate();
        // The test's time limit ends this if they are not.
        while (NativePhysicsObject.countTrackers() > 100) {
            System.gc();
            Thread.sleep(20);
        }
    }
}
