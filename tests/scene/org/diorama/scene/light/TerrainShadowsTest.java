package org.diorama.scene.light;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.tick.EditorTicker;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Sun;
import org.diorama.model.scene.TerrainNode;
import org.diorama.render.GraphicsException;
import org.diorama.render.Snapshots;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.Framing;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.Stills;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.shadow.ShadowAccelerator;
import org.diorama.terrain.shadow.Shadows;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pole on level ground, whose shadow must lie where the line from the sun through the pole meets the ground. */
class TerrainShadowsTest {
    private static final int SIDE = 160;
    private static final double HOUR = 9;
    private static final Vector3d FOOT = new Vector3d(40, 0, 40);
    private static final double POLE = 16;

    @TempDir
    Path folder;

    private final Scene scene = SceneParts.newScene();
    private final Sun sun = Scenes.all(scene, Sun.class).get(0);
    private final Group parent = Scenes.named(SceneFactory.eINSTANCE.createGroup(), "Parent");
    private final TerrainNode node = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Ground");
    private final SceneCompiler compiler = new SceneCompiler();

    @BeforeEach
    void placeAPole() throws IOException {
        TerrainFile.write(folder.resolve("pole.terrain"), Shadows.bake(pole(POLE), Progress.NONE), Progress.NONE);
        node.setFile("pole.terrain");
        parent.getChildren().add(node);
        scene.getNodes().add(parent);
        sun.setTimeOfDay(HOUR);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 90, 0, 1, 1, 1, 60",
        "0, 217, 33, 1, 1, 1, 60",
        "0, 0, 0, 1, 1, 1, 125",
        "20, 140, 0, 1, 1, 1, 75",
        "0, 0, 0, -1, 1, 1, 60",
        "0, 50, 10, 1.6, 0.7, 0.8, 100"
    })
    void theShadowFallsAwayFromTheScenesSunBeforeAndAfterItsBake(
            double tilt, double turn, double parentTurn, double x, double y, double z, double inclination)
            throws Exception {
        node.setRotation(new Vec3(tilt, turn, 0));
        parent.setRotation(new Vec3(0, parentTurn, 0));
        parent.setScale(new Vec3(x, y, z));
        sun.setInclination(inclination);
        byte[] stored = Files.readAllBytes(folder.resolve("pole.terrain"));
        assertEquals(1, missing().size());
        assertShadow(compile(), 0, inclination);

        ShadowBakes.bake(compile(), file(), Progress.NONE);
        assertEquals(List.of(), missing());
        assertShadow(compile(), 0, inclination);
        assertEquals(1, cached().size());
        assertArrayEquals(stored, Files.readAllBytes(folder.resolve("pole.terrain")));
    }

    @Test
    void aTerrainThatIsOnlyMovedOrEnlargedOrTurnedBackKeepsItsOwnShadows() throws Exception {
        node.setRotation(new Vec3(0, 37, 0));
        parent.setRotation(new Vec3(0, -37, 0));
        parent.setScale(new Vec3(3, 3, 3));
        ramp(parent, ScenePackage.Literals.NODE__POSITION, Vec3.ZERO, new Vec3(50, 2, 9));
        assertEquals(1, ShadowBakes.needs(compile()).size());
        assertEquals(List.of(), missing());
        assertShadow(compile(), 1, 60);
        assertFalse(Files.exists(folder.resolve(".bakes")));
    }

    @Test
    void keyedTurnsAndInclinationsAreRightInEveryFrameWithoutABake() throws Exception {
        ramp(parent, ScenePackage.Literals.NODE__ROTATION, Vec3.ZERO, new Vec3(0, 300, 0));
        ramp(sun, ScenePackage.Literals.SUN__INCLINATION, 60.0, 120.0);
        assertEquals(List.of(), missing());
        for (double time : new double[] {1.5, 0, 0.4, 2}) {
            assertShadow(compile(), time, 60 + 30 * time);
        }
    }

    @Test
    void aBakeOnTicksIsFoundUntilTheGroundChangesOrItsFileIsDamaged() throws Exception {
        node.setRotation(new Vec3(0, 120, 0));
        EditorTicker ticker = new EditorTicker();
        CompletableFuture<Terrain> baked =
                Shadows.bake(missing().get(0).terrain(), ticker, ShadowAccelerator.NONE, Progress.NONE);
        ticker.runUntilIdle();
        ShadowBakes.store(compile(), file(), baked.join());
        assertEquals(List.of(), missing());
        assertShadow(compile(), 0, 60);

        Map<Path, Terrain> sculpted = Map.of(folder.resolve("pole.terrain"), pole(POLE + 1));
        SceneGraph edited =
                compiler.compile(SceneDescription.of(scene, file()), sculpted).runtime();
        assertTrue(ShadowBakes.needs(edited).get(0).isMissing());

        byte[] bytes = Files.readAllBytes(cached().get(0));
        bytes[bytes.length / 2] ^= 4;
        Files.write(cached().get(0), bytes);
        assertEquals(1, missing().size());
    }

    @Test
    void aStillBakesWhatIsMissing() throws Exception {
        node.setRotation(new Vec3(0, 120, 0));
        SceneGraph unbaked = compile();
        Viewpoint view = Viewpoint.framing(unbaked.bounds(), 1);
        try (Stills stills = new Stills(unbaked, Framing.of(SIDE, SIDE).from(view), Progress.NONE)) {
            Pixels still = stills.pixels(0);
            ShadowBakes.bake(unbaked, file(), Progress.NONE);
            assertArrayEquals(Snapshots.render(compile(), view, 0, SIDE, SIDE).rgba(), still.rgba());
        }
    }

    /** Of twelve places around the pole, the one at which the shadow must lie is dark, and those well aside are lit. */
    private void assertShadow(SceneGraph shown, double time, double inclination) throws GraphicsException {
        Matrix4dc toWorld = shown.at(time).find(node.getId()).orElseThrow().transform();
        double lean = Math.toRadians(inclination);
        double angle = Math.PI * (HOUR - 6) / 12;
        Vector3d toSun =
                new Vector3d(Math.sin(lean) * Math.cos(angle), Math.sin(lean) * Math.sin(angle), Math.cos(lean));
        Vector3d foot = toWorld.transformPosition(new Vector3d(FOOT));
        Vector3d up = toWorld.transformDirection(new Vector3d(0, 0, 1))
                .cross(toWorld.transformDirection(new Vector3d(1, 0, 0)))
                .normalize();
        up.mul(Math.signum(up.y));
        Vector3d top = toWorld.transformDirection(new Vector3d(0, POLE, 0));
        Vector3d toTip = new Vector3d(top).fma(-top.dot(up) / toSun.dot(up), toSun);

        Viewpoint view = Viewpoint.lookingAt(new Vector3d(foot).fma(6 * toTip.length() + 40, up), foot, 45);
        Pixels picture = Snapshots.render(shown, view, time, SIDE, SIDE);
        int shade = brightness(picture, view, new Vector3d(foot).fma(0.75, toTip));
        int beyond = brightness(picture, view, new Vector3d(foot).fma(1.4, toTip));
        assertTrue(shade < 0.75 * beyond, shade + " in the shadow, and " + beyond + " beyond its tip");
        for (int hour = 2; hour <= 10; hour++) {
            Vector3d aside = toTip.rotateAxis(hour * Math.PI / 6, up.x, up.y, up.z, new Vector3d());
            assertEquals(beyond, brightness(picture, view, aside.mul(0.75).add(foot)), 0.1 * beyond, "at " + hour);
        }
    }

    private static int brightness(Pixels picture, Viewpoint view, Vector3d point) {
        Vector3d place = view.project(point, SIDE, SIDE);
        return picture.rgba()[4 * ((int) place.y * SIDE + (int) place.x)] & 255;
    }

    private static Terrain pole(double height) {
        HeightField heights = HeightField.ofRows(81, 81, GridScale.UNIT, (y, row) -> {
            for (int x = 0; x < row.length; x++) {
                row[x] = FOOT.distance(x, 0, y) < 2.5 ? (float) height : 0;
            }
        });
        Template plain = new Template("Plain", ImageSource.NONE, ImageSource.NONE, Rgb.of(0x909090), 1, 1);
        return Terrain.of(heights).withTemplates(List.of(plain)).withDoubleSampling(false);
    }

    private static void ramp(Element element, EStructuralFeature feature, Object from, Object to) {
        KeyTracks.setKey(Property.of(element, feature), 0, from)
                .forEach(added -> added.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(Property.of(element, feature), 2, to);
    }

    private List<ShadowBakes.Need> missing() {
        return ShadowBakes.needs(compile()).stream()
                .filter(ShadowBakes.Need::isMissing)
                .toList();
    }

    private List<Path> cached() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(".bakes"))) {
            return files.filter(file -> file.toString().endsWith(".shadow")).toList();
        }
    }

    private Path file() {
        return folder.resolve("pole.diorama");
    }

    private SceneGraph compile() {
        return compiler.compile(SceneDescription.of(scene, file()), Map.of()).runtime();
    }
}
