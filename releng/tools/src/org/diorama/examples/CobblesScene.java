package org.diorama.examples;

import org.diorama.base.Vec3;
import org.diorama.model.Scenes;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Pattern;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.edit.SceneParts;
import org.joml.Vector3d;

/** A smooth sphere that only its normal map makes cobbled, between one without the map and one with nothing else. */
final class CobblesScene {
    private CobblesScene() {}

    static Scene create() {
        SceneSketch sketch = new SceneSketch();
        sketch.sun().setTimeOfDay(8.6);
        sketch.sun().setInclination(62);
        sketch.sun().setIntensity(1.5);
        sketch.sun().setSkyIntensity(0.8);
        sketch.camera("Camera", new Vector3d(0, 1.7, 5.6), new Vector3d(0, 0.85, 0), 32);

        MeshSource ball = SceneParts.addShape(sketch.scene(), "Sphere", ShapeKind.SPHERE, new Vec3(2, 2, 2));
        StandardMaterial cobbles = stone(sketch, "Cobbles", 0xffffff);
        cobbles.setNormalScale(1.5);
        place(sketch, "Cobbled sphere", ball, cobbles, new Vec3(0, 1, 0));
        StandardMaterial flat = stone(sketch, "Cobbles, no normal map", 0xffffff);
        flat.setNormalMap(false);
        place(sketch, "Without the map", ball, flat, new Vec3(-1.45, 0.5, 1.1));
        StandardMaterial copper = stone(sketch, "Cobbles in copper", 0xffd0b4);
        copper.setMetallic(1);
        copper.setRoughness(0.3);
        place(sketch, "In copper", ball, copper, new Vec3(1.75, 0.5, 0.1));

        MeshSource ground = SceneParts.addShape(sketch.scene(), "Ground", ShapeKind.PLANE, new Vec3(400, 1, 400));
        sketch.prop(ground, sketch.material("Sand", 0xa8b0bc, Pattern.SAND, 0.5), Vec3.ZERO);
        return sketch.scene();
    }

    private static StandardMaterial stone(SceneSketch sketch, String name, int colour) {
        StandardMaterial material = sketch.material(name, colour, Pattern.COBBLES, 1);
        material.setRoughness(0.55);
        return material;
    }

    private static void place(SceneSketch sketch, String name, MeshSource ball, SceneMaterial material, Vec3 centre) {
        double radius = centre.y();
        MeshNode node = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), name);
        node.setMesh(ball);
        node.setMaterial(material);
        node.setPosition(centre);
        node.setScale(new Vec3(radius, radius, radius));
        sketch.scene().getNodes().add(node);
    }
}
