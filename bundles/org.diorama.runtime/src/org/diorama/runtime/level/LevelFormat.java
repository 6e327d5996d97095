package org.diorama.runtime.level;

import java.util.List;

/** The constants that the readers and the writers of levels share. See docs/levels.md. */
public final class LevelFormat {
    public static final String NAME = "level.json";
    public static final String FORMAT = "diorama-level";

    /** The version of level.json and of clips. */
    public static final int VERSION = 3;

    /** The first four bytes of a clip, "DCLP". */
    public static final int CLIP_MAGIC = 0x504c4344;

    /** The encodings of versions 1 and 2: legs whose progress is sampled, and samples of all transforms. */
    public static final int SAMPLED_LEGS = 0;

    public static final int SAMPLES = 1;

    /** The encoding of a clip that holds legs with their curves. */
    public static final int LEGS = 2;

    /** The encoding of a clip that holds keys for each instance. */
    public static final int KEYS = 3;

    /** The flags of a leg. */
    public static final int HAS_ARCS = 1;

    public static final int REFINED = 2;
    public static final int JUMPS = 4;

    /** The member of a glTF material's extras that says what glTF cannot. */
    public static final String MATERIAL_EXTRAS = "diorama";

    /** The values that a material's keys may change. */
    public static final List<String> MATERIAL_VALUES = List.of("baseColour", "emissive", "metallic", "roughness");

    private LevelFormat() {}

    /** Returns the name among a level's values of one of a material's. */
    public static String materialValue(String materialId, String name) {
        return "material " + materialId + " " + name;
    }
}
