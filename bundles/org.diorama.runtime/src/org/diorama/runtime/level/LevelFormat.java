package org.diorama.runtime.level;

/** The constants that the readers and the writers of levels share. See docs/levels.md. */
public final class LevelFormat {
    public static final String NAME = "level.json";
    public static final String FORMAT = "diorama-level";
    public static final int VERSION = 1;

    private LevelFormat() {}
}
