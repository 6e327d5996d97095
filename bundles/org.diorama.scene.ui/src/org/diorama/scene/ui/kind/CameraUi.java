package org.diorama.scene.ui.kind;

import org.diorama.graph.Viewpoint;
import org.diorama.model.scene.Camera;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.Viewport;
import org.eclipse.jface.action.IMenuManager;

/** A camera is added at the current view, can be moved or keyed there, and shows its frustum. */
public final class CameraUi extends NodeUi<Camera> {
    private static final double ASPECT = 16.0 / 9;

    CameraUi(Camera node) {
        super(node, "camera", AddSection.HELPERS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(Menus.action("&Camera", icon(), () -> addAtView(additions)));
    }

    public static void addAtView(Additions additions) {
        Viewpoint view = additions.viewer().perspective();
        additions.add("Camera", insertion -> SceneParts.addCamera(insertion.scene(), view));
    }

    @Override
    public void fillContextMenu(IMenuManager menu, SceneDocument document, Viewport viewer) {
        String name = Menus.plain(node.getName());
        Runnable move = () -> SceneParts.aim(node, viewer.perspective());
        Runnable key = () -> KeyTracks.keyView(
                node, viewer.perspective(), document.playback().time());
        menu.add(Menus.action("Move " + name + " to This View", "", () -> document.edit("Move Camera", move)));
        menu.add(Menus.action("Key " + name + " at This View", "", () -> document.edit("Key Camera", key)));
    }

    @Override
    public void drawWires(Wires wires, boolean selected) {
        if (selected) {
            double angle = Math.toRadians(node.getFieldOfView()) / 2;
            double halfHeight = wires.handleLength() * Math.sin(angle);
            wires.unscaled().pyramid(halfHeight * ASPECT, halfHeight, wires.handleLength() * Math.cos(angle));
        }
    }
}
