package org.diorama.graph;

import java.util.List;
import java.util.Optional;
import org.diorama.assets.light.HdrImage;
import org.diorama.assets.light.PanoramaSun;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Image-based light from all around.
 *
 * @param background whether the source shows behind the scene, in place of the sky
 * @param probe where a cubemap of the scene is captured to light it, if anywhere
 */
public record EnvironmentLight(
        String id,
        Source source,
        Grade grade,
        boolean background,
        @Nullable Vector3dc probe,
        Quality quality) implements Content {
    public sealed interface Source {}

    /** The sky of the scene's sun. */
    public record Sky() implements Source {}

    public record Even(Rgb colour) implements Source {}

    /**
     * An equirectangular image, with its middle towards -Z.
     *
     * @param sun is there if it shines as the scene's sun. Then only the rest of the image lights from all around.
     */
    public record Panorama(HdrImage image, Optional<PanoramaSun> sun) implements Source {
        public Panorama(HdrImage image) {
            this(image, Optional.empty());
        }

        /** Returns the image that lights from all around. */
        public HdrImage lighting() {
            return sun.map(PanoramaSun::rest).orElse(image);
        }
    }

    /** Squares of one size, in OpenGL's order and orientation: +X, -X, +Y, -Y, +Z, -Z. */
    public record Faces(List<HdrImage> images) implements Source {}

    /**
     * @param contrast the power to which luminance is raised, about middle grey
     * @param turn about +Y, in degrees
     */
    public record Grade(double brightness, double contrast, double saturation, double turn) {
        public static final Grade NONE = new Grade(1, 1, 1, 0);

        private static final double MIDDLE_GREY = 0.18;

        /** Returns the light of pixels that have a luminance, as sourceLight in environment_source.glsl grades it. */
        Vector3d apply(Vec3 light, double luminance) {
            Vector3d colour = new Vector3d(light.toArray());
            return new Vector3d(colour.dot(0.2126, 0.7152, 0.0722))
                    .lerp(colour, saturation)
                    .max(new Vector3d())
                    .mul(brightness * Math.pow(luminance / MIDDLE_GREY, contrast - 1));
        }
    }

    public static EnvironmentLight of(Source source) {
        return new EnvironmentLight("", source, Grade.NONE, true, null, Quality.MEDIUM);
    }

    /** Returns the sun that is taken out of a panorama, turned and graded with it. */
    Optional<Sunlight> sun() {
        return (source instanceof Panorama panorama ? panorama.sun : Optional.<PanoramaSun>empty())
                .map(sun -> Sunlight.measured(
                        sun.direction().rotateY(Math.toRadians(grade.turn), new Vector3d()),
                        grade.apply(sun.light(), sun.luminance()),
                        sun.size()));
    }

    /** Returns the environment with a panorama's sun left in it, for a scene that has another. */
    EnvironmentLight whole() {
        return source instanceof Panorama panorama && panorama.sun.isPresent()
                ? new EnvironmentLight(id, new Panorama(panorama.image), grade, background, probe, quality)
                : this;
    }

    /** Returns the side of the cubemap that lights from it, in texels. */
    public int cubeSide() {
        return quality.pick(64, 128, 256);
    }

    @Override
    public EnvironmentLight withTransform(Matrix4dc transform) {
        Vector3d moved = probe == null ? null : transform.getTranslation(new Vector3d());
        return new EnvironmentLight(id, source, grade, background, moved, quality);
    }

    @Override
    public <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X {
        return visitor.environment(this);
    }
}
