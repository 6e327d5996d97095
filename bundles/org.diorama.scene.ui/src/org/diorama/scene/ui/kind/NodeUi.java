package org.diorama.scene.ui.kind;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.rows.FormRows;
import org.diorama.viewport.Viewport;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.action.IMenuManager;

/**
 * How a node appears in the editor: in the Add menu, the Outline, the viewport and Properties. Each kind of node has
 * one subclass, which {@link NodeUis} finds. An instance is a cheap view of one node, and holds no state of its own.
 *
 * <p>What the {@code .ecore} says is not repeated here: its annotations give a node its rows in Properties, and a node
 * gets handles unless its class ignores its position.
 *
 * @param <N> the kind of node
 */
public abstract class NodeUi<N extends Node> {
    /** When the viewport shows a node's icon and wires. */
    public enum IconVisibility {
        NEVER,
        WHILE_SELECTED,
        /** While the node is selected, and otherwise unless it is hidden or the user has turned icons off. */
        ALWAYS
    }

    /**
     * Whether and how the view moves to a node that has just been added.
     *
     * @param smallestAngle the view moves if the node looks smaller than this, in radians
     * @param margin the room to leave round the node, as a share of its size
     */
    public record Framing(double smallestAngle, double margin) {}

    final N node;
    private final String icon;
    private final AddSection addSection;

    /** @param icon the name of a file in {@code icons}, without {@code .svg} */
    NodeUi(N node, String icon, AddSection addSection) {
        this.node = node;
        this.icon = icon;
        this.addSection = addSection;
    }

    /** Adds the entries that make a node of this kind. It is called for a blank node that is in no scene. */
    public abstract void fillAddMenu(IMenuManager menu, Additions additions);

    public final AddSection addSection() {
        return addSection;
    }

    public String icon() {
        return icon;
    }

    public Framing framingWhenAdded() {
        return new Framing(0.02, 0);
    }

    /** Adds the entries that the context menu has while this node alone is selected. */
    public void fillContextMenu(IMenuManager menu, SceneDocument document, Viewport viewer) {}

    /** Whether the node draws a surface of its own, by which it can be seen and picked. */
    public boolean hasGeometry() {
        return false;
    }

    public IconVisibility iconVisibility() {
        return hasGeometry() || !NodeSpace.hasPlace(node) ? IconVisibility.NEVER : IconVisibility.ALWAYS;
    }

    /** Draws the lines that go with the node's icon, in the node's own space. */
    public void drawWires(Wires wires, boolean selected) {}

    /** Returns what the Outline lists under the node, after its children. */
    public List<? extends EObject> outlineParts() {
        return List.of();
    }

    /** Returns the number that the Outline shows after the node's name. */
    public OptionalLong instanceCount(CompiledScene compiled) {
        return OptionalLong.empty();
    }

    /** Returns the objects outside the node that Properties shows with it, in order, by the headings that they get. */
    public Map<String, EObject> usedObjects(Scene scene) {
        return Map.of();
    }

    /** Adds rows to Properties in front of a feature's own row. Every selected node has that feature. */
    public void addRowsBefore(EStructuralFeature feature, FormRows rows) {}

    /** Adds rows to Properties after a feature's own row. Every selected node has that feature. */
    public void addRowsAfter(EStructuralFeature feature, FormRows rows) {}

    /** Adds the sections that follow the node's features in Properties while it alone is selected. */
    public void addSections(FormRows rows) {}
}
