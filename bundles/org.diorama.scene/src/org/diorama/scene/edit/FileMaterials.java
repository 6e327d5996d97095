package org.diorama.scene.edit;

import java.util.TreeMap;
import java.util.function.Function;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialColour;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.model.Property;
import org.diorama.model.scene.AlphaMode;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.TextureSampler;
import org.diorama.model.scene.TextureWrap;
import org.diorama.model.scene.UvSet;
import org.diorama.scene.material.MaterialSlots;

/** Makes a scene's materials from those of a mesh file. */
final class FileMaterials {
    private static final double HIGHEST_INDEX = 5;

    private FileMaterials() {}

    /** Whether a standard material can express the file's: its emission is not tinted, and its values are in range. */
    static boolean canConvert(Material source) {
        Vec3 specular = source.get(MaterialColour.SPECULAR);
        return !source.tintedEmission()
                && source.get(MaterialFactor.IOR) <= HIGHEST_INDEX
                && Math.max(specular.x(), Math.max(specular.y(), specular.z())) <= 1;
    }

    /** Whether the maps share one scale and one way of wrapping, and so need no layouts of their own. */
    private static boolean lieAlike(Material source) {
        return source.maps().entrySet().stream().allMatch(entry -> {
            MaterialMap map = entry.getValue();
            MaterialMap any = source.maps().values().iterator().next();
            double repeats = any.placement().scaleU();
            boolean isFirstSet = map.uvSet() == Attribute.UV;
            return (isFirstSet || entry.getKey() == Slot.OCCLUSION && repeats == 1)
                    && repeats >= 1e-4
                    && repeats <= 1e4
                    && map.placement().equals(MaterialMap.Placement.NONE.repeated(repeats))
                    && map.sampling().across() == any.sampling().across()
                    && map.sampling().down() == any.sampling().across();
        });
    }

    /** @param paths gives an image's path as the scene stores it */
    static StandardMaterial add(Scene scene, String name, Material source, Function<Pixels, String> paths) {
        StandardMaterial material =
                SceneParts.addMaterial(scene, SceneEdits.uniqueName(scene, name), Rgb.ofLinear(source.baseColour()));
        for (MaterialFactor factor : MaterialFactor.values()) {
            if (hasEffect(factor, source)) {
                set(material, factor, source.get(factor));
            }
        }
        for (MaterialColour colour : MaterialColour.values()) {
            Property.find(material, colour.id()).orElseThrow().set(Rgb.ofLinear(source.get(colour)));
        }
        material.setDoubleSided(source.doubleSided());
        material.setDirectX(source.greenDown());
        if (source.blended() || source.get(MaterialFactor.ALPHA_CUTOFF) > 0) {
            material.setAlphaMode(source.blended() ? AlphaMode.BLEND : AlphaMode.MASK);
        }
        new TreeMap<>(source.maps()).descendingMap().forEach((slot, map) -> {
            material.eSet(MaterialSlots.attributeOf(slot), paths.apply(map.pixels()));
            if (slot == Slot.NORMAL) {
                material.setNormalSampler(sampler(map.sampling()));
            } else {
                material.setSampler(sampler(map.sampling()));
            }
            if (lieAlike(source)) {
                if (map.uvSet() == Attribute.SECOND_UV) {
                    material.setOcclusionUvSet(UvSet.SECOND);
                }
                material.setWrap(TextureWrap.valueOf(map.sampling().across().name()));
                set(
                        material,
                        MaterialFactor.TEXTURE_SCALE,
                        map.placement().scaleU() * source.get(MaterialFactor.TEXTURE_SCALE));
            } else if (!liesPlainly(map)) {
                material.getLayouts().add(0, MaterialSlots.layoutOf(slot, map));
            }
        });
        return material;
    }

    private static TextureSampler sampler(Sampling sampling) {
        if (!sampling.smooth()) {
            return TextureSampler.NEAREST;
        }
        return sampling.anisotropic()
                ? TextureSampler.ANISOTROPIC
                : sampling.mipmapped() ? TextureSampler.TRILINEAR : TextureSampler.BILINEAR;
    }

    /** A factor that has no effect keeps the scene's default, which suits whoever switches its feature on. */
    private static boolean hasEffect(MaterialFactor factor, Material source) {
        return switch (factor) {
            case ALPHA_CUTOFF -> source.get(factor) > 0;
            case OPACITY -> source.blended() || source.get(MaterialFactor.ALPHA_CUTOFF) > 0;
            case SHEEN_ROUGHNESS -> !source.get(MaterialColour.SHEEN).equals(Vec3.ZERO);
            default -> true;
        };
    }

    private static boolean liesPlainly(MaterialMap map) {
        return map.uvSet() == Attribute.UV
                && map.placement().equals(MaterialMap.Placement.NONE)
                && map.sampling().across() == Sampling.Wrap.REPEAT
                && map.sampling().down() == Sampling.Wrap.REPEAT;
    }

    private static void set(StandardMaterial material, MaterialFactor factor, double value) {
        setTidily(Property.find(material, factor.id()).orElseThrow(), value);
    }

    /** Sets a number of a file to five decimals, within the property's range. */
    static void setTidily(Property<Object> property, double value) {
        double allowed = (Double) property.parameter().type().constrain(Double.isNaN(value) ? 0 : value);
        property.set(Numbers.parse(Numbers.rounded(allowed, 5)));
    }
}
