package org.diorama.terrain.field;

import java.util.function.DoubleBinaryOperator;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Region;

/** A region of samples, with the places in metres at which they lie. */
public record Plot(Region region, GridScale scale) {

    /** Returns a function's values at the samples, row by row. */
    public float[] sample(DoubleBinaryOperator valueAt) {
        float[] values = new float[region.area()];
        for (int y = region.y0(); y < region.y1(); y++) {
            for (int x = region.x0(); x < region.x1(); x++) {
                values[region.offset(x, y)] = (float) valueAt.applyAsDouble(x * scale.spacingX(), y * scale.spacingZ());
            }
        }
        return values;
    }
}
