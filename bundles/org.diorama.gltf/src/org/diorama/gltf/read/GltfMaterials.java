package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.tree.MaterialExtension;
import org.eclipse.jdt.annotation.Nullable;

/** Reads the materials of a glTF file. */
final class GltfMaterials {
    private final GlTF gltf;
    private final GltfData data;
    private final MeshImport files;
    private final GltfTextures textures;
    private final Map<Integer, Material> materials = new HashMap<>();

    GltfMaterials(GlTF gltf, GltfData data, MeshImport files) {
        textures = new GltfTextures(gltf, data, files);
        this.gltf = gltf;
        this.data = data;
        this.files = files;
    }

    Material of(MeshPrimitive primitive) throws InputException {
        return of(primitive, primitive.getMaterial());
    }

    /** Returns a primitive's materials by the names of their variants, in the file's order. */
    Map<String, Material> variantsOf(MeshPrimitive primitive) throws InputException {
        Map<Integer, Material> byIndex = new TreeMap<>();
        for (Map<?, ?> mapping :
                GltfExtensions.objects(GltfExtensions.of(primitive, GltfExtensions.VARIANTS), "mappings")) {
            for (Object variant : (List<?>) mapping.get("variants")) {
                byIndex.put((Integer) variant, of(primitive, (Integer) mapping.get("material")));
            }
        }
        List<Map<?, ?>> all = GltfExtensions.objects(GltfExtensions.of(gltf, GltfExtensions.VARIANTS), "variants");
        Map<String, Material> byName = new LinkedHashMap<>();
        for (Map.Entry<Integer, Material> each : byIndex.entrySet()) {
            String name =
                    Objects.toString(data.element(all, each.getKey(), "variant").get("name"), "");
            byName.put(name.isBlank() ? "Variant " + (each.getKey() + 1) : name, each.getValue());
        }
        return byName;
    }

    private Material of(MeshPrimitive primitive, @Nullable Integer index) throws InputException {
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
                .extras(GltfExtensions.extras(source))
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
                .map(Slot.BASE, textures.map(pbr.getBaseColorTexture()))
                .map(Slot.NORMAL, textures.map(normals))
                .map(Slot.METALLIC_ROUGHNESS, textures.map(pbr.getMetallicRoughnessTexture()))
                .map(Slot.OCCLUSION, textures.map(occlusion))
                .map(Slot.EMISSIVE, textures.map(source.getEmissiveTexture()));
        if (GltfExtensions.has(source, GltfExtensions.UNLIT)) {
            // A black, rough metal reflects next to nothing. The base map stays, for its alpha.
            material.emissive(colour(base))
                    .set(MaterialFactor.EMISSIVE_STRENGTH, 1)
                    .map(Slot.EMISSIVE, textures.map(pbr.getBaseColorTexture()));
            material.baseColour(Vec3.ZERO)
                    .set(MaterialFactor.METALLIC, 1)
                    .set(MaterialFactor.ROUGHNESS, 1)
                    .map(Slot.METALLIC_ROUGHNESS, null);
            return material.build();
        }
        if (source.getEmissiveTexture() != null && textures.map(source.getEmissiveTexture()) == null) {
            material.emissive(Vec3.ZERO);
        }
        for (MaterialExtension extension : MaterialExtension.values()) {
            read(extension, GltfExtensions.of(source, extension.gltfName()), material);
        }
        if (GltfExtensions.has(source, GltfExtensions.SPECULAR_GLOSSINESS)) {
            readSpecularGlossiness(GltfExtensions.of(source, GltfExtensions.SPECULAR_GLOSSINESS), material);
        }
        return material.build();
    }

    private void read(MaterialExtension extension, Map<?, ?> json, MaterialBuilder material) throws InputException {
        extension.factors.forEach((name, factor) -> material.set(
                factor, MaterialExtension.allowed(factor, GltfExtensions.number(json, name, factor.unset()))));
        extension.colours.forEach((name, colour) -> material.set(
                colour, MaterialExtension.allowed(colour, GltfExtensions.colour(json, name, colour.unset()))));
        for (Map.Entry<String, Slot> map : extension.maps.entrySet()) {
            material.map(map.getValue(), textures.map(json, map.getKey()));
            if (map.getValue() == Slot.CLEARCOAT_NORMAL && json.get(map.getKey()) instanceof Map<?, ?> reference) {
                material.set(MaterialFactor.CLEARCOAT_NORMAL_SCALE, GltfExtensions.number(reference, "scale", 1));
            }
        }
    }

    private void readSpecularGlossiness(Map<?, ?> json, MaterialBuilder material) throws InputException {
        List<?> diffuse = json.get("diffuseFactor") instanceof List<?> given ? given : List.of(1, 1, 1, 1);
        List<?> specular = json.get("specularFactor") instanceof List<?> given ? given : List.of(1, 1, 1);
        double glossiness = Numbers.clamp(or((Number) json.get("glossinessFactor"), 1), 0, 1);
        material.set(MaterialFactor.OPACITY, share(diffuse.get(3)));
        new SpecularGlossiness(shares(diffuse), shares(specular), glossiness)
                .applyTo(
                        material,
                        textures.map(json, "diffuseTexture"),
                        textures.map(json, "specularGlossinessTexture"),
                        files);
    }

    private static Vec3 shares(List<?> json) {
        return new Vec3(share(json.get(0)), share(json.get(1)), share(json.get(2)));
    }

    private static double share(Object json) {
        return Numbers.clamp(((Number) json).doubleValue(), 0, 1);
    }

    private static double or(@Nullable Number value, double fallback) {
        return value == null ? fallback : value.doubleValue();
    }

    private static Vec3 colour(float @Nullable [] factor) {
        return factor == null ? Vec3.ZERO : new Vec3(factor[0], factor[1], factor[2]);
    }
}
