package org.diorama.animation.formation;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A level circle. It starts at +Z and goes on towards +X. */
public final class RingGenerator extends CountedGenerator {
    public static final String ID = "ring";
    public static final Parameter<Double> RADIUS =
            Parameter.number("radius", "Radius", 3, 0, 1e5).in("m");
    public static final Parameter<Boolean> FOLLOWS = Parameter.toggle("follows", "Follows curve", true)
            .describedAs("Turns the X axis of each place along the curve.");

    public RingGenerator() {
        super(ID, "Ring", 24, List.of(RADIUS, FOLLOWS));
    }

    @Override
    void place(Values values, GeneratorContext context, int most, Placer placer) {
        double radius = values.get(RADIUS);
        boolean follows = values.get(FOLLOWS);
        for (int i = 0; i < most; i++) {
            Quaterniond around = new Quaterniond().rotationY(2 * Math.PI * i / most);
            placer.add(around.transform(new Vector3d(0, 0, radius)), follows ? around : Placer.UNTURNED);
        }
    }
}
