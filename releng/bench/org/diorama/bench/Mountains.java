package org.diorama.bench;

import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.field.GradientNoise;
import org.diorama.terrain.operation.Resampling;

/** Generated ground with samples 2 m apart, crests every 1.8 km, and some 500 m from valley to peak. */
final class Mountains {
    private static final GridScale SCALE = new GridScale(2, 2, 1);
    private static final GradientNoise NOISE = new GradientNoise(3);

    private Mountains() {}

    static HeightField of(int side) {
        return around(side, side / 2);
    }

    /** Returns the ground whose middle is that which lies so many samples east and south of the origin. */
    static HeightField around(int side, int middle) {
        int shift = middle - side / 2;
        return Resampling.compute(
                new Tiling(side, side),
                SCALE,
                Progress.NONE,
                (x, y) -> 600 * NOISE.ridged((x + shift) / 900, (y + shift) / 900, 8, 0.45));
    }

    static float[] samples(int side) {
        return of(side).read(new Region(0, 0, side, side));
    }
}
