package org.diorama.gltf.obj;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.base.Numbers;
import org.diorama.gltf.input.MeshImport;

/** Names the statements and map options of an MTL file that are not read and would change its look. */
final class MtlLosses {
    /**
     * The statements that change nothing. Ambient light comes from the scene, and the others matter only beside one
     * that is named.
     */
    private static final Set<String> HARMLESS = Set.of("ka", "map_ka", "ni", "pcr", "anisor", "sharpness", "map_aat");
    /** The value at which a statement does nothing. */
    private static final Map<String, Double> NEUTRAL =
            Map.of("tf", 1.0, "kt", 0.0, "ps", 0.0, "pc", 0.0, "aniso", 0.0, "km", 0.0);

    private static final Set<String> READ_OPTIONS = Set.of("-s", "-o", "-bm", "-clamp");

    private MtlLosses() {}

    /** Warns of a statement that is not read, unless it would change nothing. */
    static void nameStatement(ObjStatements in, MeshImport files) {
        String keyword = in.keyword();
        List<Double> values = in.words().stream().map(MtlLosses::number).toList();
        boolean harmless =
                switch (keyword) {
                    // The standard material has a white highlight of its own.
                    case "ks" -> values.stream().distinct().count() == 1;
                    case "illum" -> !values.equals(List.of(0.0));
                    default ->
                        HARMLESS.contains(keyword)
                                || values.stream().allMatch(value -> value.equals(NEUTRAL.get(keyword)));
                };
        if (!harmless) {
            files.warn("the MTL statement " + in.spelling() + " is left out, so the mesh may look different");
        }
    }

    /** Warns of the options of a map that are not read. They are the words before its file name. */
    static void nameOptions(ObjStatements in, String options, MeshImport files) {
        String effective = options.replaceAll("-mm\\s+0(\\.0*)?\\s+1(\\.0*)?\\s|-blend[uv]\\s+on|-cc\\s+off", "");
        for (String word : effective.split("\\s+")) {
            boolean read = READ_OPTIONS.contains(word)
                    || word.equals("-imfchan") && in.keyword().equals("map_d");
            if (word.matches("-[a-z]+") && !read) {
                files.warn(
                        "the option " + word + " of " + in.spelling() + " is left out, so the mesh may look different");
            }
        }
    }

    private static double number(String word) {
        try {
            return Numbers.parse(word);
        } catch (NumberFormatException noNumber) {
            return Double.NaN;
        }
    }
}
