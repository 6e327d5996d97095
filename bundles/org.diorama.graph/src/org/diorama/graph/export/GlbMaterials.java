package org.diorama.graph.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Placement;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.image.NormalMaps;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;

/** Adds materials with their images, each once. A material's texture scale is left to the meshes. */
final class GlbMaterials {
    private static final int NEAREST = 9728;
    private static final int LINEAR = 9729;
    private static final int TRILINEAR = 9987;

    private record Image(Pixels pixels, boolean flipsGreen) {}

    private record Texture(Image image, Sampling sampling) {}

    private final Glb glb;
    private final Map<Material, Integer> materials = new HashMap<>();
    private final Map<Texture, Integer> textures = new HashMap<>();
    private final Map<Sampling, Integer> samplers = new HashMap<>();
    private final Map<Image, Integer> images = new HashMap<>();

    GlbMaterials(Glb glb) {
        this.glb = glb;
    }

    int index(Material material) {
        return materials.computeIfAbsent(material, absent -> glb.add("materials", describe(material)));
    }

    private Json describe(Material material) {
        Vec3 base = material.tintedEmission() ? material.emission() : material.baseColour();
        boolean isOpaque = !material.blended() && material.alphaCutoff() == 0;
        Json pbr = new Json()
                .put("baseColorFactor", shares(base.x(), base.y(), base.z(), isOpaque ? 1 : material.opacity()))
                .put("metallicFactor", shares(material.metallic())[0])
                .put("roughnessFactor", shares(material.roughness())[0]);
        map(material, Slot.BASE).ifPresent(map -> pbr.put("baseColorTexture", map));
        map(material, Slot.METALLIC_ROUGHNESS).ifPresent(map -> pbr.put("metallicRoughnessTexture", map));
        Json json = new Json()
                .putIf(!material.name().isEmpty(), "name", material.name())
                .put("pbrMetallicRoughness", pbr)
                .putIf(material.doubleSided(), "doubleSided", true)
                .putIf(!isOpaque, "alphaMode", material.blended() ? "BLEND" : "MASK")
                .putIf(!isOpaque && !material.blended(), "alphaCutoff", material.alphaCutoff());
        if (material.tintedEmission()) {
            // In glTF, vertex colours multiply only the base colour, so that is shown without light.
            json.extension(glb.use("KHR_materials_unlit"), new Json());
            return json;
        }
        map(material, Slot.NORMAL)
                .ifPresent(map -> json.put("normalTexture", map.put("scale", material.normalScale())));
        map(material, Slot.OCCLUSION)
                .ifPresent(map ->
                        json.put("occlusionTexture", map.put("strength", shares(material.occlusionStrength())[0])));
        map(material, Slot.EMISSIVE).ifPresent(map -> json.put("emissiveTexture", map));
        Vec3 glow = material.emission();
        double strength = Math.max(1, Math.max(glow.x(), Math.max(glow.y(), glow.z())));
        json.putIf(
                !glow.equals(Vec3.ZERO),
                "emissiveFactor",
                shares(glow.x() / strength, glow.y() / strength, glow.z() / strength));
        if (strength > 1) {
            json.extension(glb.use("KHR_materials_emissive_strength"), new Json().put("emissiveStrength", strength));
        }
        return json;
    }

    private Optional<Json> map(Material material, Slot slot) {
        MaterialMap map = material.maps().get(slot);
        if (map == null) {
            return Optional.empty();
        }
        Texture texture =
                new Texture(new Image(map.pixels(), slot == Slot.NORMAL && material.greenDown()), map.sampling());
        Json json = new Json()
                .put("index", textures.computeIfAbsent(texture, this::addTexture))
                .putIf(map.uvSet() == Attribute.SECOND_UV, "texCoord", 1);
        Placement place = map.placement();
        if (!place.equals(Placement.NONE)) {
            json.extension(
                    glb.use("KHR_texture_transform"),
                    new Json()
                            .put("offset", List.of(place.offsetU(), place.offsetV()))
                            .put("rotation", place.rotation())
                            .put("scale", List.of(place.scaleU(), place.scaleV())));
        }
        return Optional.of(json);
    }

    private int addTexture(Texture texture) {
        return glb.add(
                "textures",
                new Json()
                        .put("source", images.computeIfAbsent(texture.image, this::addImage))
                        .put("sampler", samplers.computeIfAbsent(texture.sampling, this::addSampler)));
    }

    private int addSampler(Sampling sampling) {
        int near = sampling.smooth() ? LINEAR : NEAREST;
        return glb.add(
                "samplers",
                new Json()
                        .put("magFilter", near)
                        .put("minFilter", sampling.mipmapped() ? TRILINEAR : near)
                        .put("wrapS", sampling.across().code())
                        .put("wrapT", sampling.down().code()));
    }

    private int addImage(Image image) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageFiles.writePng(image.flipsGreen ? NormalMaps.withGreenFlipped(image.pixels) : image.pixels, png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return glb.add(
                "images",
                new Json().put("bufferView", glb.view(png.toByteArray(), 0)).put("mimeType", "image/png"));
    }

    private static double[] shares(double... values) {
        return Arrays.stream(values)
                .map(value -> (float) Numbers.clamp(value, 0.0, 1.0))
                .toArray();
    }
}
