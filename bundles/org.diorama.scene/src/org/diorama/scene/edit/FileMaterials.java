package org.diorama.scene.edit;

import java.util.TreeMap;
import java.util.function.Function;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.model.scene.AlphaMode;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.TextureSampler;
import org.diorama.model.scene.TextureWrap;
import org.diorama.model.scene.UvSet;

/** Makes a scene's materials from those of a mesh file. */
final class FileMaterials {
    private FileMaterials() {}

    /**
     * Whether a standard material can express the file's: its emission is not tinted by vertex colours, and its maps
     * share one scale and one way of wrapping.
     */
    static boolean canConvert(Material source) {
        return !source.tintedEmission()
                && source.maps().entrySet().stream().allMatch(entry -> {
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
        material.setMetallic(tidy(source.get(MaterialFactor.METALLIC), 1));
        material.setRoughness(tidy(source.get(MaterialFactor.ROUGHNESS), 1));
        material.setEmissive(Rgb.ofLinear(source.emissive()));
        material.setEmissiveStrength(tidy(source.get(MaterialFactor.EMISSIVE_STRENGTH), 1e4));
        material.setDoubleSided(source.doubleSided());
        material.setNormalScale(tidy(source.get(MaterialFactor.NORMAL_SCALE), 10));
        material.setDirectX(source.greenDown());
        material.setOcclusionStrength(tidy(source.get(MaterialFactor.OCCLUSION_STRENGTH), 1));
        if (source.blended() || source.get(MaterialFactor.ALPHA_CUTOFF) > 0) {
            material.setAlphaMode(source.blended() ? AlphaMode.BLEND : AlphaMode.MASK);
            material.setOpacity(tidy(source.get(MaterialFactor.OPACITY), 1));
            material.setAlphaCutoff(source.blended() ? 0.5 : tidy(source.get(MaterialFactor.ALPHA_CUTOFF), 1));
        }
        new TreeMap<>(source.maps()).descendingMap().forEach((slot, map) -> {
            String path = paths.apply(map.pixels());
            switch (slot) {
                case BASE -> material.setTexture(path);
                case NORMAL -> material.setNormalTexture(path);
                case METALLIC_ROUGHNESS -> material.setMetallicRoughnessTexture(path);
                case OCCLUSION -> material.setOcclusionTexture(path);
                default -> material.setEmissiveTexture(path);
            }
            if (slot == Slot.NORMAL) {
                material.setNormalSampler(sampler(map.sampling()));
            } else {
                material.setSampler(sampler(map.sampling()));
            }
            if (map.uvSet() == Attribute.SECOND_UV) {
                material.setOcclusionUvSet(UvSet.SECOND);
            }
            material.setWrap(TextureWrap.valueOf(map.sampling().across().name()));
            material.setTextureScale(tidy(map.placement().scaleU() * source.get(MaterialFactor.TEXTURE_SCALE), 1e4));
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

    private static double tidy(double value, double most) {
        return Numbers.parse(Numbers.rounded(Numbers.clamp(value, 0, most), 5));
    }
}
