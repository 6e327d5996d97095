package org.diorama.scene.ui.kind;

import java.util.List;
import java.util.function.Function;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.base.Vec3;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.EmptyShape;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.edit.ConstraintEdits;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.Viewport;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.IMenuManager;

/** An empty shows its shape as wires. A point shows which way it faces, unless it is a point of a spline. */
final class EmptyUi extends NodeUi<Empty> {
    EmptyUi(Empty node) {
        super(node, "empty", AddSection.HELPERS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        IMenuManager shapes = Menus.submenu(menu, "&Empty", icon());
        shapes.add(additions.entry("&Point", icon(), adding("Empty", EmptyShape.POINT, 0)));
        shapes.add(additions.entry("&Box", icon(), adding("Empty box", EmptyShape.BOX, 0.5)));
        shapes.add(additions.entry("&Sphere", icon(), adding("Empty sphere", EmptyShape.SPHERE, 0.5)));
    }

    @Override
    public void fillContextMenu(IMenuManager menu, SceneDocument document, Viewport viewer) {
        if (node.eContainer() instanceof Generator spline && spline.getKind().equals(SplineGenerator.ID)) {
            menu.add(Menus.action(
                    "Add a &Point After It",
                    "",
                    () -> document.create(
                            "Add Point", () -> List.of(ConstraintEdits.addPointAfter(document.scene(), node)))));
        }
    }

    @Override
    public void drawWires(Wires wires, boolean selected) {
        switch (node.getShape()) {
            case BOX -> wires.box(Vec3.ONE);
            case SPHERE -> wires.sphere(0.5);
            case POINT -> {
                if (!(node.eContainer() instanceof Generator)) {
                    wires.arrow();
                }
            }
        }
    }

    private static Function<Insertion, EObject> adding(String name, EmptyShape shape, double height) {
        return insertion -> {
            Empty empty = insertion.addAtPoint(SceneFactory.eINSTANCE.createEmpty(), name, height);
            empty.setShape(shape);
            return empty;
        };
    }
}
