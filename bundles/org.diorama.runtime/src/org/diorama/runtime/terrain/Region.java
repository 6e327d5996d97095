package org.diorama.runtime.terrain;

import java.util.function.IntUnaryOperator;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;

/** The samples with {@code x0 <= x < x1} and {@code y0 <= y < y1}. */
public record Region(int x0, int y0, int x1, int y1) {
    public static final Region EMPTY = new Region(0, 0, 0, 0);

    /** Returns the samples within the reach of a point along each axis. */
    public static Region around(double x, double y, double reachX, double reachY) {
        return new Region(
                (int) Math.ceil(x - reachX),
                (int) Math.ceil(y - reachY),
                (int) Math.floor(x + reachX) + 1,
                (int) Math.floor(y + reachY) + 1);
    }

    /** Returns the samples within a box in metres. */
    public static Region under(Bounds box, GridScale scale) {
        IntUnaryOperator near = sample -> Numbers.clamp(sample, -1, HeightField.MAX_SIZE);
        return new Region(
                near.applyAsInt((int) Math.ceil(box.minX() / scale.spacingX())),
                near.applyAsInt((int) Math.ceil(box.minZ() / scale.spacingZ())),
                near.applyAsInt((int) Math.floor(box.maxX() / scale.spacingX())) + 1,
                near.applyAsInt((int) Math.floor(box.maxZ() / scale.spacingZ())) + 1);
    }

    public Region shifted(int right, int down) {
        return new Region(x0 + right, y0 + down, x1 + right, y1 + down);
    }

    public int width() {
        return x1 - x0;
    }

    public int depth() {
        return y1 - y0;
    }

    public int area() {
        return isEmpty() ? 0 : width() * depth();
    }

    public boolean isEmpty() {
        return x1 <= x0 || y1 <= y0;
    }

    public boolean contains(int x, int y) {
        return x >= x0 && x < x1 && y >= y0 && y < y1;
    }

    /** Returns the index of a sample in an array that holds this region row by row. */
    public int offset(int x, int y) {
        return (y - y0) * width() + x - x0;
    }

    public Region grown(int margin) {
        return new Region(x0 - margin, y0 - margin, x1 + margin, y1 + margin);
    }

    public Region intersection(Region other) {
        Region shared = new Region(
                Math.max(x0, other.x0), Math.max(y0, other.y0), Math.min(x1, other.x1), Math.min(y1, other.y1));
        return shared.isEmpty() ? EMPTY : shared;
    }

    /** Returns the smallest region that holds both. */
    public Region union(Region other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return new Region(
                Math.min(x0, other.x0), Math.min(y0, other.y0), Math.max(x1, other.x1), Math.max(y1, other.y1));
    }
}
