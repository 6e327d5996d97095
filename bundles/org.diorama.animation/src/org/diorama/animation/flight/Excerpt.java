package org.diorama.animation.flight;

import java.util.Arrays;
import java.util.List;
import org.diorama.animation.field.Block;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.LegPath;
import org.diorama.runtime.motion.Transforms;

/**
 * The part of a move that one leg plays, where the move is split among several or stops short.
 *
 * @param move the whole move, as a flight of one second
 */
public record Excerpt(Flight<Tween> move, FlightPlan.Share share) {
    static Excerpt of(LegPath path, Tween tween, FlightPlan.Share share) {
        return new Excerpt(Flight.of(path.from(), List.of(new Flight.Stage<>(path, 1, 0, tween))), share);
    }

    /** Returns where the instances are when the leg ends. */
    Transforms lastPose(Score.Act act) {
        Transforms pose = new Transforms(move.count());
        move.pose(share.to(), pose);
        act.detour().ifPresent(detour -> {
            float[] progress = lastProgress(act);
            Block block = new Block();
            for (int first = 0; first < pose.count(); first += Block.SIZE) {
                int end = Math.min(pose.count(), first + Block.SIZE);
                block.load(pose, first, end);
                detour.apply(block, move.stages().get(0).path(), Arrays.copyOfRange(progress, first, end));
                block.store(pose);
            }
        });
        return pose;
    }

    /** Returns the paint that the instances have when the leg ends. */
    Score.State lastState(Score.Act act) {
        float[] progress = lastProgress(act);
        float[][] paint = new float[act.to().paint().length][progress.length];
        for (int plane = 0; plane < paint.length; plane++) {
            for (int i = 0; i < progress.length; i++) {
                float from = act.from().paint()[plane][i];
                paint[plane][i] = from + progress[i] * (act.to().paint()[plane][i] - from);
            }
        }
        return new Score.State(paint, act.to().isHeld());
    }

    private float[] lastProgress(Score.Act act) {
        float[] progress = new float[move.count()];
        for (int i = 0; i < progress.length; i++) {
            progress[i] = Math.min(1, Math.max(0, act.progress().progress(i, share.to())));
        }
        return progress;
    }
}
