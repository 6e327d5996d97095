package org.diorama.animation.fall;

import org.diorama.runtime.collision.Collider;
import org.eclipse.jdt.annotation.Nullable;

/** A body that is not free. It is a still one, which costs nothing and lets others sleep, until it has to move. */
final class Puppet {
    private final Physics.Body body;
    private final BodyState from = new BodyState();
    private final BodyState to = new BodyState();
    private final BodyState between = new BodyState();
    private @Nullable Collider shape;
    private boolean isGuided;
    private boolean stirs;

    Puppet(Physics.Body body) {
        this.body = body;
    }

    /** Says what the body is and where it goes from one sample to the next. */
    void aim(Collider next, BodyState start, BodyState end) {
        boolean moves = !start.position.equals(end.position, 1e-6) || !start.rotation.equals(end.rotation, 1e-7);
        stirs = moves || shape != null && next != shape;
        if (next != shape || moves && !isGuided) {
            body.become(moves ? Physics.Role.GUIDED : Physics.Role.STILL, next, 0, start);
            shape = next;
            isGuided = moves;
        }
        from.placedAs(start);
        to.placedAs(end);
    }

    /** Returns whether it moves or changes its shape before the next sample. */
    boolean stirs() {
        return stirs;
    }

    /** Sends it to a share of its way. */
    void advance(double share) {
        if (isGuided) {
            from.position.lerp(to.position, share, between.position);
            from.rotation.nlerp(to.rotation, share, between.rotation);
            body.send(between);
        }
    }

    void leave() {
        body.leave();
        shape = null;
        isGuided = false;
    }
}
