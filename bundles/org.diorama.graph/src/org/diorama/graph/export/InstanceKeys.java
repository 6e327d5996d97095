package org.diorama.graph.export;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import org.diorama.assets.skeleton.TransformCurve;
import org.diorama.assets.skeleton.TransformCurve.Interpolation;
import org.diorama.assets.skeleton.TransformCurve.Target;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.export.KeyFitter.Key;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.LegProgress;
import org.diorama.runtime.motion.Transforms;

/** The keys of each instance of an animator. Any thread may ask for them. */
final class InstanceKeys {
    private static final int HALVINGS = 26;

    private final AnimatedObject object;
    private final Flight<?> flight;
    private final InstanceVisibility hiding;
    private final double accuracy;

    /** @param accuracy in the animator's own space */
    InstanceKeys(AnimatedObject object, double accuracy, Progress progress) {
        this.object = object;
        this.accuracy = accuracy;
        flight = (Flight<?>) object.motion();
        hiding = new InstanceVisibility(object, progress);
    }

    /** The pose at time 0. */
    double[] rest(int instance) {
        double[] pose = new double[Transforms.PLANES];
        int planes = hiding.isHiddenAtFirst(instance) ? Transforms.SCALE : Transforms.PLANES;
        for (int plane = 0; plane < planes; plane++) {
            pose[plane] = flight.start().plane(plane)[instance];
        }
        return pose;
    }

    /** The keys of an instance's motion, whether or not it is hidden. */
    static List<Key> fit(AnimatedObject object, int instance, double accuracy) {
        KeyFitter fitter = new KeyFitter(accuracy, object.mesh().bounds().reach());
        double begin = object.start();
        for (Flight.Stage<?> stage : object.plays() ? ((Flight<?>) object.motion()).stages() : List.<Flight.Stage<?>>of()) {
            if (Arrays.binarySearch(stage.path().movers(), instance) >= 0) {
                follow(fitter, instance, stage, begin);
            }
            begin += stage.duration() + stage.hold();
        }
        return fitter.keys();
    }

    List<TransformCurve> channels(int instance) {
        List<Key> keys = fit(object, instance, accuracy);
        if (keys.isEmpty()) {
            float[] pose = new float[Transforms.PLANES];
            for (int plane = 0; plane < pose.length; plane++) {
                pose[plane] = flight.start().plane(plane)[instance];
            }
            keys = List.of(new Key(0, pose));
        }
        return Stream.of(
                        FittedCurves.of(Target.TRANSLATION, keys, Interpolation.LINEAR),
                        FittedCurves.of(Target.ROTATION, keys, Interpolation.LINEAR),
                        hiding.scale(instance, keys))
                .flatMap(Optional::stream)
                .toList();
    }

    private static void follow(KeyFitter fitter, int instance, Flight.Stage<?> stage, double begin) {
        LegProgress pace = stage.progress();
        double leaves = lastOf(fraction -> pace.progress(instance, fraction) == 0);
        double arrives = 1 - lastOf(left -> pace.progress(instance, 1 - left) == 1);
        fitter.follow(
                (time, pose) -> {
                    double fraction = Numbers.clamp((time - begin) / stage.duration(), 0.0, 1.0);
                    stage.path().pose(instance, pace.progress(instance, fraction), pose);
                },
                begin + leaves * stage.duration(),
                begin + arrives * stage.duration());
    }

    /**
     * How far from 0 towards 1 a condition holds. The halves are uneven, since a bounce touches its ends at round
     * fractions.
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
