package org.diorama.graph;

/**
 * A thin lens, which is sharp in one plane.
 *
 * @param focus the metres from the camera to that plane, along the line of sight
 * @param radius of the aperture, in metres
 */
public record Lens(double focus, double radius) {
    /** Is sharp at every distance. */
    public static final Lens PINHOLE = new Lens(1, 0);

    /** In millimetres: a sensor 36 mm wide, in the shape 16:9. */
    private static final double SENSOR_HEIGHT = 20.25;

    /** @param fieldOfView from the bottom of the picture to its top, in degrees */
    public static Lens of(double fieldOfView, double fNumber, double focus) {
        return new Lens(focus, focalLength(fieldOfView) / 1000 / fNumber / 2);
    }

    /** Returns the focal length in millimetres that gives a field of view. */
    public static double focalLength(double fieldOfView) {
        return SENSOR_HEIGHT / 2 / Math.tan(Math.toRadians(fieldOfView) / 2);
    }

    public static double fieldOfView(double focalLength) {
        return Math.toDegrees(2 * Math.atan(SENSOR_HEIGHT / 2 / focalLength));
    }

    public Lens focusedAt(double distance) {
        return new Lens(distance, radius);
    }
}
