package org.diorama.runtime.level;

/** The constants that the readers and the writers of levels share. See docs/levels.md. */
public final class LevelFormat {
    public static final String NAME = "level.json";
    public static final String FORMAT = "diorama-level";

    /** The version of level.json and of clips. */
    public static final int VERSION = 2;

    /** The first four bytes of a clip, "DCLP". */
    public static final int CLIP_MAGIC = 0x504c4344;

    /** The encoding of a clip that holds legs. */
    public static final int LEGS = 0;

    /** The encoding of a clip that holds sampled transforms. */
    public static final int SAMPLES = 1;

    /** The flags of a leg. */
    public static final int HAS_ARCS = 1;

    public static final int REFINED = 2;
    public static final int JUMPS = 4;

    private LevelFormat() {}
}
