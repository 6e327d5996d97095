package org.diorama.examples;

import java.util.List;
import java.util.stream.Stream;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Pattern;
import org.diorama.model.scene.PlantKind;
import org.diorama.model.scene.PlantMesh;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.Sun;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.props.PlantPresets;
import org.diorama.scene.props.Props;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector3d;

/** Shorthand for writing an example scene. */
final class SceneSketch {
    private final Scene scene = SceneParts.newScene();

    Scene scene() {
        return scene;
    }

    Sun sun() {
        return Scenes.all(scene, Sun.class).get(0);
    }

    Camera camera(String name, Vector3d position, Vector3d target, double fieldOfView) {
        Camera camera = Scenes.named(SceneFactory.eINSTANCE.createCamera(), name);
        scene.getNodes().add(camera);
        SceneParts.aim(camera, Viewpoint.lookingAt(position, target, fieldOfView));
        return camera;
    }

    MeshSource file(String name, String path) {
        FileMesh mesh = Scenes.named(SceneFactory.eINSTANCE.createFileMesh(), name);
        mesh.setFile(path);
        scene.getMeshes().add(mesh);
        return mesh;
    }

    /** Adds a layer of built-in plants, as the Add menu would. */
    PropLayer plants(TerrainNode ground, Terrain terrain, PlantKind... kinds) {
        List<PlantMesh> meshes = Stream.of(kinds)
                .map(kind -> MeshAdditions.plantMesh(scene, kind))
                .toList();
        PropLayer layer = Props.addLayer(ground, PlantPresets.layerName(meshes.get(0)));
        PlantPresets.suit(layer, meshes.get(0), terrain.templates());
        meshes.forEach(mesh -> Props.addProp(layer, mesh));
        return layer;
    }

    void copies(String name, MeshSource mesh, SceneMaterial material, Node formation) {
        Copies copies = Scenes.named(SceneFactory.eINSTANCE.createCopies(), name);
        copies.setMesh(mesh);
        copies.setMaterial(material);
        copies.getChildren().add(formation);
        copies.setFormation(formation);
        scene.getNodes().add(copies);
    }

    MeshSource box(String name, double width, double height, double depth) {
        return SceneParts.addShape(scene, name, ShapeKind.BOX, new Vec3(width, height, depth));
    }

    StandardMaterial material(String name, int colour, Pattern pattern, double repeats) {
        StandardMaterial material = SceneParts.addMaterial(scene, name, Rgb.of(colour));
        material.setPattern(pattern);
        material.setTextureScale(repeats);
        material.setRoughness(0.85);
        return material;
    }

    MeshNode prop(MeshSource mesh, @Nullable SceneMaterial material, Vec3 position) {
        MeshNode node = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), mesh.getName());
        node.setMesh(mesh);
        node.setMaterial(material);
        node.setPosition(position);
        scene.getNodes().add(node);
        return node;
    }

    /** Adds an animator with one leg, and both formations as its children. */
    Leg animate(
            String name, MeshSource mesh, SceneMaterial material, Node from, Node to, double delay, double duration) {
        Animator animator = Scenes.named(SceneFactory.eINSTANCE.createAnimator(), name);
        animator.setMesh(mesh);
        animator.setMaterial(material);
        animator.getChildren().addAll(List.of(from, to));
        animator.setStart(from);
        scene.getNodes().add(animator);
        Scenes.complete(scene);
        Scenes.clipOf(scene, animator).orElseThrow().setDelay(delay);
        Leg leg = SceneParts.addLeg(animator, to);
        leg.setDuration(duration);
        leg.setLateStartTo(0.8);
        return leg;
    }

    /** Adds a leg to the animator of an earlier one. */
    static Leg visit(Leg earlier, Node formation, double duration) {
        Animator animator = (Animator) earlier.eContainer();
        animator.getChildren().add(formation);
        Leg leg = SceneParts.addLeg(animator, formation);
        leg.setDuration(duration);
        return leg;
    }

    static Generator generator(String name, String kind, int count, Vec3 position) {
        Generator generator = Scenes.named(SceneFactory.eINSTANCE.createGenerator(), name);
        generator.setKind(kind);
        generator.setPosition(position);
        SceneParts.set(generator, TransformGenerator.countOf(1), count);
        return generator;
    }

    static CutOut cutOut(String name, Vec3 middle, Vec3 size) {
        CutOut box = Scenes.named(SceneFactory.eINSTANCE.createCutOut(), name);
        box.setPosition(middle);
        box.setScale(size);
        return box;
    }

    static Generator grid(String name, int columns, int rows, int layers, Vec3 padding, Vec3 position) {
        Generator grid = SceneParts.grid(name, columns, rows, layers);
        SceneParts.set(grid, GridGenerator.PADDING, padding);
        grid.setPosition(position);
        return grid;
    }

    /** A stack whose first instance lies on top, so that it is taken from above. */
    static Generator stack(String name, int columns, int rows, int layers, Vec3 padding, Vec3 top) {
        Generator stack = grid(name, columns, rows, layers, padding, top);
        stack.setRotation(new Vec3(180, 0, 0));
        stack.setTurnJitter(new Vec3(0, 2.5, 0));
        return stack;
    }

    static Group group(String name, List<? extends Node> children) {
        Group group = Scenes.named(SceneFactory.eINSTANCE.createGroup(), name);
        group.getChildren().addAll(children);
        return group;
    }

    static Vec3 at(double x, double y, double z) {
        return new Vec3(millimetres(x), millimetres(y), millimetres(z));
    }

    private static double millimetres(double metres) {
        return Math.round(metres * 1000) / 1000.0;
    }
}
