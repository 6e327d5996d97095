package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Vec3;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.tree.MaterialExtension;
import org.eclipse.jdt.annotation.Nullable;

/** Knows which extensions of glTF are read, names the others, and refuses a file whose triangles need one. */
final class GltfExtensions {
    static final String INSTANCING = "EXT_mesh_gpu_instancing";
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";
    static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";
    static final String UNLIT = "KHR_materials_unlit";
    static final String DRACO = "KHR_draco_mesh_compression";

    static final String VARIANTS = "KHR_materials_variants";
    static final String LIGHTS = "KHR_lights_punctual";
    static final String LEVELS = "MSFT_lod";
    static final List<String> MESHOPT = List.of("EXT_meshopt_compression", "KHR_meshopt_compression");

    /** The extensions that give a texture an image in a format that is read, beside or in place of a PNG or JPEG. */
    static final List<String> OTHER_IMAGES = List.of("EXT_texture_webp", "MSFT_texture_dds");

    /** For each extension whose images are not read, the clause that says how to convert them. */
    static final Map<String, String> UNREAD_IMAGES = Map.of(
            "KHR_texture_basisu",
            "its KTX2 images are left out. Convert them with: gltf-transform ktxdecompress IN.glb OUT.glb",
            "EXT_texture_avif",
            "its AVIF images are left out. Convert them with: gltf-transform png --formats avif IN.glb OUT.glb");

    /** The extensions that are read, those that hold only notes, and those that are named where they take something. */
    private static final Set<String> KNOWN = Stream.<Collection<String>>of(
                    List.of(
                            INSTANCING,
                            TEXTURE_TRANSFORM,
                            EMISSIVE_STRENGTH,
                            SPECULAR_GLOSSINESS,
                            UNLIT,
                            DRACO,
                            VARIANTS,
                            LIGHTS,
                            LEVELS),
                    List.of("KHR_mesh_quantization", "KHR_xmp", "KHR_xmp_json_ld"),
                    Stream.of(MaterialExtension.values())
                            .map(MaterialExtension::gltfName)
                            .toList(),
                    MESHOPT,
                    OTHER_IMAGES,
                    UNREAD_IMAGES.keySet())
            .flatMap(Collection::stream)
            .collect(Collectors.toSet());
    /** The extensions without which the triangles are whole, even where a file requires them. */
    private static final Pattern DISPENSABLE = Pattern.compile("[A-Z]+_(materials|lights|texture|animation)_\\w+");

    private GltfExtensions() {}

    static void check(GlTF gltf, MeshImport files) throws InputException {
        for (String name : GltfData.orEmpty(gltf.getExtensionsRequired())) {
            if (!KNOWN.contains(name) && !DISPENSABLE.matcher(name).matches()) {
                throw new InputException(
                        files.file(), "it requires the extension " + name + ", which is not supported");
            }
        }
        nameUnread(gltf.getExtensionsRequired(), files);
        nameUnread(gltf.getExtensionsUsed(), files);
    }

    /** Warns of the extensions on one element that are not read. Some exporters do not declare what they use. */
    static void nameUnread(GlTFProperty owner, MeshImport files) {
        nameUnread(owner.getExtensions() == null ? null : owner.getExtensions().keySet(), files);
    }

    static boolean has(GlTFProperty owner, String name) {
        return owner.getExtensions() != null && owner.getExtensions().containsKey(name);
    }

    /** Returns the properties of an extension on an element, or an empty map. */
    static Map<?, ?> of(GlTFProperty owner, String name) {
        return has(owner, name) && owner.getExtensions().get(name) instanceof Map<?, ?> found ? found : Map.of();
    }

    /** Returns a number of an extension, which JglTF leaves untyped. */
    static double number(Map<?, ?> json, String name, double absent) {
        return json.get(name) == null ? absent : ((Number) json.get(name)).doubleValue();
    }

    static Vec3 colour(Map<?, ?> json, String name, Vec3 absent) {
        return json.get(name) instanceof List<?> given
                ? new Vec3(
                        ((Number) given.get(0)).doubleValue(),
                        ((Number) given.get(1)).doubleValue(),
                        ((Number) given.get(2)).doubleValue())
                : absent;
    }

    /** Returns the objects in an array of an extension. */
    static List<Map<?, ?>> objects(Map<?, ?> json, String name) {
        return json.get(name) instanceof List<?> given
                ? given.stream().<Map<?, ?>>map(each -> (Map<?, ?>) each).toList()
                : List.of();
    }

    /** Returns an element's extras by name. Extras that are no object get the name "value". */
    static Map<String, Object> extras(GlTFProperty owner) {
        Map<String, Object> extras = new LinkedHashMap<>();
        if (owner.getExtras() instanceof Map<?, ?> members) {
            members.forEach((name, value) -> extras.put((String) name, value));
        } else if (owner.getExtras() != null) {
            extras.put("value", owner.getExtras());
        }
        return extras;
    }

    private static void nameUnread(@Nullable Collection<String> names, MeshImport files) {
        for (String name : names == null ? List.<String>of() : names) {
            if (!KNOWN.contains(name)) {
                files.warn(
                        name.contains("_lights_")
                                ? "its lights (" + name + ") are left out"
                                : "the extension " + name + " is left out, so the mesh may look different");
            }
        }
    }
}
