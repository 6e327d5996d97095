package org.diorama.animation.formation;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A spiral that rises from +Z at Y = 0. Its places stay level, as the steps of a stair do. */
public final class HelixGenerator extends CountedGenerator {
    public static final String ID = "helix";
    public static final Parameter<Double> HEIGHT =
            Parameter.number("height", "Height", 5, -1e5, 1e5).in("m");
    public static final Parameter<Double> TURNS = Parameter.number("turns", "Turns", 3, -1e4, 1e4);
    public static final Parameter<Double> TAPER = Parameter.number("taper", "Taper", 1, 0, 1000)
            .describedAs("The radius at the top, as a multiple of that at the bottom.");

    public HelixGenerator() {
        super(ID, "Helix", 100, List.of(RingGenerator.RADIUS, HEIGHT, TURNS, TAPER, RingGenerator.FOLLOWS));
    }

    @Override
    void place(Values values, GeneratorContext context, int most, Placer placer) {
        double radius = values.get(RingGenerator.RADIUS);
        double height = values.get(HEIGHT);
        double turns = values.get(TURNS);
        double taper = values.get(TAPER);
        boolean follows = values.get(RingGenerator.FOLLOWS);
        for (int i = 0; i < most; i++) {
            double share = i / Math.max(1.0, most - 1);
            Quaterniond around = new Quaterniond().rotationY(2 * Math.PI * turns * share);
            Vector3d position = new Vector3d(0, height * share, radius * (1 + (taper - 1) * share));
            placer.add(around.transform(position), follows ? around : Placer.UNTURNED);
        }
    }
}
