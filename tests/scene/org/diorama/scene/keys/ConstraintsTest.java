package org.diorama.scene.keys;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Lens;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Cut;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.FieldForm;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.ConstraintEdits;
import org.diorama.scene.edit.SceneParts;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Nodes that look at others, follow paths and ride on nodes, held against geometry. */
class ConstraintsTest {
    private static final double RADIUS = 10;

    private final KeyedScenes made = new KeyedScenes();
    private final Camera camera = made.camera;
    private final MeshNode box = made.box;

    @Test
    void aCameraKeepsAMovingBoxInTheMiddleAndInFocusUnderATurnedParent() {
        made.rig.setRotation(new Vec3(20, 70, 30));
        camera.setPosition(new Vec3(1, 2, 8));
        camera.setLooksAt(box);
        camera.setDepthOfField(true);
        camera.setFocusOn(box);
        KeyedScenes.ramp(box, KeyedScenes.POSITION, new Vec3(-5, 0, 0), new Vec3(6, 3, 20));
        SceneGraph scene = made.compile().runtime();
        for (double time = 0; time <= 2; time += 0.25) {
            SceneCamera shot = scene.cameraAt(time).orElseThrow();
            Vector3d seen = shot.viewpoint().project(place(scene, box, time), 200, 100);
            assertEquals(0, Math.hypot(seen.x - 100, seen.y - 50), 1e-6);
            assertEquals(seen.z, shot.lens().focus(), 1e-9);
            assertEquals(0, shot.viewpoint().orientation().transform(new Vector3d(1, 0, 0)).y, 1e-9, "level");
        }
    }

    @Test
    void halfTheWeightTurnsHalfTheWay() {
        box.setPosition(new Vec3(-5, 0, 0));
        camera.setLooksAt(box);
        camera.setLookWeight(0.5);
        SceneGraph scene = made.compile().runtime();
        // A state of the scene must give the same again.
        Vector3d ahead = scene.at(1).at(2).cameras().get(0).viewpoint().forward();
        assertEquals(0, ahead.distance(-Math.sqrt(0.5), 0, -Math.sqrt(0.5)), 1e-9);
    }

    @Test
    void linearKeysGiveAnEvenSpeedThroughUnevenPoints() {
        Generator spline = spline(false, new Vec3(0, 0, 0), new Vec3(1, 0, 0), new Vec3(9, 0, 0), new Vec3(10, 0, 0));
        spline.setScale(new Vec3(2, 2, 2));
        spline.setPosition(new Vec3(0, 3, 0));
        edits().follow(box, spline);
        SceneGraph scene = made.compile().runtime();
        for (double time = 0; time <= 5; time += 0.5) {
            assertEquals(0, place(scene, box, time).distance(4 * time, 3, 0), 1e-6);
            assertEquals(1, world(scene, box, time).m20(), 1e-6, "a model's front is +Z");
        }
    }

    @Test
    void onACircleItLeansAsABicycleDoes() {
        camera.setFollows(circle());
        camera.setBanking(1);
        KeyedScenes.ramp(camera, ScenePackage.Literals.NODE__ALONG, 80.0, 120.0);
        double speed = 0.2 * 2 * Math.PI * RADIUS;
        Matrix4d world = world(made.compile().runtime(), camera, 1.2);
        Vector3d inwards = world.getTranslation(new Vector3d()).negate().normalize();
        Vector3d up = world.transformDirection(new Vector3d(0, 1, 0));
        assertEquals(speed * speed / RADIUS / 9.81, up.dot(inwards) / up.y, 0.03);
        assertEquals(2 * Math.PI * 0.04, Math.atan2(world.m32(), world.m30()), 1e-3, "it goes round again");
    }

    @Test
    void aRiderStaysWhereItWasSeenAndThenMovesAlong() {
        box.setScale(new Vec3(3, 3, 3));
        camera.setPosition(new Vec3(0, 1, 4));
        KeyedScenes.ramp(box, KeyedScenes.ROTATION, Vec3.ZERO, new Vec3(0, 90, 0));
        edits().rideOn(camera, box);
        SceneGraph scene = made.compile().runtime();
        assertEquals(0, place(scene, camera, 0).distance(0, 1, 4), 1e-6);
        assertEquals(0, place(scene, camera, 2).distance(4, 1, 0), 1e-6);

        new ConstraintEdits(scene, SceneKeys.of(box).spaceAt(2).constrainedAs(scene, 2), 2).rideOn(camera, null);
        assertEquals(new Vec3(4, 1, 0), camera.getPosition());
    }

    @Test
    void nodesThatDependOnEachOtherAreReportedAndStayPut() {
        camera.setPosition(new Vec3(0, 0, 5));
        camera.setRidesOn(box);
        made.rig.setLooksAt(camera);
        CompiledScene compiled = made.compile();
        assertEquals(
                Set.of(made.rig.getId(), camera.getId()),
                compiled.problems().stream().map(Problem::elementId).collect(Collectors.toSet()));
        assertEquals(0, place(compiled.runtime(), camera, 1).distance(0, 0, 5), 1e-9);
    }

    @Test
    void movingAPointMovesWhatFollowsInTheNextCompilation() {
        Generator spline = spline(false, Vec3.ZERO, new Vec3(4, 0, 0));
        box.setFollows(spline);
        box.setAlong(100);
        SceneCompiler compiler = new SceneCompiler();
        for (int x : new int[] {4, 7, 9}) {
            spline.getChildren().get(1).setPosition(new Vec3(x, 0, 0));
            SceneGraph scene = compiler.compile(SceneDescription.of(made.scene, Path.of("a.diorama")), Map.of())
                    .runtime();
            assertEquals(x, scene.find(box.getId()).orElseThrow().transform().m30(), 1e-9);
        }
    }

    @Test
    void anEffectorThatFollowsAPathActsWhereItIs() {
        Animator pieces = SceneParts.animator("Pieces", box.getMesh());
        made.scene.getNodes().add(pieces);
        Effector effector = Scenes.named(SceneFactory.eINSTANCE.createEffector(), "Effector");
        effector.setShape(FieldForm.SPHERE);
        effector.setScale(new Vec3(30, 30, 30));
        pieces.getChildren().add(effector);
        Scenes.complete(made.scene);
        List<Track> keys = KeyedScenes.ramp(effector, KeyedScenes.POSITION, new Vec3(-40, 0, 0), new Vec3(8, 0, 0));
        Bounds byKeys = boundsAt(pieces, 1.5);

        keys.forEach(EcoreUtil::remove);
        effector.setFollows(spline(false, new Vec3(-40, 0, 0), new Vec3(8, 0, 0)));
        effector.setTurnsAlong(false);
        assertNotEquals(byKeys.maxY(), boundsAt(pieces, 1.5).maxY(), 0.01);
        KeyedScenes.ramp(effector, ScenePackage.Literals.NODE__ALONG, 0.0, 100.0);
        assertEquals(byKeys.maxY(), boundsAt(pieces, 1.5).maxY(), 1e-4);
    }

    @Test
    void cutsChooseTheCameraAndTheFirstHoldsBeforeItsTime() {
        Camera second = Scenes.named(SceneFactory.eINSTANCE.createCamera(), "Second");
        made.scene.getNodes().add(second);
        assertEquals(
                "Camera", made.compile().runtime().cameraAt(0).orElseThrow().name());
        Map.of(3.01, camera, 1.0, second).forEach((time, chosen) -> {
            Cut cut = SceneFactory.eINSTANCE.createCut();
            cut.setTime(time);
            cut.setCamera(chosen);
            made.scene.getConductor().getCuts().add(cut);
        });
        SceneGraph scene = made.compile().runtime();
        assertEquals(
                List.of("Second", "Second", "Camera"),
                Stream.of(0.0, 2.99, 3.0)
                        .map(time -> scene.cameraAt(time).orElseThrow().name())
                        .toList());
    }

    /** Blender gives a lens of 50 mm on its sensor of 36 mm a field of 39.6° across. */
    @Test
    void focalLengthsAreThoseOfOtherPrograms() {
        double across = 2 * Math.atan(16.0 / 9 * Math.tan(Math.toRadians(Lens.fieldOfView(50)) / 2));
        assertEquals(39.6, Math.toDegrees(across), 0.01);
        assertEquals(0.0125, Lens.of(Lens.fieldOfView(50), 2, 3).radius(), 1e-12);
    }

    private Bounds boundsAt(Animator animator, double time) {
        AnimatedObject object =
                (AnimatedObject) made.compile().runtime().find(animator.getId()).orElseThrow();
        Transforms pose = new Transforms(object.motion().count());
        object.pose(time, pose);
        return pose.bounds(object.mesh().bounds());
    }

    private ConstraintEdits edits() {
        return new ConstraintEdits(made.compile().runtime(), SceneKeys.of(box).spaceAt(0), 0);
    }

    private Generator circle() {
        return spline(
                true,
                IntStream.range(0, 48)
                        .mapToDouble(i -> 2 * Math.PI * i / 48)
                        .mapToObj(angle -> new Vec3(RADIUS * Math.cos(angle), 0, RADIUS * Math.sin(angle)))
                        .toArray(Vec3[]::new));
    }

    private Generator spline(boolean isClosed, Vec3... points) {
        Generator spline = Scenes.named(SceneFactory.eINSTANCE.createGenerator(), "Path");
        spline.setKind(SplineGenerator.ID);
        SceneParts.set(spline, SplineGenerator.CLOSED, isClosed);
        for (Vec3 position : points) {
            Empty point = Scenes.named(SceneFactory.eINSTANCE.createEmpty(), "Point");
            point.setPosition(position);
            spline.getChildren().add(point);
        }
        made.scene.getNodes().add(spline);
        return spline;
    }

    private static Matrix4d world(SceneGraph scene, Node node, double time) {
        return new Matrix4d(scene.at(time).node(node.getId()).orElseThrow().world());
    }

    private static Vector3d place(SceneGraph scene, Node node, double time) {
        return world(scene, node, time).getTranslation(new Vector3d());
    }
}
