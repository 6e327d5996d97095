package org.diorama.scene.formation;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.animation.effector.Appearances;
import org.diorama.animation.effector.BuiltInEffector;
import org.diorama.animation.flight.Tween;
import org.diorama.animation.formation.SilhouetteGenerator;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.ColourSource;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.FieldForm;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegEnd;
import org.diorama.model.scene.LegKind;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Mixing;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.Spread;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.PoseTable;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.InsertionPoint;
import org.diorama.scene.edit.LegClipboard;
import org.diorama.scene.edit.PieceEdits;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.edit.TakingApart;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PiecesTest {
    @TempDir
    Path folder;

    /** Returns the columns mesh, r, g and b of the command line's table, with the colour from 0 to 255. */
    private static List<List<Integer>> looks(Stage stage, double time) throws IOException {
        StringWriter table = new StringWriter();
        PoseTable.write(stage.compile(), time, true, table);
        assertTrue(table.toString().lines().findFirst().orElseThrow().endsWith(",sz,mesh,r,g,b"));
        return table.toString()
                .lines()
                .skip(1)
                .map(line -> line.split(","))
                .map(cells -> IntStream.range(13, 17)
                        .mapToObj(i -> (int) Math.round((i == 13 ? 1 : 255) * Double.parseDouble(cells[i])))
                        .toList())
                .toList();
    }

    private static void mixIn(Stage stage, ShapeKind shape, Vec3 size) {
        PieceEdits.mixIn(
                stage.animator,
                SceneParts.addShape(stage.scene, "More", shape, size),
                stage.compile().runtime());
    }

    @Test
    void meshesMixByWeightOrInTurn() throws IOException {
        Stage stage = new Stage(8000, folder);
        mixIn(stage, ShapeKind.SPHERE, Vec3.ONE);
        mixIn(stage, ShapeKind.CYLINDER, Vec3.ONE);
        stage.animator.getMoreMeshes().get(0).setWeight(0);
        stage.animator.getMoreMeshes().get(1).setWeight(3);
        Map<Integer, Long> counts =
                looks(stage, 0).stream().collect(Collectors.groupingBy(look -> look.get(0), Collectors.counting()));
        assertEquals(Set.of(0, 2), counts.keySet());
        assertEquals(6000, counts.get(2), 120);
        stage.animator.setMixing(Mixing.IN_TURN);
        assertEquals(
                List.of(0, 1, 2, 0),
                looks(stage, 0).stream().limit(4).map(look -> look.get(0)).toList());
    }

    @Test
    void aRayHitsOnlyTheMeshThatAPieceShows() {
        Stage stage = new Stage(2, folder);
        mixIn(stage, ShapeKind.SPHERE, Vec3.ONE);
        stage.animator.setMixing(Mixing.IN_TURN);
        SceneGraph scene = stage.compile().runtime();
        DoublePredicate hitsCorner =
                x -> Picker.pick(scene, 0, new Ray(new Vector3d(x, 0.45, 9), new Vector3d(0, 0, -1)))
                        .isPresent();
        assertTrue(hitsCorner.test(-0.95));
        assertFalse(hitsCorner.test(0.95));
        assertTrue(hitsCorner.test(0.5));
    }

    @Test
    void swappingAMeshKeepsTheFormationsSizeUnlessAsked() {
        Stage stage = new Stage(9, folder);
        MeshSource tower = SceneParts.addShape(stage.scene, "Tower", ShapeKind.BOX, new Vec3(5, 20, 5));
        PieceEdits.set(
                Property.of(stage.animator, ScenePackage.Literals.DRAWN__MESH),
                tower,
                stage.compile().runtime());
        stage.assertPlane(stage.pose(0).plane(0), x -> x);
        assertEquals(0, stage.pieces().mesh().bounds().size().distance(0.25, 1, 0.25), 1e-6);
        stage.animator.setFit(Vec3.ZERO);
        stage.assertPlane(stage.pose(0).plane(0), x -> 5 * x);
    }

    @Test
    void coloursComeFromAPaletteAGradientOrAnImage() throws IOException {
        Stage stage = new Stage(3, folder);
        assertEquals(List.of(0, 200, 200, 200), looks(stage, 0).get(0));
        stage.animator.setColours(2);
        stage.animator.setFirstColour(new Rgb(200, 0, 10));
        stage.animator.setSecondColour(new Rgb(0, 100, 10));
        stage.animator.setColourBy(ColourSource.PALETTE);
        stage.animator.setColourSpread(Spread.INDEX);
        assertEquals(List.of(List.of(0, 200, 0, 10), List.of(0, 0, 100, 10), List.of(0, 200, 0, 10)), looks(stage, 0));
        stage.animator.setColourBy(ColourSource.GRADIENT);
        stage.animator.setColourSpread(Spread.WIDTH);
        assertEquals(List.of(List.of(0, 200, 0, 10), List.of(0, 100, 50, 10), List.of(0, 0, 100, 10)), looks(stage, 0));
        stage.animator.setColourSpread(Spread.FIELD);
        stage.animator.setColourField(stage.field(stage.animator, FieldForm.SPHERE, 1));
        assertEquals(List.of(List.of(0, 0, 100, 10), List.of(0, 200, 0, 10), List.of(0, 0, 100, 10)), looks(stage, 0));

        ImageFiles.writePng(
                new Pixels(3, 1, new byte[] {1, 2, 3, -1, 9, 9, 9, 0, 70, 80, 90, -1}), folder.resolve("flag.png"));
        stage.animator.setColourBy(ColourSource.IMAGE);
        stage.animator.setColourImage("flag.png");
        assertEquals(List.of(List.of(0, 1, 2, 3), List.of(0, 200, 200, 200), List.of(0, 70, 80, 90)), looks(stage, 0));
    }

    @ParameterizedTest
    @EnumSource(SilhouetteGenerator.Extent.class)
    void aLegTakesTheColoursOfItsDrawing(SilhouetteGenerator.Extent extent) throws IOException {
        Files.writeString(folder.resolve("logo.svg"), """
   <svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">
     <rect x="5" y="5" width="20" height="20" fill="#c8000a"/><circle cx="50" cy="35" r="10" fill="#00640a"/>
   </svg>""");
        Stage stage = new Stage(200, folder);
        Generator logo =
                FormationEdits.extend(stage.scene, stage.compile().runtime(), stage.animator, SilhouetteGenerator.SVG);
        FormationEdits.setFile(
                new Insertion(stage.scene, folder, List.of(), new InsertionPoint(Vec3.ZERO, Optional.empty())),
                logo,
                folder.resolve("logo.svg"));
        SceneParts.set(logo, SilhouetteGenerator.FILLS, extent);
        Transforms pose = stage.pose(9);
        assertEquals(
                IntStream.range(0, 200)
                        .mapToObj(i -> pose.plane(0)[i] < 0 ? List.of(0, 200, 0, 10) : List.of(0, 0, 100, 10))
                        .toList(),
                looks(stage, 9));
    }

    @Test
    void aLegThatKeepsPlacesChangesColourAndGlowInItsOwnTiming() {
        Stage stage = new Stage(11, folder);
        Leg leg = Stage.even(PieceEdits.keepPlaces(stage.animator));
        leg.setLateStartBy(Spread.INDEX);
        leg.setLateStartTo(0.5);
        leg.setColourBy(ColourSource.SINGLE);
        leg.setFirstColour(new Rgb(255, 0, 0));
        leg.setSetsGlow(true);
        stage.moveTo(4);
        DoubleUnaryOperator progress = x -> Math.max(0, Math.min(1, (0.6 - (x + 5) / 20) / 0.5));
        Transforms pose = stage.pose(0.6);
        stage.assertPlane(pose.paint()[Paint.COLOUR], progress);
        stage.assertPlane(pose.paint()[Paint.GLOW], x -> 2 * progress.applyAsDouble(x));
        stage.assertPlane(pose.plane(0), x -> x);
        stage.assertPlane(stage.pose(1.5).paint()[Paint.COVER], x -> 1);
        stage.assertPlane(stage.pose(1.5).plane(2), x -> 2);
        assertTrue(Flight.from(stage.pieces().motion().unpainted(), Tween.class).isPresent());
    }

    @Test
    void aColourEffectorMixesInLinearLight() throws IOException {
        Stage stage = new Stage(1, folder);
        stage.animator.setMaterial(SceneParts.addMaterial(stage.scene, "Red", new Rgb(255, 0, 0)));
        Effector blue = stage.effector(BuiltInEffector.COLOUR);
        Property.of(blue, Appearances.COLOUR).set(new Rgb(0, 0, 255));
        blue.setStrength(0.5);
        assertEquals(List.of(List.of(0, 188, 0, 188)), looks(stage, 0));
    }

    @Test
    void aLegStaggersByAField() {
        Stage stage = new Stage(5, folder);
        Leg leg = stage.moveTo(10);
        leg.setLateStartBy(Spread.FIELD);
        leg.setLateStartTo(0.5);
        leg.setMeasuredIn(LegEnd.ORIGIN);
        leg.setLateStartField(stage.field(stage.animator, FieldForm.SPHERE, 1));
        stage.assertPlane(stage.pose(0.25).plane(2), x -> x == 0 ? 5 : 0);
    }

    @Test
    void aLegTravelsAlongASplineAndStillLandsInItsPlaces() {
        Stage stage = new Stage(5, folder);
        Leg leg = stage.moveTo(10);
        leg.setRoute(stage.spline(new Vec3(0, 1, 0), new Vec3(0, 9, 5), new Vec3(0, 1, 10)));
        leg.setRouteSpread(0);
        stage.assertPlane(stage.pose(0.5).plane(0), x -> 0);
        stage.assertPlane(stage.pose(0.5).plane(1), x -> 9);
        leg.setRouteSpread(1);
        stage.assertPlane(stage.pose(0.5).plane(0), x -> x);
        stage.assertPlane(stage.pose(0.5).plane(1), x -> 8);
        leg.setRouteSpread(0.3);
        stage.assertPlane(stage.pose(0.999_999).plane(1), x -> 0);
        stage.assertPlane(stage.pose(1).plane(2), x -> 10);
    }

    @Test
    void aLegWithoutATargetIsCopiedAndOutlivesItsOldOne() {
        Stage stage = new Stage(2, folder);
        Leg leg = stage.moveTo(3);
        leg.setKind(LegKind.KEEP_PLACES);
        leg.setLateStartField(stage.field(stage.animator, FieldForm.BOX, 1));
        SceneEdits.delete(stage.scene, List.of(leg.getTarget()));
        Leg copy = new LegClipboard(List.of(leg)).paste(stage.scene, List.of()).get(0);
        assertEquals(List.of(leg, copy), stage.animator.getLegs());
        assertSame(leg.getLateStartField(), copy.getLateStartField());
    }

    @ParameterizedTest
    @EnumSource(TakingApart.class)
    void aModelThatIsTakenApartStandsWhereItStood(TakingApart way) {
        Stage stage = new Stage(1, folder);
        MeshNode box = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Box");
        box.setMesh(stage.animator.getMesh());
        box.setPosition(new Vec3(5, 2, 0));
        box.setScale(new Vec3(4, 4, 4));
        stage.scene.getNodes().add(box);
        Animator animator = way.apply(stage.scene, box, stage.compile().runtime(), 0);
        assertEquals(new Vec3(5, 0, 0), animator.getPosition());
        assertEquals(List.of(stage.animator, animator), stage.scene.getNodes());

        AnimatedObject pieces = (AnimatedObject)
                stage.compile().runtime().find(animator.getId()).orElseThrow();
        Transforms pose = new Transforms(pieces.motion().count());
        pieces.pose(way == TakingApart.FALL_APART ? 0 : 9, pose);
        Bounds whole = IntStream.range(0, pose.count())
                .mapToObj(i -> pieces.meshes()
                        .get(i)
                        .bounds()
                        .transformed(pose.matrix(i, new Matrix4d()))
                        .transformed(pieces.transform()))
                .reduce(Bounds.EMPTY, Bounds::union);
        assertArrayEquals(
                new double[] {3, 0, -2, 7, 4, 2},
                whole.corners().stream().mapToDouble(Double::doubleValue).toArray(),
                1e-4);
    }
}
