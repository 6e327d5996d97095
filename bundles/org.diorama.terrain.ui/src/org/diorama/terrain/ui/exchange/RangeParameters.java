package org.diorama.terrain.ui.exchange;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.terrain.io.grid.HeightRange;

/** A height range as two fields of a form. */
final class RangeParameters {
    private static final Parameter<Double> BLACK = Parameter.number("black", "Black is", 0, -1e6, 1e6)
            .in("m")
            .describedAs("The height for which the lowest possible sample stands.");
    private static final Parameter<Double> WHITE = Parameter.number("white", "White is", 100, -1e6, 1e6)
            .in("m")
            .describedAs("The height for which the highest possible sample stands.");

    static final List<Parameter<?>> BOTH = List.of(BLACK, WHITE);

    private RangeParameters() {}

    static Values with(Values values, HeightRange range) {
        return values.with(BLACK, range.min()).with(WHITE, range.max());
    }

    /** Returns the range in the two fields. Throws an {@link IllegalArgumentException} if the range is empty. */
    static HeightRange range(Values values) {
        if (values.get(WHITE) <= values.get(BLACK)) {
            throw new IllegalArgumentException("white must lie higher than black");
        }
        return new HeightRange(values.get(BLACK), values.get(WHITE));
    }
}
