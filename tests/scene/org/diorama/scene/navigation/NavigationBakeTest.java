package org.diorama.scene.navigation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.graph.Colliders;
import org.diorama.graph.NavigationArea;
import org.diorama.graph.SceneGraph;
import org.diorama.level.Ground;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.level.Navigation;
import org.diorama.level.NavigationPath;
import org.diorama.level.Walker;
import org.diorama.navigation.BuiltTiles;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.export.ExportOptions;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.GlbExport;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.SceneExport;
import org.diorama.testing.TestData;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Navigation meshes from scene files to the cache, and to a game. */
class NavigationBakeTest {
    /** A floor of 60 by 20 m with a wall across it, whose only gap is 1.5 m wide and has a gate. */
    private static final String YARD = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:diorama="urn:diorama:scene"
                formatVersion="2">
              <meshes xsi:type="diorama:ShapeMesh" id="box" name="Box"/>
              <nodes xsi:type="diorama:MeshNode" id="f" name="Floor" mesh="box" position="30 -0.5 10" scale="60 1 20"/>
              <nodes xsi:type="diorama:MeshNode" id="a" name="North" mesh="box" position="30 2 5" scale="1 4 10"/>
              <nodes xsi:type="diorama:MeshNode" id="b" name="South" mesh="box" position="30 2 16" scale="1 4 9"/>
              <nodes xsi:type="diorama:MeshNode" id="g" name="Gate" mesh="box" position="30 1 11" scale="0.2 2 2"/>
              <nodes xsi:type="diorama:Empty" id="s" name="Start" position="10 0 10.75"/>
              <nodes xsi:type="diorama:Empty" id="e" name="End" position="50 0 10.75"/>
              <nodes xsi:type="diorama:NavigationMesh" id="p" name="Person"/>
              <nodes xsi:type="diorama:NavigationMesh" id="c" name="Cart" radius="1"/>
              <conductor/>
            </diorama:Scene>""";

    @TempDir
    Path folder;

    @Test
    void theShepherdFindsHisWayToTheSquareAndThePlayerCrossesTheBridge() throws IOException {
        Level level = exported(TestData.checkout().resolve("examples/island.diorama"));
        Navigation navigation = level.navigation().orElseThrow();
        Ground ground = level.ground().orElseThrow();
        LevelNode square = level.find("Square").orElseThrow();
        NavigationPath way = navigation.path(level.find("Shepherd").orElseThrow(), square);
        assertTrue(way.isComplete());
        assertEquals(0, way.pointAt(1e9, new Vector3d()).distance(481, ground.heightAt(481, 440), 440), 0.2);
        assertTrue(way.cost() < 0.8 * way.length(), "it takes the road");
        for (double along = 0; along < way.length(); along += 0.25) {
            Vector3d at = way.pointAt(along, new Vector3d());
            assertEquals(ground.heightAt(at.x, at.z), at.y, 0.2);
            assertFalse(ground.waterAt(at.x, at.z) > at.y + 0.4);
        }
        NavigationPath over = navigation.path(level.find("Road").orElseThrow(), square);
        assertTrue(over.isComplete());
        assertTrue(DoubleStream.iterate(0, along -> along < over.length(), along -> along + 0.5)
                .mapToObj(along -> over.pointAt(along, new Vector3d()))
                .anyMatch(at -> at.y > ground.waterAt(at.x, at.z) + 1));
        assertFalse(navigation
                .path(way.pointAt(0, new Vector3d()), new Vector3d(620, 0, 620))
                .isComplete());
        Vector3d inCave = navigation.nearest(new Vector3d(450.5, 10, 393)).orElseThrow();
        assertTrue(inCave.y < ground.heightAt(inCave.x, inCave.z) - 5);
        assertTrue(navigation.path(inCave, way.pointAt(0, new Vector3d())).isComplete());
    }

    @Test
    void aCapsuleThatCollidesCanWalkTheIslandsPaths() throws IOException {
        Level level = exported(TestData.checkout().resolve("examples/island.diorama"));
        Navigation navigation = level.navigation().orElseThrow();
        Random random = new Random(1);
        Supplier<Vector3d> place = () -> new Vector3d(200 + random.nextInt(340), 5, 200 + random.nextInt(300));
        List<NavigationPath> ways = Stream.generate(() -> navigation.path(place.get(), place.get()))
                .filter(NavigationPath::isComplete)
                .limit(10)
                .toList();
        for (NavigationPath way : ways) {
            Walker walker = new Walker(level, way.pointAt(0, new Vector3d()).add(0, 0.3, 0));
            walker.setSize(navigation.radius(), navigation.height());
            double along = 0;
            for (int frame = 0; along < way.length() && frame < 100 + 30 * way.length(); frame++) {
                Vector3d ahead = way.pointAt(along, new Vector3d()).sub(walker.position());
                along += ahead.length() < 0.6 ? 0.2 : 0;
                ahead.setComponent(1, 0).mul(3 / Math.max(0.2, ahead.length()));
                walker.move(ahead.x, ahead.z, 1 / 20.0);
            }
            assertTrue(along >= way.length(), "stuck at " + walker.position());
        }
    }

    @Test
    void aCottageIsEnteredOnceItsDoorDoesNotCollide() throws IOException {
        String cottage = """
                <nodes xsi:type="diorama:PrefabInstance" id="h" position="50 0 10" file="%s">%s</nodes>""";
        Files.copy(TestData.checkout().resolve("examples/entities.kinds"), folder.resolve("entities.kinds"));
        String prefab = RelativePaths.from(folder, TestData.checkout().resolve("examples/prefabs/cottage.diorama"));
        for (String door : List.of("", "<overrides part='e15' property='collider' value='none'/>")) {
            Level level = exported(write(YARD.replace("<conductor/>", cottage.formatted(prefab, door))));
            assertEquals(
                    !door.isEmpty(),
                    level.navigation()
                            .orElseThrow()
                            .path(new Vector3d(40, 0, 3), new Vector3d(50, 1, 10))
                            .isComplete());
        }
    }

    @Test
    void aGateStopsAllUnlessItMovesOrHasNoColliderAndEachAgentHasItsOwnMesh() throws IOException {
        assertFalse(across(exported(write(YARD)), "Person").isComplete());
        Level keyed = exported(write(YARD.replace("<conductor/>", """
                <conductor><tracks target="g" property="position" component="1">
                  <keys value="1"/><keys time="1" value="4"/></tracks></conductor>""")));
        assertTrue(across(keyed, "Person").isComplete());
        Level open = exported(write(YARD.replace("name=\"Gate\"", "name=\"Gate\" collider=\"none\"")));
        NavigationPath way = across(open, "Person");
        assertEquals(40, way.length(), 0.01);
        assertEquals(Math.PI / 2, way.headingAt(0), 1e-3);
        assertEquals(Math.PI / 2, way.headingAt(100), 1e-3);
        assertFalse(across(open, "Cart").isComplete());
        assertEquals(1, open.navigation("Cart").orElseThrow().radius());
        assertEquals("navigation", open.navigation().orElseThrow().node().kind());
    }

    @Test
    void aNewProcessBuildsOnlyTheTilesThatTheCacheLacks() throws IOException {
        Path scene = write(YARD.replaceAll(".*Cart.*", ""));
        assertEquals(8, builtAfresh(scene));
        assertEquals(0, builtAfresh(scene));
        write(Files.readString(scene).replace("name=\"Person\"", "name=\"Person\" roadCost=\"0.9\""));
        assertEquals(0, builtAfresh(scene));
        write(Files.readString(scene).replace("30 1 11", "29 1 11"));
        assertEquals(1, builtAfresh(scene));
        try (Stream<Path> files = Files.list(folder.resolve(BakeCache.FOLDER))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".navmesh")).toList()) {
                Files.writeString(file, "damaged");
            }
        }
        assertEquals(8, builtAfresh(scene));
        assertEquals(0, builtAfresh(scene));
    }

    @Test
    void aMeshPastTheLimitIsAnErrorOfItsNodeThatStopsTheExport() throws IOException {
        Path scene = write(YARD.replace("60 1 20", "5000 1 5000"));
        assertEquals(
                List.of("p"),
                SceneCompiler.compile(scene).problems().stream()
                        .map(Problem::elementId)
                        .toList());
        String message =
                assertThrows(InputException.class, () -> exported(scene)).getMessage();
        assertTrue(message.contains("'Person' is not baked: 5,000 by 5,000 m is past the limit"), message);
    }

    @Test
    void tooManyStoreysAreRefusedByTheirPlaceUnlessABoxLeavesThemOut() throws IOException {
        String storey = "<nodes xsi:type='diorama:MeshNode' mesh='box' position='8 %d 4' scale='4 0.2 4'/>";
        String tower = YARD.replace(
                "<conductor/>",
                IntStream.range(1, 70).mapToObj(i -> storey.formatted(3 * i)).collect(Collectors.joining()));
        String message =
                assertThrows(InputException.class, () -> exported(write(tower))).getMessage();
        assertTrue(message.contains("'Person' is not baked: the tile at x 10, z 10 has more than 63"), message);
        Level limited = exported(write(tower.replaceAll(".*Cart.*", "").replace("id=\"p\"", "id='p' limited='true'")));
        assertEquals(
                9,
                limited.navigation()
                        .orElseThrow()
                        .nearest(new Vector3d(8, 9, 4))
                        .orElseThrow()
                        .y,
                0.2);
    }

    @Test
    void aCancelledBakeKeepsItsTilesAndWritesNothing() throws IOException {
        Path file = write(YARD.replace("60 1 20", "300 1 300").replaceAll(".*Cart.*", ""));
        SceneGraph scene = SceneCompiler.compile(file).runtime();
        List<NavigationArea> areas = NavigationBake.areasOf(scene);
        Colliders colliders = Colliders.NONE.next(scene, 0);
        BuiltTiles tiles = new BuiltTiles();
        NavigationBake first = new NavigationBake(scene, areas, colliders, file, tiles);
        AtomicBoolean hasBegun = new AtomicBoolean();
        assertThrows(
                CancellationException.class,
                () -> first.await(Progress.of(done -> hasBegun.compareAndSet(false, done > 0), hasBegun::get)));
        int left = new NavigationBake(scene, areas, colliders, file, tiles).missing();
        assertTrue(left > 0 && left < first.missing(), left + " of " + first.missing());
        assertFalse(Files.exists(folder.resolve(BakeCache.FOLDER)));
    }

    @Test
    void aLevelWhoseMeshIsCutShortNamesIt() throws IOException {
        exported(write(YARD));
        Path mesh = folder.resolve("level/navigation/cart.navmesh");
        Files.write(mesh, Arrays.copyOf(Files.readAllBytes(mesh), 90));
        assertEquals(
                mesh + ": the file is damaged or cut short",
                assertThrows(IOException.class, () -> Level.load(folder.resolve("level")))
                        .getMessage());
    }

    @Test
    void otherExportsListItAsLost() throws IOException {
        SceneExport scene = SceneExport.read(write(YARD), Map.of(), Progress.NONE);
        assertTrue(String.join("\n", new GlbExport(scene, ExportOptions.DEFAULT).losses())
                .contains("navigation meshes are left out: Person; Cart"));
    }

    private static NavigationPath across(Level level, String agent) {
        return level.navigation(agent)
                .orElseThrow()
                .path(level.find("Start").orElseThrow(), level.find("End").orElseThrow());
    }

    /** Bakes with no tiles in memory, and returns how many it had to build. */
    private static int builtAfresh(Path file) throws InputException {
        SceneGraph scene = SceneCompiler.compile(file).runtime();
        NavigationBake bake = new NavigationBake(
                scene, NavigationBake.areasOf(scene), Colliders.NONE.next(scene, 0), file, new BuiltTiles());
        bake.await(Progress.NONE);
        return bake.missing();
    }

    private Path write(String scene) throws IOException {
        return Files.writeString(folder.resolve("yard.diorama"), scene);
    }

    private Level exported(Path scene) throws IOException {
        Path out = folder.resolve("level");
        FolderExport.run(SceneExport.read(scene, Map.of(), Progress.NONE), LevelWriter.PRESET, out, Progress.NONE);
        return Level.load(out);
    }
}
