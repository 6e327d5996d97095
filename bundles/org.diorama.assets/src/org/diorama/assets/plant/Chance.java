package org.diorama.assets.plant;

import org.diorama.base.SeededRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A seeded sequence of random numbers and directions. */
final class Chance {
    private final long seed;
    private int drawn;

    Chance(long seed) {
        this.seed = seed;
    }

    /** Returns the unit vector at an angle around the upright and at another above the level, both in radians. */
    static Vector3d direction(double around, double rise) {
        double level = StrictMath.cos(rise);
        return new Vector3d(level * StrictMath.sin(around), StrictMath.sin(rise), level * StrictMath.cos(around));
    }

    double between(double least, double most) {
        return least + (most - least) * SeededRandom.unit(seed, drawn++);
    }

    double angle() {
        return between(0, 2 * Math.PI);
    }

    /** Returns a unit vector that strays from a direction. At an amount of 1 it is up to a quarter turn off. */
    Vector3d near(Vector3dc way, double amount) {
        return direction(angle(), StrictMath.asin(between(-1, 1)))
                .mul(amount)
                .add(way.normalize(new Vector3d()))
                .normalize();
    }
}
