package org.diorama.scene.edit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.animation.effector.Aims;
import org.diorama.animation.effector.BuiltInEffector;
import org.diorama.animation.effector.Displacements;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Cut;
import org.diorama.model.scene.EasingKind;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.Extrapolation;
import org.diorama.model.scene.FieldForm;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Handles;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.SoundClip;
import org.diorama.model.scene.Spread;
import org.diorama.model.scene.Track;
import org.diorama.scene.formation.Stage;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.PlayRange;
import org.eclipse.emf.ecore.EObject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The stage has legs from 1 to 3, 3 to 4 with a hold until 5, and 5 to 6 s, and a group with keys at 2 and 5 s. */
class RetimingTest {
    private Stage stage;
    private Scene scene;
    private Clip clip;
    private List<Leg> legs;
    private Group rig;
    private List<Key> first;
    private List<Key> second;

    @BeforeEach
    void build(@TempDir Path folder) {
        stage = new Stage(9, folder);
        scene = stage.scene;
        clip = scene.getConductor().getClips().get(0);
        clip.setDelay(1);
        legs = List.of(stage.moveTo(4), stage.moveTo(-3), stage.moveTo(8));
        legs.get(0).setDuration(2);
        legs.get(1).setHold(1);
        rig = Scenes.named(SceneFactory.eINSTANCE.createGroup(), "Rig");
        scene.getNodes().add(rig);
        first = KeyTracks.setKey(Property.of(rig, ScenePackage.Literals.NODE__POSITION), 2, Vec3.ZERO);
        second = KeyTracks.setKey(Property.of(rig, ScenePackage.Literals.NODE__POSITION), 5, Vec3.ONE);
    }

    @Test
    void aSceneThatIsMadeFasterHasEachPoseSoMuchEarlier() {
        legs.get(0).setLateStartBy(Spread.INDEX);
        legs.get(2).setCurve(EasingKind.BOUNCE);
        Effector wave = stage.effector(BuiltInEffector.WAVE);
        Stage.sweep(Property.of(wave, Displacements.FREQUENCY), 0.5, 1.5, 4);
        Effector eddies = stage.effector(BuiltInEffector.TURBULENCE);
        eddies.setShape(FieldForm.NOISE);
        eddies.setDrift(0.7);
        Effector follower = stage.effector(BuiltInEffector.SPLINE);
        follower.setRoute(stage.spline(Vec3.ZERO, new Vec3(30, 9, 0)));
        follower.setStrength(0.3);
        Property.of(follower, Aims.SPEED).set(2.0);
        Property.of(follower, Aims.LENGTH).set(0.2);
        stage.effector(BuiltInEffector.SPRING);
        first.get(0).setHandles(Handles.FREE);
        first.get(0).setSlope(3);
        first.get(0).setReachOut(0.8);
        first.get(1).setInterpolation(Interpolation.ELASTIC);
        for (Key key : first) {
            ((Track) key.eContainer()).setNoise(0.4);
            ((Track) key.eContainer()).setAfter(Extrapolation.PING_PONG);
        }
        List<double[]> before =
                IntStream.range(0, 60).mapToObj(i -> state(0.1 * i + 0.013)).toList();

        new Retiming(scene, List.of(scene)).scale(0, 1 / 1.2);

        assertEquals(5, stage.compile().duration(), 1e-5);
        for (int i = 0; i < before.size(); i++) {
            assertArrayEquals(before.get(i), state((0.1 * i + 0.013) / 1.2), 2e-4, "at step " + i);
        }
    }

    @Test
    void scalingTakesActorsFallsMarkersCutsSoundsAndTheLoopAlong() {
        MeshNode actor = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Actor");
        scene.getNodes().add(actor);
        TimeEdits.appendClip(actor, "Walk", 0);
        ActorClip walk = actor.getClips().get(0);
        Leg fall = PieceEdits.letGo(scene, stage.animator);
        SoundClip sound = SceneFactory.eINSTANCE.createSoundClip();
        sound.setStart(3);
        sound.setLength(8);
        scene.getConductor().getSounds().add(sound);
        TimeEdits.addMarker(scene.getConductor(), 4);
        Cut cut = TimeEdits.cutTo(scene, camera(), 5);
        TimeEdits.setLoop(scene.getConductor(), 1, 6);

        new Retiming(scene, List.of(scene)).scale(0, 0.5);

        assertEquals(List.of(2.0, 2.0, 0.15), List.of(walk.getLength(), walk.getSpeed(), walk.getFade()));
        assertEquals(List.of(0.75, 2.0), List.of(fall.getReleaseTime(), fall.getPace()));
        assertEquals(List.of(1.5, 4.0, 2.0), List.of(sound.getStart(), sound.getLength(), sound.getSpeed()));
        assertEquals(
                List.of(2.0, 2.5),
                List.of(scene.getConductor().getMarkers().get(0).getTime(), cut.getTime()));
        assertEquals(new PlayRange(0.5, 3), PlayRange.of(scene.getConductor(), 99));
    }

    @Test
    void aMoveStopsAtZeroAndLeavesTheLegsAlone() {
        legs.get(0).setDuration(1 / 3.0);
        retime(clip, second.get(2)).shift(-9);
        assertEquals(
                List.of(0.0, 4.0, 1 / 3.0),
                List.of(clip.getDelay(), second.get(2).getTime(), legs.get(0).getDuration()));
    }

    @Test
    void stretchingScalesLegsAndHoldsAndKeepsTheOtherEnd() {
        Retiming stretch = retime(clip);
        stretch.resize(Retiming.Grip.START, 99);
        assertEquals(6 - 1 / 30.0, clip.getDelay(), 1e-6);
        stretch.resize(Retiming.Grip.START, 2.5);
        assertEquals(List.of(3.5, 1.0, 0.0, 0.5, 0.5, 0.5, 0.0), lengths());
    }

    @Test
    void aLegShiftsByTheHoldBeforeItAndLaterOnesFollowOn() {
        retime(legs.get(1)).shift(0.5);
        assertEquals(List.of(1.0, 2.0, 0.5, 1.0, 1.0, 1.0, 0.0), lengths());
        retime(legs.get(1)).scale(3.5, 2);
        assertEquals(List.of(1.0, 2.0, 0.5, 2.0, 2.0, 1.0, 0.0), lengths());
    }

    @Test
    void aKeyPassesOthersAndReplacesOnlyTheOneItIsDroppedOn() {
        List<Key> keys = ((Track) first.get(1).eContainer()).getKeys();
        Retiming move = retime(first.get(1));
        move.shift(4);
        assertEquals(List.of(second.get(1), first.get(1)), keys);
        assertFalse(move.coversOthers());
        move.shift(3);
        assertTrue(move.coversOthers());
        move.drop();
        assertEquals(List.of(first.get(1)), keys);
    }

    @Test
    void timeThatIsInsertedBetweenTwoLegsIsAHoldAndCanBeRemovedAgain() {
        Retiming.insertTime(scene, 3, 2);
        assertEquals(List.of(1.0, 2.0, 2.0, 1.0, 1.0, 1.0, 0.0), lengths());
        assertEquals(
                List.of(2.0, 7.0), List.of(first.get(0).getTime(), second.get(0).getTime()));
        Retiming.removeTime(scene, 3, 5);
        assertEquals(List.of(1.0, 2.0, 0.0, 1.0, 1.0, 1.0, 0.0), lengths());
        assertEquals(5, second.get(0).getTime());
    }

    @Test
    void removingTimeTakesWhatLiesInItAndLeavesTheRestAsItWas() {
        TimeEdits.addMarker(scene.getConductor(), 4);
        TimeEdits.cutTo(scene, camera(), 3);
        Cut last = TimeEdits.cutTo(scene, camera(), 4);
        double[] late = state(5.75);
        Retiming.removeTime(scene, 2.5, 5.5);
        assertEquals(List.of(1.0, 1.5, 0.0, 0.5, 0.0), lengths());
        assertEquals(
                List.of(List.of(), List.of(last)),
                List.of(scene.getConductor().getMarkers(), scene.getConductor().getCuts()));
        assertEquals(late[0], state(2.75)[0]);
    }

    @Test
    void aStaggerDelaysEachElementByOneStepMore() {
        retime(first.get(0), second.get(1), clip).stagger(0.5);
        assertEquals(
                List.of(2.0, 5.0, 1.5),
                List.of(first.get(0).getTime(), second.get(1).getTime(), clip.getDelay()));
        retime(first.get(0), second.get(1), clip).stagger(-1);
        assertEquals(
                List.of(3.0, 6.0, 1.5),
                List.of(first.get(0).getTime(), second.get(1).getTime(), clip.getDelay()));
    }

    @Test
    void cutsTakeTheCamerasInTurnAndGoWithTheirCamera() {
        List<Camera> cameras = List.of(camera(), camera());
        for (double time : List.of(2.0, 4.0)) {
            TimeEdits.cutTo(scene, TimeEdits.nextCamera(scene, List.of(), time).orElseThrow(), time);
        }
        List<Cut> cuts = scene.getConductor().getCuts();
        assertEquals(
                List.of(0, 1, 0),
                cuts.stream().map(cut -> cameras.indexOf(cut.getCamera())).toList());
        SceneEdits.delete(scene, List.of(cameras.get(0)));
        assertEquals(List.of(2.0), cuts.stream().map(Cut::getTime).toList());
    }

    private Camera camera() {
        Camera camera = Scenes.named(SceneFactory.eINSTANCE.createCamera(), "Camera");
        scene.getNodes().add(camera);
        return camera;
    }

    /** Returns the rig's position, and then all numbers of the pieces' pose. */
    private double[] state(double time) {
        SceneGraph graph = stage.compile().runtime();
        Vec3 position = graph.node(rig.getId()).orElseThrow().localAt(time).position();
        return DoubleStream.concat(
                        Arrays.stream(position.toArray()),
                        Stream.of(stage.pose(time).planes())
                                .flatMapToDouble(plane ->
                                        IntStream.range(0, plane.length).mapToDouble(i -> plane[i])))
                .toArray();
    }

    /** Returns the clip's start, and then each leg's duration and hold. */
    private List<Double> lengths() {
        return Stream.concat(
                        Stream.of(clip.getDelay()),
                        stage.animator.getLegs().stream().flatMap(leg -> Stream.of(leg.getDuration(), leg.getHold())))
                .toList();
    }

    private Retiming retime(EObject... items) {
        return new Retiming(scene, List.of(items));
    }
}
