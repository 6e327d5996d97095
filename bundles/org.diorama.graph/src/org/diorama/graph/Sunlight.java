package org.diorama.graph;

import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.runtime.terrain.SunPath;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The sun and its sky. With no heading the sun rises towards +X at 6:00, leans towards +Z, and sets at 18:00.
 *
 * @param timeOfDay in hours, from 0 to 24
 * @param inclination the path's angle from +Z in degrees, so 90 passes overhead
 * @param intensity of the direct light, where 1 is a clear day
 * @param skyIntensity of the light from the sky, likewise
 * @param size the width of its disc, in degrees
 * @param heading the degrees by which the whole path is turned clockwise, seen from above
 * @param isMeasured whether its colour and intensity are the light that arrives. Otherwise the air tints it.
 */
public record Sunlight(
        String id,
        double timeOfDay,
        double inclination,
        Rgb colour,
        double intensity,
        double skyIntensity,
        double size,
        LightRole gives,
        double heading,
        boolean isMeasured)
        implements Content {
    public static final Sunlight DEFAULT = new Sunlight(9, 60, Rgb.WHITE, 1, 1);

    /** The default sky, with no direct light. */
    public static final Sunlight OFF = new Sunlight(9, 60, Rgb.WHITE, 0, 1);

    /** Makes a sun of the real one's size. */
    public Sunlight(double timeOfDay, double inclination, Rgb colour, double intensity, double skyIntensity) {
        this("", timeOfDay, inclination, colour, intensity, skyIntensity, 0.53, LightRole.BOTH, 0, false);
    }

    /** Makes the sun that stands in a direction and gives a linear light. Its path passes overhead. */
    static Sunlight measured(Vector3dc direction, Vector3dc light, double size) {
        double peak = Math.max(1e-30, light.get(light.maxComponent()));
        return new Sunlight(
                "",
                6 + 12 * Math.asin(Numbers.clamp(direction.y(), -1, 1)) / Math.PI,
                90,
                Rgb.ofLinear(new Vec3(light.x() / peak, light.y() / peak, light.z() / peak)),
                peak,
                1,
                size,
                LightRole.BOTH,
                Math.toDegrees(Math.atan2(direction.z(), direction.x())),
                true);
    }

    public Sunlight withTimeOfDay(double hours) {
        return new Sunlight(id, hours, inclination, colour, intensity, skyIntensity, size, gives, heading, isMeasured);
    }

    /** Returns how far night has fallen: 0 by day, and 1 once the sun is 6 degrees below the horizon. */
    public double night() {
        return Numbers.smoothStep(0.5 - Math.toDegrees(Math.asin(direction().y)) / 12);
    }

    /** Returns the angle along the path in radians: 0 at sunrise and pi at sunset. */
    public double pathAngle() {
        return (timeOfDay - 6) / 12 * Math.PI;
    }

    /** Returns the unit vector towards the sun. */
    public Vector3d direction() {
        return SunPath.of(inclination).direction(pathAngle()).rotateY(-Math.toRadians(heading));
    }

    /** Returns the sun's path as a terrain with a transform sees it. */
    public SunPath pathOver(Matrix4dc toWorld) {
        return SunPath.of(
                inclination, new Matrix4d().rotationY(Math.toRadians(heading)).mul(toWorld));
    }

    @Override
    public <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X {
        return visitor.sun(this);
    }
}
