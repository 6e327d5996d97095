package org.diorama.scene.export.web;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialColour;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Projection;
import org.diorama.assets.interior.InteriorMapping;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;

/** Numbers the materials, and describes what of them glTF cannot carry. */
final class WebMaterials {
    /** The values that glTF keeps in extensions, with the names that three.js gives them. */
    private static final Map<MaterialFactor, String> LAYER_FACTORS = Map.of(
            MaterialFactor.TRANSMISSION, "transmission",
            MaterialFactor.THICKNESS, "thickness",
            MaterialFactor.ATTENUATION_DISTANCE, "attenuationDistance",
            MaterialFactor.IOR, "ior",
            MaterialFactor.SPECULAR, "specularIntensity",
            MaterialFactor.CLEARCOAT, "clearcoat",
            MaterialFactor.CLEARCOAT_ROUGHNESS, "clearcoatRoughness",
            MaterialFactor.CLEARCOAT_NORMAL_SCALE, "clearcoatNormalScale",
            MaterialFactor.SHEEN_ROUGHNESS, "sheenRoughness");

    private static final Map<MaterialColour, String> LAYER_COLOURS = Map.of(
            MaterialColour.ATTENUATION, "attenuationColor",
            MaterialColour.SPECULAR, "specularColor",
            MaterialColour.SHEEN, "sheenColor");

    private final WebImages images;
    private final Map<Integer, Pixels> groundColours = new HashMap<>();
    private final Map<Material, Integer> numbers = new LinkedHashMap<>();

    WebMaterials(WebFiles files) {
        images = new WebImages(files);
    }

    /** Returns a material for the GLB, whose name starts with the number by which the page finds its entry. */
    Material numbered(Material material) {
        int number = numbers.computeIfAbsent(material, absent -> numbers.size());
        return material.toBuilder().name(number + " " + material.name()).build();
    }

    /** Numbers a terrain's material, and takes its image out. As a PNG in the GLB it would be most of the download. */
    Material numberedGround(Material material) {
        Material numbered = numbered(material);
        Pixels colours = material.baseTexture();
        if (colours != null) {
            groundColours.put(numbers.get(material), colours);
        }
        return numbered.toBuilder().map(MaterialMap.Slot.BASE, null).build();
    }

    /** Returns the entries of scene.json, in the order of their numbers. */
    List<Map<String, Object>> describe() throws IOException {
        List<Map<String, Object>> entries = new ArrayList<>();
        for (Material material : numbers.keySet()) {
            Map<String, Object> entry = new HashMap<>();
            Projection projection = material.projection();
            if (projection != null && !material.maps().isEmpty()) {
                entry.put(
                        "continuous",
                        Map.of(
                                "offset", projection.offset().toArray(),
                                "scale", projection.scale().toArray(),
                                "repeats", material.get(MaterialFactor.TEXTURE_SCALE)));
            }
            if (material.technique() instanceof InteriorMapping rooms) {
                entry.put("rooms", images(rooms));
            }
            if (material.get(MaterialFactor.TRANSLUCENCY) > 0) {
                entry.put("translucency", material.get(MaterialFactor.TRANSLUCENCY));
            }
            if (groundColours.containsKey(entries.size())) {
                entry.put("ground", images.describe(groundColours.get(entries.size()), true));
            }
            entries.add(entry);
        }
        return entries;
    }

    /** Returns the images of an interior material, by the names of their uniforms. */
    private Map<String, Object> images(InteriorMapping rooms) throws IOException {
        Map<String, Object> entries = new HashMap<>();
        entries.put("colourLayers", images.describe(rooms.colourLayers(), true));
        entries.put("dataLayers", images.describe(rooms.dataLayers(), false));
        if (rooms.variation().isPresent()) {
            entries.put("variationImage", images.describe(rooms.variation().get(), false));
        }
        if (rooms.lightNoise().isPresent()) {
            entries.put("lightImage", images.describe(rooms.lightNoise().get(), false));
        }
        if (rooms.cubemap().isPresent()) {
            entries.put("reflectionImage", images.describe(rooms.cubemap().get(), true));
        }
        return entries;
    }

    /** Adds the values that the materials have in a later state of the scene in which they were numbered. */
    void addValues(SceneGraph first, SceneGraph now, Map<String, double[]> values) {
        Set<Integer> done = new HashSet<>();
        for (int i = 0; i < first.objects().size(); i++) {
            List<MeshAsset.Part> before = first.objects().get(i).parts();
            for (int part = 0; part < before.size(); part++) {
                int number = numbers.getOrDefault(before.get(part).material(), -1);
                if (done.add(number)) {
                    addValues(
                            "material " + number + " ",
                            now.objects().get(i).parts().get(part).material(),
                            values);
                }
            }
        }
    }

    private static void addValues(String prefix, Material material, Map<String, double[]> values) {
        values.put(prefix + "colour", material.baseColour().toArray());
        values.put(prefix + "emission", material.emission().toArray());
        values.put(prefix + "surface", new double[] {
            material.get(MaterialFactor.METALLIC),
            material.get(MaterialFactor.ROUGHNESS),
            material.get(MaterialFactor.OPACITY),
            material.get(MaterialFactor.NORMAL_SCALE),
            material.get(MaterialFactor.OCCLUSION_STRENGTH),
            material.get(MaterialFactor.TEXTURE_SCALE)
        });
        LAYER_FACTORS.forEach(
                (factor, name) -> values.put(prefix + "layers " + name, new double[] {material.get(factor)}));
        LAYER_COLOURS.forEach((colour, name) ->
                values.put(prefix + "layers " + name, material.get(colour).toArray()));
        if (material.technique() instanceof InteriorMapping rooms) {
            rooms.values().byName().forEach((name, value) -> values.put(prefix + "rooms " + name, uniform(value)));
        }
    }

    private static double[] uniform(Object value) {
        if ((value instanceof Rgb colour ? colour.linear() : value) instanceof Vec3 vector) {
            return vector.toArray();
        }
        return new double[] {value instanceof Number number ? number.doubleValue() : Boolean.TRUE.equals(value) ? 1 : 0
        };
    }
}
