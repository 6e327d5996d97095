package org.diorama.scene.ui.kind;

import java.util.List;
import java.util.function.Function;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.EmptyShape;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.compile.ProjectKinds;
import org.diorama.scene.edit.ConstraintEdits;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.entity.EntityEdits;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.entity.EntityIcons;
import org.diorama.scene.ui.entity.KindsEditor;
import org.diorama.viewport.Viewport;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;

/** An empty shows its shape as wires. A point shows which way it faces, unless it is a point of a spline. */
final class EmptyUi extends NodeUi<Empty> {
    EmptyUi(Empty node) {
        super(node, "empty", AddSection.HELPERS);
    }

    @Override
    public String icon() {
        return ElementIcons.ofKind(super.icon(), node.getShape().getLiteral());
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        IMenuManager shapes = Menus.submenu(menu, "&Empty", super.icon());
        shapes.add(additions.entry("&Point", super.icon(), adding("Empty", EmptyShape.POINT, 0)));
        shapes.add(additions.entry("&Box", "empty/box", adding("Empty box", EmptyShape.BOX, 0.5)));
        shapes.add(additions.entry("&Sphere", "empty/sphere", adding("Empty sphere", EmptyShape.SPHERE, 0.5)));
        SceneDocument document = additions.document();
        ProjectKinds project = document.compiled().kinds();
        IMenuManager entities = Menus.submenu(menu, "Entit&y", "entities");
        for (EntityKind kind : project.kinds().all()) {
            IAction entry =
                    additions.entry(Menus.plain(kind.name()), "", insertion -> EntityEdits.add(insertion, kind));
            entry.setImageDescriptor(EntityIcons.descriptor(kind.icon(), kind.colour()));
            entities.add(entry);
        }
        entities.add(new Separator());
        entities.add(Menus.action(
                project.file().isPresent() ? "&Edit Kinds" : "&Declare Kinds…",
                "",
                () -> KindsEditor.open(project, document.file())));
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
        if (node.getShape() != EmptyShape.POINT || !(node.eContainer() instanceof Generator)) {
            wires.marker(node.getShape());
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
