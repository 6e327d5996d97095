package org.diorama.terrain.brush;

import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;

/** An even slope between the stroke's first point and its latest. */
record Ramp(Terrain original, Footprint start, double strength) implements Stroke {
    @Override
    public Terrain moveTo(double x, double z, double seconds) {
        HeightField field = original.heights();
        GridScale scale = field.scale();
        double alongX = x - start.x();
        double alongZ = z - start.z();
        double lengthSquared = alongX * alongX + alongZ * alongZ;
        if (lengthSquared == 0) {
            return original;
        }
        double from = field.heightAt(start.x(), start.z()) / scale.stretch();
        double to = field.heightAt(x, z) / scale.stretch();
        HeightEdit edit = (column, row, count, heights) -> {
            for (int i = 0; i < count; i++) {
                double pointX = (column + i) * scale.spacingX();
                double pointZ = row * scale.spacingZ();
                double share = Numbers.clamp(
                        ((pointX - start.x()) * alongX + (pointZ - start.z()) * alongZ) / lengthSquared, 0, 1);
                float weight = start.at(start.x() + share * alongX, start.z() + share * alongZ)
                        .weight(pointX, pointZ);
                heights[i] += (float) ((from + (to - from) * share - heights[i]) * weight * strength);
            }
        };
        return original.withHeights(
                edit.applyTo(field, start.region(scale).union(start.at(x, z).region(scale))));
    }
}
