package org.diorama.assets;

import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * An image as a material uses it.
 *
 * @param uvSet {@link Attribute#UV} or {@link Attribute#SECOND_UV}
 */
public record MaterialMap(Pixels pixels, Sampling sampling, Attribute uvSet, Placement placement) {
    /** What a map is for. The channels mean what they do in glTF. */
    public enum Slot {
        /** The base colour, in sRGB, with alpha. */
        BASE,
        /** The normals, in tangent space. */
        NORMAL,
        /** Roughness in green, and the metallic value in blue. */
        METALLIC_ROUGHNESS,
        /** The ambient occlusion, in red. */
        OCCLUSION,
        /** The emitted colour, in sRGB. */
        EMISSIVE
    }

    /**
     * Scales, turns and then moves texture coordinates, as {@code KHR_texture_transform} does.
     *
     * @param rotation in radians
     */
    public record Placement(double offsetU, double offsetV, double rotation, double scaleU, double scaleV) {
        public static final Placement NONE = new Placement(0, 0, 0, 1, 1);

        public Placement repeated(double times) {
            return new Placement(offsetU, offsetV, rotation, scaleU * times, scaleV * times);
        }

        /** Returns the matrix that takes (u, v, 1) into the image. */
        public Matrix3d matrix() {
            return new Matrix3d().m20(offsetU).m21(offsetV).rotateZ(-rotation).scale(scaleU, scaleV, 1);
        }
    }

    /** Makes a map that repeats over the first UV set. */
    public static MaterialMap of(Pixels pixels) {
        return new MaterialMap(pixels, Sampling.BEST, Attribute.UV, Placement.NONE);
    }

    /** Returns the pixel nearest to the texture coordinates, as 0xAARRGGBB. */
    public int argb(double u, double v) {
        Vector3d at = placement.matrix().transform(new Vector3d(u, v, 1));
        return pixels.argb(
                sampling.across().pixel(at.x, pixels.width()), sampling.down().pixel(at.y, pixels.height()));
    }
}
