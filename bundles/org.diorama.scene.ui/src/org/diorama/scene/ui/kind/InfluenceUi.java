package org.diorama.scene.ui.kind;

import org.diorama.base.Vec3;
import org.diorama.model.scene.Influence;

/**
 * What fields and effectors share: wires show where the weight begins, and where it is full.
 *
 * @param <N> the kind of node
 */
abstract class InfluenceUi<N extends Influence> extends NodeUi<N> {
    InfluenceUi(N node, String icon, AddSection addSection) {
        super(node, icon, addSection);
    }

    /** It is added around what the user is looking at already. */
    @Override
    public final Framing framingWhenAdded() {
        return new Framing(0, 0);
    }

    @Override
    public final void drawWires(Wires wires, boolean selected) {
        double full = 1 - node.getFalloff();
        for (double size : selected ? new double[] {1, full} : new double[] {1}) {
            switch (node.getShape()) {
                case SPHERE -> wires.sphere(size / 2);
                case BOX -> wires.box(new Vec3(size, size, size));
                case CYLINDER -> wires.cylinder(size / 2, size);
                case RAMP -> wires.ramp(node.getFalloff());
                case IMAGE, SPECTRUM -> wires.box(new Vec3(1, 1, 0));
                case EVERYWHERE, NOISE, RANDOM, SPLINE, SOUND -> {
                    return;
                }
            }
        }
    }
}
