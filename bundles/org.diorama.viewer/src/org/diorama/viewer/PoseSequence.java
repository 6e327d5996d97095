package org.diorama.viewer;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Instances that pass through poses at even intervals, in straight lines and turning the short way. */
final class PoseSequence implements Motion {
    private final List<Transforms> poses = new ArrayList<>();
    private final double duration;
    private final Motion last;

    /** @param origin of the instances' own space, near which floats are exact enough */
    PoseSequence(List<? extends List<Placement>> placements, double duration, Vector3dc origin) {
        this.duration = duration;
        for (List<Placement> each : placements) {
            Transforms pose = new Transforms(each.size());
            int index = 0;
            for (Placement place : each) {
                pose.set(index++, place.position.sub(origin, new Vector3d()), place.rotation, place.scale);
            }
            poses.add(pose);
        }
        last = Motion.still(poses.get(poses.size() - 1));
    }

    /** One pose makes the renderer's own kind of still instances. */
    Motion simplest() {
        return poses.size() == 1 ? last : this;
    }

    Bounds bounds(Bounds mesh) {
        return poses.stream().map(pose -> pose.bounds(mesh)).reduce(Bounds.EMPTY, Bounds::union);
    }

    @Override
    public int count() {
        return last.count();
    }

    @Override
    public double duration() {
        return duration;
    }

    @Override
    public Anchors anchors() {
        return last.anchors();
    }

    @Override
    public void pose(double time, Transforms result) {
        double place = Numbers.clamp(time / duration, 0, 1) * (poses.size() - 1);
        int step = Math.min((int) place, poses.size() - 2);
        Vector3d[] position = {new Vector3d(), new Vector3d()};
        Vector3d[] scale = {new Vector3d(), new Vector3d()};
        Quaterniond[] rotation = {new Quaterniond(), new Quaterniond()};
        double share = place - step;
        for (int i = 0; i < count(); i++) {
            for (int end = 0; end < 2; end++) {
                poses.get(step + end).get(i, position[end], rotation[end], scale[end]);
            }
            result.set(
                    i,
                    position[0].lerp(position[1], share),
                    rotation[0].slerp(rotation[1], share),
                    scale[0].lerp(scale[1], share));
        }
    }
}
