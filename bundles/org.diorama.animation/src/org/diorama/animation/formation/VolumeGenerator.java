package org.diorama.animation.formation;

import java.util.List;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.joml.Vector3d;

/** Random places, spread evenly through a box or an ellipsoid about the origin. */
public final class VolumeGenerator extends CountedGenerator {
    public static final String ID = "volume";
    public static final Parameter<Vec3> EXTENT =
            Parameter.vector("extent", "Size", new Vec3(6, 6, 6), 0, 1e6).in("m");
    public static final Parameter<Boolean> ROUND =
            Parameter.toggle("round", "Round", false).describedAs("Fills a ball in place of a box.");

    public VolumeGenerator() {
        super(ID, "Scatter in Volume", 500, List.of(EXTENT, ROUND));
    }

    @Override
    public boolean scatters() {
        return true;
    }

    @Override
    void place(Values values, GeneratorContext context, int most, Placer placer) {
        Vec3 extent = values.get(EXTENT);
        boolean round = values.get(ROUND);
        for (long draw = 0; !placer.isFull(); draw += 3) {
            Vector3d unit = new Vector3d(context.random(draw), context.random(draw + 1), context.random(draw + 2))
                    .sub(0.5, 0.5, 0.5);
            if (!round || unit.lengthSquared() <= 0.25) {
                placer.add(unit.mul(extent.x(), extent.y(), extent.z()), Placer.UNTURNED);
            }
        }
    }
}
