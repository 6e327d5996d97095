package org.diorama.graph;

import org.diorama.base.Rgb;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * A point light, or a spot light that shines along its own -Z.
 *
 * @param intensity 1 makes a white surface that faces it from one metre 1
 * @param range in metres, where its light has faded to nothing
 * @param angle of the cone from edge to edge, in degrees; {@link #ALL_ROUND} for a point light
 * @param softness the part of the cone over which the light fades
 * @param radius in metres; it softens distance-field shadows, and nothing within it casts one
 */
public record LampLight(
        String id,
        Matrix4dc transform,
        Rgb colour,
        double intensity,
        double range,
        double angle,
        double softness,
        double radius,
        LightRole gives,
        boolean shadows)
        implements Content {
    public static final double ALL_ROUND = 360;

    public boolean isSpot() {
        return angle < ALL_ROUND;
    }

    public Vector3d position() {
        return transform.getTranslation(new Vector3d());
    }

    public Vector3d direction() {
        Vector3d ahead = transform.transformDirection(new Vector3d(0, 0, -1));
        return ahead.lengthSquared() > 0 ? ahead.normalize() : ahead.set(0, 0, -1);
    }

    @Override
    public LampLight withTransform(Matrix4dc other) {
        return new LampLight(id, other, colour, intensity, range, angle, softness, radius, gives, shadows);
    }

    @Override
    public <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X {
        return visitor.lamp(this);
    }
}
