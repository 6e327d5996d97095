package org.diorama.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import org.diorama.animation.Easing;
import org.diorama.animation.flight.ArcAndSpin;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.InstanceValue;
import org.diorama.animation.flight.LegPaths;
import org.diorama.animation.flight.Pairing;
import org.diorama.animation.flight.Tween;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.FormationPart;
import org.diorama.animation.formation.Jitter;
import org.diorama.animation.formation.Omissions;
import org.diorama.animation.formation.VolumeGenerator;
import org.diorama.base.Bounds;
import org.diorama.base.SeededRandom;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.LegPath;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Instances that move and turn for ten seconds, each with a late start, beside Blender's geometry nodes on such work.
 *
 * @param detours whether ours also have arcs and spins, which Blender's never do
 */
record AnimatorRow(int count, boolean detours) implements Row {

    private static final Bounds CUBE = new Bounds(-0.5, -0.5, -0.5, 0.5, 0.5, 0.5);
    private static final double SECONDS = 10;

    @Override
    public Result run(Path checkout) throws Exception {
        Flight<Tween> live = flight(count, 50, detours);
        Timing timing = seek(live);
        check(live);
        Blender peer = Blender.run(checkout, count);
        return new Result("ms", timing.median(), peer.millis, peer.name, allocated(live) + " bytes allocated a frame");
    }

    /** @param extent the side of the cloud, in metres */
    static Flight<Tween> flight(int count, int extent, boolean detours) {
        var late = new InstanceValue(InstanceValue.Source.RANDOM, 0, 0.5);
        var timing = new org.diorama.animation.flight.Timing(
                new Easing(Easing.Curve.POWER, Easing.Ends.BOTH),
                late,
                InstanceValue.constant(0),
                InstanceValue.constant(1),
                false);
        ArcAndSpin detour =
                detours ? new ArcAndSpin(new Vec3(0, 1, 0), 0.5, 1, ArcAndSpin.Axis.RANDOM) : ArcAndSpin.NONE;
        Formation target = cloud(count, extent, new Jitter(new Vec3(3, 3, 3), new Vec3(170, 170, 170), 0, 1));
        var leg = new FlightPlan.Leg(target, SECONDS, 0, timing, Pairing.INDEX, detour, 1);
        return new FlightPlan(0, cloud(count, extent, Jitter.NONE), List.of(leg))
                .build(new FormationInputs(CUBE, Map.of(), Map.of()));
    }

    private static Formation cloud(int count, int extent, Jitter jitter) {
        Values values = new Values(Map.of(
                "count",
                Integer.toString(count),
                "extent",
                (extent + " ").repeat(3).strip()));
        return new Formation(List.of(new FormationPart(
                "", new VolumeGenerator(), values, new Matrix4d(), jitter, Omissions.NONE, FormationPart.Guides.NONE)));
    }

    private Timing seek(Flight<?> flight) throws Exception {
        Transforms pose = new Transforms(count);
        IntConsumer hide = pose::collapse;
        int runs = 100_000_000 / count;
        return Timing.of(runs, runs / 2, run -> {
            double time = SECONDS * SeededRandom.unit(1, run);
            flight.pose(time, pose);
            flight.forEachStacked(time, hide);
        });
    }

    private long allocated(Flight<?> flight) {
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        Transforms pose = new Transforms(count);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < 100; frame++) {
            flight.pose(frame / 10.0, pose);
        }
        return (threads.getCurrentThreadAllocatedBytes() - before) / 100;
    }

    /** Against the formula in doubles, at a corner of the mesh. */
    private void check(Flight<?> flight) {
        Transforms pose = new Transforms(count);
        flight.pose(6, pose);
        LegPath travel = flight.stages().get(0).path();
        Transforms targets = LegPaths.unspunTargets(travel, 1);
        for (int i = 0; i < count; i += 97) {
            double late = 0.5 * SeededRandom.unit(1, i);
            double t = (0.6 - late) / (1 - late);
            double p = t < 0.5 ? 4 * t * t * t : 1 - 4 * Math.pow(1 - t, 3);
            Matrix4d from = flight.start().matrix(i, new Matrix4d());
            Matrix4d to = targets.matrix(i, new Matrix4d());
            Vector3d corner = from.getNormalizedRotation(new Quaterniond())
                    .slerp(to.getNormalizedRotation(new Quaterniond()), p)
                    .transform(new Vector3d(0.5));
            if (detours) {
                corner.rotateAxis(2 * Math.PI * p, travel.axes()[0][i], travel.axes()[1][i], travel.axes()[2][i]);
                corner.fma(
                        4 * p * (1 - p), new Vector3d(travel.arcs()[0][i], travel.arcs()[1][i], travel.arcs()[2][i]));
            }
            corner.add(from.getTranslation(new Vector3d()).lerp(to.getTranslation(new Vector3d()), p));
            Row.require(
                    corner.distance(pose.matrix(i, new Matrix4d()).transformPosition(new Vector3d(0.5))) < 5e-4,
                    "instance " + i + " is out of place");
        }
    }

    /** @param millis for one frame */
    private record Blender(String name, double millis) {
        static Blender run(Path checkout, int count) throws IOException {
            String output = Row.blender(checkout, "blender_tween.py", count);
            Matcher result = java.util.regex.Pattern.compile("blender (\\S+): .* ([\\d.]+) ms a frame")
                    .matcher(output);
            Row.require(result.find(), "Blender printed no time:\n" + output);
            return new Blender("Blender " + result.group(1), Double.parseDouble(result.group(2)));
        }
    }
}
