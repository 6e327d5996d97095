package org.diorama.assets;

import org.diorama.base.Vec3;

/** A colour of the standard material, in linear light. Where the material has a map for it, it multiplies the map. */
public enum MaterialColour {
    BASE("colour", Vec3.ONE, false),
    EMISSIVE("emissive", Vec3.ZERO, false),
    /** What white light becomes after the attenuation distance inside. */
    ATTENUATION("attenuationColour", Vec3.ONE, true),
    /** Tints what a non-metal mirrors head on. */
    SPECULAR("specularColour", Vec3.ONE, true),
    SHEEN("sheenColour", Vec3.ZERO, true);

    private final String id;
    private final Vec3 unset;
    private final boolean isUniform;

    MaterialColour(String id, Vec3 unset, boolean isUniform) {
        this.id = id;
        this.unset = unset;
        this.isUniform = isUniform;
    }

    /** Returns the name of its attribute in the scene model. */
    public String id() {
        return id;
    }

    public Vec3 unset() {
        return unset;
    }

    /** Whether shaders get it unchanged, as a uniform named by its id. */
    public boolean isUniform() {
        return isUniform;
    }
}
