package org.diorama.scene.formation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.diorama.animation.formation.FillGenerator;
import org.diorama.animation.formation.SilhouetteGenerator;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ColourSource;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.SceneParts;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Formations in the shape of a text, a drawing, an image or a mesh. */
class SilhouettesTest {
    @TempDir
    Path folder;

    private Stage stage;
    private Generator generator;

    @BeforeEach
    void setUp() {
        stage = new Stage(1, folder);
        generator = (Generator) stage.animator.getStart();
        generator.setPosition(Vec3.ZERO);
    }

    private List<Vector3d> places(int count) {
        SceneParts.set(generator, FillGenerator.COUNT, count);
        Transforms pose = stage.pose(0);
        assertEquals(count, pose.count());
        return IntStream.range(0, count)
                .mapToObj(i -> pose.matrix(i, new Matrix4d()).getTranslation(new Vector3d()))
                .toList();
    }

    private static double[] distancesToNearest(List<Vector3d> points) {
        return points.stream()
                .mapToDouble(point -> points.stream()
                        .filter(other -> other != point)
                        .mapToDouble(point::distance)
                        .min()
                        .orElseThrow())
                .sorted()
                .toArray();
    }

    /** Takes a ring that is 2 m high, with a hole of half that. */
    private void ring() throws IOException {
        Files.writeString(
                folder.resolve("ring.svg"),
                "<svg viewBox='0 0 20 20'><circle cx='9' cy='9' r='3' "
                        + "fill='none' stroke='red' stroke-width='2'/></svg>");
        generator.setKind("svg");
        generator.setDrawing("ring.svg");
    }

    @Test
    void aWordHasExactlyItsCountOnANearlySquareLatticeAndItsPiecesFit() {
        generator.setKind("text");
        generator.setText("DIORAMA");
        for (int count : new int[] {1, 2, 37, 500, 2000}) {
            places(count);
        }
        List<Vector3d> places = places(2000);
        double[] gaps = distancesToNearest(places);
        assertEquals(gaps[0], gaps[1999], 0.1 * gaps[0]);
        assertEquals(0.9 * gaps[0], stage.pose(0).plane(Transforms.SCALE)[0], 0.06 * gaps[0]);
        Bounds box = stage.pose(0).extent().grown(stage.pose(0).plane(Transforms.SCALE)[0] / 2);
        assertEquals(0, box.centre().x, gaps[0]);
        assertEquals(0, box.minY(), gaps[0] / 4);
        assertEquals(2, box.maxY(), gaps[0]);
        assertTrue(places.stream().allMatch(place -> place.z == 0));
    }

    @Test
    void aVolumeIsFilledEvenlyOnALatticeAndAtRandom() throws IOException {
        ring();
        SceneParts.set(generator, SilhouetteGenerator.FILLS, SilhouetteGenerator.Extent.VOLUME);
        for (boolean random : new boolean[] {false, true}) {
            SceneParts.set(generator, Parameter.toggle("random", "", false), random);
            List<Vector3d> places = places(6000);
            places.forEach(place -> assertEquals(0.75, Math.hypot(place.x, place.y - 1), random ? 0.29 : 0.252));
            assertEquals(
                    0.5 * 0.5 / 12,
                    places.stream()
                            .mapToDouble(place -> place.z * place.z)
                            .average()
                            .orElseThrow(),
                    0.001);
            long inner = places.stream()
                    .filter(place -> Math.hypot(place.x, place.y - 1) < 0.75)
                    .count();
            assertEquals((0.75 * 0.75 - 0.25) / 0.75, inner / 6000.0, 0.03);
            assertEquals(
                    random, places.stream().map(place -> place.z).distinct().count() > 100);
        }
    }

    @Test
    void anOutlineIsSharedByLength() throws IOException {
        ring();
        SceneParts.set(generator, SilhouetteGenerator.FILLS, SilhouetteGenerator.Extent.OUTLINE);
        List<Vector3d> places = places(300);
        assertEquals(
                100,
                places.stream()
                        .filter(place -> Math.abs(Math.hypot(place.x, place.y - 1) - 0.5) < 0.02)
                        .count());
        Arrays.stream(distancesToNearest(places)).forEach(gap -> assertEquals(3 * Math.PI / 300, gap, 2e-4));
    }

    @Test
    void anImageLinesUpWithItsOwnColours() throws IOException {
        generator.setKind("image");
        generator.setImage("flag.png");
        stage.animator.setColourBy(ColourSource.IMAGE);
        stage.animator.setColourImage("flag.png");
        for (int background : new int[] {0, 0xffffffff}) {
            BufferedImage flag = new BufferedImage(100 + (background & 1), 60, BufferedImage.TYPE_INT_ARGB);
            for (int i = 0; i < flag.getWidth() * 60; i++) {
                int x = i % flag.getWidth();
                int y = i / flag.getWidth();
                flag.setRGB(
                        x,
                        y,
                        x < 10 || x >= 50 || y < 5 || y >= 25
                                ? background
                                : x < 20 && y < 15 ? 0xffff0000 : 0xff0000ff);
            }
            ImageIO.write(flag, "png", folder.resolve("flag.png").toFile());
            List<Vector3d> places = places(200);
            Transforms pose = stage.pose(0);
            for (int i = 0; i < places.size(); i++) {
                boolean isRed = places.get(i).x < -1 && places.get(i).y > 1;
                assertEquals(isRed ? 1 : 0, pose.paint()[0][i], 0.01);
                assertEquals(isRed ? 0 : 1, pose.paint()[2][i], 0.01);
            }
        }
    }

    @Test
    void filesAreWatchedAndAMissingOneIsReportedOnItsGenerator() throws IOException {
        ring();
        assertTrue(stage.compile().files().containsKey(folder.resolve("ring.svg")));
        generator.setKind("text");
        generator.setFont("gone.ttf");
        assertTrue(stage.compile()
                .problems()
                .contains(Problem.error(generator.getId(), "gone.ttf: the file does not exist")));
    }

    @Test
    void aMeshIsFilledWhereItStands() {
        MeshNode node = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Mould");
        ShapeMesh mesh = SceneParts.addShape(stage.scene, "Mould mesh", ShapeKind.BOX, Vec3.ONE);
        node.setMesh(mesh);
        node.setPosition(new Vec3(5, 0, 0));
        node.setScale(new Vec3(-2, 2, 2));
        stage.scene.getNodes().add(node);
        FormationEdits.setKind(stage.scene, generator, FillGenerator.ID);
        Arrays.stream(distancesToNearest(places(1000))).forEach(gap -> assertEquals(0.2, gap, 1e-5));

        mesh.setShape(ShapeKind.SPHERE);
        double[] radii = places(4000).stream()
                .mapToDouble(place -> place.distance(5, 0, 0))
                .sorted()
                .toArray();
        assertEquals(1, radii[3999], 0.01);
        assertEquals(0.5, radii[500], 0.02);

        mesh.setShape(ShapeKind.PLANE);
        assertTrue(stage.compile().problems().get(0).message().endsWith("has nothing to fill"));
    }
}
