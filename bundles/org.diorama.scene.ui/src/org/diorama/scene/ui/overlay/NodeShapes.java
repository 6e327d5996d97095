package org.diorama.scene.ui.overlay;

import org.diorama.base.Vec3;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LampKind;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.VoxelVolume;

/** The wire shape of each kind of node that has one. */
final class NodeShapes {
    private static final double CAMERA_ASPECT = 16.0 / 9;

    private NodeShapes() {}

    /** @param handy a length in metres that looks about as long as a handle */
    static void draw(Node node, boolean selected, double handy, Wires wires) {
        if (node instanceof Empty empty) {
            switch (empty.getShape()) {
                case BOX -> wires.box(Vec3.ONE);
                case SPHERE -> wires.sphere(0.5);
                default -> {
                    if (!(node.eContainer() instanceof Generator)) {
                        wires.arrow();
                    }
                }
            }
        } else if (node instanceof CutOut) {
            wires.box(Vec3.ONE);
        } else if (selected && node instanceof VoxelVolume volume) {
            wires.box(volume.getSize());
        } else if (selected && node instanceof Lamp lamp && lamp.getKind() == LampKind.SPOT) {
            wires.unscaled().cone(lamp.getRange(), Math.toRadians(lamp.getAngle()) / 2);
        } else if (selected && node instanceof Lamp lamp) {
            wires.unscaled().sphere(lamp.getRange());
        } else if (selected && node instanceof Camera camera) {
            double angle = Math.toRadians(camera.getFieldOfView()) / 2;
            double half = handy * Math.sin(angle);
            wires.unscaled().pyramid(half * CAMERA_ASPECT, half, handy * Math.cos(angle));
        }
    }
}
