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
    TEXTURE_SCALE("textureScale", 1, false),
    /** The share of the diffuse light that passes through instead. */
    TRANSMISSION("transmission", 0, true),
    /** How far light travels inside, in the mesh's own units. At 0 the surface is a thin wall, which bends none. */
    THICKNESS("thickness", 0, true),
    /** The metres after which white light inside has taken the attenuation colour, or 0 if it never does. */
    ATTENUATION_DISTANCE("attenuationDistance", 0, true),
    IOR("ior", 1.5, true),
    /** Multiplies what a non-metal mirrors. */
    SPECULAR("specular", 1, true),
    CLEARCOAT("clearcoat", 0, true),
    CLEARCOAT_ROUGHNESS("clearcoatRoughness", 0, true),
    CLEARCOAT_NORMAL_SCALE("clearcoatNormalScale", 1, true),
    SHEEN_ROUGHNESS("sheenRoughness", 0, true),
    /** The share of the diffuse light that leaves on the far side, in the base colour, as it does from a leaf. */
    TRANSLUCENCY("translucency", 0, true);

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
