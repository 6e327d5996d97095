package org.diorama.runtime.motion;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.diorama.base.Limits;
import org.diorama.base.NumberReader;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Any motion as compressed samples, which are played without unpacking them. Between two samples, instances go in
 * straight lines and turn the short way at an even speed. As in Frechette's Animation Compression Library, time is cut
 * into segments, and each {@link TrackKind track} has the bits that its range there needs. What rests costs nothing.
 *
 * <p>The bytes are little-endian: the count of instances, a byte that is 1 with paint, the count of segments, and the
 * segments. Each has a byte with its levels, its times after the first as doubles, a byte with a bit for each kind of
 * track in which anything changes, and the tracks of those kinds.
 */
public final class Recording implements Motion {
    public static final int MOST_INSTANCES = 1 << 24;

    /** @param times the first is the last of the segment before. The only sample of a recording is there twice. */
    private record Segment(double[] times, Tracks[] tracks) {}

    private final int count;
    private final boolean painted;
    private final Segment[] segments;
    private final double[] begins;
    private final long memory;
    private @Nullable Anchors anchors;

    private Recording(int count, boolean painted, List<Segment> segments, long memory) {
        this.count = count;
        this.painted = painted;
        this.segments = segments.toArray(Segment[]::new);
        this.memory = memory;
        begins = segments.stream().mapToDouble(segment -> segment.times[0]).toArray();
    }

    /** Reads a recording, and leaves the buffer after it. It refuses one that is damaged or too large for the heap. */
    public static Recording read(ByteBuffer bytes) throws IOException {
        return read(bytes, null);
    }

    /** Reads the next part that this recording's writer gave, and returns both as one. They share their memory. */
    public Recording followedBy(ByteBuffer bytes) throws IOException {
        return read(bytes, this);
    }

    private static Recording read(ByteBuffer bytes, @Nullable Recording earlier) throws IOException {
        ByteBuffer in = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
        try {
            int count = in.getInt();
            boolean painted = in.get() == 1;
            int added = in.getInt();
            NumberReader.require(count >= 0 && count <= MOST_INSTANCES && added > 0);
            NumberReader.require(
                    earlier == null
                            ? count / 4 <= in.remaining()
                            : count == earlier.count && painted == earlier.painted);
            long memory = earlier == null ? 120L * count : earlier.memory;
            requireMemory(memory);
            List<Segment> segments = new ArrayList<>(earlier == null ? List.of() : List.of(earlier.segments));
            Segment last = earlier == null ? blank(count, painted) : segments.get(segments.size() - 1);
            for (int i = 0; i < added; i++) {
                Segment next = segment(in, last, segments.isEmpty());
                for (int kind = 0; kind < next.tracks.length; kind++) {
                    memory += next.tracks[kind].bytesAfter(last.tracks[kind]);
                }
                requireMemory(memory);
                segments.add(next);
                last = next;
            }
            bytes.position(bytes.position() + in.position());
            return new Recording(count, painted, segments, memory);
        } catch (BufferUnderflowException e) {
            throw new IOException("its recorded motion is damaged or cut short", e);
        }
    }

    private static Segment blank(int count, boolean painted) {
        Transforms pose = painted ? new Transforms(count).withPaint() : new Transforms(count);
        return new Segment(
                new double[1],
                TrackKind.of(painted).stream()
                        .map(kind -> Tracks.resting(kind, pose))
                        .toArray(Tracks[]::new));
    }

    private static Segment segment(ByteBuffer in, Segment before, boolean isFirst) {
        int levels = in.get();
        NumberReader.require(levels >= 0 && levels <= TrackKind.MOST_LEVELS);
        double[] times = new double[(1 << levels) + 1];
        times[0] = before.times[before.times.length - 1];
        for (int i = 1; i < times.length; i++) {
            times[i] = in.getDouble();
            NumberReader.require(
                    Double.isFinite(times[i]) && times[i] > times[i - 1] || isFirst && levels == 0 && times[i] == 0);
        }
        int changes = in.get();
        Tracks[] tracks = new Tracks[before.tracks.length];
        for (int kind = 0; kind < tracks.length; kind++) {
            tracks[kind] =
                    (changes >> kind & 1) == 0 ? before.tracks[kind].kept() : before.tracks[kind].next(in, levels);
        }
        return new Segment(times, tracks);
    }

    private static void requireMemory(long bytes) throws IOException {
        if (!Limits.fitsInMemory(bytes)) {
            throw new IOException("its recorded motion " + Limits.memoryAdvice(bytes));
        }
    }

    /** Returns the times of the samples, in seconds, rising from 0. */
    public double[] times() {
        return Arrays.stream(segments)
                .flatMapToDouble(segment -> Arrays.stream(segment.times))
                .distinct()
                .toArray();
    }

    /** Returns the values with which each instance last rested, which a writer needs to go on from here. */
    public Transforms lastRest() {
        Transforms rest = blankPose();
        for (Tracks tracks : segments[segments.length - 1].tracks) {
            tracks.copyRest(rest, 0, count);
        }
        return rest;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public double duration() {
        double[] times = segments[segments.length - 1].times;
        return times[times.length - 1];
    }

    @Override
    public boolean isPainted() {
        return painted;
    }

    /** Returns the last pose as the anchors. */
    @Override
    public synchronized Anchors anchors() {
        Anchors known = anchors;
        if (known == null) {
            Transforms last = new Transforms(count);
            pose(duration(), last);
            known = new Anchors(last, last.cells());
            anchors = known;
        }
        return known;
    }

    @Override
    public void pose(double time, Transforms result) {
        pose(time, result, 0, count);
    }

    @Override
    public void poseInParallel(double time, Transforms result) {
        InstanceRange.inParallel(count).forEach(range -> pose(time, result, range.first(), range.end()));
    }

    @Override
    public void pose(double time, Transforms result, int first, int end) {
        Segment segment = segments[lastUpTo(begins, begins.length, time)];
        double[] times = segment.times;
        int interval = lastUpTo(times, times.length - 1, time);
        double passed = time - times[interval];
        double share = passed > 0 ? Math.min(1, passed / (times[interval + 1] - times[interval])) : 0;
        int kinds = result.paint().length == 0 ? TrackKind.COLOUR.ordinal() : segment.tracks.length;
        for (int kind = 0; kind < kinds; kind++) {
            segment.tracks[kind].pose(interval, share, result, first, end);
        }
    }

    /** Returns the index of the last of so many rising times that is not after the given one, or 0. */
    private static int lastUpTo(double[] times, int length, double time) {
        int found = Arrays.binarySearch(times, 0, length, time);
        return found < 0 ? Math.max(0, -found - 2) : found;
    }
}
