package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Placement;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.image.ImageDecoder;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.gltf.input.MeshImport;
import org.eclipse.jdt.annotation.Nullable;

/** Reads the materials of a glTF file, and decodes each of their images once. */
final class GltfMaterials {
    private final Path file;
    private final GlTF gltf;
    private final GltfData data;
    private final MeshImport files;
    private final Map<Integer, Optional<Pixels>> images = new HashMap<>();
    private final Map<Integer, Material> materials = new HashMap<>();

    GltfMaterials(GlTF gltf, GltfData data, MeshImport files) {
        file = files.file();
        this.gltf = gltf;
        this.data = data;
        this.files = files;
    }

    Material of(MeshPrimitive primitive) throws InputException {
        Integer index = primitive.getMaterial();
        if (index == null) {
            return Material.DEFAULT;
        } else if (!materials.containsKey(index)) {
            materials.put(index, read(data.element(gltf.getMaterials(), index, "material")));
        }
        boolean tinted = GltfExtensions.has(gltf.getMaterials().get(index), GltfExtensions.UNLIT)
                && primitive.getAttributes().containsKey(Attribute.COLOUR.gltfName());
        return materials.get(index).toBuilder().tintedEmission(tinted).build();
    }

    private Material read(de.javagl.jgltf.impl.v2.Material source) throws InputException {
        GltfExtensions.nameUnread(source, files);
        var pbr = Objects.requireNonNullElseGet(source.getPbrMetallicRoughness(), MaterialPbrMetallicRoughness::new);
        var normals = source.getNormalTexture();
        var occlusion = source.getOcclusionTexture();
        float[] base = Objects.requireNonNullElse(pbr.getBaseColorFactor(), pbr.defaultBaseColorFactor());
        Object strength =
                GltfExtensions.of(source, GltfExtensions.EMISSIVE_STRENGTH).get("emissiveStrength");
        MaterialBuilder material = Material.BLANK.toBuilder()
                .name(Objects.requireNonNullElse(source.getName(), ""))
                .baseColour(colour(base))
                .set(MaterialFactor.OPACITY, base[3])
                .set(MaterialFactor.METALLIC, or(pbr.getMetallicFactor(), 1))
                .set(MaterialFactor.ROUGHNESS, or(pbr.getRoughnessFactor(), 1))
                .emissive(colour(source.getEmissiveFactor()))
                .set(MaterialFactor.EMISSIVE_STRENGTH, or((Number) strength, 1))
                .doubleSided(Boolean.TRUE.equals(source.isDoubleSided()))
                .set(
                        MaterialFactor.ALPHA_CUTOFF,
                        "MASK".equals(source.getAlphaMode()) ? or(source.getAlphaCutoff(), 0.5) : 0)
                .blended("BLEND".equals(source.getAlphaMode()))
                .set(MaterialFactor.NORMAL_SCALE, normals == null ? 1 : or(normals.getScale(), 1))
                .set(MaterialFactor.OCCLUSION_STRENGTH, occlusion == null ? 1 : or(occlusion.getStrength(), 1))
                .map(Slot.BASE, map(pbr.getBaseColorTexture()))
                .map(Slot.NORMAL, map(normals))
                .map(Slot.METALLIC_ROUGHNESS, map(pbr.getMetallicRoughnessTexture()))
                .map(Slot.OCCLUSION, map(occlusion))
                .map(Slot.EMISSIVE, map(source.getEmissiveTexture()));
        if (GltfExtensions.has(source, GltfExtensions.UNLIT)) {
            // A black, rough metal reflects next to nothing. The base map stays, for its alpha.
            material.emissive(colour(base))
                    .set(MaterialFactor.EMISSIVE_STRENGTH, 1)
                    .map(Slot.EMISSIVE, map(pbr.getBaseColorTexture()));
            material.baseColour(Vec3.ZERO)
                    .set(MaterialFactor.METALLIC, 1)
                    .set(MaterialFactor.ROUGHNESS, 1)
                    .map(Slot.METALLIC_ROUGHNESS, null);
            return material.build();
        }
        if (source.getEmissiveTexture() != null && map(source.getEmissiveTexture()) == null) {
            material.emissive(Vec3.ZERO);
        }
        if (GltfExtensions.has(source, GltfExtensions.SPECULAR_GLOSSINESS)) {
            readSpecularGlossiness(GltfExtensions.of(source, GltfExtensions.SPECULAR_GLOSSINESS), material);
        }
        return material.build();
    }

    private void readSpecularGlossiness(Map<?, ?> json, MaterialBuilder material) throws InputException {
        List<?> diffuse = json.get("diffuseFactor") instanceof List<?> given ? given : List.of(1, 1, 1, 1);
        List<?> specular = json.get("specularFactor") instanceof List<?> given ? given : List.of(1, 1, 1);
        double glossiness = Numbers.clamp(or((Number) json.get("glossinessFactor"), 1), 0, 1);
        material.set(MaterialFactor.OPACITY, share(diffuse.get(3)));
        new SpecularGlossiness(shares(diffuse), shares(specular), glossiness)
                .applyTo(
                        material,
                        map(textureInfo(json.get("diffuseTexture"))),
                        map(textureInfo(json.get("specularGlossinessTexture"))),
                        files);
    }

    /** Converts a reference to a texture inside an extension, which JglTF leaves untyped. */
    private static @Nullable TextureInfo textureInfo(@Nullable Object json) {
        if (!(json instanceof Map<?, ?> properties)) {
            return null;
        }
        TextureInfo info = new TextureInfo();
        info.setIndex((Integer) properties.get("index"));
        info.setTexCoord((Integer) properties.get("texCoord"));
        if (properties.get("extensions") instanceof Map<?, ?> extensions) {
            extensions.forEach((name, value) -> info.addExtensions((String) name, value));
        }
        return info;
    }

    private static Vec3 shares(List<?> json) {
        return new Vec3(share(json.get(0)), share(json.get(1)), share(json.get(2)));
    }

    private static double share(Object json) {
        return Numbers.clamp(number(json), 0, 1);
    }

    private @Nullable MaterialMap map(@Nullable TextureInfo info) throws InputException {
        if (info == null) {
            return null;
        }
        var texture = data.element(gltf.getTextures(), info.getIndex(), "texture");
        Pixels pixels = image(texture.getSource());
        if (pixels == null) {
            return null;
        }
        Map<?, ?> transform = GltfExtensions.of(info, GltfExtensions.TEXTURE_TRANSFORM);
        double set = or((Number) transform.get("texCoord"), or(info.getTexCoord(), 0));
        if (set > 1) {
            files.warn("a texture on the UV set TEXCOORD_" + (int) set + " is left out");
            return null;
        }
        List<?> offset = transform.get("offset") instanceof List<?> given ? given : List.of(0, 0);
        List<?> scale = transform.get("scale") instanceof List<?> given ? given : List.of(1, 1);
        Placement placement = new Placement(
                number(offset.get(0)),
                number(offset.get(1)),
                or((Number) transform.get("rotation"), 0),
                number(scale.get(0)),
                number(scale.get(1)));
        Sampling sampling = texture.getSampler() == null
                ? Sampling.BEST
                : sampling(data.element(gltf.getSamplers(), texture.getSampler(), "sampler"));
        return new MaterialMap(pixels, sampling, set == 1 ? Attribute.SECOND_UV : Attribute.UV, placement);
    }

    private static Sampling sampling(Sampler sampler) {
        boolean smooth = or(sampler.getMagFilter(), 0) != GltfConstants.GL_NEAREST;
        double shrinking = or(sampler.getMinFilter(), 0);
        boolean mipmapped = shrinking != GltfConstants.GL_NEAREST && shrinking != GltfConstants.GL_LINEAR;
        return new Sampling(smooth, mipmapped, smooth && mipmapped, wrap(sampler.getWrapS()), wrap(sampler.getWrapT()));
    }

    private static Sampling.Wrap wrap(@Nullable Integer code) {
        return Arrays.stream(Sampling.Wrap.values())
                .filter(wrap -> wrap.code() == or(code, 0))
                .findFirst()
                .orElse(Sampling.Wrap.REPEAT);
    }

    private static double or(@Nullable Number value, double fallback) {
        return value == null ? fallback : value.doubleValue();
    }

    private static double number(Object json) {
        return ((Number) json).doubleValue();
    }

    private static Vec3 colour(float @Nullable [] factor) {
        return factor == null ? Vec3.ZERO : new Vec3(factor[0], factor[1], factor[2]);
    }

    private @Nullable Pixels image(@Nullable Integer source) throws InputException {
        if (source == null) {
            files.warn("a texture that has no PNG or JPEG image is left out");
            return null;
        }
        if (!images.containsKey(source)) {
            images.put(source, decode(data.element(gltf.getImages(), source, "image"), source));
        }
        return images.get(source).orElse(null);
    }

    private Optional<Pixels> decode(Image image, int index) {
        String uri = image.getUri();
        if (uri != null && !GltfData.isEmbedded(uri)) {
            return files.texture(file, GltfData.fileName(uri));
        }
        try {
            if (uri != null) {
                return Optional.of(ImageDecoder.decode(GltfData.embedded(uri), file, files.budget()));
            }
            ByteBuffer view = data.view(image.getBufferView());
            byte[] bytes = new byte[view.remaining()];
            view.get(bytes);
            return Optional.of(ImageDecoder.decode(bytes, file, files.budget()));
        } catch (InputException e) {
            files.warn("image " + index + " is left out: " + e.reason());
            return Optional.empty();
        }
    }
}
