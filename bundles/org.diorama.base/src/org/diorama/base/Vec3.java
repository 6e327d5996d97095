package org.diorama.base;

/** Three numbers as an immutable value: a position, a size or three angles. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 ONE = new Vec3(1, 1, 1);

    /** Returns x, y or z for the axis 0, 1 or 2. */
    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3 with(int axis, double value) {
        return new Vec3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
    }

    public double[] toArray() {
        return new double[] {x, y, z};
    }

    /** Reads what {@link #toString} writes. */
    public static Vec3 valueOf(String text) {
        String[] parts = text.strip().split("\\s+", 4);
        if (parts.length != 3) {
            throw new IllegalArgumentException("three numbers are expected");
        }
        return new Vec3(Numbers.parse(parts[0]), Numbers.parse(parts[1]), Numbers.parse(parts[2]));
    }

    @Override
    public String toString() {
        return Numbers.exact(x) + " " + Numbers.exact(y) + " " + Numbers.exact(z);
    }
}
