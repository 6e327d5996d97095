package org.diorama.scene.edit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Vec3;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ColourSource;
import org.diorama.model.scene.EasingKind;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.PairBy;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Spread;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.formation.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The first leg has all that a move can have, and the two after it are plain. */
class LegEditsTest {
    private Stage stage;
    private List<Leg> legs;
    private Leg rich;

    @BeforeEach
    void build(@TempDir Path folder) {
        stage = new Stage(7, folder);
        legs = List.of(stage.moveTo(4), stage.moveTo(-3), stage.moveTo(8));
        rich = legs.get(0);
        rich.setDuration(2);
        rich.setHold(1);
        rich.setCurve(EasingKind.BACK);
        rich.setLateStartBy(Spread.RANDOM);
        rich.setPairing(PairBy.RANDOM);
        rich.setArcScatter(2);
        rich.setSpins(1);
        rich.setColourBy(ColourSource.GRADIENT);
        rich.setRoute(stage.spline(Vec3.ZERO, new Vec3(3, 4, 0), new Vec3(0, 0, 4)));
    }

    @Test
    void splittingChangesNoPoseEvenWhereTheTargetMoves() {
        Group carrier = Scenes.named(SceneFactory.eINSTANCE.createGroup(), "Carrier");
        carrier.getChildren()
                .addAll(List.of(rich.getTarget(), Scenes.named(SceneFactory.eINSTANCE.createEmpty(), "Ballast")));
        stage.scene.getNodes().add(carrier);
        Stage.sweep(Property.of(carrier, ScenePackage.Literals.NODE__POSITION), Vec3.ZERO, new Vec3(0, 9, 0), 5);
        List<float[]> before =
                IntStream.range(0, 55).mapToObj(i -> state(0.1 * i)).toList();
        Leg last = LegEdits.split(LegEdits.split(rich, 0.7), 0.55);
        LegEdits.split(last, 1.2);
        assertEquals(
                List.of(0.7, 0.55, 0.75, 0.55, 1.0, 1.0),
                stage.animator.getLegs().stream().map(Leg::getDuration).toList());
        for (int i = 0; i < before.size(); i++) {
            assertArrayEquals(before.get(i), state(0.1 * i), 1e-4f, "at step " + i);
        }
    }

    @Test
    void aHoldBetweenTheHalvesOfAMoveFreezesIt() {
        float[] midway = state(0.9);
        float[] later = state(1.4);
        LegEdits.split(rich, 0.9);
        rich.setHold(3);
        assertArrayEquals(midway, state(2), 1e-4f);
        assertArrayEquals(later, state(4.4), 1e-4f);
    }

    @Test
    void nothingJumpsInAnyOrderOfSplitLegs() {
        LegEdits.split(rich, 0.9);
        LegEdits.split(legs.get(1), 0.5);
        java.util.Random random = new java.util.Random(4);
        List<Leg> all = stage.animator.getLegs();
        for (int trial = 0; trial < 30; trial++) {
            LegEdits.move(stage.animator, List.of(all.get(random.nextInt(5))), random.nextInt(6));
            for (Leg leg : all) {
                double start =
                        LegEdits.startOf(stage.scene.getConductor().getClips().get(0), leg);
                assertArrayEquals(
                        positionsAndPaint(start - 1e-5), positionsAndPaint(start + 1e-5), 0.01f, "trial " + trial);
            }
        }
    }

    @Test
    void swappingExchangesTwoMovesAndKeepsTheFormationThatTexturesFit() {
        LegEdits.swap(stage.animator, List.of(legs.get(2)), rich);
        assertEquals(List.of(legs.get(2), legs.get(1), rich), stage.animator.getLegs());
        stage.assertPlane(stage.pose(0.5).plane(2), x -> 4);
        stage.assertPlane(stage.pose(1.5).plane(2), x -> 2.5);
        stage.assertPlane(stage.pose(5).plane(2), x -> 4);
        assertSame(rich.getTarget(), stage.animator.getAnchor());
    }

    private float[] state(double time) {
        Transforms pose = stage.pose(time);
        return joined(pose.planes(), pose.paint());
    }

    /** A whole spin leaves a quaternion with the other sign, so rotations are left out. */
    private float[] positionsAndPaint(double time) {
        Transforms pose = stage.pose(time);
        return joined(Arrays.copyOf(pose.planes(), 3), pose.paint());
    }

    private static float[] joined(float[][] planes, float[][] more) {
        FloatBuffer all = FloatBuffer.allocate((planes.length + more.length) * planes[0].length);
        Stream.concat(Stream.of(planes), Stream.of(more)).forEach(all::put);
        return all.array();
    }
}
