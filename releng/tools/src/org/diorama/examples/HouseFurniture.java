package org.diorama.examples;

import static org.diorama.examples.SceneSketch.at;
import static org.diorama.examples.SceneSketch.generator;
import static org.diorama.examples.SceneSketch.grid;
import static org.diorama.examples.SceneSketch.group;
import static org.diorama.examples.SceneSketch.stack;
import static org.diorama.examples.SceneSketch.visit;

import java.util.List;
import org.diorama.animation.formation.HelixGenerator;
import org.diorama.animation.formation.RingGenerator;
import org.diorama.animation.formation.SingleGenerator;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.base.Vec3;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.PairBy;
import org.diorama.model.scene.Pattern;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SpinAxis;
import org.diorama.model.scene.Spread;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.edit.SceneParts;

/** What moves into the house, and then rearranges itself. */
record HouseFurniture(SceneSketch sketch, StandardMaterial oak) {
    private static final double TABLE_X = -1.75;
    private static final double TABLE_Z = -0.9;
    private static final double TABLE_TOP = 0.76;

    void add() {
        rug();
        table();
        chairs();
        vases();
        mosaic();
    }

    private void rug() {
        Generator roll = generator("Roll", HelixGenerator.ID, 2400, at(-4.2, 0.2, 2.6));
        roll.setRotation(at(90, 180, 0));
        SceneParts.set(roll, RingGenerator.RADIUS, 0.19);
        SceneParts.set(roll, HelixGenerator.HEIGHT, 2.2);
        SceneParts.set(roll, HelixGenerator.TURNS, 73.0);
        SceneParts.set(roll, TransformGenerator.TURN, at(90, 0, 0));
        Generator laid = grid("Rug", 75, 32, 1, Vec3.ZERO, at(-0.6, 0, 2));
        laid.setJitter(at(0, 0.002, 0));
        Leg leg = sketch.animate(
                "Tufts",
                sketch.box("Tuft", 0.075, 0.015, 0.075),
                sketch.material("Red wool", 0xb02814, Pattern.NONE, 1),
                roll,
                laid,
                11,
                5);
        HouseScene.spreadFrom(leg, at(-9, 0, 2), 0.75);
        leg.setPairing(PairBy.DISTANCE);
        leg.setArc(at(0, 0.5, 0));
    }

    private void table() {
        Generator top = grid("Top", 28, 1, 1, at(0.002, 0, 0), at(TABLE_X, TABLE_TOP - 0.04, TABLE_Z));
        Generator trestles = grid("Trestles", 2, 1, 18, at(2.3, 0, 0), at(TABLE_X, 0, TABLE_Z));
        Generator pile = stack("Pile", 8, 1, 8, at(0.01, 0, 0), at(0.9, 0.32, -3.1));
        Leg leg = sketch.animate(
                "Boards", sketch.box("Board", 0.1, 0.04, 1), oak, pile, group("Table", List.of(trestles, top)), 13, 4);
        leg.setArc(at(0, 1, 0));
    }

    private void chairs() {
        Generator stacked = grid("Stack", 1, 1, 8, at(0, -0.82, 0), at(2.4, 0, -3.2));
        Generator far = grid("Far side", 4, 1, 1, at(0.12, 0, 0), at(TABLE_X, 0, TABLE_Z - 0.75));
        Generator near = grid("Near side", 4, 1, 1, at(0.12, 0, 0), at(TABLE_X, 0, TABLE_Z + 0.75));
        near.setRotation(at(0, 180, 0));
        List.of(far, near).forEach(side -> side.setTurnJitter(at(0, 9, 0)));
        Leg leg = sketch.animate(
                "Chairs",
                sketch.file("Chair", HouseScene.CHAIR_FILE),
                null,
                stacked,
                group("At the table", List.of(far, near)),
                16,
                3.5);
        leg.setLateStartFrom(0.6);
        leg.setLateStartTo(0);
        leg.setArc(at(0, 1.4, 0));
        leg.setHold(4);
        Generator circle = generator("Circle", RingGenerator.ID, 8, at(TABLE_X, 0, TABLE_Z));
        SceneParts.set(circle, RingGenerator.RADIUS, 2.0);
        SceneParts.set(circle, TransformGenerator.TURN, at(0, 180, 0));
        Leg rearranging = visit(leg, circle, 3);
        rearranging.setPairing(PairBy.DISTANCE);
        rearranging.setArc(at(0, 0.4, 0));
    }

    private void vases() {
        StandardMaterial glaze = sketch.material("Blue glaze", 0x1f5f9c, Pattern.NONE, 1);
        glaze.setRoughness(0.2);
        Generator one = Scenes.named(SceneFactory.eINSTANCE.createGenerator(), "One");
        one.setKind(SingleGenerator.ID);
        one.setPosition(at(TABLE_X, TABLE_TOP, TABLE_Z));
        SceneParts.set(one, TransformGenerator.SIZE, 1.6);
        Generator along = grid("Along the wall", 1, 15, 1, at(0, 0, 0.09), at(-6.7, 0, 0));
        along.setSizeJitter(0.25);
        Leg leg = sketch.animate("Vases", sketch.file("Vase", VaseMesh.FILE), glaze, along, one, 18, 5);
        leg.setLateStartTo(0.6);
        leg.setArc(at(0, 1.8, 0));
        leg.setSpins(1);
        leg.setSpinAxis(SpinAxis.Z);
    }

    private void mosaic() {
        Generator block = grid("Block", 15, 15, 16, at(0.004, 0.004, 0.004), at(-4.9, 0, -1.5));
        Generator whirl = generator("Whirl", HelixGenerator.ID, 3600, at(-4.9, 0.4, -1));
        SceneParts.set(whirl, RingGenerator.RADIUS, 0.25);
        SceneParts.set(whirl, HelixGenerator.HEIGHT, 3.4);
        SceneParts.set(whirl, HelixGenerator.TURNS, 12.0);
        SceneParts.set(whirl, HelixGenerator.TAPER, 5.0);
        whirl.setJitter(at(0.04, 0.04, 0.04));
        Leg rising = sketch.animate(
                "Mosaic",
                sketch.box("Tessera", 0.05, 0.05, 0.05),
                sketch.material("Ochre", 0xe8a020, Pattern.NONE, 1),
                block,
                whirl,
                12,
                6);
        rising.setLateStartFrom(0.7);
        rising.setLateStartTo(0);
        rising.setHold(3);
        Generator panels = grid("Left panel", 45, 1, 40, at(0.004, 0.004, 0), at(-5.25, 0.9, -3.97));
        Generator second = grid("Right panel", 45, 1, 40, at(0.004, 0.004, 0), at(-1.75, 0.9, -3.97));
        List.of(panels, second).forEach(panel -> panel.setJitter(at(0, 0, 0.02)));
        Leg settling = visit(rising, group("Mural", List.of(panels, second)), 6);
        settling.setPairing(PairBy.DISTANCE);
        settling.setLateStartBy(Spread.RANDOM);
        settling.setArcScatter(0.4);
        settling.setSpins(1);
        settling.setSpinAxis(SpinAxis.RANDOM);
    }
}
