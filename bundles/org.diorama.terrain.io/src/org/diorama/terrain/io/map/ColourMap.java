package org.diorama.terrain.io.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.assets.Pixels;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/**
 * Makes an unlit image of the ground's paint, overlay and tint, seen from above. The image's edges are the terrain's.
 */
public final class ColourMap {
    /** A template's tinted image, shrunk until its pixels are as large on the ground as the map's. */
    private record Layer(int side, double pixelsPerMetre, float[] rgb) {
        static Layer of(Template template, Pixels image, double metresPerPixel) {
            int finest = Math.min(image.width(), image.height());
            int side = (int) Numbers.clamp(template.tiling() / metresPerPixel, 1, finest);
            float[] rgb = new float[3 * side * side];
            int[] counts = new int[side * side];
            for (int i = 0; i < image.width() * image.height(); i++) {
                int at = i / image.width() * side / image.height() * side + i % image.width() * side / image.width();
                counts[at]++;
                for (int channel = 0; channel < 3; channel++) {
                    rgb[3 * at + channel] +=
                            ((image.rgba()[4 * i + channel] & 255) - rgb[3 * at + channel]) / counts[at];
                }
            }
            int[] tint = {
                template.tint().red(), template.tint().green(), template.tint().blue()
            };
            for (int i = 0; i < rgb.length; i++) {
                rgb[i] *= tint[i % 3] / 255f;
            }
            return new Layer(side, side / template.tiling(), rgb);
        }

        void addTo(float[] sum, double x, double z, float weight) {
            int at = (int) ((long) (z * pixelsPerMetre) % side * side + (long) (x * pixelsPerMetre) % side);
            for (int channel = 0; channel < 3; channel++) {
                sum[channel] += weight * rgb[3 * at + channel];
            }
        }
    }

    /** A pixel averages at most so many points of the overlay along each axis. */
    private static final int MOST_TAPS = 4;

    private ColourMap() {}

    /**
     * Returns the image of a terrain.
     *
     * @param size the pixels along the longer side
     * @param notes receives a sentence for each image that cannot be read
     */
    public static MapImage of(Terrain terrain, int size, List<String> notes) {
        Bounds ground = terrain.bounds();
        GridScale scale = terrain.heights().scale();
        double metresPerPixel = Math.max(ground.maxX(), ground.maxZ()) / size;
        int width = (int) Math.max(1, Math.round(ground.maxX() / metresPerPixel));
        int height = (int) Math.max(1, Math.round(ground.maxZ() / metresPerPixel));
        List<Layer> layers = new ArrayList<>();
        terrain.templates()
                .forEach(template ->
                        layers.add(Layer.of(template, TemplateTextures.colour(template, notes), metresPerPixel)));
        Overlay overlay = terrain.settings().overlay();
        Optional<Pixels> picture = picture(overlay, notes);
        Matrix3x2d toPicture = overlay.frame().toImage();
        int taps = picture.map(image -> (int) Numbers.clamp(
                        metresPerPixel * image.width() / overlay.frame().sizeX(), 1, MOST_TAPS))
                .orElse(0);
        return new MapImage(width, height, false, (column, row) -> {
            double x = (column + 0.5) * ground.maxX() / width;
            double z = (row + 0.5) * ground.maxZ() / height;
            float[] weights = MapImage.weightsAt(terrain, x / scale.spacingX(), z / scale.spacingZ());
            float[] sum = new float[3];
            for (int i = 0; i < layers.size(); i++) {
                if (weights[i] > 0) {
                    layers.get(i).addTo(sum, x, z, weights[i]);
                }
            }
            int taken = terrain.tints().blendAt(x / scale.spacingX(), z / scale.spacingZ());
            float[] over = new float[4];
            float[] rgba = new float[4];
            for (int tap = 0; tap < taps * taps; tap++) {
                Vector2d at = toPicture.transformPosition(new Vector2d(tap % taps + 0.5, tap / taps + 0.5)
                        .div(taps)
                        .sub(0.5, 0.5)
                        .mul(metresPerPixel)
                        .add(x, z));
                if (GroundImage.isInside(at)) {
                    GroundImage.blend(picture.orElseThrow(), at.x, at.y, rgba);
                    for (int channel = 0; channel < 4; channel++) {
                        over[channel] +=
                                (channel == 3 ? 1 : 255 * rgba[channel]) * rgba[3] * overlay.opacity() / (taps * taps);
                    }
                }
            }
            for (int channel = 0; channel < 3; channel++) {
                sum[channel] =
                        (sum[channel] * (1 - over[3]) + over[channel]) * (1 - (taken >> 16 - 8 * channel & 255) / 255f);
            }
            return Math.round(sum[0]) << 16 | Math.round(sum[1]) << 8 | Math.round(sum[2]);
        });
    }

    private static Optional<Pixels> picture(Overlay overlay, List<String> notes) {
        try {
            return TemplateTextures.read(overlay.image(), false);
        } catch (InputException e) {
            notes.add("The overlay is left out: " + e.getMessage() + ".");
            return Optional.empty();
        }
    }
}
