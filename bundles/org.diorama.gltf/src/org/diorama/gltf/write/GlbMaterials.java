package org.diorama.gltf.write;

import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.diorama.assets.Attribute;
import org.diorama.assets.EncodedImage;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.image.NormalMaps;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;

/** Adds materials with their images to a file, each once. A material's texture scale is left to the meshes. */
final class GlbMaterials {
    private record Image(Pixels pixels, boolean flipsGreen) {}

    private record Texture(int image, int sampler) {}

    private final GlbContainer glb;
    private final Map<Material, Integer> materials = new HashMap<>();
    private final Map<Texture, Integer> textures = new HashMap<>();
    private final Map<Sampling, Integer> samplers = new HashMap<>();
    private final Map<Image, Integer> images = new HashMap<>();

    GlbMaterials(GlbContainer glb) {
        this.glb = glb;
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
        return json;
    }

    /** Returns the reference to a slot's texture, which becomes a member of the owner only if the slot has a map. */
    private ObjectNode putMap(ObjectNode owner, String name, Material material, Slot slot) throws IOException {
        MaterialMap map = material.maps().get(slot);
        if (map == null) {
            return GlbContainer.object();
        }
        Texture texture = new Texture(
                index(new Image(map.pixels(), slot == Slot.NORMAL && material.greenDown())),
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
        return glb.add(
                "/textures", GlbContainer.object().put("source", texture.image).put("sampler", texture.sampler));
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

    private int index(Image image) throws IOException {
        if (!images.containsKey(image)) {
            EncodedImage file =
                    ImageFiles.encode(image.flipsGreen ? NormalMaps.withGreenFlipped(image.pixels) : image.pixels);
            ObjectNode json = GlbContainer.object().put("bufferView", glb.view(file.bytes(), 0));
            images.put(image, glb.add("/images", json.put("mimeType", file.mediaType())));
        }
        return images.get(image);
    }

    private static void putFactors(ObjectNode owner, String name, double... values) {
        Arrays.stream(values).map(GlbMaterials::factor).forEach(owner.putArray(name)::add);
    }

    /** Returns a value within glTF's range of 0 to 1, as exact as a float. */
    private static double factor(double value) {
        return (float) Numbers.clamp(value, 0.0, 1.0);
    }
}
