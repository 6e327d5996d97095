package org.diorama.scene.ui.editor;

import java.util.List;
import java.util.function.BiConsumer;
import org.diorama.model.Features;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.ConstraintEdits;
import org.diorama.scene.formation.InfluenceReader;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.rows.ConstraintRows;
import org.eclipse.jface.action.IMenuManager;

/** The entries of the context menu that tie the node which was selected first to the one selected second. */
final class ConstraintMenu {
    private ConstraintMenu() {}

    static void fill(IMenuManager menu, SceneDocument document) {
        List<Node> nodes = document.selected(Node.class);
        if (nodes.isEmpty()
                || nodes.size() > 2
                || !Features.applies(nodes.get(0), ScenePackage.Literals.NODE__FOLLOWS)) {
            return;
        }
        Node node = nodes.get(0);
        ConstraintEdits edits = ConstraintRows.edits(document);
        if (nodes.size() == 1) {
            menu.add(Menus.action(
                    "Follow a New &Path",
                    "",
                    () -> document.edit("Follow Path", () -> edits.followNewPath(document.scene(), node))));
            return;
        }
        Node other = nodes.get(1);
        BiConsumer<String, Runnable> add = (verb, edit) -> menu.add(
                Menus.action(Menus.plain("Have " + node.getName() + " " + verb + " " + other.getName()), "", () -> {
                    document.edit(verb, edit);
                    document.select(List.of(node));
                }));
        if (other instanceof Generator spline && InfluenceReader.railOf(spline).isPresent()
                || !edits.linesOf(other).isEmpty()) {
            add.accept("Follow", () -> edits.follow(node, other));
        } else if (NodeSpace.hasPlace(other)) {
            add.accept("Look at", () -> edits.lookAt(node, other));
            if (node.getFollows() == null) {
                add.accept("Ride on", () -> edits.rideOn(node, other));
            }
        }
    }
}
