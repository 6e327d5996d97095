package org.diorama.scene.material;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.Projection;
import org.diorama.assets.Sampling;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.model.Property;
import org.diorama.model.scene.AlphaMode;
import org.diorama.model.scene.ScenePackage.Literals;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.TextureSampler;
import org.diorama.model.scene.TextureWrap;
import org.diorama.model.scene.UvSet;

/** The standard material. */
record StandardMaterialKind() implements MaterialKind<StandardMaterial> {
    /** Stands in for a base image that cannot be read. */
    private static final Pixels MISSING =
            new Pixels(2, 2, new byte[] {-1, 48, -56, -1, 40, 40, 40, -1, 40, 40, 40, -1, -1, 48, -56, -1});

    @Override
    public Function<StandardMaterial, Material> load(StandardMaterial first, MaterialImages images) {
        Material mapped = withMaps(first, images);
        return model -> {
            MaterialBuilder material = mapped.toBuilder();
            for (MaterialFactor factor : MaterialFactor.values()) {
                material.set(factor, (Double)
                        Property.find(model, factor.id()).orElseThrow().get());
            }
            return material.baseColour(model.getColour().linear())
                    .emissive(model.getEmissive().linear())
                    .doubleSided(model.isDoubleSided())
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

    private static Material withMaps(StandardMaterial model, MaterialImages images) {
        MaterialBuilder material = MaterialKind.builder(model);
        Sampling sampling = sampling(model.getSampler(), model.getWrap());
        Optional<GeneratedTexture> pattern = Arrays.stream(GeneratedTexture.values())
                .filter(texture -> texture.name().equals(model.getPattern().name())
                        && model.getTexture().isBlank())
                .findFirst();
        pattern.ifPresent(texture -> material.map(Slot.BASE, map(texture.colour(), sampling, Attribute.UV)));
        if (!model.getTexture().isBlank()) {
            material.map(
                    Slot.BASE,
                    images.named(Literals.STANDARD_MATERIAL__TEXTURE)
                            .map(image -> map(image, sampling, Attribute.UV))
                            .orElse(map(MISSING, sampling(TextureSampler.NEAREST, TextureWrap.REPEAT), Attribute.UV)));
        }
        Attribute occlusionUvSet = model.getOcclusionUvSet() == UvSet.SECOND ? Attribute.SECOND_UV : Attribute.UV;
        images.named(Literals.STANDARD_MATERIAL__METALLIC_ROUGHNESS_TEXTURE)
                .ifPresent(image -> material.map(Slot.METALLIC_ROUGHNESS, map(image, sampling, Attribute.UV)));
        images.named(Literals.STANDARD_MATERIAL__OCCLUSION_TEXTURE)
                .ifPresent(image -> material.map(Slot.OCCLUSION, map(image, sampling, occlusionUvSet)));
        images.named(Literals.STANDARD_MATERIAL__EMISSIVE_TEXTURE)
                .ifPresent(image -> material.map(Slot.EMISSIVE, map(image, sampling, Attribute.UV)));
        if (model.isNormalMap()) {
            Optional<Pixels> given = images.named(Literals.STANDARD_MATERIAL__NORMAL_TEXTURE);
            boolean repeats = model.getWrap() == TextureWrap.REPEAT;
            Sampling ofNormals = sampling(model.getNormalSampler(), model.getWrap());
            given.or(() -> images.normalsFromHeights(model.getHeightTexture(), model.getHeightDepth() / 100, repeats))
                    .or(() -> pattern.map(GeneratedTexture::normals))
                    .ifPresent(normals -> material.map(Slot.NORMAL, map(normals, ofNormals, Attribute.UV)));
            material.greenDown(model.isDirectX() && given.isPresent());
        }
        return material.build();
    }

    private static MaterialMap map(Pixels pixels, Sampling sampling, Attribute uvSet) {
        return new MaterialMap(pixels, sampling, uvSet, MaterialMap.Placement.NONE);
    }

    private static Sampling sampling(TextureSampler sampler, TextureWrap edges) {
        Sampling.Wrap wrap = Sampling.Wrap.valueOf(edges.name());
        boolean anisotropic = sampler == TextureSampler.ANISOTROPIC;
        return new Sampling(
                sampler != TextureSampler.NEAREST,
                anisotropic || sampler == TextureSampler.TRILINEAR,
                anisotropic,
                wrap,
                wrap);
    }
}
