package org.diorama.animation.fall;

import java.io.IOException;
import java.util.SortedMap;
import org.diorama.runtime.collision.Collider;
import org.joml.Vector3dc;

/**
 * An engine for rigid bodies. It is called by one thread at a time, with finite numbers, in a unit of length in which
 * most bodies measure about 1. The same calls must give the same results.
 */
public interface Physics {
    /** The seconds for which touching bodies must all be slow before they sleep. */
    double SECONDS_TO_SLEEP = 0.5;

    /**
     * What holds for all bodies of a world.
     *
     * @param bodies about how many there will be
     * @param slow the speed under which a body counts as at rest
     */
    record Laws(int bodies, double gravity, double friction, double bounce, int iterations, double slow) {}

    enum Role {
        STILL,
        /** It goes where it is sent, and pushes what is free. */
        GUIDED,
        FREE
    }

    /** Opens an empty world, which belongs to the calling thread. It fails if the engine cannot run on this machine. */
    World open(Laws laws) throws IOException;

    interface World extends AutoCloseable {
        /** Makes a body that has no part in the world yet. */
        Body body(int number);

        void step(double seconds);

        /** Returns whether the triangles of a still body lie between two points. */
        boolean isWalledOff(Vector3dc from, Vector3dc to);

        @Override
        void close();
    }

    /** Only free bodies collide with anything. */
    interface Body {
        /** Puts the body into the world anew, and keeps whom it ignores. Only a free one has a mass and a speed. */
        void become(Role role, Collider shape, double mass, BodyState state);

        void leave();

        /** Has a guided body arrive at a place with the next step. */
        void send(BodyState place);

        /** @param whole false to leave the spin and the calm unread, which is quicker */
        void read(BodyState result, boolean whole);

        void write(BodyState state);

        /** Sets the shares of its speed and of its spin that a free body loses in a second. */
        void damp(double speedLoss, double spinLoss);

        /** Says whether a free body stays on its spot. If so, it counts as slow however it trembles there. */
        void linger(boolean lingers);

        /** Sets the acceleration of a free body, in place of gravity, without waking it. */
        void pull(Vector3dc acceleration);

        /** Returns how deep it lies in each body that it touches, by their numbers. */
        SortedMap<Integer, Double> depths();

        double depthIn(Body other);

        void ignore(Body other, boolean ignores);
    }
}
