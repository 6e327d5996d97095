package org.diorama.scene.formation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.diorama.animation.formation.Places;
import org.diorama.animation.formation.TerrainGenerator;
import org.diorama.animation.formation.VolumeGenerator;
import org.diorama.base.Vec3;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.SpinAxis;
import org.diorama.model.scene.Spread;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Places keep what is theirs when others come and go. */
class ScatterTest {
    private static final Path STORED = TestData.checkout().resolve("tests/scene/fixtures/scatter-1.diorama");

    private final Scene scene = SceneParts.newScene();
    private final Animator animator =
            SceneParts.animator("Trees", SceneParts.addShape(scene, "Cube", ShapeKind.BOX, Vec3.ONE));
    private final Generator field = (Generator) animator.getStart();
    private final Leg leg = animator.getLegs().get(0);
    private Terrain terrain = grassWestOf(48);

    @TempDir
    Path folder;

    @BeforeEach
    void addNodes() {
        TerrainNode ground = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Ground");
        ground.setFile("a.terrain");
        scene.getNodes().addAll(List.of(ground, animator));
        Scenes.complete(scene);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 60})
    void afterAClickPaintingChangesOnlyWhatStandsOnThePaintedGround(int edge) throws IOException {
        scatterOnGrass();
        field.setJitter(new Vec3(0.4, 0, 0.4));
        field.setMask(stripes());
        Map<Vector3d, Matrix4d> before = standing(64);
        click(compile(), field, 7);
        assertEquals(before.size() - 1, standing(64).size());
        assertTrue(before.entrySet().containsAll(standing(64).entrySet()));

        before = standing(39);
        int count = standing(64).size();
        terrain = grassWestOf(edge);
        assertEquals(before, standing(39));
        assertEquals(edge / 48.0, (double) standing(64).size() / count, 0.1);
    }

    @Test
    void paintingUnderANewForestChangesOnlyWhatStandsOnThePaintedGround() {
        Generator wood = FormationEdits.create(scene, new TerrainGenerator());
        SceneParts.set(wood, TerrainGenerator.TEXTURE, "Grass");
        scene.getNodes().add(wood);
        animator.getLegs().clear();
        animator.setStart(wood);
        Map<Vector3d, Matrix4d> before = standing(39);
        terrain = grassWestOf(40);

        assertEquals(before, standing(39));
        assertEquals(1000 * 39 / 64.0, before.size(), 50);
    }

    @Test
    void whereTheCountIsMadeUpThePlacesThatStayKeepTheirTurns() {
        scatterOnGrass();
        Map<Vector3d, Matrix4d> before = standing(39);
        terrain = grassWestOf(40);
        assertEquals(1000, standing(64).size());
        assertTrue(standing(39).entrySet().containsAll(before.entrySet()));
    }

    @ParameterizedTest
    @ValueSource(strings = {TerrainGenerator.ID, VolumeGenerator.ID})
    void aScatteredPlaceKeepsItsDelayArcAndSpinWhenAnotherIsLeftOut(String kind) {
        FormationEdits.setKind(scene, field, kind);
        Generator single = SceneParts.grid("Single", 1, 1, 1);
        animator.getChildren().add(single);
        leg.setTarget(single);
        leg.setLateStartBy(Spread.RANDOM);
        leg.setLateStartTo(0.4);
        leg.setArcScatter(3);
        leg.setSpins(2);
        leg.setSpinAxis(SpinAxis.RANDOM);
        List<Matrix4d> before = poses(compile(), 2);
        click(compile(), field, 0);
        assertEquals(before.subList(1, before.size()), poses(compile(), 2));
    }

    /** The table holds the positions that release 0.1 gave for the scene. */
    @Test
    void aStoredSceneKeepsItsPlacesAndThoseLeftOutAlsoThroughAClick() throws IOException {
        List<String> rows = Files.readAllLines(STORED.resolveSibling("scatter-1.csv"));
        Scene stored = SceneFile.read(STORED);
        Generator wood = Scenes.all(stored, Generator.class).get(0);
        for (int clicked = 0; clicked < 2; clicked++) {
            CompiledScene compiled = new SceneCompiler().compile(SceneDescription.of(stored, STORED), Map.of());
            List<Matrix4d> poses = poses(compiled, 0);
            assertEquals(10 - clicked, poses.size());
            for (int i = 0; i < poses.size(); i++) {
                Vec3 old = Vec3.valueOf(rows.get(1 + clicked + i).replace(',', ' '));
                assertEquals(0, poses.get(i).getTranslation(new Vector3d()).distance(old.x(), old.y(), old.z()), 1e-5);
            }
            click(compiled, wood, 0);
            assertFalse(Formations.leftOut(wood).contains("4"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid", "ring", "volume"})
    void aNewLegAddsNoInstancesWherePlacesAreLeftOut(String kind) throws IOException {
        animator.getLegs().clear();
        field.setMask(stripes());
        FormationEdits.toggle(field, "0,0,0");
        CutOut box = Scenes.named(SceneFactory.eINSTANCE.createCutOut(), "Front rows");
        box.setScale(new Vec3(99, 9, 23));
        box.setPosition(new Vec3(0, 0, 11.5));
        field.getChildren().add(box);
        FormationEdits.extend(
                scene, compile().runtime(), animator, Generators.find(kind).orElseThrow());
        assertEquals(26 * 20 - 1, compile().instances());
    }

    private void scatterOnGrass() {
        animator.getLegs().clear();
        FormationEdits.setKind(scene, field, TerrainGenerator.ID);
        SceneParts.set(field, TerrainGenerator.TEXTURE, "Grass");
        field.setTurnJitter(new Vec3(0, 180, 0));
        field.setSizeJitter(0.3);
    }

    private static Terrain grassWestOf(int edge) {
        Terrain flat = Terrain.of(HeightField.flat(65, 65, new GridScale(1, 1, 1), 0));
        return flat.withTextures(TextureMap.of(
                flat.heights().tiling(), 1, (x, y) -> Texel.of(x < edge ? new float[] {1} : new float[] {0, 1})));
    }

    /** Writes a mask of 25 upright stripes, of which the first is white. */
    private String stripes() throws IOException {
        BufferedImage image = new BufferedImage(25, 1, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 13).forEach(stripe -> image.setRGB(2 * stripe, 0, 0xffffff));
        ImageIO.write(image, "png", folder.resolve("stripes.png").toFile());
        return "stripes.png";
    }

    private static void click(CompiledScene compiled, Generator generator, int shownPlace) {
        Ghost ghost = compiled.ghosts().get(0);
        var layout = ghost.part().layout(ghost.inputs());
        Places all = layout.all();
        FormationEdits.toggle(generator, ghost.part(), all, layout.kept()[shownPlace]);
    }

    private Map<Vector3d, Matrix4d> standing(double westOf) {
        Map<Vector3d, Matrix4d> places = new HashMap<>();
        poses(compile(), 0).forEach(pose -> places.put(pose.getTranslation(new Vector3d()), pose));
        places.keySet().removeIf(position -> position.x > westOf);
        return places;
    }

    private static List<Matrix4d> poses(CompiledScene compiled, double time) {
        Flight<?> flight = compiled.animators().get(0).live();
        Transforms pose = new Transforms(flight.count());
        flight.pose(time, pose);
        return IntStream.range(0, pose.count())
                .mapToObj(i -> pose.matrix(i, new Matrix4d()))
                .toList();
    }

    private CompiledScene compile() {
        return new SceneCompiler()
                .compile(
                        SceneDescription.of(scene, folder.resolve("a.diorama")),
                        Map.of(folder.resolve("a.terrain"), terrain));
    }
}
