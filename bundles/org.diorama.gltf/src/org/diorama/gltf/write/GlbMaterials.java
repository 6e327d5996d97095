package org.diorama.gltf.write;

import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.diorama.assets.Attribute;
import org.diorama.assets.EncodedImage;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.gltf.tree.MaterialExtension;

/** Adds materials with their images to a file, each once. A material's texture scale is left to the meshes. */
final class GlbMaterials {
    private record Image(Pixels pixels, boolean flipsGreen) {}

    /** @param webp the index of the same image as WebP, or -1 */
    private record Sources(int image, int webp) {}

    private record Texture(Sources sources, int sampler) {}

    private final GlbContainer glb;
    private final ImageStore store;
    private final Map<Material, Integer> materials = new HashMap<>();
    private final Map<Texture, Integer> textures = new HashMap<>();
    private final Map<Sampling, Integer> samplers = new HashMap<>();
    private final Map<Image, Sources> images = new HashMap<>();

    /** Several mesh files may hold the same image. The key is its URI, or else its bytes. */
    private final Map<Object, Integer> files = new HashMap<>();

    GlbMaterials(GlbContainer glb, ImageStore store) {
        this.glb = glb;
        this.store = store;
    }

    int index(Material material) throws IOException {
        if (!materials.containsKey(material)) {
            materials.put(material, glb.add("/materials", describe(material)));
        }
        return materials.get(material);
    }

    private ObjectNode describe(Material material) throws IOException {
        Vec3 base = material.tintedEmission() ? material.emission() : material.baseColour();
        boolean isOpaque = !material.blended() && material.get(MaterialFactor.ALPHA_CUTOFF) == 0;
        ObjectNode json = GlbContainer.object();
        if (!material.name().isEmpty()) {
            json.put("name", material.name());
        }
        CompactJson.putExtras(json, material.extras());
        ObjectNode pbr = json.putObject("pbrMetallicRoughness");
        putFactors(
                pbr,
                "baseColorFactor",
                base.x(),
                base.y(),
                base.z(),
                isOpaque ? 1 : material.get(MaterialFactor.OPACITY));
        pbr.put("metallicFactor", factor(material.get(MaterialFactor.METALLIC)))
                .put("roughnessFactor", factor(material.get(MaterialFactor.ROUGHNESS)));
        putMap(pbr, "baseColorTexture", material, Slot.BASE);
        putMap(pbr, "metallicRoughnessTexture", material, Slot.METALLIC_ROUGHNESS);
        if (material.doubleSided()) {
            json.put("doubleSided", true);
        }
        if (material.blended()) {
            json.put("alphaMode", "BLEND");
        } else if (!isOpaque) {
            json.put("alphaMode", "MASK").put("alphaCutoff", material.get(MaterialFactor.ALPHA_CUTOFF));
        }
        if (material.tintedEmission()) {
            // In glTF, vertex colours multiply only the base colour, so that is shown without light.
            glb.extension(json, "KHR_materials_unlit");
            return json;
        }
        putMap(json, "normalTexture", material, Slot.NORMAL).put("scale", material.get(MaterialFactor.NORMAL_SCALE));
        putMap(json, "occlusionTexture", material, Slot.OCCLUSION)
                .put("strength", factor(material.get(MaterialFactor.OCCLUSION_STRENGTH)));
        putMap(json, "emissiveTexture", material, Slot.EMISSIVE);
        Vec3 glow = material.emission();
        double strength = Math.max(1, Math.max(glow.x(), Math.max(glow.y(), glow.z())));
        if (!glow.equals(Vec3.ZERO)) {
            putFactors(json, "emissiveFactor", glow.x() / strength, glow.y() / strength, glow.z() / strength);
        }
        if (strength > 1) {
            glb.extension(json, "KHR_materials_emissive_strength").put("emissiveStrength", strength);
        }
        for (MaterialExtension extension : MaterialExtension.values()) {
            ObjectNode members = describe(extension, material);
            if (!members.isEmpty()) {
                glb.extension(json, extension.gltfName()).setAll(members);
            }
        }
        return json;
    }

    /** Returns the members of an extension that differ from their defaults. */
    private ObjectNode describe(MaterialExtension extension, Material material) throws IOException {
        ObjectNode json = GlbContainer.object();
        extension.factors.forEach((name, factor) -> {
            if (material.get(factor) != factor.unset()) {
                json.put(name, (double) (float) MaterialExtension.allowed(factor, material.get(factor)));
            }
        });
        extension.colours.forEach((name, colour) -> {
            if (!material.get(colour).equals(colour.unset())) {
                CompactJson.putNumbers(
                        json,
                        name,
                        MaterialExtension.allowed(colour, material.get(colour)).toArray());
            }
        });
        if (extension == MaterialExtension.DIFFUSE_TRANSMISSION && !json.isEmpty()) {
            // In glTF the light that passes has a colour of its own.
            putFactors(
                    json,
                    "diffuseTransmissionColorFactor",
                    material.baseColour().toArray());
            putMap(json, "diffuseTransmissionColorTexture", material, Slot.BASE);
        }
        for (Map.Entry<String, Slot> map : extension.maps.entrySet()) {
            ObjectNode reference = putMap(json, map.getKey(), material, map.getValue());
            if (map.getValue() == Slot.CLEARCOAT_NORMAL) {
                reference.put("scale", material.get(MaterialFactor.CLEARCOAT_NORMAL_SCALE));
            }
        }
        return json;
    }

    /** Returns the reference to a slot's texture, which becomes a member of the owner only if the slot has a map. */
    private ObjectNode putMap(ObjectNode owner, String name, Material material, Slot slot) throws IOException {
        MaterialMap map = material.maps().get(slot);
        if (map == null) {
            return GlbContainer.object();
        }
        Texture texture = new Texture(
                sources(new Image(map.pixels(), slot == Slot.NORMAL && material.greenDown())),
                samplers.computeIfAbsent(map.sampling(), this::add));
        ObjectNode json = owner.putObject(name).put("index", textures.computeIfAbsent(texture, this::add));
        if (map.uvSet() == Attribute.SECOND_UV) {
            json.put("texCoord", 1);
        }
        MaterialMap.Placement place = map.placement();
        if (!place.equals(MaterialMap.Placement.NONE)) {
            ObjectNode transform = glb.extension(json, "KHR_texture_transform");
            CompactJson.putNumbers(transform, "offset", place.offsetU(), place.offsetV());
            transform.put("rotation", place.rotation());
            CompactJson.putNumbers(transform, "scale", place.scaleU(), place.scaleV());
        }
        return json;
    }

    private int add(Texture texture) {
        ObjectNode json =
                GlbContainer.object().put("source", texture.sources.image).put("sampler", texture.sampler);
        if (texture.sources.webp >= 0) {
            glb.extension(json, "EXT_texture_webp").put("source", texture.sources.webp);
        }
        return glb.add("/textures", json);
    }

    private int add(Sampling sampling) {
        int near = sampling.smooth() ? GltfConstants.GL_LINEAR : GltfConstants.GL_NEAREST;
        return glb.add(
                "/samplers",
                GlbContainer.object()
                        .put("magFilter", near)
                        .put("minFilter", sampling.mipmapped() ? GltfConstants.GL_LINEAR_MIPMAP_LINEAR : near)
                        .put("wrapS", sampling.across().code())
                        .put("wrapT", sampling.down().code()));
    }

    /** A WebP keeps its bytes, and gets a PNG or JPEG beside it for the programs that cannot read it. */
    private Sources sources(Image image) throws IOException {
        if (!images.containsKey(image)) {
            Pixels pixels = image.pixels;
            boolean isWebp = !image.flipsGreen
                    && pixels.source()
                            .filter(file -> file.mediaType().equals(EncodedImage.WEBP))
                            .isPresent();
            images.put(
                    image,
                    new Sources(
                            index(store.encode(pixels, image.flipsGreen)),
                            isWebp ? index(ImageFiles.original(pixels).orElseThrow()) : -1));
        }
        return images.get(image);
    }

    private int index(EncodedImage file) throws IOException {
        Optional<String> address = store.store(file);
        Object key = address.isPresent() ? address.get() : ByteBuffer.wrap(file.bytes());
        if (!files.containsKey(key)) {
            ObjectNode json = GlbContainer.object();
            address.ifPresentOrElse(
                    uri -> json.put("uri", uri), () -> json.put("bufferView", glb.view(file.bytes(), 0)));
            files.put(key, glb.add("/images", json.put("mimeType", file.mediaType())));
        }
        return files.get(key);
    }

    private static void putFactors(ObjectNode owner, String name, double... values) {
        Arrays.stream(values).map(GlbMaterials::factor).forEach(owner.putArray(name)::add);
    }

    /** Returns a value within glTF's range of 0 to 1, as exact as a float. */
    private static double factor(double value) {
        return (float) Numbers.clamp(value, 0.0, 1.0);
    }
}
