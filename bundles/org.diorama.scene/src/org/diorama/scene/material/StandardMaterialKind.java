package org.diorama.scene.material;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialColour;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.Projection;
import org.diorama.assets.Sampling;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.model.Property;
import org.diorama.model.scene.AlphaMode;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.TextureSampler;
import org.diorama.model.scene.TextureWrap;

/**
 * The standard material.
 *
 * @param layouts as {@link MaterialSlots#layoutsOf} gives them
 */
record StandardMaterialKind(Map<Slot, MaterialMap> layouts) implements MaterialKind<StandardMaterial> {
    @Override
    public Function<StandardMaterial, Material> load(StandardMaterial first, MaterialImages images) {
        Material mapped = withMaps(first, images);
        return model -> {
            MaterialBuilder material = mapped.toBuilder();
            for (MaterialFactor factor : MaterialFactor.values()) {
                material.set(factor, (Double)
                        Property.find(model, factor.id()).orElseThrow().get());
            }
            for (MaterialColour colour : MaterialColour.values()) {
                material.set(
                        colour,
                        ((Rgb) Property.find(model, colour.id()).orElseThrow().get()).linear());
            }
            if (model.getSheenColour().linear().equals(Vec3.ZERO)) {
                // The model's default differs from glTF's, and must not make an export name the extension.
                material.set(MaterialFactor.SHEEN_ROUGHNESS, 0);
            }
            return material.doubleSided(model.isDoubleSided())
                    .set(MaterialFactor.OPACITY, model.getAlphaMode() == AlphaMode.OPAQUE ? 1 : model.getOpacity())
                    .set(
                            MaterialFactor.ALPHA_CUTOFF,
                            model.getAlphaMode() == AlphaMode.MASK ? model.getAlphaCutoff() : 0)
                    .blended(model.getAlphaMode() == AlphaMode.BLEND)
                    .projection(
                            model.isContinuous()
                                    ? new Projection(model.getContinuousOffset(), model.getContinuousScale())
                                    : null)
                    .build();
        };
    }

    private Material withMaps(StandardMaterial model, MaterialImages images) {
        MaterialBuilder material = MaterialKind.builder(model);
        Optional<GeneratedTexture> pattern = Arrays.stream(GeneratedTexture.values())
                .filter(texture -> texture.name().equals(model.getPattern().name())
                        && model.getTexture().isBlank())
                .findFirst();
        for (Slot slot : Slot.values()) {
            Optional<Pixels> image = images.texture(MaterialSlots.attributeOf(slot));
            if (slot == Slot.BASE) {
                image = image.or(() -> pattern.map(GeneratedTexture::colour));
            } else if (slot == Slot.NORMAL && model.isNormalMap()) {
                material.greenDown(model.isDirectX() && image.isPresent());
                boolean repeats = model.getWrap() == TextureWrap.REPEAT;
                image = image.or(() -> images.normalsFromHeights(
                                model.getHeightTexture(), model.getHeightDepth() / 100, repeats))
                        .or(() -> pattern.map(GeneratedTexture::normals));
            }
            if (image.isPresent()) {
                material.map(slot, map(model, slot, image.get()));
            } else if (slot == Slot.BASE && !model.getTexture().isBlank()) {
                Sampling squares = sampling(TextureSampler.NEAREST, Sampling.Wrap.REPEAT, Sampling.Wrap.REPEAT);
                material.map(slot, new MaterialMap(Pixels.MISSING, squares, Attribute.UV, MaterialMap.Placement.NONE));
            }
        }
        return material.build();
    }

    private MaterialMap map(StandardMaterial model, Slot slot, Pixels pixels) {
        TextureSampler sampler = slot == Slot.NORMAL ? model.getNormalSampler() : model.getSampler();
        MaterialMap layout = layouts.get(slot);
        if (layout != null) {
            Sampling sampling = sampling(
                    sampler, layout.sampling().across(), layout.sampling().down());
            return new MaterialMap(pixels, sampling, layout.uvSet(), layout.placement());
        }
        Sampling.Wrap wrap = Sampling.Wrap.valueOf(model.getWrap().name());
        Attribute uvSet = slot == Slot.OCCLUSION ? MaterialSlots.uvSet(model.getOcclusionUvSet()) : Attribute.UV;
        return new MaterialMap(pixels, sampling(sampler, wrap, wrap), uvSet, MaterialMap.Placement.NONE);
    }

    private static Sampling sampling(TextureSampler sampler, Sampling.Wrap across, Sampling.Wrap down) {
        boolean anisotropic = sampler == TextureSampler.ANISOTROPIC;
        return new Sampling(
                sampler != TextureSampler.NEAREST,
                anisotropic || sampler == TextureSampler.TRILINEAR,
                anisotropic,
                across,
                down);
    }
}
