package org.diorama.runtime.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.eclipse.jdt.annotation.Nullable;

/** Instances that visit places in turn. A live flight and a level's differ only in the kind of their progress. */
public final class Flight<P extends LegProgress> implements Motion {
    /** One leg: a move along a path and the rest after it, both in seconds. */
    public record Stage<P extends LegProgress>(LegPath path, double duration, double hold, P progress) {}

    private final Transforms start;
    private final List<Stage<P>> stages;
    private final Anchors anchors;

    /** The time at which each stage begins, and then that at which the last ends. */
    private final double[] times;

    /** The stacks of a flight that has no stages. Otherwise each stage's path knows its own. */
    private final @Nullable StackedInstances stacks;

    public Flight(Transforms start, List<Stage<P>> stages, Anchors anchors) {
        this.start = start;
        this.stages = List.copyOf(stages);
        this.anchors = anchors;
        times = new double[stages.size() + 1];
        for (int i = 0; i < stages.size(); i++) {
            times[i + 1] = times[i] + (stages.get(i).duration() + stages.get(i).hold());
        }
        stacks = stages.isEmpty() ? new StackedInstances(start, start, new int[0]) : null;
    }

    /** Makes a flight that is anchored in its start. */
    public static <P extends LegProgress> Flight<P> of(Transforms start, List<Stage<P>> stages) {
        return new Flight<>(start, stages, new Anchors(start, start.cells()));
    }

    /** Returns the same paths with another progress for each stage. */
    public <Q extends LegProgress> Flight<Q> withProgress(List<Q> progress) {
        List<Stage<Q>> changed = new ArrayList<>();
        for (Stage<P> stage : stages) {
            changed.add(new Stage<>(stage.path(), stage.duration(), stage.hold(), progress.get(changed.size())));
        }
        return new Flight<>(start, changed, anchors);
    }

    /** Returns a motion as a flight, if it is one whose stages all have the given kind of progress. */
    public static <Q extends LegProgress> Optional<Flight<Q>> from(Motion motion, Class<Q> kind) {
        if (motion instanceof Flight<?> flight
                && flight.stages.stream().allMatch(stage -> kind.isInstance(stage.progress()))) {
            return Optional.of(flight.withProgress(flight.stages.stream()
                    .map(stage -> kind.cast(stage.progress()))
                    .toList()));
        }
        return Optional.empty();
    }

    public Transforms start() {
        return start;
    }

    public List<Stage<P>> stages() {
        return stages;
    }

    @Override
    public Anchors anchors() {
        return anchors;
    }

    @Override
    public List<Transforms> restingPoses() {
        return Stream.concat(
                        Stream.of(start),
                        stages.stream().map(stage -> stage.path().to()))
                .toList();
    }

    @Override
    public int count() {
        return start.count();
    }

    @Override
    public double duration() {
        return times[stages.size()];
    }

    @Override
    public void pose(double time, Transforms result) {
        pose(time, result, 0, count());
    }

    @Override
    public void poseInParallel(double time, Transforms result) {
        InstanceRange.inParallel(count()).forEach(range -> pose(time, result, range.first(), range.end()));
    }

    @Override
    public void pose(double time, Transforms result, int first, int end) {
        if (stages.isEmpty() || time <= 0) {
            result.copyRange(start, first, end);
            return;
        }
        int index = stageAt(time);
        Stage<P> stage = stages.get(index);
        double fraction = fraction(index, time);
        if (fraction == 1) {
            result.copyRange(stage.path().to(), first, end);
        } else {
            stage.path().pose(stage.progress(), fraction, result, first, end);
        }
    }

    @Override
    public void forEachStacked(double time, IntConsumer instance) {
        if (stacks != null) {
            stacks.forEachHidden(instance);
        } else {
            int index = stageAt(time);
            stages.get(index)
                    .path()
                    .stacks()
                    .forEachHidden(stages.get(index).progress(), fraction(index, time), instance);
        }
    }

    /** Returns bounds that hold every instance of a mesh over all time, arcs and overshoot included. */
    public Bounds bounds(Bounds mesh) {
        return stages.stream()
                .map(stage -> stage.path().bounds(mesh, stage.progress().overshoot()))
                .reduce(start.bounds(mesh), Bounds::union);
    }

    /** Returns the index of the stage that is under way or holding at a time. */
    public int stageAt(double time) {
        int index = 0;
        while (index < stages.size() - 1 && time > times[index + 1]) {
            index++;
        }
        return index;
    }

    /** Returns how much of a stage's duration has passed at a time, from 0 to 1. */
    public double fraction(int index, double time) {
        return time >= times[index + 1]
                ? 1
                : Numbers.clamp((time - times[index]) / stages.get(index).duration(), 0.0, 1.0);
    }
}
