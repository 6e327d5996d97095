package org.diorama.terrain.io.tiff;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.base.Numbers;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3d;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;

/** Copies what the GeoTIFF tags, and GDAL's own, say about a grid's place, heights and voids. */
final class GeoReference {
    /** A tie point is a column, a row and a sample, and then their x, y and height. */
    private static final int TIE_POINT = 6;

    private static final Pattern ITEM = Pattern.compile("<Item\\b([^<>]*+)>([^<]*+)");

    private GeoReference() {}

    static void read(TiffTags tags, DecodedGrid decoded) throws IOException {
        GeoKeys keys = new GeoKeys(tags);
        double[] scale = tags.numbers(TiffTags.PIXEL_SCALE);
        double[] ties = tags.numbers(TiffTags.TIE_POINTS);
        double[] tie = ties.length < TIE_POINT ? new double[TIE_POINT] : ties;
        double[] matrix = tags.numbers(TiffTags.TRANSFORMATION);
        Matrix3x2d transform;
        if (scale.length >= 2 && scale[0] != 0 && scale[1] != 0) {
            transform = new Matrix3x2d(scale[0], 0, 0, -scale[1], tie[3], tie[4]).translate(-tie[0], -tie[1]);
        } else if (matrix.length >= 8) {
            transform = new Matrix3x2d(matrix[0], matrix[4], matrix[1], matrix[5], matrix[3], matrix[7]);
        } else {
            transform = fitted(ties);
        }
        decoded.transform = transform != null && keys.placesMiddles() ? transform.translate(-0.5, -0.5) : transform;
        decoded.system = keys.system();
        // With a vertical system, GDAL keeps the heights' scale and offset beside those of the cells.
        if (keys.hasVerticalSystem() && scale.length >= 3 && scale[2] != 0) {
            decoded.scale = scale[2];
            decoded.offset = tie[5] - tie[2] * scale[2];
        }
        if (tags.has(TiffTags.GDAL_NO_DATA)) {
            decoded.declareVoid(tags.text(TiffTags.GDAL_NO_DATA));
        }
        readBandItems(tags.text(TiffTags.GDAL_METADATA), decoded);
    }

    /** Returns the least-squares fit to three or more control points. */
    private static @Nullable Matrix3x2d fitted(double[] ties) {
        Matrix3d moments = new Matrix3d().zero();
        Vector3d x = new Vector3d();
        Vector3d y = new Vector3d();
        for (int at = 0; at + TIE_POINT <= ties.length; at += TIE_POINT) {
            Vector3d cell = new Vector3d(ties[at], ties[at + 1], 1);
            moments.add(new Matrix3d(cell, cell, cell).scale(cell.x, cell.y, 1));
            x.fma(ties[at + 3], cell);
            y.fma(ties[at + 4], cell);
        }
        if (ties.length < 3 * TIE_POINT || moments.determinant() == 0) {
            return null;
        }
        moments.invert().transform(x);
        moments.transform(y);
        return new Matrix3x2d(x.x, y.x, x.y, y.y, x.z, y.z);
    }

    private static void readBandItems(String xml, DecodedGrid decoded) {
        for (Matcher item = ITEM.matcher(xml); item.find(); ) {
            String attributes = item.group(1);
            if (!attributes.contains("sample=\"0\"")) {
                continue;
            } else if (attributes.contains("role=\"scale\"")) {
                decoded.scale = Numbers.parse(item.group(2));
            } else if (attributes.contains("role=\"offset\"")) {
                decoded.offset = Numbers.parse(item.group(2));
            } else if (attributes.contains("role=\"unittype\"")) {
                decoded.unitName = item.group(2);
            }
        }
    }
}
