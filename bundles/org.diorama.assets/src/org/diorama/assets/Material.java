package org.diorama.assets;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A metallic-roughness surface, as in glTF. Colours are in linear light, and each value multiplies its map.
 *
 * @param id of the scene's material that it was made from, or empty
 * @param factors in the order of {@link MaterialFactor}
 * @param tintedEmission whether vertex colours multiply the emission, which is how an unlit surface shows them
 * @param blended whether alpha lets what is behind show through
 * @param greenDown whether the normal map follows DirectX, with green pointing down the image
 * @param projection takes the place of the first set of texture coordinates
 */
public record Material(
        String id,
        String name,
        List<Double> factors,
        Vec3 baseColour,
        Vec3 emissive,
        boolean tintedEmission,
        boolean doubleSided,
        boolean blended,
        Map<Slot, MaterialMap> maps,
        boolean greenDown,
        @Nullable Projection projection,
        @Nullable Technique technique) {
    /** A new material starts from this one, which is white and rough. */
    public static final Material BLANK = new Material(
            "",
            "",
            Stream.of(MaterialFactor.values()).map(MaterialFactor::unset).toList(),
            Vec3.ONE,
            Vec3.ZERO,
            false,
            false,
            false,
            Map.of(),
            false,
            null,
            null);

    public static final Material DEFAULT = plain(Rgb.of(0xc8c8c8), 0.6);

    public Material {
        factors = List.copyOf(factors);
        maps = Map.copyOf(maps);
    }

    /** Returns a non-metal of one colour. */
    public static Material plain(Rgb colour, double roughness) {
        return BLANK.toBuilder()
                .baseColour(colour.linear())
                .set(MaterialFactor.ROUGHNESS, roughness)
                .build();
    }

    public double get(MaterialFactor factor) {
        return factors.get(factor.ordinal());
    }

    public MaterialBuilder toBuilder() {
        return new MaterialBuilder(this);
    }

    /** Returns a map, with the texture scale in its placement. */
    public Optional<MaterialMap> map(Slot slot) {
        return Optional.ofNullable(maps.get(slot))
                .map(map -> map.uvSet() == Attribute.UV
                        ? new MaterialMap(
                                map.pixels(),
                                map.sampling(),
                                map.uvSet(),
                                map.placement().repeated(get(MaterialFactor.TEXTURE_SCALE)))
                        : map);
    }

    public @Nullable Pixels baseTexture() {
        return maps.containsKey(Slot.BASE) ? maps.get(Slot.BASE).pixels() : null;
    }

    /** Returns the emissive colour times its strength. */
    public Vec3 emission() {
        double strength = get(MaterialFactor.EMISSIVE_STRENGTH);
        return new Vec3(emissive.x() * strength, emissive.y() * strength, emissive.z() * strength);
    }
}
