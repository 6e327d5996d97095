package org.diorama.scene.light;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.diorama.base.Bounds;
import org.junit.jupiter.api.Test;

class VolumeFitTest {
    private static final Bounds GROUND = new Bounds(-500, 0, -500, 500, 0, 500);

    @Test
    void aWideGroundCountsOnlyNearWhatStandsOnIt() {
        Bounds house = new Bounds(10, 0, 10, 18, 3, 16);
        Bounds roof = new Bounds(9, 3, 9, 19, 3.2, 17);
        Bounds fit = VolumeFit.around(List.of(GROUND, house, roof));

        assertEquals(fit, fit.union(house).union(roof));
        assertTrue(fit.minY() < 0 && fit.size().x < 14 && fit.size().z < 12, fit.toString());
    }

    @Test
    void aGroundAloneIsTakenWholeAndNothingGivesNothing() {
        Bounds fit = VolumeFit.around(List.of(GROUND));

        assertEquals(fit, fit.union(GROUND));
        assertTrue(VolumeFit.around(List.of(Bounds.EMPTY)).isEmpty());
    }
}
