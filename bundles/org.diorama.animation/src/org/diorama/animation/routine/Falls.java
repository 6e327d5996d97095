package org.diorama.animation.routine;

import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;

/** Finds out how the instances of an animator fall when a leg lets them go. */
@FunctionalInterface
public interface Falls {

    /**
     * What one fall starts from.
     *
     * @param leg its index among the animator's legs
     * @param guide has the instances as they would be if the leg kept their places, in the scene's time
     * @param begin with end, the times of the scene for which the simulation's first and last moment stand. The end is
     *     the earlier one for a fall that is played backwards.
     */
    record Release(int leg, Motion guide, double begin, double end) {
        /** Returns the fall before any of it is simulated, in which the instances stay where they are let go. */
        public Motion unsimulated() {
            Transforms pose = new Transforms(guide.count());
            guide.pose(begin, pose);
            guide.forEachStacked(begin, pose::collapse);
            return Motion.still(pose);
        }
    }

    /**
     * Returns the fall in the animator's space, from its own time 0 on and as far as it is known. Hidden instances have
     * a scale of 0.
     */
    Motion of(Release release);
}
