package org.diorama.scene.edit;

import java.nio.file.Path;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.eclipse.emf.ecore.EObject;

/** Adds animators, still copies and their formations to a scene, made to suit the selection. */
public final class InstanceAdditions {
    private InstanceAdditions() {}

    /** Adds an animator of the selected mesh, or else of cubes. */
    public static Animator animator(Insertion insertion) {
        Animator animator = SceneParts.animator("", null);
        assignSelectedMesh(insertion, animator);
        return add(insertion, animator);
    }

    public static Animator animatorOfFile(Insertion insertion, Path meshFile) {
        return add(insertion, SceneParts.animator("", insertion.fileMesh(meshFile)));
    }

    /** Adds still copies that stand in the selected formation, or else in a grid of their own. */
    public static Copies copies(Insertion insertion) {
        Copies copies = SceneFactory.eINSTANCE.createCopies();
        assignSelectedMesh(insertion, copies);
        String name = copies.getMesh().getName() + " copies";
        if (insertion.firstSelected() instanceof Node node && Scenes.isFormation(node)) {
            copies.setFormation(node);
            return insertion.add(copies, name);
        }
        Generator grid = SceneParts.grid(insertion.uniqueName("Grid"), 10, 10, 1);
        SceneParts.set(grid, GridGenerator.PADDING, new Vec3(0.15, 0, 0.15));
        copies.getChildren().add(grid);
        copies.setFormation(grid);
        return insertion.addAtPoint(copies, name, 0);
    }

    /** Adds a generator under the selected node if that can hold formations, and otherwise at the insertion point. */
    public static Generator formation(Insertion insertion, TransformGenerator kind) {
        Generator generator = FormationEdits.create(insertion.scene(), kind);
        if (insertion.firstSelected() instanceof Node parent && takesFormations(parent)) {
            generator.setName(insertion.uniqueName(generator.getName()));
            parent.getChildren().add(generator);
            return generator;
        }
        return insertion.addAtPoint(generator, generator.getName(), 0);
    }

    /** Adds a cut-out under the selected formation, which it then cuts, or else at the insertion point. */
    public static CutOut cutOut(Insertion insertion) {
        CutOut cut = SceneFactory.eINSTANCE.createCutOut();
        if (insertion.firstSelected() instanceof Node node && Scenes.isFormation(node)) {
            node.getChildren().add(Scenes.named(cut, insertion.uniqueName("Cut-out")));
            return cut;
        }
        return insertion.addAtPoint(cut, "Cut-out", 0.5);
    }

    private static boolean takesFormations(Node node) {
        return node instanceof Generator || node instanceof Group || FormationEdits.hasInstances(node);
    }

    /** A level carpet would lie half under a terrain, so there the instances start scattered on the ground. */
    private static Animator add(Insertion insertion, Animator animator) {
        insertion
                .point()
                .ground()
                .flatMap(ground -> Scenes.find(insertion.scene(), ground.nodeId()))
                .ifPresent(ground ->
                        SceneParts.scatter((Generator) animator.getStart(), (Node) ground, 40 * cubeSize(insertion)));
        return insertion.addAtPoint(animator, animator.getMesh().getName() + " animator", 0);
    }

    /** Returns a size in metres at which cubes can be seen together with the landscape that they are added to. */
    private static double cubeSize(Insertion insertion) {
        double distance =
                insertion.point().ground().map(InsertionPoint.Ground::distance).orElse(0.0);
        return distance < 100 ? 0.25 : distance < 1000 ? 1 : 5;
    }

    /**
     * Gives the node the selected mesh, or the mesh and material of the selected node, or else a new orange cube. A
     * selected plane is taken for the floor that was just added, and not for a piece.
     */
    private static void assignSelectedMesh(Insertion insertion, Drawn node) {
        EObject selected = insertion.firstSelected();
        if (selected instanceof MeshSource mesh) {
            node.setMesh(mesh);
        } else if (selected instanceof MeshNode model && model.getMesh() != null && !SceneParts.isPlane(model)) {
            node.setMesh(model.getMesh());
            node.setMaterial(model.getMaterial());
        } else {
            Scene scene = insertion.scene();
            double size = cubeSize(insertion);
            node.setMesh(SceneParts.addShape(
                    scene, insertion.uniqueName("Cube"), ShapeKind.BOX, new Vec3(size, size, size)));
            node.setMaterial(SceneParts.addMaterial(scene, insertion.uniqueName("Orange"), Rgb.of(0xee8f3a)));
        }
    }
}
