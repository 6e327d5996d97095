package org.diorama.runtime.terrain;

import java.util.stream.DoubleStream;
import org.joml.Matrix3x2d;

/**
 * Where a terrain's samples lie on a map of the globe. Sample (column, row) has the coordinates
 * (x + column * columnX + row * rowX, y + column * columnY + row * rowY).
 *
 * @param system the map's horizontal coordinate system, as {@code EPSG:CODE} or as a .prj file would give it. It is
 *     empty if none was stated.
 */
public record Georeference(
        String system, double x, double y, double columnX, double columnY, double rowX, double rowY) {
    /** No map has coordinates as large, and sums of these stay finite. */
    private static final double FAR = 1e15;

    public Georeference {
        boolean isNear = DoubleStream.of(x, y, columnX, columnY, rowX, rowY).allMatch(value -> Math.abs(value) < FAR);
        if (!isNear || columnX * rowY == columnY * rowX) {
            throw new IllegalArgumentException("its coordinates are out of range, or give its cells no extent");
        }
    }

    /** Returns the place that a transform from samples to coordinates gives. */
    public static Georeference of(String system, Matrix3x2d toMap) {
        // Adding 0 turns a negative zero into the one that a file gives back.
        return new Georeference(
                system, toMap.m20 + 0, toMap.m21 + 0, toMap.m00 + 0, toMap.m01 + 0, toMap.m10 + 0, toMap.m11 + 0);
    }

    /** Returns a new transform from samples to coordinates. */
    public Matrix3x2d toMap() {
        return new Matrix3x2d(columnX, columnY, rowX, rowY, x, y);
    }

    /** Returns a new transform to coordinates that counts from the outer corner of the first cell, as GDAL does. */
    public Matrix3x2d cellsToMap() {
        return toMap().translate(-0.5, -0.5);
    }
}
