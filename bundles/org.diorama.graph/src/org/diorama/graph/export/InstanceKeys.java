package org.diorama.graph.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.diorama.animation.encoding.KeyFitter;
import org.diorama.animation.encoding.KeyFitter.Key;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.assets.skeleton.PoseCurve.Interpolation;
import org.diorama.assets.skeleton.PoseCurve.Target;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.LegProgress;
import org.diorama.runtime.motion.Transforms;

/** The keys of each instance of an animator. Any thread may ask for them. */
final class InstanceKeys {
    private static final int HALVINGS = 26;

    private final Transforms firstPose;
    private final IntFunction<List<PoseCurve>> curves;
    private final InstanceVisibility visibility;

    /** Prepares the keys. The file is named in messages. */
    InstanceKeys(ExportedMotion motion, Path file, Progress progress) throws InputException {
        firstPose = motion.firstPose();
        visibility = new InstanceVisibility(motion, progress.part(0, 0.2));
        curves = motion.encoding()
                .<IntFunction<List<PoseCurve>>>match(
                        legs -> instance -> ofKeys(instance, fit(legs, motion, instance)), sampler -> {
                            List<List<KeyTrack>> tracks = sampler.tracks(file, progress.part(0.2, 1));
                            return instance -> ofTracks(instance, tracks.get(instance));
                        });
    }

    /** Returns an instance's pose at time 0. */
    double[] rest(int instance) {
        double[] pose = new double[Transforms.PLANES];
        int planes = visibility.isHiddenAtFirst(instance) ? Transforms.SCALE : Transforms.PLANES;
        Arrays.setAll(pose, plane -> plane < planes ? firstPose.plane(plane)[instance] : 0);
        return pose;
    }

    List<PoseCurve> curves(int instance) {
        return curves.apply(instance);
    }

    private List<PoseCurve> ofTracks(int instance, List<KeyTrack> tracks) {
        List<PoseCurve> result = new ArrayList<>();
        for (Target target : List.of(Target.TRANSLATION, Target.ROTATION)) {
            KeyTrack track = tracks.get(target.ordinal());
            if (track.changes()) {
                result.add(new PoseCurve(target, Interpolation.LINEAR, track.times(), track.values()));
            }
        }
        KeyTrack scale = tracks.get(Target.SCALE.ordinal());
        List<Key> keys = new ArrayList<>();
        for (float time : scale.times()) {
            float[] pose = new float[Transforms.PLANES];
            scale.at(time, pose);
            keys.add(new Key(time, pose));
        }
        visibility.scale(instance, keys).ifPresent(result::add);
        return result;
    }

    private List<PoseCurve> ofKeys(int instance, List<Key> fitted) {
        List<Key> keys = fitted.isEmpty() ? List.of(new Key(0, numbers(firstPose, instance))) : fitted;
        return Stream.of(
                        FittedCurves.of(Target.TRANSLATION, keys, Interpolation.LINEAR),
                        FittedCurves.of(Target.ROTATION, keys, Interpolation.LINEAR),
                        visibility.scale(instance, keys))
                .flatMap(Optional::stream)
                .toList();
    }

    private static float[] numbers(Transforms pose, int instance) {
        float[] numbers = new float[Transforms.PLANES];
        for (int plane = 0; plane < numbers.length; plane++) {
            numbers[plane] = pose.plane(plane)[instance];
        }
        return numbers;
    }

    /** Returns the keys of an instance in a flight, whether or not it is hidden. One that never moves has none. */
    static List<Key> fit(Flight<?> flight, ExportedMotion motion, int instance) {
        KeyFitter fitter = new KeyFitter(motion.accuracy(), motion.reach());
        double begin = motion.start();
        for (Flight.Stage<?> stage : flight.stages()) {
            if (Arrays.binarySearch(stage.path().movers(), instance) >= 0) {
                follow(fitter, instance, stage, begin);
            }
            begin += stage.duration() + stage.hold();
        }
        return fitter.keys();
    }

    /** Fits the part of a leg in which the instance is under way. */
    private static void follow(KeyFitter fitter, int instance, Flight.Stage<?> stage, double begin) {
        LegProgress leg = stage.progress();
        double leaves = lastOf(fraction -> leg.progress(instance, fraction) == 0);
        double arrives = 1 - lastOf(left -> leg.progress(instance, 1 - left) == 1);
        fitter.follow(
                (time, pose) -> {
                    double fraction = Numbers.clamp((time - begin) / stage.duration(), 0.0, 1.0);
                    stage.path().pose(instance, leg.progress(instance, fraction), pose);
                },
                begin + leaves * stage.duration(),
                begin + arrives * stage.duration());
    }

    /**
     * Returns how far from 0 towards 1 a condition holds. The halves are uneven, since a bounce touches its ends at
     * round fractions.
     */
    private static double lastOf(DoublePredicate holds) {
        double low = 0;
        double high = 1;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = low + 0.4871 * (high - low);
            if (holds.test(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
