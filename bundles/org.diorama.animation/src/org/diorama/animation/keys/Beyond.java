package org.diorama.animation.keys;

/** What a curve does before its first knot, or after its last. */
public enum Beyond {
    LEVEL,
    /** Goes on at the slope of that end. */
    STRAIGHT,
    REPEAT,
    /** Repeats, and starts each round at the value with which the one before it ended. */
    REPEAT_AND_ADD,
    /** Repeats backwards and forwards in turn. */
    PING_PONG;

    boolean repeats() {
        return this != LEVEL && this != STRAIGHT;
    }
}
