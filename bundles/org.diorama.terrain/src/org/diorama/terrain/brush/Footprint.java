package org.diorama.terrain.brush;

import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Tile;
import org.diorama.terrain.field.BrushImage;
import org.diorama.terrain.field.GradientNoise;

/** Where a brush touches the ground, in metres. Its weight is at most 1, and 0 from the radius on. */
public record Footprint(double x, double z, double radius, double falloff, Brush.Shape shape, BrushImage image) {
    private static final GradientNoise RAGS = new GradientNoise(5);
    private static final float[] COLUMNS = new float[Tile.SIZE];

    static {
        for (int i = 0; i < COLUMNS.length; i++) {
            COLUMNS[i] = i;
        }
    }

    Footprint at(double newX, double newZ) {
        return new Footprint(newX, newZ, radius, falloff, shape, image);
    }

    /** Returns the points that the brush can touch on a grid with the given spacing. */
    Region region(GridScale grid) {
        return Region.around(
                x / grid.spacingX(), z / grid.spacingZ(), radius / grid.spacingX(), radius / grid.spacingZ());
    }

    float weight(double pointX, double pointZ) {
        float across = (float) (Math.abs(pointX - x) / radius);
        float down = (float) (Math.abs(pointZ - z) / radius);
        float distance =
                shape == Brush.Shape.SQUARE ? Math.max(across, down) : (float) Math.sqrt(across * across + down * down);
        if (shape == Brush.Shape.RAGGED && distance < 1) {
            double rag = RAGS.fractal(3 * pointX / radius, 3 * pointZ / radius, 3, 0.6);
            distance += (float) Math.max(0, 0.25 + 1.2 * rag);
        }
        float weight = fade(distance, steepness());
        return shape == Brush.Shape.IMAGE && weight > 0
                ? weight * (float) Math.min(1, image.at((pointX - x) / radius, (pointZ - z) / radius))
                : weight;
    }

    /** Computes the weights along a row of a grid, from a column rightwards, for at most a tile's width. */
    void weights(GridScale grid, int column, int row, int count, float[] into) {
        if (shape != Brush.Shape.ROUND) {
            for (int i = 0; i < count; i++) {
                into[i] = weight((column + i) * grid.spacingX(), row * grid.spacingZ());
            }
            return;
        }
        float down = (float) ((row * grid.spacingZ() - z) / radius);
        float start = (float) ((column * grid.spacingX() - x) / radius);
        float step = (float) (grid.spacingX() / radius);
        float steepness = steepness();
        // The JIT compiler vectorises only short loops without conversions.
        for (int i = 0; i < count; i++) {
            float across = start + COLUMNS[i] * step;
            into[i] = (float) Math.sqrt(across * across + down * down);
        }
        for (int i = 0; i < count; i++) {
            into[i] = fade(into[i], steepness);
        }
    }

    private float steepness() {
        return (float) (1 / Math.max(falloff, 1e-6));
    }

    private static float fade(float distance, float steepness) {
        float t = Math.max(0, Math.min(1, (1 - distance) * steepness));
        return t * t * (3 - 2 * t);
    }
}
