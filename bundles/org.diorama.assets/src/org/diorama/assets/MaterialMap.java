package org.diorama.assets;

import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * An image as a material uses it.
 *
 * @param uvSet {@link Attribute#UV} or {@link Attribute#SECOND_UV}
 */
public record MaterialMap(Pixels pixels, Sampling sampling, Attribute uvSet, Placement placement) {
    /** What a map is for, with those that matter most first. The channels mean what they do in glTF. */
    public enum Slot {
        /** The base colour, with alpha. */
        BASE("base", true),
        /** The normals, in tangent space. */
        NORMAL("normal", false),
        /** Roughness in green, and the metallic value in blue. */
        METALLIC_ROUGHNESS("metallicRoughness", false),
        /** In red. */
        OCCLUSION("occlusion", false),
        EMISSIVE("emissive", true),
        /** In red. */
        TRANSMISSION("transmission", false),
        /** In red. */
        CLEARCOAT("clearcoat", false),
        SHEEN_COLOUR("sheenColour", true),
        /** In alpha. */
        SPECULAR("specular", false),
        SPECULAR_COLOUR("specularColour", true),
        CLEARCOAT_NORMAL("clearcoatNormal", false),
        /** In green. */
        THICKNESS("thickness", false),
        /** In green. */
        CLEARCOAT_ROUGHNESS("clearcoatRoughness", false),
        /** In alpha. */
        SHEEN_ROUGHNESS("sheenRoughness", false);

        private final String id;
        private final boolean isColour;

        Slot(String id, boolean isColour) {
            this.id = id;
            this.isColour = isColour;
        }

        /** Returns the start of the names of its uniforms, and of its attribute in the scene model. */
        public String id() {
            return id;
        }

        public boolean holdsNormals() {
            return this == NORMAL || this == CLEARCOAT_NORMAL;
        }

        /** Whether its red, green and blue are in sRGB. */
        public boolean isColour() {
            return isColour;
        }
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
