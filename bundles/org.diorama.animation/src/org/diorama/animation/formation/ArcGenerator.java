package org.diorama.animation.formation;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** An upright arch from -X over the top to +X. Each place lies in the middle of an equal part of the sweep. */
public final class ArcGenerator extends CountedGenerator {
    public static final String ID = "arc";
    public static final Parameter<Double> SWEEP =
            Parameter.number("sweep", "Sweep", 180, 0, 360).in("°");

    public ArcGenerator() {
        super(ID, "Arc", 15, List.of(RingGenerator.RADIUS, SWEEP, RingGenerator.FOLLOWS));
    }

    @Override
    void place(Values values, GeneratorContext context, int most, Placer placer) {
        double radius = values.get(RingGenerator.RADIUS);
        double sweep = Math.toRadians(values.get(SWEEP));
        boolean follows = values.get(RingGenerator.FOLLOWS);
        for (int i = 0; i < most; i++) {
            Quaterniond around = new Quaterniond().rotationZ(sweep * (0.5 - (i + 0.5) / most));
            placer.add(around.transform(new Vector3d(0, radius, 0)), follows ? around : Placer.UNTURNED);
        }
    }
}
