package org.diorama.scene.material;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.diorama.assets.Attribute;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.Projection;
import org.diorama.assets.Sampling;
import org.diorama.model.scene.AlphaMode;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.TextureSampler;
import org.diorama.model.scene.TextureWrap;
import org.diorama.model.scene.UvSet;

/**
 * The standard material.
 *
 * @param plain the material without its maps
 * @param files the paths of the images, blank where there is none
 * @param bumps none with the normal map switched off
 */
record StandardPaint(
        Material plain,
        Optional<GeneratedTexture> pattern,
        Map<Slot, String> files,
        Sampling sampling,
        Attribute occlusionUvSet,
        Optional<Bumps> bumps)
        implements Paint {
    /** Stands in for a base image that cannot be read. */
    private static final Pixels MISSING =
            new Pixels(2, 2, new byte[] {-1, 48, -56, -1, 40, 40, 40, -1, 40, 40, 40, -1, -1, 48, -56, -1});

    /** @param depth of the height image, in its widths */
    record Bumps(String image, boolean directX, String heightImage, double depth, Sampling sampling) {}

    static StandardPaint of(StandardMaterial model) {
        Material plain = Material.BLANK.toBuilder()
                .id(model.getId())
                .name(model.getName())
                .baseColour(model.getColour().linear())
                .metallic(model.getMetallic())
                .roughness(model.getRoughness())
                .emissive(model.getEmissive().linear())
                .emissiveStrength(model.getEmissiveStrength())
                .doubleSided(model.isDoubleSided())
                .opacity(model.getAlphaMode() == AlphaMode.OPAQUE ? 1 : model.getOpacity())
                .alphaCutoff(model.getAlphaMode() == AlphaMode.MASK ? model.getAlphaCutoff() : 0)
                .blended(model.getAlphaMode() == AlphaMode.BLEND)
                .normalScale(model.getNormalScale())
                .occlusionStrength(model.getOcclusionStrength())
                .textureScale(model.getTextureScale())
                .projection(
                        model.isContinuous()
                                ? new Projection(model.getContinuousOffset(), model.getContinuousScale())
                                : null)
                .build();
        Bumps bumps = new Bumps(
                model.getNormalTexture(),
                model.isDirectX(),
                model.getHeightTexture(),
                model.getHeightDepth() / 100,
                sampling(model.getNormalSampler(), model.getWrap()));
        return new StandardPaint(
                plain,
                Arrays.stream(GeneratedTexture.values())
                        .filter(texture ->
                                texture.name().equals(model.getPattern().name()))
                        .findFirst(),
                new EnumMap<>(Map.of(
                        Slot.BASE, model.getTexture(),
                        Slot.METALLIC_ROUGHNESS, model.getMetallicRoughnessTexture(),
                        Slot.OCCLUSION, model.getOcclusionTexture(),
                        Slot.EMISSIVE, model.getEmissiveTexture())),
                sampling(model.getSampler(), model.getWrap()),
                model.getOcclusionUvSet() == UvSet.SECOND ? Attribute.SECOND_UV : Attribute.UV,
                model.isNormalMap() ? Optional.of(bumps) : Optional.empty());
    }

    @Override
    public Material material(PaintImages images) {
        MaterialBuilder material = plain.toBuilder();
        Optional<GeneratedTexture> shown = files.get(Slot.BASE).isBlank() ? pattern : Optional.empty();
        shown.ifPresent(texture -> material.map(Slot.BASE, map(texture.colour(), sampling, Attribute.UV)));
        files.forEach((slot, file) -> {
            Optional<Pixels> image = images.image(plain.id(), file);
            if (image.isPresent()) {
                material.map(slot, map(image.get(), sampling, slot == Slot.OCCLUSION ? occlusionUvSet : Attribute.UV));
            } else if (slot == Slot.BASE && !file.isBlank()) {
                material.map(slot, map(MISSING, sampling(TextureSampler.NEAREST, TextureWrap.REPEAT), Attribute.UV));
            }
        });
        bumps.ifPresent(given -> {
            Optional<Pixels> painted = images.image(plain.id(), given.image);
            boolean repeats = sampling.across() == Sampling.Wrap.REPEAT;
            painted.or(() -> images.normalsFromHeights(plain.id(), given.heightImage, given.depth, repeats))
                    .or(() -> shown.map(GeneratedTexture::normals))
                    .ifPresent(normals -> material.map(Slot.NORMAL, map(normals, given.sampling, Attribute.UV)));
            material.greenDown(given.directX && painted.isPresent());
        });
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
