package org.diorama.terrain.field;

import java.util.function.DoubleBinaryOperator;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Region;

/** A region of samples, with the places in metres at which they lie. */
public record Plot(Region region, GridScale scale) {
    /** Takes a sample's index in an array that holds the plot row by row, and its place. */
    public interface Visitor {
        void visit(int at, double x, double z);
    }

    /** Returns a function's values at the samples, row by row. */
    public float[] sample(DoubleBinaryOperator valueAt) {
        float[] values = new float[region.area()];
        visit(region, (at, x, z) -> values[at] = (float) valueAt.applyAsDouble(x, z));
        return values;
    }

    /** Visits those samples of the plot that lie in a part. */
    public void visit(Region part, Visitor visitor) {
        Region inside = part.intersection(region);
        for (int y = inside.y0(); y < inside.y1(); y++) {
            for (int x = inside.x0(); x < inside.x1(); x++) {
                visitor.visit(region.offset(x, y), x * scale.spacingX(), y * scale.spacingZ());
            }
        }
    }
}
