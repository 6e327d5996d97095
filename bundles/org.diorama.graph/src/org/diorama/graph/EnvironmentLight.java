package org.diorama.graph;

import java.util.List;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.Rgb;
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

    /** An equirectangular image, with its middle towards -Z. */
    public record Panorama(HdrImage image) implements Source {}

    /** Squares of one size, in OpenGL's order and orientation: +X, -X, +Y, -Y, +Z, -Z. */
    public record Faces(List<HdrImage> images) implements Source {}

    /**
     * @param contrast the power to which luminance is raised, about middle grey
     * @param turn about +Y, in degrees
     */
    public record Grade(double brightness, double contrast, double saturation, double turn) {
        public static final Grade NONE = new Grade(1, 1, 1, 0);
    }

    public static EnvironmentLight of(Source source) {
        return new EnvironmentLight("", source, Grade.NONE, true, null, Quality.MEDIUM);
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
