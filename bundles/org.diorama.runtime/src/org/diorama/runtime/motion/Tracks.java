package org.diorama.runtime.motion;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.diorama.base.NumberReader;

/** What all instances do in one segment of a {@link Recording}, in the planes of one {@link TrackKind}. */
final class Tracks {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int CUTS = TrackKind.POLE_BITS + TrackKind.STEP_BITS;
    private static final int WIDTHS = CUTS + 3 * TrackKind.CUT_BITS;
    /** One read gives at least so many bits. */
    private static final int READ = 57;

    /**
     * How to take a sample's three numbers out of one read, by a track's cuts and a level's width. The lowest byte is
     * their bits together. Each further pair of bytes shifts one number up to the top, and then down with its sign.
     */
    private static final long[] SHIFTS = LongStream.range(0, 1 << 3 * TrackKind.CUT_BITS + TrackKind.WIDTH_BITS)
            .map(Tracks::shifts)
            .toArray();

    /** For each of the 33 samples of a whole segment, the weight that it gives the number of each level. */
    private static final double[] WEIGHTS = IntStream.range(0, (1 << TrackKind.MOST_LEVELS) + 1 << 3)
            .mapToDouble(i -> 1 - Math.abs((i >> 3 << (i & 7)) % 32 / 16.0 - 1))
            .toArray();

    private static final int[] NONE = {};

    private final TrackKind kind;
    private final int levels;

    /** The planes with which each instance last rested. Segments share them until one more comes to rest. */
    private final float[][] rest;

    private final int[] movers;

    /** The byte at which each mover's track starts. */
    private final int[] starts;

    private final byte[] data;

    private Tracks(TrackKind kind, int levels, float[][] rest, int[] movers, int[] starts, byte[] data) {
        this.kind = kind;
        this.levels = levels;
        this.rest = rest;
        this.movers = movers;
        this.starts = starts;
        this.data = data;
    }

    /** Returns the tracks of instances that rest in a pose. */
    static Tracks resting(TrackKind kind, Transforms pose) {
        float[][] rest = new float[kind.planes()][];
        Arrays.setAll(rest, plane -> kind.plane(pose, plane));
        return new Tracks(kind, 0, rest, NONE, NONE, new byte[0]);
    }

    /** Returns the next segment's tracks if no instance moves or changes in it. */
    Tracks kept() {
        return movers.length == 0 ? this : new Tracks(kind, 0, rest, NONE, NONE, new byte[0]);
    }

    /**
     * Reads the next segment's tracks: the state of each instance, the values of those at rest, and the movers' bytes.
     */
    Tracks next(ByteBuffer in, int nextLevels) {
        int count = rest[0].length;
        byte[] states = new byte[(count + 3) / 4];
        in.get(states);
        float[][] values = rest;
        IntStream.Builder moving = IntStream.builder();
        for (int i = 0; i < count; i++) {
            int state = states[i / 4] >> 2 * (i % 4) & 3;
            if (state == TrackKind.MOVING) {
                moving.add(i);
            } else if (state != TrackKind.KEPT) {
                values =
                        values == rest ? Arrays.stream(rest).map(float[]::clone).toArray(float[][]::new) : values;
                NumberReader.require(state == TrackKind.RESTING || i > 0);
                for (float[] plane : values) {
                    plane[i] = state == TrackKind.RESTING ? in.getFloat() : plane[i - 1];
                    NumberReader.require(Float.isFinite(plane[i]));
                }
            }
        }
        int length = in.getInt();
        NumberReader.require(length >= 0 && length <= in.remaining() && length < Integer.MAX_VALUE / 2);
        byte[] bytes = new byte[length + Long.BYTES];
        in.get(bytes, 0, length);
        int[] indices = moving.build().toArray();
        Tracks next = new Tracks(kind, nextLevels, values, indices, new int[indices.length], bytes);
        int start = 0;
        for (int mover = 0; mover < indices.length; mover++) {
            next.starts[mover] = start;
            start += next.length(start);
            NumberReader.require(start <= length);
        }
        NumberReader.require(start == length);
        return next;
    }

    /** Returns the bytes that these tracks take in memory beyond what they share with those before them. */
    long bytesAfter(Tracks before) {
        return 100L + data.length + 8L * movers.length + (rest == before.rest ? 0 : 4L * rest.length * rest[0].length);
    }

    void copyRest(Transforms result, int first, int end) {
        for (int plane = 0; plane < rest.length; plane++) {
            System.arraycopy(rest[plane], first, kind.plane(result, plane), first, end - first);
        }
    }

    /** Writes this kind's planes for a share of the way through one of the segment's intervals. */
    void pose(int interval, double share, Transforms result, int first, int end) {
        copyRest(result, first, end);
        float[][] planes = kind.planesIn(result);
        int found = Arrays.binarySearch(movers, first);
        for (int mover = found < 0 ? -found - 1 : found; mover < movers.length && movers[mover] < end; mover++) {
            pose(starts[mover], interval, share, planes, movers[mover]);
        }
    }

    private int length(int start) {
        long header = bits(8L * start);
        long length = WIDTHS + TrackKind.WIDTH_BITS * (levels + 2) + 3 * (width(header, 0) + width(header, 1));
        for (int level = 0; level < levels; level++) {
            for (int axis = 0; axis < 3; axis++) {
                length += TrackKind.width(width(header, level + 2), cut(header, axis)) << level;
            }
        }
        return (int) (length + 7 >> 3);
    }

    /** Sums up the levels for the samples on either side of the interval, and interpolates those. */
    private void pose(int start, int interval, double share, float[][] planes, int instance) {
        long header = (long) LONGS.get(data, start);
        long at = 8L * start + WIDTHS + TrackKind.WIDTH_BITS * (levels + 2);
        int first = interval << TrackKind.MOST_LEVELS - levels;
        int second = interval + 1 << TrackKind.MOST_LEVELS - levels;
        int width = width(header, 0);
        double ax = number(at, width);
        double ay = number(at + width, width);
        double az = number(at + 2 * width, width);
        at += 3 * width;
        width = width(header, 1);
        double x = number(at, width);
        double y = number(at + width, width);
        double z = number(at + 2 * width, width);
        at += 3 * width;
        double bx = ax + x * (second / 32.0);
        double by = ay + y * (second / 32.0);
        double bz = az + z * (second / 32.0);
        ax += x * (first / 32.0);
        ay += y * (first / 32.0);
        az += z * (first / 32.0);
        int cuts = (int) (header >> CUTS & (1 << 3 * TrackKind.CUT_BITS) - 1) << TrackKind.WIDTH_BITS;
        for (int level = 0; level < levels; level++) {
            long shifts = SHIFTS[cuts | width(header, level + 2)];
            int sum = (int) shifts & 255;
            long sample = at + sum * (first >> TrackKind.MOST_LEVELS - level);
            at += sum << level;
            if (sum <= READ) {
                long word = bits(sample) << 1;
                x = word << (shifts >> 8) >> (shifts >> 16);
                y = word << (shifts >> 24) >> (shifts >> 32);
                z = word << (shifts >> 40) >> (shifts >> 48);
            } else {
                x = wideNumber(sample, header, level, 0);
                y = wideNumber(sample, header, level, 1);
                z = wideNumber(sample, header, level, 2);
            }
            double from = WEIGHTS[first << 3 | level];
            double to = WEIGHTS[second << 3 | level];
            ax += from * x;
            ay += from * y;
            az += from * z;
            bx += to * x;
            by += to * y;
            bz += to * z;
        }
        int plane = kind.firstPlane();
        double unit = TrackKind.step((int) (header >> TrackKind.POLE_BITS) & 255);
        if (kind == TrackKind.ROTATION) {
            ax *= unit;
            ay *= unit;
            az *= unit;
            bx *= unit;
            by *= unit;
            bz *= unit;
            double a = 2 / (1 + ax * ax + ay * ay + az * az);
            double b = 2 / (1 + bx * bx + by * by + bz * bz);
            double cosine = a * b * (ax * bx + ay * by + az * bz) + (a - 1) * (b - 1);
            double from = weight(1 - share, Math.abs(cosine));
            double to = Math.copySign(weight(share, Math.abs(cosine)), cosine);
            int pole = (int) header & 3;
            planes[plane + pole][instance] = (float) (from * (a - 1) + to * (b - 1));
            planes[plane + (pole + 1 & 3)][instance] = (float) (from * a * ax + to * b * bx);
            planes[plane + (pole + 2 & 3)][instance] = (float) (from * a * ay + to * b * by);
            planes[plane + (pole + 3 & 3)][instance] = (float) (from * a * az + to * b * bz);
        } else {
            planes[plane][instance] = (float) (unit * mix(ax, bx, share));
            planes[plane + 1][instance] = (float) (unit * mix(ay, by, share));
            if (rest.length > 2) {
                planes[plane + 2][instance] = (float) (unit * mix(az, bz, share));
            }
        }
    }

    private double mix(double from, double to, double share) {
        return kind.keepsZero()
                ? (Math.abs(from) <= 0.5 ? 0 : from) * (1 - share) + (Math.abs(to) <= 0.5 ? 0 : to) * share
                : from * (1 - share) + to * share;
    }

    /**
     * Returns the weight of a quaternion in a spherical interpolation. Small angles take the series of Eberly's "A Fast
     * and Accurate Algorithm for Computing SLERP".
     */
    private static double weight(double share, double cosine) {
        if (cosine < 0.95) {
            double angle = StrictMath.acos(cosine);
            return StrictMath.sin(share * angle) / StrictMath.sin(angle);
        }
        double square = share * share;
        double series = 1 + (square - 9) * (1.0 / 21) * (cosine - 1);
        series = 1 + (square - 4) * (1.0 / 10) * (cosine - 1) * series;
        return share * (1 + (square - 1) * (1.0 / 3) * (cosine - 1) * series);
    }

    private static int width(long header, int index) {
        return (int) (header >> WIDTHS + TrackKind.WIDTH_BITS * index) & 31;
    }

    private static int cut(long header, int axis) {
        return (int) (header >> CUTS + TrackKind.CUT_BITS * axis) & 7;
    }

    private long number(long at, int width) {
        return bits(at) << 1 << 63 - width >> Math.min(63, 64 - width);
    }

    private long wideNumber(long sample, long header, int level, int axis) {
        long at = sample;
        for (int before = 0; before < axis; before++) {
            at += TrackKind.width(width(header, level + 2), cut(header, before));
        }
        return number(at, TrackKind.width(width(header, level + 2), cut(header, axis)));
    }

    /**
     * Returns an entry of {@link #SHIFTS}. A read is shifted up by one, so that a number of no bits can take that 0.
     */
    private static long shifts(long index) {
        long shifts = 0;
        int sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            int width = TrackKind.width((int) index & 31, cut(index >> TrackKind.WIDTH_BITS << CUTS, axis));
            sum += width;
            shifts |= (width == 0 ? 63 | 63L << 8 : 63 - sum & 63 | 64L - width << 8) << 8 + 16 * axis;
        }
        return shifts | sum;
    }

    private long bits(long at) {
        return (long) LONGS.get(data, (int) (at >> 3)) >>> (at & 7);
    }
}
