package org.diorama.scene.ui.kind;

import org.diorama.base.parameter.Parameter;
import org.diorama.graph.Lens;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Property;
import org.diorama.model.Rendering;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.rows.FormRows;
import org.diorama.viewport.Viewport;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.action.IMenuManager;

/** A camera is added at the current view, can be moved or keyed there, and shows its frustum. */
public final class CameraUi extends NodeUi<Camera> {
    private static final Parameter<Double> FOCAL_LENGTH = Parameter.number("focalLength", "Focal length", 24, 0.9, 1160)
            .in("mm")
            .describedAs("The field of view as a lens on a sensor 36 mm wide, in the shape 16:9. Its keys are those.");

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
        Runnable move = () -> SceneParts.aim(node, viewer.perspective(), document.space());
        Runnable key = () -> KeyTracks.keyView(
                node,
                viewer.perspective(),
                document.space(),
                document.playback().time());
        menu.add(Menus.action("Move " + name + " to This View", "", () -> document.edit("Move Camera", move)));
        menu.add(Menus.action("Key " + name + " at This View", "", () -> document.edit("Key Camera", key)));
    }

    @Override
    public void addRowsAfter(EStructuralFeature feature, FormRows rows) {
        if (feature == ScenePackage.Literals.CAMERA__FIELD_OF_VIEW) {
            SceneDocument document = rows.document();
            rows.add(
                    FOCAL_LENGTH,
                    document.selected(Camera.class),
                    camera -> NodeSpace.rounded(Lens.focalLength((Double) document.keys()
                            .value(
                                    Property.of(camera, feature),
                                    document.playback().time()))),
                    (camera, length) -> camera.setFieldOfView(NodeSpace.rounded(Lens.fieldOfView(length))));
        }
    }

    private double aspect() {
        return EcoreUtil.getRootContainer(node) instanceof Scene scene ? Rendering.aspect(scene) : 1;
    }

    @Override
    public void drawWires(Wires wires, boolean selected) {
        if (selected) {
            double angle = Math.toRadians(node.getFieldOfView()) / 2;
            double halfHeight = wires.handleLength() * Math.sin(angle);
            wires.unscaled().pyramid(halfHeight * aspect(), halfHeight, wires.handleLength() * Math.cos(angle));
        }
    }
}
