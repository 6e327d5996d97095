package org.diorama.drawing.figures;

import java.nio.FloatBuffer;
import org.diorama.level.Instances;
import org.diorama.runtime.motion.Transforms;

/** The places of a node's instances at the time that was last asked for. */
final class Poses {
    private final Instances instances;
    private final FloatBuffer numbers;
    private final Transforms places;
    private double time = Double.NaN;

    Poses(Instances instances) {
        this.instances = instances;
        numbers = FloatBuffer.allocate(Transforms.PLANES * instances.count());
        places = new Transforms(instances.count());
    }

    /** The result is overwritten by the next call. */
    Transforms at(double wanted) {
        if (wanted != time) {
            time = wanted;
            instances.pose(wanted, numbers);
            for (int i = 0; i < numbers.capacity(); i++) {
                places.plane(i % Transforms.PLANES)[i / Transforms.PLANES] = numbers.get(i);
            }
        }
        return places;
    }
}
