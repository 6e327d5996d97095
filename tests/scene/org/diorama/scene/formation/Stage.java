package org.diorama.scene.formation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.diorama.animation.effector.EffectorKind;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.EasingKind;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.FieldForm;
import org.diorama.model.scene.FieldNode;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.Spread;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;

/** A scene with one animator, whose unit cubes stand in a row along X, one metre apart and about the origin. */
public final class Stage {
    public final Scene scene = Scenes.empty();
    public final Animator animator = Scenes.named(SceneFactory.eINSTANCE.createAnimator(), "Row");
    private final SceneCompiler compiler = new SceneCompiler();
    private final Path file;
    private final int count;

    public Stage(int count, Path folder) {
        this.count = count;
        file = folder.resolve("stage.diorama");
        animator.setMesh(SceneParts.addShape(scene, "Cube", ShapeKind.BOX, Vec3.ONE));
        animator.setStart(row(0));
        scene.getNodes().add(animator);
        Scenes.complete(scene);
    }

    /** Adds a formation whose places have Y = 0 and the given Z. */
    public Generator row(double z) {
        Generator row = SceneParts.grid("Row at " + z, count, 1, 1);
        row.setPosition(new Vec3(0, -0.5, z));
        animator.getChildren().add(row);
        return row;
    }

    /** Returns the X of an instance in a row. */
    public double x(int instance) {
        return instance - (count - 1) / 2.0;
    }

    /** Adds a leg of one second in which all move at once, at an even speed. */
    public Leg moveTo(double z) {
        return even(SceneParts.addLeg(animator, row(z)));
    }

    public static Leg even(Leg leg) {
        leg.setDuration(1);
        leg.setCurve(EasingKind.LINEAR);
        leg.setLateStartBy(Spread.CONSTANT);
        return leg;
    }

    /** Adds an effector that has full weight everywhere. */
    public Effector effector(EffectorKind kind) {
        Effector effector = Scenes.named(SceneFactory.eINSTANCE.createEffector(), kind.label());
        effector.setKind(kind.id());
        effector.setShape(FieldForm.EVERYWHERE);
        animator.getChildren().add(effector);
        return effector;
    }

    public FieldNode field(Node parent, FieldForm shape, double size) {
        FieldNode field = Scenes.named(SceneFactory.eINSTANCE.createFieldNode(), "Field");
        field.setShape(shape);
        field.setScale(new Vec3(size, size, size));
        parent.getChildren().add(field);
        return field;
    }

    /** Adds a Spline formation through the points. */
    public Generator spline(Vec3... points) {
        Generator spline = Scenes.named(SceneFactory.eINSTANCE.createGenerator(), "Spline");
        spline.setKind(SplineGenerator.ID);
        for (Vec3 position : points) {
            Empty point = Scenes.named(SceneFactory.eINSTANCE.createEmpty(), "Point");
            point.setPosition(position);
            spline.getChildren().add(point);
        }
        scene.getNodes().add(spline);
        return spline;
    }

    /** Keys a property to change evenly during the first seconds. */
    public static void sweep(Property<Object> property, Object from, Object to, double seconds) {
        KeyTracks.setKey(property, 0, from).forEach(key -> key.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(property, seconds, to);
    }

    public CompiledScene compile() {
        return compiler.compile(SceneDescription.of(scene, file), Map.of());
    }

    public AnimatedObject pieces() {
        CompiledScene compiled = compile();
        assertEquals(List.of(), compiled.problems());
        return (AnimatedObject) compiled.runtime().find(animator.getId()).orElseThrow();
    }

    public Transforms pose(double time) {
        AnimatedObject pieces = pieces();
        Transforms pose = pieces.motion().blankPose();
        pieces.pose(time, pose);
        return pose;
    }

    /** Compares each instance's value in a plane with a function of its X in the row. */
    public void assertPlane(float[] plane, DoubleUnaryOperator expected) {
        for (int i = 0; i < count; i++) {
            assertEquals(expected.applyAsDouble(x(i)), plane[i], 2e-4 + 1e-6 * count, "instance " + i);
        }
    }
}
