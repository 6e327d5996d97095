package org.diorama.assets;

/** A number of the standard material. Where the material has a map for it, the number multiplies the map. */
public enum MaterialFactor {
    METALLIC("metallic", 0, true),
    ROUGHNESS("roughness", 1, true),
    OCCLUSION_STRENGTH("occlusionStrength", 1, true),
    EMISSIVE_STRENGTH("emissiveStrength", 1, false),
    OPACITY("opacity", 1, false),
    /** The alpha below which the surface has a hole, or 0 for none. */
    ALPHA_CUTOFF("alphaCutoff", 0, false),
    NORMAL_SCALE("normalScale", 1, false),
    /** Multiplies the first set of texture coordinates. */
    TEXTURE_SCALE("textureScale", 1, false);

    private final String id;
    private final double unset;
    private final boolean isUniform;

    MaterialFactor(String id, double unset, boolean isUniform) {
        this.id = id;
        this.unset = unset;
        this.isUniform = isUniform;
    }

    /** Returns the name of its attribute in the scene model. */
    public String id() {
        return id;
    }

    /** Returns its value in a material that does not set it. The scene model has defaults of its own. */
    public double unset() {
        return unset;
    }

    /** Whether shaders get it unchanged, as a uniform named by its id. The others are combined with other values. */
    public boolean isUniform() {
        return isUniform;
    }
}
