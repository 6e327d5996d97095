package org.diorama.graph;

import org.diorama.base.Rgb;
import org.joml.Matrix4dc;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/**
 * A point light, or a spot light or a rectangle that shines along its own -Z. Where there are no rectangles, the cone
 * stands in.
 *
 * @param intensity 1 makes a white surface that faces it from one metre 1
 * @param range in metres, where its light has faded to nothing
 * @param angle of the cone from edge to edge, in degrees; {@link #ALL_ROUND} for a point light
 * @param softness the part of the cone over which the light fades
 * @param radius in metres; it softens distance-field shadows, and nothing within it casts one
 * @param width with height, the sides of a rectangle in metres; 0 for any other lamp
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
        boolean shadows,
        double width,
        double height)
        implements Content {
    public static final double ALL_ROUND = 360;

    /** Makes a point light or a spot light. */
    public LampLight(
            String id,
            Matrix4dc transform,
            Rgb colour,
            double intensity,
            double range,
            double angle,
            double softness,
            double radius,
            LightRole gives,
            boolean shadows) {
        this(id, transform, colour, intensity, range, angle, softness, radius, gives, shadows, 0, 0);
    }

    /** Returns a rectangle that gives as much light straight ahead, far away. */
    public LampLight asRectangle(double wide, double high) {
        return new LampLight(
                id, transform, colour, intensity, range, ALL_ROUND / 2, 1, radius, gives, shadows, wide, high);
    }

    public boolean isRectangle() {
        return width > 0;
    }

    /** Returns the unit vector along its width. */
    public Vector3d right() {
        Vector3d ahead = direction();
        Vector3d right = transform.transformDirection(new Vector3d(1, 0, 0));
        right.fma(-right.dot(ahead), ahead);
        return right.lengthSquared() > 0 ? right.normalize() : right.set(1, 0, 0);
    }

    /** Returns a point of the rectangle, whose sides run from -1 to 1. Any other lamp has only its position. */
    public Vector3d pointAt(Vector2dc place) {
        return position().fma(place.x() * width / 2, right()).fma(place.y() * height / 2, right().cross(direction()));
    }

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
        return new LampLight(
                id, other, colour, intensity, range, angle, softness, radius, gives, shadows, width, height);
    }

    @Override
    public LampLight withId(String other) {
        return new LampLight(
                other, transform, colour, intensity, range, angle, softness, radius, gives, shadows, width, height);
    }

    @Override
    public <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X {
        return visitor.lamp(this);
    }
}
