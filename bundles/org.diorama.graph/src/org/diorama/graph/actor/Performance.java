package org.diorama.graph.actor;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.animation.keys.Curve;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Rig;
import org.diorama.assets.skeleton.BonePose;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;

/**
 * What one rig does over time. The clip that began last decides the pose, once it has faded in.
 *
 * @param morphs what is added to the weights of morph targets, by their names
 */
public record Performance(Rig rig, List<Clip> clips, Map<String, Curve> morphs) {
    /**
     * Times are in seconds: the offset in the animation's own, and the others in the scene's.
     *
     * @param keepsPace whether a path may set its clock
     * @param clock what the speed multiplies, if that is not the scene's time
     */
    public record Clip(
            SkeletalAnimation animation,
            double start,
            double length,
            double offset,
            double speed,
            boolean loop,
            double fade,
            boolean keepsPace,
            Optional<Curve> clock) {
        /**
         * Returns the clip with its animation advancing by so many seconds for each unit by which a curve rises.
         *
         * @param until the time up to which it is lengthened
         */
        public Clip playedBy(Curve curve, double secondsPerUnit, double until) {
            return new Clip(
                    animation,
                    start,
                    Math.max(length, until - start),
                    offset,
                    secondsPerUnit,
                    loop,
                    fade,
                    true,
                    Optional.of(curve));
        }

        public double end() {
            return start + length;
        }

        private double animationTime(double played) {
            double time = offset
                    + clock.map(curve -> curve.at(start + played) - curve.at(start))
                                    .orElse(played)
                            * speed;
            return loop && animation.duration() > 0
                    ? time - Math.floor(time / animation.duration()) * animation.duration()
                    : time;
        }
    }

    /** Clips that are this near count as touching. */
    private static final double TOUCH = 1e-3;

    /** The most times that {@link #corners} lists for one clip. Denser keys are as good as a smooth curve. */
    private static final int MOST_CORNERS = 100_000;

    /** The corners a second of a clip with a clock, whose keys have no fixed times. */
    private static final double PACED_RATE = 10;

    public Performance {
        clips = clips.stream().sorted(Comparator.comparingDouble(Clip::start)).toList();
    }

    public Performance withClips(UnaryOperator<Clip> change) {
        return new Performance(rig, clips.stream().map(change).toList(), morphs);
    }

    public double end() {
        return IntStream.range(0, clips.size()).mapToDouble(this::endOf).max().orElse(0);
    }

    /** Returns whether the pose ever changes. */
    public boolean moves() {
        return !clips.isEmpty() || morphs.values().stream().anyMatch(Curve::varies);
    }

    public boolean isSameAt(double time, double otherTime) {
        return (clips.isEmpty() || activeTime(time) == activeTime(otherTime))
                && Curve.areSameAt(List.copyOf(morphs.values()), time, otherTime);
    }

    /** Returns the time itself while a clip moves anything, and otherwise when that stopped or will start. */
    private double activeTime(double time) {
        int index = clipAt(time);
        Clip clip = clips.get(index);
        return Numbers.clamp(time, clip.start, Math.max(endOf(index), clip.start + fadeOf(index)));
    }

    public BonePose pose(int bone, double time) {
        BonePose pose = clips.isEmpty() ? rig.rest(bone) : pose(clipAt(time), bone, time);
        List<String> names = rig.bones().get(bone).morphs();
        double[] played = pose.weights;
        pose.weights = new double[played.length];
        Arrays.setAll(
                pose.weights,
                i -> played[i]
                        + (morphs.containsKey(names.get(i))
                                ? morphs.get(names.get(i)).at(time)
                                : 0));
        return pose;
    }

    public Bounds boundsAt(MeshAsset asset, double time) {
        return new MeshAsset(posed(asset, time)).bounds();
    }

    /** Returns the asset's parts in their pose at a time. */
    List<MeshAsset.Part> posed(MeshAsset asset, double time) {
        return rig.posed(
                bone -> pose(bone, time),
                asset.parts().stream().map(MeshAsset.Part::material).toList());
    }

    /** Returns the rising times between which a bone moves smoothly. Curves that go on for ever stop at a time. */
    public double[] corners(int bone, double until) {
        DoubleStream.Builder times = DoubleStream.builder();
        rig.bones().get(bone).morphs().stream()
                .filter(morphs::containsKey)
                .forEach(name -> morphs.get(name).plain(until).knots().forEach(knot -> times.add(knot.time())));
        for (int index = 0; index < clips.size(); index++) {
            Clip clip = clips.get(index);
            double end = endOf(index);
            times.add(Math.max(0, clip.start - TOUCH))
                    .add(clip.start)
                    .add(clip.start + fadeOf(index))
                    .add(end);
            if (clip.clock.isPresent()) {
                for (int n = 1; n < MOST_CORNERS && clip.start + n / PACED_RATE < end; n++) {
                    times.add(clip.start + n / PACED_RATE);
                }
                continue;
            }
            double duration = clip.animation.duration();
            double[] keys = clip.animation.keyTimes(bone);
            double last = clip.offset + (end - clip.start) * clip.speed;
            boolean loops = clip.loop && duration > 0;
            long firstRound = loops ? (long) Math.floor(Math.min(clip.offset, last) / duration) : 0;
            long lastRound = loops ? (long) Math.floor(Math.max(clip.offset, last) / duration) : 0;
            for (long round = firstRound;
                    round <= lastRound && (round - firstRound) * Math.max(1, keys.length) < MOST_CORNERS;
                    round++) {
                for (double key : keys) {
                    double time = clip.start + (round * duration + key - clip.offset) / clip.speed;
                    if (time > clip.start && time < end) {
                        times.add(time);
                    }
                }
            }
        }
        return times.build().sorted().distinct().toArray();
    }

    private BonePose pose(int index, int bone, double time) {
        Clip clip = clips.get(index);
        double played = Numbers.clamp(time, clip.start, endOf(index)) - clip.start;
        BonePose own = clip.animation.apply(bone, clip.animationTime(played), rig.rest(bone));
        if (time >= clip.start + fadeOf(index) || index == 0) {
            return own;
        }
        double share = (time - clip.start) / fadeOf(index);
        return pose(index - 1, bone, time).blend(own, share * share * (3 - 2 * share));
    }

    private int clipAt(double time) {
        int index = 0;
        while (index + 1 < clips.size() && clips.get(index + 1).start <= time) {
            index++;
        }
        return index;
    }

    private double fadeOf(int index) {
        return index == 0 ? 0 : Math.min(clips.get(index).fade, clips.get(index).length);
    }

    /** A clip that reaches the next goes on while that fades in. */
    private double endOf(int index) {
        double end = clips.get(index).end();
        if (index + 1 < clips.size() && end + TOUCH >= clips.get(index + 1).start) {
            return Math.max(end, clips.get(index + 1).start + fadeOf(index + 1));
        }
        return end;
    }
}
