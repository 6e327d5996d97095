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
 * @param colours in the order of {@link MaterialColour}
 * @param tintedEmission whether vertex colours multiply the emission, which is how an unlit surface shows them
 * @param blended whether alpha lets what is behind show through
 * @param greenDown whether the normal map follows DirectX, with green pointing down the image
 * @param projection takes the place of the first set of texture coordinates
 * @param extras what its file says of it for other programs, as JSON's values
 */
public record Material(
        String id,
        String name,
        List<Double> factors,
        List<Vec3> colours,
        boolean tintedEmission,
        boolean doubleSided,
        boolean blended,
        Map<Slot, MaterialMap> maps,
        boolean greenDown,
        @Nullable Projection projection,
        @Nullable Technique technique,
        Map<String, Object> extras) {
    /** A new material starts from this one, which is white and rough. */
    public static final Material BLANK = new Material(
            "",
            "",
            Stream.of(MaterialFactor.values()).map(MaterialFactor::unset).toList(),
            Stream.of(MaterialColour.values()).map(MaterialColour::unset).toList(),
            false,
            false,
            false,
            Map.of(),
            false,
            null,
            null,
            Map.of());

    public static final Material DEFAULT = plain(Rgb.of(0xc8c8c8), 0.6);

    public Material {
        factors = List.copyOf(factors);
        colours = List.copyOf(colours);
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

    public Vec3 get(MaterialColour colour) {
        return colours.get(colour.ordinal());
    }

    public Vec3 baseColour() {
        return get(MaterialColour.BASE);
    }

    public Vec3 emissive() {
        return get(MaterialColour.EMISSIVE);
    }

    /** Whether light passes through it, as through glass. */
    public boolean transmits() {
        return get(MaterialFactor.TRANSMISSION) > 0;
    }

    /** Whether it suits leaves: it is cut out by alpha, or light shines through it. */
    public boolean isFoliage() {
        return get(MaterialFactor.ALPHA_CUTOFF) > 0 || get(MaterialFactor.TRANSLUCENCY) > 0;
    }

    /** Whether what is behind it shows, by alpha or by transmission. */
    public boolean isSeeThrough() {
        return blended || transmits();
    }

    /** Returns whether it has a texture that runs on from one piece to the next. */
    public boolean isContinuous() {
        return projection != null && !maps.isEmpty();
    }

    /** Returns the material for a mesh whose vertices were scaled by so much, which its thickness must follow. */
    public Material scaled(double scale) {
        double thickness = get(MaterialFactor.THICKNESS);
        return thickness == 0 || scale == 1 || !Double.isFinite(scale)
                ? this
                : toBuilder().set(MaterialFactor.THICKNESS, thickness * scale).build();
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
        Vec3 emissive = emissive();
        return new Vec3(emissive.x() * strength, emissive.y() * strength, emissive.z() * strength);
    }
}
