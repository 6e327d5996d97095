package org.diorama.graph.constraint;

import java.util.Collection;
import org.diorama.graph.WorldTrack;
import org.diorama.graph.actor.Performance;
import org.joml.Matrix4d;

/** @param bone an index into the bones of the actor's rig */
public record BoneAnchor(WorldTrack actor, Performance performance, int bone) implements Anchor {
    @Override
    public Matrix4d at(double time) {
        return Anchor.unscaled(append(bone, time, actor.apply(time)));
    }

    @Override
    public boolean moves() {
        return actor.moves() || !performance.clips().isEmpty();
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return actor.isSameAt(time, otherTime) && performance.isSameAt(time, otherTime);
    }

    @Override
    public void addSampleTimes(double rate, double end, Collection<Double> times) {
        actor.addSampleTimes(rate, end, times);
        for (long n = 0; n / rate < performance.end(); n++) {
            times.add(n / rate);
        }
        times.add(performance.end());
    }

    private Matrix4d append(int index, double time, Matrix4d mesh) {
        return index < 0
                ? mesh
                : performance
                        .pose(index, time)
                        .appendTo(append(performance.rig().bones().get(index).parent(), time, mesh));
    }
}
