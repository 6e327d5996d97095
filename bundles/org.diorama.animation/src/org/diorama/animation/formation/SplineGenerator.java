package org.diorama.animation.formation;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.joml.Vector3d;

/** Evenly spaced places on a curve through the generator's points. */
public final class SplineGenerator extends CountedGenerator {
    public static final String ID = "spline";
    public static final Parameter<Boolean> CLOSED = Parameter.toggle("closed", "Closed", false)
            .describedAs("Joins the last point to the first. The points are the empty nodes under the generator.");

    public SplineGenerator() {
        super(ID, "Spline", 40, List.of(CLOSED, RingGenerator.FOLLOWS));
    }

    @Override
    void place(Values values, GeneratorContext context, int most, Placer placer) {
        if (context.points().size() < 2) {
            throw new FormationException("needs at least two empty nodes under it, as its points");
        }
        boolean closed = values.get(CLOSED);
        boolean follows = values.get(RingGenerator.FOLLOWS);
        Rail rail = new Rail(context.points(), closed);
        double spacing = rail.length() / Math.max(1, closed ? most : most - 1);
        Vector3d point = new Vector3d();
        Vector3d direction = new Vector3d();
        for (int i = 0; i < most; i++) {
            rail.at(i * spacing, point, direction);
            placer.add(point, follows ? Placer.along(direction) : Placer.UNTURNED);
        }
    }
}
