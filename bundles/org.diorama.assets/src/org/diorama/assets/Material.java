package org.diorama.assets;

import java.util.Map;
import java.util.Optional;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A metallic-roughness surface, as in glTF. Colours are in linear light, and each value multiplies its map.
 *
 * @param id of the scene's material that it was made from, or empty
 * @param tintedEmission whether vertex colours multiply the emission, which is how an unlit surface shows them
 * @param alphaCutoff the alpha below which the surface has a hole; 0 for none
 * @param blended whether alpha lets what is behind show through
 * @param greenDown whether the normal map follows DirectX, with green pointing down the image
 * @param textureScale multiplies the first set of texture coordinates
 * @param projection takes the place of that set
 */
public record Material(
        String id,
        String name,
        Vec3 baseColour,
        double metallic,
        double roughness,
        Vec3 emissive,
        double emissiveStrength,
        boolean tintedEmission,
        boolean doubleSided,
        double opacity,
        double alphaCutoff,
        boolean blended,
        Map<Slot, MaterialMap> maps,
        double normalScale,
        boolean greenDown,
        double occlusionStrength,
        double textureScale,
        @Nullable Projection projection,
        @Nullable Technique technique) {
    /** White and rough, with nothing else: where a new material starts. */
    public static final Material BLANK = new Material(
            "", "", Vec3.ONE, 0, 1, Vec3.ZERO, 1, false, false, 1, 0, false, Map.of(), 1, false, 1, 1, null, null);

    public static final Material DEFAULT = plain(Rgb.of(0xc8c8c8), 0.6);

    public Material {
        maps = Map.copyOf(maps);
    }

    /** An opaque surface with at most a base texture. */
    public Material(
            Vec3 baseColour,
            @Nullable Pixels baseTexture,
            double textureScale,
            double metallic,
            double roughness,
            Vec3 emissive,
            boolean doubleSided) {
        this(
                "",
                "",
                baseColour,
                metallic,
                roughness,
                emissive,
                1,
                false,
                doubleSided,
                1,
                0,
                false,
                baseTexture == null ? Map.of() : Map.of(Slot.BASE, MaterialMap.of(baseTexture)),
                1,
                false,
                1,
                textureScale,
                null,
                null);
    }

    /** A non-metal of one colour. */
    public static Material plain(Rgb colour, double roughness) {
        return BLANK.toBuilder()
                .baseColour(colour.linear())
                .roughness(roughness)
                .build();
    }

    public MaterialBuilder toBuilder() {
        return new MaterialBuilder(this);
    }

    

    public Material withNormalTexture(@Nullable Pixels normals) {
        return toBuilder()
                .map(Slot.NORMAL, normals == null ? null : MaterialMap.of(normals))
                .build();
    }

    /** A map, with the texture scale in its placement. */
    public Optional<MaterialMap> map(Slot slot) {
        return Optional.ofNullable(maps.get(slot))
                .map(map -> map.uvSet() == Attribute.UV
                        ? new MaterialMap(
                                map.pixels(),
                                map.sampling(),
                                map.uvSet(),
                                map.placement().repeated(textureScale))
                        : map);
    }

    public @Nullable Pixels baseTexture() {
        return maps.containsKey(Slot.BASE) ? maps.get(Slot.BASE).pixels() : null;
    }

    /** The emissive colour times its strength. */
    public Vec3 emission() {
        return new Vec3(
                emissive.x() * emissiveStrength, emissive.y() * emissiveStrength, emissive.z() * emissiveStrength);
    }
}
