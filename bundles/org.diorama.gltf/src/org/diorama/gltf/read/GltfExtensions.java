package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.diorama.base.InputException;
import org.diorama.gltf.input.MeshImport;
import org.eclipse.jdt.annotation.Nullable;

/** Knows which extensions of glTF are read, names the others, and refuses a file whose triangles need one. */
final class GltfExtensions {
    static final String INSTANCING = "EXT_mesh_gpu_instancing";
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";
    static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";
    static final String UNLIT = "KHR_materials_unlit";
    static final String DRACO = "KHR_draco_mesh_compression";

    /** The extensions that are read, and those that hold only notes about the file. */
    private static final Set<String> LOSSLESS = Set.of(
            INSTANCING,
            TEXTURE_TRANSFORM,
            EMISSIVE_STRENGTH,
            SPECULAR_GLOSSINESS,
            UNLIT,
            "KHR_mesh_quantization",
            "KHR_xmp",
            "KHR_xmp_json_ld");
    /**
     * The extensions without which the triangles are whole, even where a file requires them, as Blender does for its
     * lamps.
     */
    private static final Pattern DISPENSABLE = Pattern.compile("[A-Z]+_(materials|lights|texture|animation)_\\w+");

    private GltfExtensions() {}

    static void check(GlTF gltf, MeshImport files) throws InputException {
        for (String name : GltfData.orEmpty(gltf.getExtensionsRequired())) {
            if (!LOSSLESS.contains(name) && !DISPENSABLE.matcher(name).matches()) {
                throw refusal(files.file(), name);
            }
        }
        nameUnread(gltf.getExtensionsRequired(), files);
        nameUnread(gltf.getExtensionsUsed(), files);
    }

    /** Warns of the extensions on one element that are not read. Some exporters do not declare what they use. */
    static void nameUnread(GlTFProperty owner, MeshImport files) {
        nameUnread(owner.getExtensions() == null ? null : owner.getExtensions().keySet(), files);
    }

    static InputException refusal(Path file, String name) {
        return new InputException(file, "it requires the extension " + name + ", which is not supported");
    }

    static boolean has(GlTFProperty owner, String name) {
        return owner.getExtensions() != null && owner.getExtensions().containsKey(name);
    }

    /** Returns the properties of an extension on an element, or an empty map. */
    static Map<?, ?> of(GlTFProperty owner, String name) {
        return has(owner, name) && owner.getExtensions().get(name) instanceof Map<?, ?> found ? found : Map.of();
    }

    private static void nameUnread(@Nullable Collection<String> names, MeshImport files) {
        for (String name : names == null ? List.<String>of() : names) {
            if (!LOSSLESS.contains(name)) {
                files.warn(
                        name.contains("_lights_")
                                ? "its lights (" + name + ") are left out"
                                : "the extension " + name + " is left out, so the mesh may look different");
            }
        }
    }
}
