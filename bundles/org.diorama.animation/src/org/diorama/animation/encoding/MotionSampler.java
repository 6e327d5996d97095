package org.diorama.animation.encoding;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.MemoryBudget;
import org.diorama.base.Progress;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.TrackKind;
import org.diorama.runtime.motion.Transforms;

/**
 * Fits keys of its own to each instance of any motion, for its transform or for its paint. It poses a range of
 * instances at an even rate, and again between those times for the ones that bend or jump there. Stacks are not hidden.
 */
public final class MotionSampler {
    /** By how much a colour in linear light, or its cover, may be off. A glow may be off by ten times that. */
    private static final double PAINT_ACCURACY = 0.001;

    /** The spans a second. Each is also probed in its middle, so an event of 5 ms is seen, or in paint one of 17 ms. */
    private static final int TRANSFORM_RATE = 120;

    private static final int PAINT_RATE = 30;

    /** The seconds whose samples are held at a time. */
    private static final int WINDOW = 2;

    /** The share of the accuracy by which a span's middle may bend. A corner beside it can be off by twice as much. */
    private static final double BEND = 0.1;

    /** What still bends by this share of the accuracy in the shortest span is a jump. */
    private static final double JUMP = 0.5;

    private static final int DEEPEST = 12;
    private static final int RANGE = 256;
    private static final int PROBES = 24;

    /** About what a track takes in memory beside its numbers. */
    private static final int BYTES_PER_TRACK = 100;

    private final Motion motion;
    private final List<TrackKind> kinds;
    private final double start;
    private final double duration;
    private final double accuracy;
    private final double reach;

    private MotionSampler(
            Motion motion, List<TrackKind> kinds, double start, double duration, double accuracy, double reach) {
        this.motion = motion;
        this.kinds = kinds;
        this.start = start;
        this.duration = duration;
        this.accuracy = accuracy;
        this.reach = reach;
    }

    /** The parameters are those of {@link MotionEncoding#of}. */
    static MotionSampler ofTransforms(Motion motion, double start, double accuracy, double reach) {
        return new MotionSampler(motion, TrackKind.TRANSFORM, start, motion.duration(), accuracy, reach);
    }

    /** Prepares to sample the first seconds of a painted motion that begins at a time of the scene. */
    public static MotionSampler ofPaint(Motion motion, double start, double duration) {
        return new MotionSampler(motion, TrackKind.PAINT, start, duration, PAINT_ACCURACY, 0);
    }

    /** Returns a few instances from which to judge all of so many. */
    public static IntStream probesOf(int count, int most) {
        // Steps of the golden ratio do not fall in with a grid's rows.
        return count <= most
                ? IntStream.range(0, count)
                : IntStream.range(0, most).map(probe -> (int) (count * ((probe + 0.5) * 0.618034 % 1)));
    }

    public Motion motion() {
        return motion;
    }

    /** Returns the tracks of the instances that {@link #probesOf} names, which takes a moment. */
    public List<List<KeyTrack>> probes(Progress progress) {
        Transforms pose = blankPose();
        return probesOf(motion.count(), PROBES)
                .mapToObj(
                        i -> new Run(pose, i, i + 1).tracks(progress.part(0, 0)).get(0))
                .toList();
    }

    /**
     * Returns the tracks of every instance, in the order of {@link TrackKind}.
     *
     * @param file is named if they do not fit into the memory, which is known early
     */
    public List<List<KeyTrack>> tracks(Path file, Progress progress) throws InputException {
        int count = motion.count();
        if (count > RANGE * PROBES) {
            Limits.requireMemory(file, bytes(probes(progress)) * count / PROBES);
        }
        int workers = Runtime.getRuntime().availableProcessors();
        List<Transforms> poses = Stream.generate(this::blankPose)
                .limit(Math.min(workers, 1 + count / RANGE))
                .toList();
        MemoryBudget budget = new MemoryBudget(file);
        List<List<KeyTrack>> tracks = new ArrayList<>();
        while (tracks.size() < count) {
            int done = tracks.size();
            int end = Math.min(count, done + RANGE * poses.size());
            Progress part = progress.part((double) done / count, (double) end / count);
            List<List<KeyTrack>> more = IntStream.range(0, poses.size())
                    .parallel()
                    .mapToObj(i -> new Run(
                                    poses.get(i),
                                    done + (end - done) * i / poses.size(),
                                    done + (end - done) * (i + 1) / poses.size())
                            .tracks(i == 0 ? part : Progress.of(unheard -> {}, part::isCancelled)))
                    .flatMap(List::stream)
                    .toList();
            budget.spend(bytes(more));
            tracks.addAll(more);
        }
        return tracks;
    }

    private static long bytes(List<List<KeyTrack>> instances) {
        return instances.stream()
                .flatMap(List::stream)
                .mapToLong(
                        track -> BYTES_PER_TRACK + (long) Float.BYTES * (track.times().length + track.values().length))
                .sum();
    }

    private boolean isPaint() {
        return kinds.equals(TrackKind.PAINT);
    }

    private Transforms blankPose() {
        return isPaint() ? motion.blankPose() : new Transforms(motion.count());
    }

    /** Samples one range of instances from start to end. It counts them from its own first. */
    private final class Run {
        private final Transforms pose;
        private final float[][] planes;
        private final int first;
        private final TrackFitter[] fitters;

        /** For each depth of halving, the instances that need it, and the poses in the middle of their span. */
        private final int[][] bending;

        private final float[][] middles;

        Run(Transforms pose, int first, int end) {
            this.pose = pose;
            this.first = first;
            planes = isPaint() ? pose.paint() : pose.planes();
            fitters = new TrackFitter[end - first];
            Arrays.setAll(fitters, i -> new TrackFitter(kinds, accuracy, reach));
            bending = new int[DEEPEST + 2][fitters.length];
            middles = new float[DEEPEST + 1][planes.length * fitters.length];
            Arrays.setAll(bending[0], i -> i);
        }

        List<List<KeyTrack>> tracks(Progress progress) {
            float[] ends = new float[planes.length * fitters.length];
            sample(start, 0, fitters.length, ends);
            for (int i = 0; i < fitters.length; i++) {
                fitters[i].add(start, ends, planes.length * i);
            }
            // The spans end on the scene's frames, so that a jump there falls on the same side as in the editor.
            int rate = isPaint() ? PAINT_RATE : TRANSFORM_RATE;
            double end = start + duration;
            double from = start;
            for (long span = (long) (start * rate + 0.01) + 1; from < end; span++) {
                double to = span + 0.01 < end * rate ? (double) span / rate : end;
                sample(to, 0, fitters.length, ends);
                follow(from, to, 0, fitters.length, ends);
                from = to;
                progress.step((to - start) / duration);
                if (span % (WINDOW * rate) == 0 || to == end) {
                    Arrays.stream(fitters).forEach(TrackFitter::fit);
                }
            }
            return Arrays.stream(fitters).map(TrackFitter::tracks).toList();
        }

        /** Samples a span for so many of the instances that are listed at a depth, whose poses at its end are known. */
        private void follow(double from, double to, int depth, int count, float[] ends) {
            double middle = (from + to) / 2;
            boolean isShortest = to - from < 2 * KeyFitter.gap(to) + 2 * Math.ulp((float) to) || depth == DEEPEST;
            sample(middle, depth, count, middles[depth]);
            int bent = 0;
            for (int listed = 0; listed < count; listed++) {
                int i = bending[depth][listed];
                int at = planes.length * i;
                double bend = fitters[i].bend(middles[depth], ends, at);
                if (bend > BEND && !isShortest) {
                    bending[depth + 1][bent++] = i;
                    continue;
                } else if (bend > JUMP) {
                    // The jump keeps clear of both ends, however a player rounds its time.
                    fitters[i].hold(from + (to - from) / 3);
                    fitters[i].add(to - (to - from) / 3, ends, at);
                } else {
                    fitters[i].add(middle, middles[depth], at);
                }
                fitters[i].add(to, ends, at);
            }
            if (bent > 0) {
                follow(from, middle, depth + 1, bent, middles[depth]);
                follow(middle, to, depth + 1, bent, ends);
            }
        }

        private void sample(double time, int depth, int count, float[] result) {
            int[] listed = bending[depth];
            if (count > 0) {
                motion.pose(Math.min(duration, time - start), pose, first + listed[0], first + listed[count - 1] + 1);
            }
            for (int plane = 0; plane < planes.length; plane++) {
                for (int i = 0; i < count; i++) {
                    result[planes.length * listed[i] + plane] = planes[plane][first + listed[i]];
                }
            }
        }
    }
}
