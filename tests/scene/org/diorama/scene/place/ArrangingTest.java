package org.diorama.scene.place;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Vec3;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.Duplicates;
import org.diorama.scene.edit.TransformChange;
import org.diorama.scene.keys.KeyedEdit;
import org.eclipse.emf.ecore.EObject;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Aligning, distributing, dropping, repeating and measuring. */
class ArrangingTest {
    private static final Vector3dc WAY = new Vector3d(3, 0, 4).normalize();

    private Yard yard;

    @BeforeEach
    void makeYard(@TempDir Path folder) {
        yard = new Yard(folder);
    }

    @Test
    void sidesAndCentresLineUpWithThoseOfTheLastWhichStays() throws InputException {
        List<Node> nodes = jumble();
        List<Vector3d> last = yard.vertices(nodes.get(nodes.size() - 1));
        Map<Arrangement, ToDoubleFunction<DoubleSummaryStatistics>> marks = Map.of(
                Arrangement.LOWEST, DoubleSummaryStatistics::getMin,
                Arrangement.HIGHEST, DoubleSummaryStatistics::getMax,
                Arrangement.CENTRES, span -> (span.getMin() + span.getMax()) / 2);
        marks.forEach((arrangement, mark) -> {
            move(nodes, arrangement.offsets(yard.bodies(nodes), WAY));
            double wanted =
                    mark.applyAsDouble(last.stream().mapToDouble(WAY::dot).summaryStatistics());
            nodes.forEach(node -> assertEquals(wanted, mark.applyAsDouble(yard.span(node, WAY)), 1e-4));
        });
    }

    @Test
    void gapsOrCentresComeOutEvenBetweenTheOutermost() throws InputException {
        List<Node> nodes = jumble();
        for (Arrangement arrangement : List.of(Arrangement.EVEN_GAPS, Arrangement.EVEN_CENTRES)) {
            List<Node> sorted = nodes.stream()
                    .sorted(Comparator.comparingDouble(this::centre))
                    .toList();
            List<Vec3> ends = List.of(sorted.get(0).getPosition(), sorted.get(6).getPosition());
            move(nodes, arrangement.offsets(yard.bodies(nodes), WAY));
            assertEquals(
                    ends, List.of(sorted.get(0).getPosition(), sorted.get(6).getPosition()));
            DoubleSummaryStatistics gaps = IntStream.range(0, 6)
                    .mapToDouble(i -> arrangement == Arrangement.EVEN_GAPS
                            ? yard.span(sorted.get(i + 1), WAY).getMin()
                                    - yard.span(sorted.get(i), WAY).getMax()
                            : centre(sorted.get(i + 1)) - centre(sorted.get(i)))
                    .summaryStatistics();
            assertEquals(gaps.getMin(), gaps.getMax(), 1e-4);
        }
    }

    @Test
    void aDroppedNodeOrInstanceRestsOnWhatLiesUnderIt() throws InputException {
        yard.box(null, Vec3.ONE, new Vec3(3, 1.5, -2));
        List<Node> nodes = List.of(yard.box(null, Vec3.ONE, new Vec3(3, 9, -2)), yard.tower(null, new Vec3(8, 5, 0)));
        List<Body> bodies = yard.bodies(nodes);
        move(nodes, GroundDrop.offsets(bodies, new Neighbours(yard.at(0), 0, bodies)));
        assertEquals(
                List.of(new Vec3(3, 2.5, -2), new Vec3(8, 0, 0)),
                nodes.stream().map(Node::getPosition).toList());
    }

    @Test
    void aRepeatedStepWindsIntoASpiralAndGoesOnAfterAnUndo() {
        Group stair = yard.group(new Vec3(5, 1, 0), new Vec3(15, 40, 0), new Vec3(1, 2, 3));
        Duplicates duplicates = new Duplicates();
        MeshNode first = yard.box(stair, Vec3.ONE, new Vec3(0, 0, 2));
        assertFalse(duplicates.canRepeat(yard.scene));
        Node second = (Node) duplicates.duplicate(yard.scene, List.of(first)).get(0);
        second.setPosition(new Vec3(1, 0.2, Math.sqrt(3)));
        second.setRotation(new Vec3(0, 30, 0));
        for (int step = 2; step < 30; step++) {
            yard.history.edit("Repeat", () -> duplicates.repeat(yard.scene));
            yard.history.undo();
            Node made = (Node) yard.history
                    .create("Repeat", () -> duplicates.repeat(yard.scene))
                    .get(0);
            double angle = Math.toRadians(30 * step);
            assertEquals(step + 1, stair.getChildren().size());
            Yard.assertNear(
                    new Vector3d(2 * Math.sin(angle), 0.2 * step, 2 * Math.cos(angle)),
                    new Vector3d(made.getPosition().toArray()));
            Yard.assertNear(
                    new Vector3d(0, 30 * step, 0),
                    new Vector3d(made.getRotation().toArray()));
        }
    }

    @Test
    void theKeysOfARepeatedNodeGoAlong() {
        MeshNode first = yard.box(null, Vec3.ONE, Vec3.ZERO);
        Yard.key(first, ScenePackage.Literals.NODE__POSITION, Vec3.ZERO, new Vec3(0, 5, 0));
        Duplicates duplicates = new Duplicates();
        Node second = (Node) duplicates.duplicate(yard.scene, List.of(first)).get(0);
        Yard.key(second, ScenePackage.Literals.NODE__POSITION, new Vec3(3, 0, 0), new Vec3(3, 5, 0));
        List<EObject> made = new ArrayList<>();
        KeyedEdit.run(yard.scene, 0, false, () -> made.addAll(duplicates.repeat(yard.scene)));
        Yard.assertNear(
                new Vector3d(6, 5, 0),
                yard.at(2)
                        .find(((Node) made.get(0)).getId())
                        .orElseThrow()
                        .bounds()
                        .centre());
    }

    @Test
    void aMeasurementTellsLengthComponentsAndSlope() {
        Measurement way = new Measurement(new Vector3d(1, 1, 1), new Vector3d(4, 13, -3));
        assertEquals("13 m · X 3  Y 12  Z -4 · Level 5 m · Slope 67.4° (240%)", way.text());
        assertEquals(
                "12 m · X 0  Y 12  Z 0 · Level 0 m · Slope 90°", way.alongAxis().text());
    }

    /** Returns six boxes askew under a stretched parent, and an instance. */
    private List<Node> jumble() throws InputException {
        Group parent = yard.group(new Vec3(1, 2, 3), new Vec3(10, 70, 0), new Vec3(2, 1, 0.5));
        List<Node> nodes = new ArrayList<>(List.of(yard.tower(parent, new Vec3(3, 0, 1))));
        Random random = new Random(3);
        for (int i = 1; i <= 6; i++) {
            nodes.add(yard.box(
                    parent, new Vec3(i, 1, 2), new Vec3(random.nextDouble(-40, 40), i, random.nextDouble(-40, 40))));
            nodes.get(i).setRotation(new Vec3(random.nextInt(90), random.nextInt(90), 0));
        }
        return nodes;
    }

    private double centre(Node node) {
        return (yard.span(node, WAY).getMin() + yard.span(node, WAY).getMax()) / 2;
    }

    private void move(List<Node> nodes, List<Vector3dc> offsets) {
        IntStream.range(0, nodes.size())
                .forEach(i -> yard.apply(new TransformChange.Move(offsets.get(i)), nodes.get(i)));
    }
}
