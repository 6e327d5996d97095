package org.diorama.examples;

import static org.diorama.examples.SceneSketch.at;
import static org.diorama.examples.SceneSketch.cutOut;
import static org.diorama.examples.SceneSketch.generator;
import static org.diorama.examples.SceneSketch.grid;
import static org.diorama.examples.SceneSketch.group;
import static org.diorama.examples.SceneSketch.stack;

import java.util.ArrayList;
import java.util.List;
import org.diorama.animation.formation.ArcGenerator;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.RingGenerator;
import org.diorama.base.Vec3;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PairBy;
import org.diorama.model.scene.Pattern;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.SpinAxis;
import org.diorama.model.scene.Spread;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.joml.Vector3d;

/** A hall of concrete and wood, 14 by 8 metres and 4.5 high, that finishes building itself and is then furnished. */
final class HouseScene {
    static final String CHAIR_FILE = "meshes/chair.gltf";

    private static final double HEIGHT = 4.5;

    private final SceneSketch sketch = new SceneSketch();

    Scene byDay() {
        HouseLight.day(create());
        return sketch.scene();
    }

    /** Built and furnished from the start. Only the mosaic and the vases still move. */
    Scene byNight() {
        Scene scene = create();
        for (Animator animator : Scenes.all(scene, Animator.class)) {
            Clip clip = Scenes.clipOf(scene, animator).orElseThrow();
            if (animator.getName().equals("Mosaic")) {
                Node block = animator.getStart();
                animator.setStart(animator.getLegs().get(1).getTarget());
                animator.getChildren().remove(block);
                clip.setDelay(3);
            } else if (!animator.getName().equals("Vases")) {
                sketch.copies(
                        animator.getName(),
                        animator.getMesh(),
                        animator.getMaterial(),
                        animator.getLegs().get(0).getTarget());
                scene.getConductor().getClips().remove(clip);
                scene.getNodes().remove(animator);
            }
        }
        HouseLight.night(scene);
        return scene;
    }

    private Scene create() {
        StandardMaterial concrete = sketch.material("Concrete", 0xffffff, Pattern.CONCRETE, 0.35);
        concrete.setContinuous(true);
        StandardMaterial oak = sketch.material("Oak", 0xffffff, Pattern.WOOD, 0.8);
        oak.setRoughness(0.55);
        cameras();
        shell(concrete);
        floor();
        ceiling(oak);
        walls(concrete);
        arches(oak);
        new HouseFurniture(sketch, oak).add();
        return sketch.scene();
    }

    private void cameras() {
        Camera tour = sketch.camera("Tour", new Vector3d(6.2, 1.9, 1.2), new Vector3d(-3, 1.7, -0.4), 58);
        double[][] stops = {
            {0, 6.2, 1.9, 1.2, -3, 1.7, -0.4},
            {7, 5.6, 2.2, -1.2, -3, 1.6, 2.4},
            {14, 4.6, 1.6, 1.6, -3, 1.6, -0.6},
            {21, 1.6, 1.7, 2.2, -3, 1.2, -1.6},
            {28, 5.4, 1.6, 0.6, -4, 1.7, -0.1}
        };
        for (double[] stop : stops) {
            KeyTracks.keyView(
                    tour,
                    Viewpoint.lookingAt(
                            new Vector3d(stop[1], stop[2], stop[3]), new Vector3d(stop[4], stop[5], stop[6]), 58),
                    stop[0]);
        }
        sketch.camera("Garden", new Vector3d(-13, 3.5, 17), new Vector3d(0, 1.8, 1.5), 38);
    }

    /** What stands from the start: two walls, and a roof with a slot of sky along the back. */
    private void shell(StandardMaterial concrete) {
        sketch.prop(
                SceneParts.addShape(sketch.scene(), "Lawn", ShapeKind.PLANE, at(2000, 1, 2000)),
                sketch.material("Grass", 0xa8b8b0, Pattern.GRASS, 0.3),
                at(0, -0.25, 0));
        sketch.prop(sketch.box("Terrace", 23, 0.3, 16), concrete, at(-2.5, -0.18, 3));
        Generator back = grid("Back", 12, 1, 5, Vec3.ZERO, at(0, -0.03, -4.15));
        Generator side = grid("Side", 7, 1, 5, Vec3.ZERO, at(7.15, -0.03, 0));
        side.setRotation(at(0, 90, 0));
        List.of(back, side).forEach(wall -> wall.setJitter(at(0, 0, 0.006)));
        sketch.copies("Panels", sketch.box("Panel", 1.21, 0.906, 0.3), concrete, group("Walls", List.of(back, side)));
        Generator roof = grid("Roof", 15, 9, 1, Vec3.ZERO, at(0, HEIGHT, 0));
        roof.getChildren().add(cutOut("Skylight", at(0, 0, -3), at(11, 1, 1)));
        sketch.copies("Roof slabs", sketch.box("Slab", 1, 0.3, 1), concrete, roof);
    }

    private void floor() {
        StandardMaterial boards = sketch.material("Floorboards", 0xf4dcc0, Pattern.WOOD, 0.5);
        boards.setRoughness(0.35);
        boards.setNormalScale(0.3);
        boards.setContinuous(true);
        Generator laid = grid("Floor", 20, 66, 1, at(0.003, 0, 0.003), at(-0.18, -0.03, 0));
        SceneParts.set(laid, GridGenerator.ODD_ROW_OFFSET, 0.5);
        Generator pile = stack("Pile", 4, 11, 30, at(0.03, 0.004, 0.01), at(-2, 1, 0.6));
        Leg leg = sketch.animate("Planks", sketch.box("Plank", 0.717, 0.03, 0.12), boards, pile, laid, 0, 5.5);
        spreadFrom(leg, at(-2, 0, 0.6), 0.7);
        leg.setPairing(PairBy.DISTANCE);
        leg.setArc(at(0, 0.9, 0));
        leg.setSpins(1);
        leg.setSpinAxis(SpinAxis.X);
    }

    private void ceiling(StandardMaterial oak) {
        Generator slats = grid("Ceiling", 14, 44, 1, at(0, 0, 0.1), at(0, HEIGHT - 0.09, 0.7));
        Generator pile = stack("Pile", 2, 22, 14, at(0.05, 0, 0.01), at(-4.5, 1.25, 7));
        Leg leg = sketch.animate("Slats", sketch.box("Slat", 1, 0.09, 0.05), oak, pile, slats, 1.5, 5);
        leg.setArc(at(0, -0.6, 0));
    }

    private void walls(StandardMaterial concrete) {
        Generator front = grid("Front", 58, 1, 36, Vec3.ZERO, at(0, 0, 4.125));
        for (int window = 0; window < 4; window++) {
            front.getChildren()
                    .add(cutOut("Window " + (window + 1), at(-5.25 + 3.5 * window, 1.875, 0), at(2, 3.5, 1)));
        }
        Generator end = grid("End", 32, 1, 36, Vec3.ZERO, at(-7.125, 0, 0));
        end.setRotation(at(0, 90, 0));
        end.getChildren().add(cutOut("Upright slit", at(0, 2.25, 0), at(0.5, 4, 1)));
        end.getChildren().add(cutOut("Low window", at(0, 0.5, 0), at(5, 0.5, 1)));
        List.of(front, end).forEach(wall -> wall.setJitter(at(0, 0, 0.008)));
        Generator pallets = stack("Pallets", 44, 7, 7, at(0.015, 0, 0.015), at(-5, 0.85, 9.5));
        Leg leg = sketch.animate(
                "Blocks",
                sketch.box("Block", 0.25, 0.125, 0.25),
                concrete,
                pallets,
                group("Walls", List.of(front, end)),
                4,
                8);
        spreadFrom(leg, at(2, -12, 4), 0.75);
        leg.setPairing(PairBy.DISTANCE);
        leg.setArc(at(0, 1.5, 0));
        leg.setArcScatter(0.3);
    }

    private void arches(StandardMaterial oak) {
        List<Generator> arches = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Generator arch = generator("Arch " + (i + 1), ArcGenerator.ID, 170, at(3.5 * (i - 1), 0, 0));
            arch.setRotation(at(0, 90, 0));
            SceneParts.set(arch, RingGenerator.RADIUS, 3.85);
            arches.add(arch);
        }
        Generator pile = stack("Pile", 34, 3, 5, at(0.004, 0, 0.01), at(-5.4, 1.2, -3.2));
        Leg leg = sketch.animate(
                "Arch timbers", sketch.box("Timber", 0.066, 0.24, 0.3), oak, pile, group("Arches", arches), 8, 6);
        leg.setArc(at(0, 0.5, 0));
    }

    /** Instances leave in the order of their targets' distance from a point, and all take the same time. */
    static void spreadFrom(Leg leg, Vec3 point, double share) {
        leg.setLateStartBy(Spread.DISTANCE);
        leg.setLateStartPoint(point);
        leg.setLateStartTo(share);
    }
}
