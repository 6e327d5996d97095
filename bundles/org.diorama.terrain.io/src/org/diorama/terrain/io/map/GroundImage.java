package org.diorama.terrain.io.map;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.ImageFrame;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.elevation.SideFiles;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.geo.Reprojection;
import org.diorama.terrain.io.geo.SystemText;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.tiff.TiffReader;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/**
 * An image, and where it lies on a terrain.
 *
 * @param placed whether its own coordinates have put it there. Otherwise it spans the terrain.
 * @param note a sentence for the user about how it was placed, or an empty text
 */
public record GroundImage(Pixels pixels, ImageFrame frame, boolean placed, String note) {
    /** Reads an image with its side files, and places it by its coordinates if both it and the terrain have some. */
    public static GroundImage read(Path file, TerrainSettings terrain) throws InputException {
        Pixels pixels = ImageFiles.read(file);
        TerrainGrid grid = terrain.grid();
        Vector2d extent = new Vector2d(
                        grid.samples().width() - 1, grid.samples().depth() - 1)
                .mul(grid.scale().spacingX(), grid.scale().spacingZ());
        DecodedGrid header = header(file, pixels);
        Matrix3x2d transform = header.transform;
        if (transform == null || terrain.place().isEmpty()) {
            String note =
                    transform == null ? "" : "The terrain has no place on the globe, so the image spans all of it.";
            return new GroundImage(pixels, new ImageFrame(0, 0, extent.x, extent.y, 0), false, note);
        }
        Georeference place = terrain.place().get();
        Matrix3x2d groundToMap = place.toMap()
                .scale(1 / grid.scale().spacingX(), 1 / grid.scale().spacingZ());
        Matrix3x2d mapToImage =
                new Matrix3x2d(transform).scale(pixels.width(), pixels.height()).invert();
        UnaryOperator<Vector2d> between = between(file, CoordinateSystem.parse(place.system()), header.system);
        UnaryOperator<Vector2d> toImage = ground ->
                mapToImage.transformPosition(between.apply(groundToMap.transformPosition(ground, new Vector2d())));
        // The fit is made at the terrain's middle, and then again where the image covers the terrain.
        Vector2d middle = fitted(toImage, extent.mul(0.5, new Vector2d())).transformPosition(new Vector2d(0.5));
        Matrix3x2d toGround = fitted(toImage, middle.max(new Vector2d()).min(extent));
        if (!toGround.isFinite() || toGround.determinant() <= 0) {
            throw needsWarp(file, "it is mirrored, or its coordinates do not fit the terrain's", place.system());
        }
        ImageFrame frame = frameOf(toGround, middle);
        List<Vector2d> corners = sharedCorners(frame, extent);
        if (corners.isEmpty()) {
            throw new InputException(file, "its coordinates put it beside the terrain");
        }
        return new GroundImage(pixels, frame, true, describe(frame, toImage, corners));
    }

    private static DecodedGrid header(Path file, Pixels pixels) throws InputException {
        try {
            DecodedGrid header = new DecodedGrid(file, new GridSize(pixels.width(), pixels.height()), Region.EMPTY);
            if (SafeFiles.extension(file).matches("tiff?")) {
                TiffReader.readPlace(file, header);
            }
            SideFiles.read(file, header, Progress.NONE);
            return header;
        } catch (IOException | IllegalArgumentException e) {
            throw InputException.of(file, e);
        }
    }

    /** Returns the way from the terrain's system to the image's. One that is not stated is taken to be the other. */
    private static UnaryOperator<Vector2d> between(Path file, CoordinateSystem terrain, CoordinateSystem image)
            throws InputException {
        String own = SystemText.definition(terrain);
        if (own.isEmpty() || List.of("", own).contains(SystemText.definition(image))) {
            return point -> point;
        }
        return Reprojection.between(terrain, image)
                .orElseThrow(() -> needsWarp(file, "it has another coordinate system than the terrain", own))::apply;
    }

    private static InputException needsWarp(Path file, String cause, String system) {
        String target =
                system.startsWith("EPSG:") ? "-t_srs " + system + " " : system.isEmpty() ? "" : "-t_srs SYSTEM ";
        return new InputException(
                file,
                cause + ". Convert it with GDAL: gdalwarp " + target + "\"" + file.getFileName() + "\" fitted.tif");
    }

    /** Returns the affine transform from the image to the ground that is true around a point of the ground. */
    private static Matrix3x2d fitted(UnaryOperator<Vector2d> toImage, Vector2d point) {
        Vector2d at = toImage.apply(point);
        Vector2d east = toImage.apply(point.add(1, 0, new Vector2d())).sub(at);
        Vector2d south = toImage.apply(point.add(0, 1, new Vector2d())).sub(at);
        return new Matrix3x2d(east.x, east.y, south.x, south.y, at.x, at.y)
                .translate(-point.x, -point.y)
                .invert();
    }

    /** Returns the rectangle that is closest to a transform, and agrees with it at a point of the ground. */
    private static ImageFrame frameOf(Matrix3x2d toGround, Vector2d point) {
        double turn = Math.atan2(toGround.m01, toGround.m00);
        Vector2d size = new Vector2d(Math.hypot(toGround.m00, toGround.m01), Math.hypot(toGround.m10, toGround.m11));
        Vector2d inImage = toGround.invert(new Matrix3x2d()).transformPosition(point, new Vector2d());
        Vector2d corner =
                new Matrix3x2d().translate(point).rotate(turn).scale(size).transformPosition(inImage.negate());
        return new ImageFrame(tidy(corner.x), tidy(corner.y), tidy(size.x), tidy(size.y), tidy(Math.toDegrees(turn)));
    }

    private static double tidy(double value) {
        return Math.rint(value * 1e5) / 1e5 + 0;
    }

    /** Returns the corners of the part of the terrain that the image can cover, or none if it misses the terrain. */
    private static List<Vector2d> sharedCorners(ImageFrame frame, Vector2d extent) {
        Matrix3x2d toGround = frame.toImage().invert();
        Vector2d min = new Vector2d(Double.POSITIVE_INFINITY);
        Vector2d max = new Vector2d(Double.NEGATIVE_INFINITY);
        for (int i = 0; i < 4; i++) {
            Vector2d corner = toGround.transformPosition(new Vector2d(i % 2, i / 2));
            min.min(corner);
            max.max(corner);
        }
        min.max(new Vector2d());
        max.min(extent);
        return min.x < max.x && min.y < max.y
                ? List.of(min, max, new Vector2d(min.x, max.y), new Vector2d(max.x, min.y))
                : List.of();
    }

    /** Says how far the frame is off at the corners, which it is where the two maps have different projections. */
    private static String describe(ImageFrame frame, UnaryOperator<Vector2d> toImage, List<Vector2d> corners) {
        Matrix3x2d toGround = frame.toImage().invert();
        double error = corners.stream()
                .mapToDouble(corner ->
                        toGround.transformPosition(toImage.apply(corner)).distance(corner))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        return error < 0.5
                ? "The image was placed by its coordinates."
                : "The image was placed by its coordinates. In another projection, its corners are up to "
                        + Numbers.rounded(error, 0) + " m off; gdalwarp makes it fit exactly.";
    }

    /** Returns the image as an overlay that hides the paint. */
    public Overlay asOverlay(Path file) {
        return new Overlay(new ImageSource.File(file.toAbsolutePath().normalize()), frame, 1);
    }

    /**
     * Blends the pixels around a place in the image, which runs from 0 to 1 across and down.
     *
     * @param rgba receives the four channels, each from 0 to 1
     */
    static void blend(Pixels image, double u, double v, float[] rgba) {
        double x = Numbers.clamp(u * image.width() - 0.5, 0, image.width() - 1);
        double y = Numbers.clamp(v * image.height() - 0.5, 0, image.height() - 1);
        byte[] bytes = image.rgba();
        Arrays.fill(rgba, 0);
        for (int corner = 0; corner < 4; corner++) {
            double across = corner % 2 == 0 ? 1 - x % 1 : x % 1;
            double down = corner < 2 ? 1 - y % 1 : y % 1;
            int column = Math.min((int) x + corner % 2, image.width() - 1);
            int row = Math.min((int) y + corner / 2, image.height() - 1);
            for (int channel = 0; channel < 4; channel++) {
                rgba[channel] += across * down * (bytes[4 * (row * image.width() + column) + channel] & 255) / 255;
            }
        }
    }

    static boolean isInside(Vector2d inImage) {
        return Math.max(Math.abs(inImage.x - 0.5), Math.abs(inImage.y - 0.5)) <= 0.5 + 1e-9;
    }
}
