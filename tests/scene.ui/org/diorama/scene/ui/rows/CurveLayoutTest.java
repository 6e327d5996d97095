package org.diorama.scene.ui.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.diorama.animation.Easing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CurveLayoutTest {
    @ParameterizedTest
    @EnumSource(Easing.Ends.class)
    void aDraggedHandleEndsUnderThePointer(Easing.Ends ends) {
        Easing.Bezier moved = layout(ends, Easing.Bezier.DEFAULT).withHandleAt(1, 70, 120);
        assertEquals(0, layout(ends, moved).handle(1).distance(70, 120), 1.5);
        assertEquals(Easing.Bezier.DEFAULT.x1(), moved.x1());
    }

    @Test
    void aHandleStaysInItsRange() {
        Easing.Bezier moved = layout(Easing.Ends.IN, Easing.Bezier.DEFAULT).withHandleAt(0, 900, -900);
        assertEquals(List.of(1.0, 1.75), List.of(moved.x1(), moved.y1()));
    }

    private static CurveLayout layout(Easing.Ends ends, Easing.Bezier bezier) {
        return new CurveLayout(new Easing(Easing.Curve.BEZIER, ends, 3, 4, bezier), 240, 170);
    }
}
