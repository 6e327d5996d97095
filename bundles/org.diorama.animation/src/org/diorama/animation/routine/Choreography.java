package org.diorama.animation.routine;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.diorama.animation.effector.AppliedEffector;
import org.diorama.animation.effector.Pass;
import org.diorama.animation.field.Block;
import org.diorama.animation.flight.Excerpt;
import org.diorama.animation.flight.Score;
import org.diorama.animation.flight.Tween;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.base.Numbers;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.InstanceRange;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;

/** Plays a score with effects over it, block by block. */
final class Choreography implements Motion {
    private static final ThreadLocal<Worker> WORKERS = ThreadLocal.withInitial(Worker::new);

    private final Score score;
    private final Flight<Tween> flight;
    private final List<AppliedEffector> effects;
    private final FormationInputs inputs;
    private final double delay;
    private final double duration;
    private volatile String failure = "";

    /** @param delay the time before the first leg */
    Choreography(Score score, List<AppliedEffector> effects, FormationInputs inputs, double delay, double duration) {
        this.score = score;
        this.effects = effects;
        this.inputs = inputs;
        this.delay = delay;
        this.duration = duration;
        flight = score.flight();
    }

    /** Returns what an effector has done wrong in any pose so far, or an empty text. */
    String failure() {
        return failure;
    }

    @Override
    public int count() {
        return flight.count();
    }

    @Override
    public double duration() {
        return duration;
    }

    @Override
    public Anchors anchors() {
        return flight.anchors();
    }

    @Override
    public boolean isPainted() {
        return score.isPainted()
                || effects.stream().anyMatch(effect -> effect.kind().paints());
    }

    @Override
    public Motion unpainted() {
        return delay == 0
                        && score.isFlight()
                        && effects.stream().noneMatch(effect -> effect.kind().moves())
                ? flight
                : this;
    }

    @Override
    public void forEachStacked(double time, IntConsumer instance) {
        int stage = flight.stageAt(time - delay);
        Excerpt excerpt = score.acts().isEmpty()
                ? null
                : score.acts().get(stage).excerpt().orElse(null);
        if (excerpt != null) {
            excerpt.move().forEachStacked(excerpt.share().at(flight.fraction(stage, time - delay)), instance);
        } else if (score.acts().isEmpty() || score.acts().get(stage).replay().isEmpty()) {
            flight.forEachStacked(time - delay, instance);
        }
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
        Worker worker = WORKERS.get();
        for (int from = first; from < end; from += Block.SIZE) {
            worker.run(
                    this,
                    Numbers.clamp(time, 0, duration),
                    effects.size(),
                    result,
                    from,
                    Math.min(end, from + Block.SIZE));
            worker.block.store(result);
        }
    }

    /** Poses one block. A spring gets its earlier poses from a second worker. */
    private static final class Worker extends Pass {
        private final float[] progress = new float[Block.SIZE];
        private @Nullable Worker helper;
        private @Nullable Choreography owner;
        private @Nullable Transforms room;
        private int applying;

        /**
         * How far effectors hold all the instances, or NaN if that differs between them and {@link #progress} has it.
         */
        private float hold;

        /**
         * @param effects how many of them to apply
         * @param result whose range of instances is overwritten as working space
         */
        void run(Choreography motion, double time, int effects, Transforms result, int first, int end) {
            owner = motion;
            room = result;
            place(motion, time - motion.delay, result, first, end);
            for (applying = 0; applying < effects; applying++) {
                AppliedEffector effect = motion.effects.get(applying);
                boolean isWanted = effect.kind().moves() ? hold != 0 : result.paint().length > 0;
                if (isWanted) {
                    float[] weights = effect.field().weigh(block, time, motion.inputs);
                    if (effect.kind().moves() && hold != 1) {
                        block.multiply(weights, progress);
                    }
                    apply(effect, weights, time, motion.count(), motion.inputs);
                }
            }
            owner = null;
            room = null;
        }

        @Override
        protected void failed(String message) {
            Objects.requireNonNull(owner).failure = message;
        }

        @Override
        protected Block upstreamAt(double otherTime) {
            Worker other = helper;
            if (other == null) {
                other = new Worker();
                helper = other;
            }
            other.run(
                    Objects.requireNonNull(owner),
                    otherTime,
                    applying,
                    Objects.requireNonNull(room),
                    block.first(),
                    block.first() + block.count());
            return other.block;
        }

        /** Loads the block with what the legs give at a time of their own. */
        private void place(Choreography motion, double time, Transforms result, int first, int end) {
            Flight<Tween> flight = motion.flight;
            if (flight.stages().isEmpty()) {
                block.load(flight.start(), first, end);
                blend(motion.score.first(), motion.score.first(), result.paint().length);
                return;
            }
            int stage = flight.stageAt(time);
            double fraction = flight.fraction(stage, time);
            Score.Act act = motion.score.acts().get(stage);
            Score.Replay replay = act.replay().orElse(null);
            boolean isReplayed =
                    replay != null && time > 0 && (fraction < 1 || !act.to().isHeld());
            if (replay != null && isReplayed) {
                replay.motion().pose(replay.from() + fraction * (replay.to() - replay.from()), result, first, end);
            } else if (act.excerpt().isPresent()) {
                fraction = act.excerpt().get().share().at(fraction);
                act.excerpt().get().move().pose(fraction, result, first, end);
            } else {
                flight.pose(time, result, first, end);
            }
            block.load(result, first, end);
            if (act.detour().isPresent()
                    || result.paint().length > 0
                    || act.from().isHeld() != act.to().isHeld()) {
                act.progress().progress(fraction, result.plane(0), first, end);
                System.arraycopy(result.plane(0), first, progress, 0, block.count());
                block.clampToUnit(progress);
            }
            if (act.detour().isPresent()) {
                act.detour().get().apply(block, flight.stages().get(stage).path(), progress);
            }
            blend(act.from(), act.to(), result.paint().length);
            hold = isReplayed ? 0 : hold;
        }

        /** Sets the paint and the hold of instances that are on their way from one state to another. */
        private void blend(Score.State from, Score.State to, int paintPlanes) {
            for (int plane = 0; plane < paintPlanes; plane++) {
                float[] paint = block.pose.paint()[plane];
                if (from.paint().length == 0) {
                    Arrays.fill(paint, 0);
                    continue;
                }
                System.arraycopy(from.paint()[plane], block.first(), paint, 0, block.count());
                if (to.paint()[plane] != from.paint()[plane]) {
                    System.arraycopy(to.paint()[plane], block.first(), block.spare[0], 0, block.count());
                    block.approach(paint, block.spare[0], progress);
                }
            }
            hold = from.isHeld() != to.isHeld() ? Float.NaN : to.isHeld() ? 1 : 0;
            if (from.isHeld() && !to.isHeld()) {
                block.rescale(progress, -1, 1);
            }
        }
    }
}
