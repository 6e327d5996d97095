package org.diorama.drawing.files;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.drawing.gpu.Texels;
import org.diorama.drawing.gpu.Values;
import org.diorama.runtime.level.Json;
import org.diorama.runtime.level.LevelFormat;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/** A glTF material, as the values and the defines of the standard material's shaders. */
public final class Finish {
    private static final Texels WHITE = Texels.plain(255, 255, 255, 255);
    private static final int NEAREST = 9728;
    private static final int LINEAR = 9729;

    /** How much of a pane of glass shows. Games draw no refraction. */
    private static final double GLASS_COVER = 0.2;

    /** An image beside the GLB file, which may change while that stays the same. */
    private record Beside(String uri, Texels.Sampling sampling) {}

    public final String name;

    /** That of the scene's material, if it has keys. */
    public final String id;

    public final boolean isDoubleSided;
    public final boolean isBlended;
    public final boolean isFoliage;

    /** Whether its textures run on from one instance to the next. */
    public final boolean runsOn;

    private final Values values = new Values();
    private final Set<String> defines = new HashSet<>();
    private final Map<String, Beside> beside = new HashMap<>();

    /** @param images those within the file that are decoded already */
    Finish(Glb glb, Json material, Map<List<Object>, Texels> images) throws InputException {
        Json pbr = material.object("pbrMetallicRoughness");
        Json extensions = material.object("extensions");
        Json own = material.object("extras").object(LevelFormat.MATERIAL_EXTRAS);
        String alphaMode = material.has("alphaMode") ? material.text("alphaMode") : "";
        double glass = extensions.object("KHR_materials_transmission").number("transmissionFactor", 0);
        double translucency =
                extensions.object("KHR_materials_diffuse_transmission").number("diffuseTransmissionFactor", 0);
        boolean isUnlit = extensions.has("KHR_materials_unlit");
        name = material.has("name") ? material.text("name") : "";
        id = own.has("id") ? own.text("id") : "";
        isDoubleSided = Boolean.TRUE.equals(material.members().get("doubleSided"));
        isBlended = alphaMode.equals("BLEND") || glass > 0;
        isFoliage = alphaMode.equals("MASK") || translucency > 0;
        runsOn = own.has("repeats");

        double[] base = pbr.numbers("baseColorFactor", new double[] {1, 1, 1, 1});
        double strength = extensions.object("KHR_materials_emissive_strength").number("emissiveStrength", 1);
        Vector3d colour = new Vector3d(base);
        Vector3d lit = isUnlit ? new Vector3d() : colour;
        double bumps = material.object("normalTexture").number("scale", 1);
        values.set("baseColour", lit.x, lit.y, lit.z, base[3] * (1 - glass * (1 - GLASS_COVER)))
                .set(
                        "emissive",
                        isUnlit
                                ? colour
                                : new Vector3d(material.numbers("emissiveFactor", new double[3])).mul(strength))
                .set("tintedEmission", isUnlit)
                .set("metallic", isUnlit ? 1 : pbr.number("metallicFactor", 1))
                .set("roughness", pbr.number("roughnessFactor", 1))
                .set("translucency", translucency)
                .set("alphaCutoff", material.number("alphaCutoff", 0.5))
                .set("normalScale", bumps, bumps)
                .set("occlusionStrength", material.object("occlusionTexture").number("strength", 1));
        if (runsOn) {
            values.set("projectionOffset", own.numbers("offset", 3))
                    .set("projectionScale", own.numbers("scale", 3))
                    .set("projectionRepeats", own.number("repeats"));
        }
        defineIf(isBlended, "BLEND");
        defineIf(alphaMode.equals("MASK"), "CUT_OUT");
        defineIf(translucency > 0, "TRANSLUCENT");
        defineIf(material.has("normalTexture"), "NORMAL_MAP");
        Json baseMap = pbr.object("baseColorTexture");
        addMaps(glb, "MAPS", Map.of("base", baseMap, "normal", material.object("normalTexture")), images);
        addMaps(
                glb,
                "MORE_MAPS",
                Map.of(
                        "emissive", isUnlit ? baseMap : material.object("emissiveTexture"),
                        "metallicRoughness", pbr.object("metallicRoughnessTexture"),
                        "occlusion", material.object("occlusionTexture")),
                images);
    }

    public Set<String> defines() {
        return new HashSet<>(defines);
    }

    /** Returns a copy of the values, with the images that lie beside the material's file. */
    public Values values(Path file, Shelf shelf) throws InputException {
        Values copy = new Values().setAll(values);
        for (Map.Entry<String, Beside> each : beside.entrySet()) {
            Path image = RelativePaths.resolve(file.getParent(), each.getValue().uri);
            Texels.Sampling sampling = each.getValue().sampling;
            copy.set(
                    each.getKey(),
                    shelf.get(
                            Texels.class,
                            List.of(image),
                            sampling,
                            () -> Picture.read(image).texels(sampling)));
        }
        return copy;
    }

    /** Adds the maps that one define turns on together, if there is any of them. The others are white. */
    private void addMaps(Glb glb, String define, Map<String, Json> maps, Map<List<Object>, Texels> images)
            throws InputException {
        if (maps.values().stream().noneMatch(map -> map.has("index"))) {
            return;
        }
        defines.add(define);
        for (Map.Entry<String, Json> each : maps.entrySet()) {
            Json map = each.getValue();
            values.set(each.getKey() + "Placement", placement(map)).set(each.getKey() + "Map", WHITE);
            if (map.has("index")) {
                addImage(glb, each.getKey() + "Map", glb.element("textures", map, "index"), images);
            }
        }
    }

    private void addImage(Glb glb, String uniform, Json texture, Map<List<Object>, Texels> images)
            throws InputException {
        Json image = glb.element("images", texture, "source");
        Texels.Sampling sampling = texture.has("sampler")
                ? sampling(glb.element("samplers", texture, "sampler"))
                : Texels.Sampling.REPEATING;
        if (image.has("uri")) {
            beside.put(uniform, new Beside(image.text("uri"), sampling));
            return;
        }
        List<Object> key = List.of(texture.number("source"), sampling);
        if (!images.containsKey(key)) {
            ByteBuffer view = glb.view(image);
            byte[] bytes = new byte[view.limit()];
            view.get(bytes);
            images.put(key, Picture.decode(glb.json.file(), bytes).texels(sampling));
        }
        values.set(uniform, images.getOrDefault(key, WHITE));
    }

    private static Texels.Sampling sampling(Json sampler) throws InputException {
        return new Texels.Sampling(
                sampler.number("magFilter", LINEAR) != NEAREST,
                sampler.number("minFilter", Integer.MAX_VALUE) > LINEAR,
                (int) sampler.number("wrapS", Texels.Sampling.REPEAT),
                (int) sampler.number("wrapT", Texels.Sampling.REPEAT));
    }

    /** Returns the matrix that takes (u, v, 1) into the image, with the UV set as its last number. */
    private static double[] placement(Json map) throws InputException {
        Json transform = map.object("extensions").object("KHR_texture_transform");
        double[] offset = transform.numbers("offset", new double[2]);
        double[] scale = transform.numbers("scale", new double[] {1, 1});
        return new Matrix3d()
                .m20(offset[0])
                .m21(offset[1])
                .rotateZ(-transform.number("rotation", 0))
                .scale(scale[0], scale[1], 1)
                .m22(map.number("texCoord", 0))
                .get(new double[9]);
    }

    private void defineIf(boolean condition, String define) {
        if (condition) {
            defines.add(define);
        }
    }
}
