package org.diorama.animation.encoding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Recording;
import org.diorama.runtime.motion.TrackKind;
import org.diorama.runtime.motion.Transforms;

/**
 * Compresses poses into the bytes of a {@link Recording}. It holds the poses of one segment at a time. The same poses
 * give the same bytes on every machine. A value that is not finite is stored as 0.
 */
public final class RecordingWriter {
    /** The intervals of a whole segment. Parts that end at multiples of it are the smallest. */
    public static final int SEGMENT = 1 << TrackKind.MOST_LEVELS;

    /** Less than one step of an 8-bit colour, even next to black. */
    private static final double PAINT_TOLERANCE = 2.5e-4;

    /** Rotations seldom use all that they may, and leave positions about as much as they take. */
    private static final double ROTATION_SHARE = 0.65;

    private final double tolerance;
    private final double reach;
    private final Transforms rest;
    private final List<Transforms> poses = new ArrayList<>();
    private final double[] times = new double[SEGMENT + 1];
    private Bits body = new Bits();
    private int samples;
    private int segments;
    private boolean isBlank;

    /**
     * Starts a recording, whose first sample must be at time 0.
     *
     * @param tolerance by which a sample may miss any point of the mesh, in the motion's own space
     * @param reach the distance from the mesh's origin to its furthest point
     */
    public RecordingWriter(int count, boolean painted, double tolerance, double reach) {
        this(painted ? new Transforms(count).withPaint() : new Transforms(count), 0, tolerance, reach);
        isBlank = true;
    }

    /** Goes on with a recording. The first sample must be the one with which that ends. */
    public RecordingWriter(Recording earlier, double tolerance, double reach) {
        this(earlier.lastRest(), earlier.duration(), tolerance, reach);
    }

    private RecordingWriter(Transforms rest, double begin, double tolerance, double reach) {
        this.rest = rest;
        this.tolerance = tolerance;
        this.reach = Math.max(reach, 1e-3);
        times[0] = begin;
    }

    /** Returns the bytes of memory that a writer of so many instances needs for its poses. */
    public static long workingBytes(int count) {
        return (SEGMENT + 2L) * Float.BYTES * (Transforms.PLANES + Paint.PLANES) * count;
    }

    /** Adds a copy of a pose, at a later time than the last. It must have paint if the recording has. */
    public void add(double time, Transforms pose) {
        if (samples == 0 ? time != times[0] : !(time > times[samples - 1] && Double.isFinite(time))) {
            throw new IllegalArgumentException("A sample at " + time + " s is out of order");
        }
        keep(time, pose);
        if (samples > SEGMENT) {
            flush();
        }
    }

    /**
     * Returns all that was added since the last call. The first part is for {@link Recording#read}, and each further
     * one, which must have a new sample, for {@link Recording#followedBy}.
     */
    public byte[] take() {
        if (isBlank && samples == 1) {
            keep(0, poses.get(0));
        }
        flush();
        Bits part = new Bits();
        part.put(rest.count(), Integer.SIZE);
        part.put(rest.paint().length == 0 ? 0 : 1, Byte.SIZE);
        part.put(segments, Integer.SIZE);
        part.put(body);
        body = new Bits();
        segments = 0;
        return part.toArray();
    }

    /** Returns the bytes that are compressed and not yet taken. */
    public int size() {
        return body.length();
    }

    private void keep(double time, Transforms pose) {
        if (poses.size() == samples) {
            Transforms room = new Transforms(rest.count());
            poses.add(rest.paint().length == 0 ? room : room.withPaint());
        }
        Transforms copy = poses.get(samples);
        copy.copyRange(pose, 0, rest.count());
        for (int plane = 0; plane < copy.paint().length; plane++) {
            System.arraycopy(pose.paint()[plane], 0, copy.paint()[plane], 0, rest.count());
        }
        times[samples++] = time;
    }

    /** Writes the waiting samples as segments, and keeps the last to begin the next. */
    private void flush() {
        int first = 0;
        while (first < samples - 1) {
            int intervals = Integer.highestOneBit(samples - 1 - first);
            write(first, intervals);
            first += intervals;
        }
        Collections.swap(poses, 0, first);
        times[0] = times[first];
        samples = 1;
    }

    private void write(int first, int intervals) {
        List<Transforms> span = List.copyOf(poses.subList(first, first + intervals + 1));
        TrackWriter[] writers = TrackKind.of(rest.paint().length > 0).stream()
                .map(kind -> new TrackWriter(kind, span, rest))
                .toArray(TrackWriter[]::new);
        TrackWriter scales = writers[TrackKind.SCALE.ordinal()];
        for (int i = 0; i < rest.count(); i++) {
            // Each kind may use what the kinds before it have left of the tolerance.
            double left = tolerance - reach * scales.add(i, tolerance / 4 / reach);
            double radius = Math.max(1e-3, reach * scales.largest() + tolerance);
            left -= radius * writers[TrackKind.ROTATION.ordinal()].add(i, ROTATION_SHARE * left / radius);
            writers[TrackKind.POSITION.ordinal()].add(i, left);
            for (int kind = TrackKind.COLOUR.ordinal(); kind < writers.length; kind++) {
                writers[kind].add(i, PAINT_TOLERANCE);
            }
        }
        body.put(Integer.numberOfTrailingZeros(intervals), Byte.SIZE);
        for (int i = 1; i <= intervals; i++) {
            long time = Double.doubleToLongBits(times[first + i]);
            body.put(time, Integer.SIZE);
            body.put(time >>> Integer.SIZE, Integer.SIZE);
        }
        // The first segment always has positions, so that a reader can check the count against the length.
        int changes = isBlank ? 1 : 0;
        for (int kind = 0; kind < writers.length; kind++) {
            changes |= writers[kind].changes() ? 1 << kind : 0;
        }
        body.put(changes, Byte.SIZE);
        for (int kind = 0; kind < writers.length; kind++) {
            if ((changes >> kind & 1) == 1) {
                writers[kind].writeTo(body);
            }
        }
        segments++;
        isBlank = false;
    }
}
