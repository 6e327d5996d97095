package org.diorama.terrain.brush;

import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.source.Sculpture;
import org.diorama.terrain.source.Worksite;

/** Lays an even slope between a stroke's first point and its latest. */
record RampTool(String id, String label, String description) implements Tool {

    @Override
    public double defaultStrength() {
        return 1;
    }

    @Override
    public Stroke start(Brush brush, Worksite target, Footprint first) {
        Sculpture sculpture = target.sculpture();
        double strength = brush.values().get(Brush.STRENGTH);
        return (x, z, seconds) ->
                sculpture.with(ramp(sculpture.ground(), target.terrain().heights(), first, x, z, strength));
    }

    /** @param seen gives the heights of the two ends, which may lie on a road or a pad */
    private static HeightField ramp(
            HeightField field, HeightField seen, Footprint start, double x, double z, double strength) {
        GridScale scale = field.scale();
        double alongX = x - start.x();
        double alongZ = z - start.z();
        double lengthSquared = alongX * alongX + alongZ * alongZ;
        if (lengthSquared == 0) {
            return field;
        }
        double from = seen.heightAt(start.x(), start.z()) / scale.stretch();
        double to = seen.heightAt(x, z) / scale.stretch();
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
        return edit.applyTo(field, start.region(scale).union(start.at(x, z).region(scale)));
    }
}
