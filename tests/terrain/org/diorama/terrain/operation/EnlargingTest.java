package org.diorama.terrain.operation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.Layers;
import org.junit.jupiter.api.Test;

/** Making a coarse elevation tile into ground to walk on. */
class EnlargingTest {
    @Test
    void aSlopeHasNoCreasesWhereTheOldCellsMet() {
        HeightField fine = enlarged((x, z) -> (x + 3) * (x + 3));
        for (int x = 11; x < 70; x++) {
            // Straight lines between the old samples would bend by 0.2 at each, and the parabola does by 0.02.
            assertEquals(0.02, fine.get(x - 1, 7) - 2 * fine.get(x, 7) + fine.get(x + 1, 7), 0.02);
            assertEquals(Math.pow(x / 10.0 + 3, 2), fine.get(x, 7), 0.05);
        }
    }

    @Test
    void theSeaStaysLevelUpToACliff() {
        HeightField fine = enlarged((x, z) -> x + z < 8 ? 0 : 50);
        assertEquals(0, fine.bounds().minY());
        assertEquals(50, fine.bounds().maxY());
        assertTrue(fine.get(35, 40) > 0 && fine.get(35, 40) < 50);
    }

    @Test
    void cropAndResizeSayWhatTheyLeaveInMetres() {
        Terrain tile = Layers.over(HeightField.flat(101, 101, new GridScale(30, 20, 1), 0))
                .terrain();
        Values size = Resize.withSize(Values.DEFAULTS, new Tiling(41, 11));
        assertEquals(Optional.of("1.2 km by 200 m, in cells of 30 m by 20 m."), Operations.CROP.outcome(tile, size));
        assertEquals(Optional.of("3 km by 2 km, in cells of 75 m by 200 m."), Operations.RESIZE.outcome(tile, size));
    }

    @Test
    void newWaterFloodsAFifthOfTheGroundHoweverHighThePeaksAre() {
        HeightField valley =
                Resampling.compute(new Tiling(101, 101), GridScale.UNIT, Progress.NONE, (x, z) -> x < 90 ? x : 3000);
        assertEquals(20, Water.overLowestFifth(valley).level(), 1);
    }

    private static HeightField enlarged(DoubleBinaryOperator height) {
        HeightField coarse = Resampling.compute(new Tiling(9, 9), GridScale.UNIT, Progress.NONE, height);
        return Resampling.resize(coarse, 81, 81, Progress.NONE);
    }
}
