package org.diorama.scene.edit;

import java.util.List;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.TerrainGenerator;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;

/** Makes new parts of a scene, with values that show something at once. */
public final class SceneParts {
    private static final SceneFactory FACTORY = SceneFactory.eINSTANCE;

    private SceneParts() {}

    /** Returns a scene with nothing but a sun. */
    public static Scene newScene() {
        Scene scene = Scenes.empty();
        scene.getNodes().add(Scenes.named(FACTORY.createSun(), "Sun"));
        return scene;
    }

    /** Returns the classes of the model that are a kind of the given one and can be created, in the model's order. */
    public static List<EClass> concreteSubclasses(EClass type) {
        return Scenes.all(ScenePackage.eINSTANCE, EClass.class).stream()
                .filter(each -> !each.isAbstract() && type.isSuperTypeOf(each))
                .toList();
    }

    public static ShapeMesh addShape(Scene scene, String name, ShapeKind shape, Vec3 size) {
        ShapeMesh mesh = Scenes.named(FACTORY.createShapeMesh(), name);
        mesh.setShape(shape);
        mesh.setSize(size);
        scene.getMeshes().add(mesh);
        return mesh;
    }

    public static StandardMaterial addMaterial(Scene scene, String name, Rgb colour) {
        StandardMaterial material = Scenes.named(FACTORY.createStandardMaterial(), name);
        material.setColour(colour);
        scene.getMaterials().add(material);
        return material;
    }

    public static Generator grid(String name, int columns, int rows, int layers) {
        Generator grid = Scenes.named(FACTORY.createGenerator(), name);
        set(grid, GridGenerator.COLUMNS, columns);
        set(grid, GridGenerator.ROWS, rows);
        set(grid, GridGenerator.LAYERS, layers);
        return grid;
    }

    public static <T> void set(Generator generator, Parameter<T> parameter, @NonNull T value) {
        Property.of(generator, parameter).set(value);
    }

    /**
     * Returns an animator whose 2,000 instances gather from a wide carpet into a block. Its formations are its
     * children.
     */
    public static Animator animator(String name, @Nullable MeshSource mesh) {
        Animator animator = Scenes.named(FACTORY.createAnimator(), name);
        animator.setMesh(mesh);
        Generator carpet = grid("Carpet", 50, 40, 1);
        set(carpet, GridGenerator.PADDING, new Vec3(0.15, 0, 0.15));
        Generator block = grid("Block", 10, 10, 20);
        set(block, GridGenerator.PADDING, new Vec3(0.03, 0.03, 0.03));
        animator.getChildren().add(carpet);
        animator.getChildren().add(block);
        animator.setStart(carpet);
        addLeg(animator, block).setDuration(4);
        return animator;
    }

    /** Turns the carpet of a new {@link #animator} into as many places on a terrain, within a radius in metres. */
    public static void scatter(Generator carpet, Node terrain, double radius) {
        carpet.setKind(TerrainGenerator.ID);
        carpet.setSurface(terrain);
        carpet.getSettings().clear();
        set(carpet, TransformGenerator.countOf(0), 2000);
        set(carpet, TerrainGenerator.RADIUS, radius);
        set(carpet, TerrainGenerator.STEEPEST, 90.0);
    }

    static boolean isPlane(MeshNode node) {
        return node.getMesh() instanceof ShapeMesh mesh && mesh.getShape() == ShapeKind.PLANE;
    }

    public static Leg addLeg(Animator animator, Node target) {
        Leg leg = FACTORY.createLeg();
        leg.setTarget(target);
        animator.getLegs().add(leg);
        return leg;
    }

    /** Adds a top-level camera that has the given view. */
    public static Camera addCamera(Scene scene, Viewpoint viewpoint) {
        Camera camera = Scenes.named(FACTORY.createCamera(), SceneEdits.uniqueName(scene, "Camera"));
        scene.getNodes().add(camera);
        aim(camera, viewpoint);
        return camera;
    }

    /** Moves a camera, wherever it is in the hierarchy, to a viewpoint in the world. */
    public static void aim(Camera camera, Viewpoint viewpoint) {
        aim(camera, viewpoint, NodeSpace.UNKEYED);
    }

    /** @param space says where the camera's parent is, or what carries it */
    public static void aim(Camera camera, Viewpoint viewpoint, NodeSpace space) {
        NodeSpace.place(
                camera,
                space.above(camera),
                new Matrix4d().translation(viewpoint.position()).rotate(viewpoint.orientation()));
        camera.setFieldOfView(viewpoint.fieldOfView());
    }
}
