package org.diorama.scene;

import java.util.List;
import java.util.Optional;
import org.diorama.animation.fall.Fall;
import org.diorama.animation.flight.Tween;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Flight;
import org.diorama.scene.fall.FallBake;

/**
 * An animator with what is known of its falls. All else about it plays live, and is never baked.
 *
 * @param live its legs, as they are if nothing falls
 * @param falls in their order, up to the first that is not complete
 * @param bake simulates the rest of that one. It is missing where that cannot be done.
 */
public record CompiledAnimator(
        AnimatedObject object, boolean shown, Flight<Tween> live, List<Fall> falls, Optional<FallBake> bake) {
    /** Whether all its falls are simulated, as they are if it has none. */
    public boolean isBaked() {
        return falls.stream().allMatch(Fall::isComplete);
    }

    /** Returns the size of what is simulated so far. */
    public long bakeBytes() {
        return falls.stream().mapToLong(Fall::bytes).sum();
    }
}
