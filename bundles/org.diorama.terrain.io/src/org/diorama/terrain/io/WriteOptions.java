package org.diorama.terrain.io;

import java.math.BigDecimal;
import java.math.MathContext;
import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.SampleType;
import org.eclipse.jdt.annotation.Nullable;

/**
 * How to write a terrain. Each format takes the options that concern it.
 *
 * @param type the type of a raw file's samples
 * @param range the heights that integer samples span. If it is null, integer heights that fit are written as they are,
 *     and others are stretched over their own range
 * @param meshError the metres by which a mesh may miss the ground
 * @param textureSize the pixels along the longer side of a mesh's colour image
 * @param keepsVoids whether a format that can mark voids does so, or else gets the heights that fill them
 */
public record WriteOptions(
        Engine engine,
        SampleType type,
        @Nullable HeightRange range,
        double meshError,
        int textureSize,
        boolean keepsVoids) {
    public static final int LARGEST_TEXTURE = 8192;

    private static final int ERRORS_PER_HEIGHT = 500;
    private static final int PIXELS_PER_SAMPLE = 4;
    private static final int USUAL_TEXTURE = 2048;

    /** Creates options that keep voids. */
    public WriteOptions(
            Engine engine, SampleType type, @Nullable HeightRange range, double meshError, int textureSize) {
        this(engine, type, range, meshError, textureSize, true);
    }

    /** Returns the options that suit the terrain when the user says nothing. */
    public static WriteOptions defaultsFor(Terrain terrain) {
        double error = (terrain.bounds().maxY() - terrain.bounds().minY()) / ERRORS_PER_HEIGHT;
        int samples = Math.max(terrain.heights().width(), terrain.heights().depth());
        return new WriteOptions(
                Engine.ANY,
                SampleType.U16LE,
                null,
                new BigDecimal(error).round(new MathContext(1)).doubleValue(),
                terrain.settings().overlay().file().isPresent()
                        ? USUAL_TEXTURE
                        : Numbers.clamp(Integer.highestOneBit(samples * PIXELS_PER_SAMPLE), 256, USUAL_TEXTURE));
    }
}
