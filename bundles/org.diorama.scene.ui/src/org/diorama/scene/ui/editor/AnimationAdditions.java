package org.diorama.scene.ui.editor;

import org.diorama.animation.formation.GridGenerator;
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
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.emf.ecore.EObject;

/** New animators and formations, made to suit the selection. Its methods run inside an edit. */
final class AnimationAdditions {
    private final SceneDocument document;
    private final Additions additions;

    AnimationAdditions(SceneDocument document, Additions additions) {
        this.document = document;
        this.additions = additions;
    }

    Animator animatorOfSelection() {
        Animator animator = SceneParts.animator("", null);
        dress(animator);
        return placed(animator);
    }

    Animator animator(MeshSource mesh) {
        return placed(SceneParts.animator("", mesh));
    }

    /** A level field would lie half under a terrain, so there the instances start scattered on it. */
    private Animator placed(Animator animator) {
        additions
                .placement()
                .groundInView()
                .flatMap(ground -> Scenes.find(document.scene(), ground.id()))
                .ifPresent(
                        ground -> SceneParts.scatter((Generator) animator.getStart(), (Node) ground, 40 * cubeSize()));
        return additions.placed(animator, animator.getMesh().getName() + " animator", 0);
    }

    /** In metres. Over a landscape, cubes are large enough to be seen together with it. */
    private double cubeSize() {
        double distance = additions
                .placement()
                .groundInView()
                .map(Placement.Ground::distance)
                .orElse(0.0);
        return distance < 100 ? 0.25 : distance < 1000 ? 1 : 5;
    }

    /** In the selected formation, or else in a grid of their own. */
    Copies copies() {
        Copies copies = SceneFactory.eINSTANCE.createCopies();
        dress(copies);
        String name = copies.getMesh().getName() + " copies";
        if (additions.selected().orElse(null) instanceof Node node
                && !(node instanceof Drawn)
                && Scenes.isFormation(node)) {
            copies.setFormation(node);
            return additions.top(copies, name);
        }
        Generator grid = SceneParts.grid(additions.unique("Grid"), 10, 10, 1);
        SceneParts.set(grid, GridGenerator.PADDING, new Vec3(0.15, 0, 0.15));
        copies.getChildren().add(grid);
        copies.setFormation(grid);
        return additions.placed(copies, name, 0);
    }

    /** Under the selected generator, whose formation it then joins, or in the selected animator or group. */
    Generator formation(Generator generator) {
        EObject parent = additions.selected().orElse(null);
        if (parent instanceof Generator
                || parent instanceof Animator
                || parent instanceof Group
                || parent instanceof Copies) {
            generator.setName(additions.unique(generator.getName()));
            ((Node) parent).getChildren().add(generator);
            return generator;
        }
        return additions.placed(generator, generator.getName(), 0);
    }

    /** Under the selected formation, which it then cuts. */
    CutOut cutOut() {
        CutOut cut = SceneFactory.eINSTANCE.createCutOut();
        if (additions.selected().orElse(null) instanceof Node node && Scenes.isFormation(node)) {
            node.getChildren().add(Scenes.named(cut, additions.unique("Cut-out")));
            return cut;
        }
        return additions.placed(cut, "Cut-out", 0.5);
    }

    /** As the selected mesh, or else as cubes. */
    private void dress(Drawn node) {
        EObject selected = additions.selected().orElse(null);
        if (selected instanceof MeshSource mesh) {
            node.setMesh(mesh);
        } else if (selected instanceof MeshNode model && model.getMesh() != null) {
            node.setMesh(model.getMesh());
            node.setMaterial(model.getMaterial());
        } else {
            Scene scene = document.scene();
            double size = cubeSize();
            node.setMesh(
                    SceneParts.addShape(scene, additions.unique("Cube"), ShapeKind.BOX, new Vec3(size, size, size)));
            node.setMaterial(SceneParts.addMaterial(scene, additions.unique("Orange"), Rgb.of(0xee8f3a)));
        }
    }
}
