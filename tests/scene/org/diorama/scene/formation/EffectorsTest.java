package org.diorama.scene.formation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.diorama.animation.effector.Aims;
import org.diorama.animation.effector.BuiltInEffector;
import org.diorama.animation.effector.Displacements;
import org.diorama.animation.effector.Spring;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ColourSource;
import org.diorama.model.scene.EasingKind;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.FieldForm;
import org.diorama.model.scene.FieldNode;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.KeyedEdit;
import org.diorama.scene.query.EditingAids;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EffectorsTest {
    @TempDir
    Path folder;

    private static double smooth(double share) {
        double t = Math.max(0, Math.min(1, share));
        return 3 * t * t - 2 * t * t * t;
    }

    /** The usual Move effector lifts by one metre, so a piece's Y is its weight. */
    @Test
    void eachShapeFallsOffAsItsFormulaSays() {
        Stage stage = new Stage(41, folder);
        Effector lift = stage.effector(BuiltInEffector.TRANSFORM);
        lift.setScale(new Vec3(20, 20, 20));
        lift.setPosition(new Vec3(2, 6, 3));
        Map<FieldForm, DoubleUnaryOperator> weights = Map.of(
                FieldForm.SPHERE, x -> smooth((10 - Vector3d.length(x - 2, 6, 3)) / 5),
                FieldForm.BOX, x -> smooth((10 - Math.max(Math.abs(x - 2), 6)) / 5),
                FieldForm.CYLINDER, x -> smooth((10 - Math.max(Math.hypot(x - 2, 3), 6)) / 5),
                FieldForm.RAMP, x -> smooth((7 - x) / 10),
                FieldForm.EVERYWHERE, x -> 1);
        weights.forEach((shape, weight) -> {
            lift.setShape(shape);
            stage.assertPlane(stage.pose(0).plane(1), weight);
        });
        lift.setShape(FieldForm.SPLINE);
        lift.setSpline(stage.spline(new Vec3(-5, 0, 2), new Vec3(5, 0, 2)));
        lift.setReach(6);
        stage.assertPlane(stage.pose(0).plane(1), x -> smooth((6 - Math.hypot(Math.max(0, Math.abs(x) - 5), 2)) / 3));
    }

    @Test
    void anImageFieldStandsUpright() throws IOException {
        ImageFiles.writePng(new Pixels(2, 1, new byte[] {0, 0, 0, -1, -1, -1, -1, -1}), folder.resolve("half.png"));
        Stage stage = new Stage(20, folder);
        Effector lift = stage.effector(BuiltInEffector.TRANSFORM);
        lift.setShape(FieldForm.IMAGE);
        lift.setImage("half.png");
        lift.setScale(new Vec3(10, 10, 10));
        stage.assertPlane(stage.pose(0).plane(1), x -> x > 0 && x < 5 ? 1 : 0);
    }

    @Test
    void fieldsAreInvertedThenStackedThenRemapped() {
        Stage stage = new Stage(41, folder);
        Effector lift = stage.effector(BuiltInEffector.TRANSFORM);
        stage.field(lift, FieldForm.BOX, 21).setFalloff(0);
        FieldNode hole = stage.field(lift, FieldForm.SPHERE, 5);
        hole.setFalloff(0);
        hole.setInverted(true);
        FieldNode island = stage.field(lift, FieldForm.SPHERE, 1);
        island.setPosition(new Vec3(15, 0, 0));
        island.setAdds(true);
        lift.setOutside(0.25);
        lift.setStrength(0.75);
        stage.assertPlane(
                stage.pose(0).plane(1), x -> Math.abs(x) > 2.5 && Math.abs(x) < 10.5 || x == 15 ? 0.75 : 0.25);
    }

    @Test
    void aWaveTravelsAcrossBlocksAndAfterTheLastLeg() {
        Stage stage = new Stage(2500, folder);
        stage.moveTo(0);
        stage.scene.getConductor().setLoopEnd(9);
        stage.effector(BuiltInEffector.WAVE);
        stage.assertPlane(stage.pose(7.3).plane(1), x -> 0.3 * Math.sin(2 * Math.PI * (x / 4 - 0.5 * 7.3)));
    }

    @Test
    void aPushRidesOnAKeyedBallWhereverTheAnimatorStands() {
        Stage stage = new Stage(21, folder);
        stage.animator.setPosition(new Vec3(100, 0, 0));
        Scenes.clipOf(stage.scene, stage.animator).orElseThrow().setDelay(50);
        MeshNode ball = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Ball");
        ball.setMesh(stage.animator.getMesh());
        stage.scene.getNodes().add(ball);
        Effector push = stage.effector(BuiltInEffector.PUSH);
        SceneEdits.reparent(stage.scene, List.of(push), ball);
        push.setPosition(Vec3.ZERO);
        push.setShape(FieldForm.SPHERE);
        push.setScale(new Vec3(8, 8, 8));
        Stage.sweep(
                Property.of(ball, ScenePackage.Literals.NODE__POSITION), new Vec3(90, 0, 1), new Vec3(110, 0, 1), 4);
        Stage.sweep(Property.of(push, Displacements.DISTANCE), 0.0, 4.0, 4);
        stage.assertPlane(
                stage.pose(3).plane(2), x -> -3 * smooth((4 - Math.hypot(x - 5, 1)) / 2) / Math.hypot(x - 5, 1));
    }

    @Test
    void effectorsApplyInTheirOrderAndOnlyWhileIncluded() {
        Stage stage = new Stage(3, folder);
        Effector lift = stage.effector(BuiltInEffector.TRANSFORM);
        Effector hide = stage.effector(BuiltInEffector.HIDE);
        hide.setShape(FieldForm.SPHERE);
        hide.setPosition(new Vec3(0, 1, 0));
        stage.assertPlane(stage.pose(0).plane(Transforms.SCALE), x -> x == 0 ? 0 : 1);
        stage.animator.getChildren().move(0, hide);
        stage.assertPlane(stage.pose(0).plane(Transforms.SCALE), x -> 1);
        lift.setVisible(false);
        stage.assertPlane(stage.pose(0).plane(1), x -> 0);
    }

    @Test
    void turnsScalesAndLooksAt() {
        Stage stage = new Stage(5, folder);
        Effector effector = stage.effector(BuiltInEffector.TRANSFORM);
        effector.setStrength(0.5);
        Property.of(effector, Displacements.TURN).set(new Vec3(0, 180, 0));
        Property.of(effector, Displacements.SCALE).set(3.0);
        Vector3d front = stage.pose(0).matrix(1, new Matrix4d()).transformDirection(new Vector3d(0, 0, 1));
        assertEquals(0, front.distance(2, 0, 0), 1e-5);

        effector.setKind(BuiltInEffector.LOOK_AT.id());
        effector.setStrength(1);
        effector.setPosition(new Vec3(2, 4, -12));
        front = stage.pose(0).matrix(1, new Matrix4d()).transformDirection(new Vector3d(0, 0, 13));
        assertEquals(0, front.distance(3, 4, -12), 1e-4);
    }

    @Test
    void piecesFollowASplineAtTheirSpeedAndStopAtItsEnd() {
        Stage stage = new Stage(11, folder);
        Effector follow = stage.effector(BuiltInEffector.SPLINE);
        follow.setRoute(stage.spline(new Vec3(0, 0, 0), new Vec3(0, 20, 0)));
        Property.of(follow, Aims.LENGTH).set(0.5);
        Property.of(follow, Aims.SPEED).set(4.0);
        stage.assertPlane(stage.pose(3).plane(1), x -> Math.min(20, 12 + x + 5));
    }

    @Test
    void turbulenceStaysWithinItsAmountAndIsSmooth() {
        Stage stage = new Stage(500, folder);
        stage.effector(BuiltInEffector.TURBULENCE);
        float[] now = stage.pose(1).plane(1);
        float[] next = stage.pose(1.001).plane(1);
        DoubleSummaryStatistics heights =
                IntStream.range(0, 500).mapToDouble(i -> now[i]).summaryStatistics();
        assertEquals(0.3, heights.getMax(), 0.003);
        assertEquals(0, heights.getAverage(), 0.03);
        assertEquals(
                0.001,
                IntStream.range(0, 500)
                        .mapToDouble(i -> Math.abs(next[i] - now[i]))
                        .max()
                        .orElseThrow(),
                0.0009);
    }

    /** The spring is compared with its differential equation, stepped 10,000 times a second. */
    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.35, 1})
    void aSpringLagsAndOvershootsAsARealOne(double damping) {
        Stage stage = new Stage(2, folder);
        Leg leg = stage.moveTo(10);
        leg.setCurve(EasingKind.SINE);
        leg.setHold(4);
        Property.of(stage.effector(BuiltInEffector.SPRING), Spring.DAMPING).set(damping);
        AnimatedObject pieces = stage.pieces();
        Transforms pose = new Transforms(2);
        double rate = 4 * Math.PI;
        double z = 0;
        double speed = 0;
        for (int step = 0; step <= 50_000; step++) {
            double time = step * 1e-4;
            if (step % 333 == 0) {
                pieces.pose(time, pose);
                assertEquals(z, pose.plane(2)[0], 0.08, "at " + time);
            }
            double anchor = 5 - 5 * Math.cos(Math.PI * Math.min(1, time));
            speed += 1e-4 * (rate * rate * (anchor - z) - 2 * damping * rate * speed);
            z += 1e-4 * speed;
        }
        assertEquals(10, pose.plane(2)[1], 1e-5);
    }

    @Test
    void posingAllocatesNothing() {
        Stage stage = new Stage(3000, folder);
        stage.moveTo(5).setColourBy(ColourSource.GRADIENT);
        Generator spline = stage.spline(Vec3.ZERO, Vec3.ONE);
        for (BuiltInEffector kind : BuiltInEffector.values()) {
            Effector effector = stage.effector(kind);
            effector.setRoute(spline);
            stage.field(effector, FieldForm.NOISE, 3);
            Stage.sweep(Property.of(effector, ScenePackage.Literals.NODE__POSITION), Vec3.ZERO, Vec3.ONE, 1);
        }
        Motion motion = stage.pieces().motion();
        Transforms pose = motion.blankPose();
        motion.pose(0.4, pose);
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        motion.pose(0.5, pose);
        assertEquals(0, threads.getCurrentThreadAllocatedBytes() - before);
    }

    @Test
    void aFlatFieldOrAnimatorMovesNothing() {
        Stage stage = new Stage(3, folder);
        for (BuiltInEffector kind : List.of(BuiltInEffector.PUSH, BuiltInEffector.WAVE, BuiltInEffector.TURBULENCE)) {
            Effector effector = stage.effector(kind);
            effector.setShape(FieldForm.SPHERE);
            effector.setScale(Vec3.ZERO);
            stage.scene.getNodes().add(effector);
        }
        stage.assertPlane(stage.pose(1).plane(0), x -> x);
        Scenes.all(stage.scene, Effector.class).forEach(effector -> effector.setShape(FieldForm.EVERYWHERE));
        stage.animator.setScale(Vec3.ZERO);
        stage.assertPlane(stage.pose(1).plane(0), x -> x);
    }

    @Test
    void onlyAnEditorShowsTheWeightsOfItsSelectedField() {
        Stage stage = new Stage(3, folder);
        FieldNode field = stage.field(stage.animator, FieldForm.SPHERE, 1);
        assertFalse(stage.pieces().motion().isPainted());
        SceneDescription edited = SceneDescription.of(
                stage.scene, folder.resolve("a.diorama"), new EditingAids(Set.of(), true, field.getId()));
        Motion tinted = new SceneCompiler()
                .compile(edited, Map.of())
                .runtime()
                .animators()
                .get(0)
                .motion();
        Transforms pose = tinted.blankPose();
        tinted.pose(0, pose);
        stage.assertPlane(pose.paint()[Paint.COLOUR + 1], x -> Rgb.toLinear((x == 0 ? 0xe0 : 0x55) / 255.0));
    }

    @Test
    void anUnknownKindIsMarkedAndKeptWithItsKeys() throws IOException {
        Stage stage = new Stage(3, folder);
        Effector wave = stage.effector(BuiltInEffector.WAVE);
        Stage.sweep(Property.of(wave, Displacements.PHASE), 0.0, 1.0, 1);
        wave.setKind("com.example.vortex");
        CompiledScene compiled = stage.compile();
        assertTrue(compiled.problems()
                .contains(Problem.error(
                        wave.getId(), "'Wave' needs the effector " + "'com.example.vortex', which is not installed")));
        assertEquals(1, compiled.runtime().animators().size());
        SceneFile.write(folder.resolve("kept.diorama"), stage.scene);
        assertTrue(EcoreUtil.equals(stage.scene, SceneFile.read(folder.resolve("kept.diorama"))));
    }

    @Test
    void editingAKeyedSettingKeysIt() {
        Stage stage = new Stage(1, folder);
        Property<Object> move = Property.of(stage.effector(BuiltInEffector.TRANSFORM), Displacements.MOVE);
        Stage.sweep(move, Vec3.ZERO, Vec3.ZERO, 4);
        KeyedEdit.run(stage.scene, 1, false, () -> move.set(new Vec3(0, 3, 0)));
        assertEquals(3, KeyTracks.keysAt(move, 1).size());
        assertEquals(3, stage.pose(1).plane(1)[0], 1e-5);
    }
}
