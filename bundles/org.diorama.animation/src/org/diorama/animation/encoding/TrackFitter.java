package org.diorama.animation.encoding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.TrackKind;
import org.diorama.runtime.motion.Transforms;

/**
 * Takes close samples of one instance's transform or paint, and keeps for each kind of track the few that it needs as
 * keys.
 */
final class TrackFitter {
    /** The share of the accuracy by which keys may miss the samples. */
    private static final double FITTING = 0.68;

    /** A track that stays within this share of the accuracy holds still. */
    private static final double NOISE = 0.02;

    /** Rounding to the grain moves a point by less than this share of the accuracy. */
    private static final double GRAIN = 0.05;

    /** What the scale, and then the rotation, may take of the error that is left. The position gets the rest. */
    private static final double SCALE_SHARE = 0.25;

    private static final double ROTATION_SHARE = 0.4;

    /** A glow may be off by so many times as much as a colour. */
    private static final double GLOW_LEEWAY = 10;

    /** A track rests where it holds for so many seconds. */
    private static final double REST = 0.05;

    private static final int TURN = Transforms.ROTATION;

    private final List<TrackKind> kinds;
    private final boolean isPaint;
    private final int width;
    private final double accuracy;
    private final double reach;
    private final Map<TrackKind, TrackBuilder> tracks = new EnumMap<>(TrackKind.class);
    private double[] times = new double[16];
    private float[] samples;
    private int count;

    /** How far from the instance's origin its points get in the samples at hand, and in all so far. */
    private double arm;

    private double longestArm;

    /** The parameters are those of the {@link MotionSampler}. */
    TrackFitter(List<TrackKind> kinds, double accuracy, double reach) {
        this.kinds = kinds;
        this.accuracy = accuracy;
        this.reach = reach;
        isPaint = kinds.equals(TrackKind.PAINT);
        width = isPaint ? Paint.PLANES : Transforms.PLANES;
        samples = new float[width * times.length];
        kinds.forEach(kind -> tracks.put(kind, new TrackBuilder(kind)));
    }

    /** Adds a sample whose numbers start at an index. */
    void add(double time, float[] source, int at) {
        if (count > 1 && isSample(count - 1, source, at) && isSample(count - 2, source, at)) {
            times[count - 1] = time;
            return;
        } else if (count == times.length) {
            times = Arrays.copyOf(times, 2 * count);
            samples = Arrays.copyOf(samples, width * times.length);
        }
        int own = width * count;
        System.arraycopy(source, at, samples, own, width);
        if (!isPaint && count > 0 && dot(samples, own - width, samples, own) < 0) {
            for (int i = own + TURN; i < own + Transforms.SCALE; i++) {
                samples[i] = -samples[i];
            }
        }
        times[count++] = time;
        if (count == 1) {
            kinds.forEach(kind -> tracks.get(kind).add(time, samples, kind.first()));
        }
    }

    /** Adds the last sample again, at a later time. */
    void hold(double time) {
        add(time, samples, width * (count - 1));
    }

    /**
     * Returns how far a pose lies from half way between the last sample and a later pose, as a share of the accuracy.
     * The numbers of both start at the same index.
     */
    double bend(float[] middle, float[] end, int at) {
        int last = width * (count - 1);
        double span = isPaint
                ? 0
                : reach * Math.max(largest(samples, last + Transforms.SCALE), largest(end, at + Transforms.SCALE));
        double sum = 0;
        for (int i = 0; i < kinds.size(); i++) {
            TrackKind kind = kinds.get(i);
            double error = weight(kind, span) * distance(kind, last, end, at, 0.5, middle, at);
            sum = isPaint ? Math.max(sum, error) : sum + error;
        }
        return Math.max(0, sum - rounding(last, span)) / accuracy;
    }

    /** Turns the samples into keys, and keeps only the last. */
    void fit() {
        if (isPaint) {
            kinds.forEach(kind -> fit(kind, FITTING * accuracy));
        } else {
            arm = 0;
            for (int at = Transforms.SCALE; at < width * count; at += width) {
                arm = Math.max(arm, reach * largest(samples, at));
            }
            longestArm = Math.max(longestArm, arm);
            double left = FITTING * accuracy + rounding(0, arm);
            left -= fit(TrackKind.SCALE, SCALE_SHARE * left);
            left -= fit(TrackKind.ROTATION, ROTATION_SHARE * left);
            fit(TrackKind.POSITION, left);
        }
        System.arraycopy(samples, width * (count - 1), samples, 0, width);
        times[0] = times[count - 1];
        count = 1;
    }

    /** Returns a track for each kind, of the samples that have been fitted. */
    List<KeyTrack> tracks() {
        List<KeyTrack> built = new ArrayList<>();
        for (TrackKind kind : kinds) {
            // A rotation may be stored in three numbers, whose error counts twice as much as a quaternion's.
            double weight =
                    weight(kind, longestArm) * (kind == TrackKind.POSITION ? 1 : kind == TrackKind.ROTATION ? 4 : 2);
            double grain = Math.min(0x1p-10, GRAIN * accuracy / weight);
            built.add(tracks.get(kind).build(Math.scalb(1.0, Math.getExponent(grain))));
        }
        return built;
    }

    /** Adds a track's keys, and returns their largest error. */
    private double fit(TrackKind kind, double tolerance) {
        TrackBuilder track = tracks.get(kind);
        if (holdsStill(kind)) {
            track.hold(times[count - 1]);
            return 0;
        }
        // A rest gets keys at both its ends, so that shards that lie together show no cracks.
        double worst = 0;
        int fitted = 0;
        for (int first = 0, last = 0; first < count; first = ++last) {
            while (last + 1 < count && isStill(kind, last)) {
                last++;
            }
            if (times[last] - times[first] >= REST) {
                worst = Math.max(worst, fit(kind, fitted, first, tolerance));
                track.hold(times[last]);
                fitted = last;
            }
        }
        return Math.max(worst, fit(kind, fitted, count - 1, tolerance));
    }

    /** Adds keys after one sample and up to another, each as far from the last as it can be. */
    private double fit(TrackKind kind, int first, int last, double tolerance) {
        double worst = 0;
        int length = count;
        for (int from = first; from < last; from += length) {
            int good = from + 1;
            int bad = last + 1;
            double error = 0;
            // The search starts at the last key's distance, and widens its steps until it has passed the limit.
            int stride = 1;
            for (int to = Math.min(last, from + Math.max(2, length)); bad - good > 1; stride *= 2) {
                double found = error(kind, from, to, tolerance);
                if (found > tolerance) {
                    bad = to;
                    to = Math.max(bad - stride, (good + bad) / 2);
                } else {
                    good = to;
                    error = found;
                    to = Math.min(good + stride, (good + bad) / 2);
                }
            }
            tracks.get(kind).add(times[good], samples, width * good + kind.first());
            worst = Math.max(worst, error);
            length = good - from;
        }
        return worst;
    }

    /** Returns whether a track has the same values in a sample and in the next. */
    private boolean isStill(TrackKind kind, int sample) {
        int at = width * sample + kind.first();
        return Arrays.equals(samples, at, at + kind.planes(), samples, at + width, at + width + kind.planes());
    }

    private boolean holdsStill(TrackKind kind) {
        double limit = NOISE * accuracy / (kind.planes() * weight(kind, arm));
        TrackBuilder track = tracks.get(kind);
        for (int i = 0; i < kind.planes(); i++) {
            float held = track.last(i);
            for (int at = kind.first() + i; at < width * count; at += width) {
                if (Math.abs(samples[at] - held) > limit) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns the furthest that a line between two samples misses one between them, or any miss above the limit. */
    private double error(TrackKind kind, int from, int to, double limit) {
        double weight = weight(kind, arm);
        double betweenPlayers = 0;
        if (kind == TrackKind.ROTATION) {
            // Blender interpolates quaternions along a line and three.js along an arc, which differ by at most this.
            double chord = Math.sqrt(Math.max(0, 2 - 2 * dot(samples, width * from, samples, width * to)));
            betweenPlayers = chord > 1 ? Double.POSITIVE_INFINITY : arm * 0.05 * chord * chord * chord;
        }
        double worst = betweenPlayers;
        double pace = 1 / (times[to] - times[from]);
        for (int i = from + 1; i < to && worst <= limit; i++) {
            double share = (times[i] - times[from]) * pace;
            double error = weight * distance(kind, width * from, samples, width * to, share, samples, width * i);
            worst = error + betweenPlayers > worst ? error + betweenPlayers : worst;
        }
        return worst;
    }

    /** Returns how far a part of a pose lies from a share of the way between one of the samples and another pose. */
    private double distance(TrackKind kind, int from, float[] ends, int to, double share, float[] poses, int at) {
        double toWeight = share;
        double fromWeight = 1 - share;
        if (kind == TrackKind.ROTATION) {
            double cosine = dot(samples, from, ends, to);
            double length = Math.sqrt(1 - 2 * share * fromWeight * (1 - Math.abs(cosine)));
            double side = dot(samples, from, poses, at) < 0 ? -1 : 1;
            fromWeight *= side / length;
            toWeight *= (cosine < 0 ? -side : side) / length;
        }
        double sum = 0;
        for (int i = kind.first(); i < kind.first() + kind.planes(); i++) {
            double off = fromWeight * samples[from + i] + toWeight * ends[to + i] - poses[at + i];
            sum += isPaint && i == Paint.GLOW ? off * off / (GLOW_LEEWAY * GLOW_LEEWAY) : off * off;
        }
        return Math.sqrt(sum);
    }

    /** Returns the error that a unit of distance in a track causes, where points lie so far from the origin. */
    private double weight(TrackKind kind, double span) {
        return switch (kind) {
            case ROTATION -> 2 * span;
            case SCALE -> reach;
            case POSITION, COLOUR, COVER_AND_GLOW -> 1;
        };
    }

    /** Returns the error that floats have anyway, at the sample whose numbers start at an index. */
    private double rounding(int at, double span) {
        return isPaint ? 0 : 5e-7 * (largest(samples, at) + 4 * span);
    }

    private boolean isSample(int sample, float[] source, int at) {
        return Arrays.equals(samples, width * sample, width * (sample + 1), source, at, at + width);
    }

    /** Returns the dot product of the quaternions of two poses. */
    private static double dot(float[] one, int at, float[] other, int otherAt) {
        double sum = 0;
        for (int i = TURN; i < Transforms.SCALE; i++) {
            sum += (double) one[at + i] * other[otherAt + i];
        }
        return sum;
    }

    private static double largest(float[] numbers, int first) {
        return Math.max(Math.abs(numbers[first]), Math.max(Math.abs(numbers[first + 1]), Math.abs(numbers[first + 2])));
    }
}
