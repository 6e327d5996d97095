package org.diorama.gltf.obj;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.image.HeightImage;
import org.diorama.assets.image.NormalMaps;
import org.diorama.base.InputException;
import org.diorama.base.MemoryBudget;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.gltf.input.MeshImport;
import org.eclipse.jdt.annotation.Nullable;

/** Reads the materials of an MTL file, with Blender's meaning for their values. */
final class MtlReader {
    /** What may stand before a texture's file name, such as "-s 1 1 1 -clamp on". */
    private static final Pattern OPTIONS = Pattern.compile(
            "^(?:-(?:(?:imfchan|type)\\s+\\S+|[a-z]+(?:\\s+(?:on|off|[-+.\\d]+)(?=\\s)){1,3})\\s+){0,16}");

    private static final int BYTES_PER_MATERIAL = 1000;
    private static final int GREY_TOLERANCE = 24;
    private static final double BUMP_DEPTH = 0.01;

    private MtlReader() {}

    static void read(Path file, MeshImport files, Map<String, Material> materials) throws InputException {
        ObjStatements in = new ObjStatements(file, files.budget());
        Draft draft = new Draft();
        Map<String, Draft> drafts = new LinkedHashMap<>();
        while (in.next()) {
            switch (in.keyword()) {
                case "newmtl" -> {
                    files.budget().spend(BYTES_PER_MATERIAL);
                    draft = new Draft();
                    drafts.put(in.name(), draft);
                }
                case "map_kd" -> draft.map(Slot.BASE, map(file, in, files));
                case "map_ke" -> draft.map(Slot.EMISSIVE, map(file, in, files));
                case "norm", "map_bump", "bump" -> {
                    draft.map(Slot.NORMAL, asNormals(map(file, in, files), files.budget()));
                    draft.normalScale = option(in, "-bm", 0, 1);
                }
                case "map_d" -> {
                    draft.opacity.map = map(file, in, files);
                    int channel = in.words().indexOf("-imfchan") + 1;
                    draft.opacity.channel = channel > 0 && channel < in.words().size()
                            ? in.words().get(channel)
                            : "";
                }
                default -> readValue(in, draft, files);
            }
        }
        for (var named : drafts.entrySet()) {
            materials.put(named.getKey(), named.getValue().material(named.getKey(), files));
        }
    }

    /** Reads a statement of numbers. One that cannot be read is left out with a warning. */
    private static void readValue(ObjStatements in, Draft draft, MeshImport files) {
        try {
            switch (in.keyword()) {
                case "kd" -> draft.colour = colour(in);
                case "ke" -> draft.emissive = colour(in);
                case "ns" -> draft.shininess = Numbers.clamp(in.number(0), 0, 1000);
                case "pr" -> draft.roughness = Numbers.clamp(in.number(0), 0, 1);
                case "pm" -> draft.metallic = Numbers.clamp(in.number(0), 0, 1);
                case "d" -> draft.opacity.dissolve = share(in, files);
                case "tr" -> draft.opacity.transparency = share(in, files);
                default -> MtlLosses.nameStatement(in, files);
            }
        } catch (InputException e) {
            files.warn("the MTL statement " + in.spelling() + " is left out: " + e.reason());
        }
    }

    private static double share(ObjStatements in, MeshImport files) throws InputException {
        boolean halo = in.rest().startsWith("-halo");
        MtlLosses.nameOptions(in, halo ? "-halo" : "", files);
        return Numbers.clamp(in.number(halo ? 1 : 0), 0, 1);
    }

    private static Vec3 colour(ObjStatements in) throws InputException {
        return new Vec3(in.number(0), in.number(1, in.number(0)), in.number(2, in.number(0)));
    }

    private static @Nullable MaterialMap map(Path file, ObjStatements in, MeshImport files) {
        Pixels pixels = texture(file, in, files);
        if (pixels == null) {
            return null;
        }
        // The format's V grows up the image.
        double scaleV = option(in, "-s", 1, 1);
        var placement = new MaterialMap.Placement(
                option(in, "-o", 0, 0), 1 - scaleV - option(in, "-o", 1, 0), 0, option(in, "-s", 0, 1), scaleV);
        Sampling.Wrap wrap = in.rest().matches(".*-clamp\\s+on\\s.*") ? Sampling.Wrap.CLAMP : Sampling.Wrap.REPEAT;
        return new MaterialMap(pixels, new Sampling(true, true, true, wrap, wrap), Attribute.UV, placement);
    }

    /** Returns one of the numbers after an option, or the fallback if it is absent. */
    private static double option(ObjStatements in, String name, int index, double fallback) {
        List<String> words = in.words();
        int first = words.indexOf(name) + 1;
        try {
            double value = fallback;
            for (int i = first; first > 0 && i <= first + index; i++) {
                value = i < words.size() ? Numbers.parse(words.get(i)) : fallback;
            }
            return value;
        } catch (IllegalArgumentException noNumber) {
            return fallback;
        }
    }

    /**
     * Returns a bump map as a normal map. Blender writes normals there, where older programs write heights, which are
     * grey.
     */
    private static @Nullable MaterialMap asNormals(@Nullable MaterialMap map, MemoryBudget budget)
            throws InputException {
        if (map == null) {
            return null;
        }
        byte[] rgba = map.pixels().decoded().rgba();
        float[] levels = new float[rgba.length / 4];
        for (int i = 0; i < levels.length; i++) {
            if (Math.abs((rgba[4 * i] & 255) - (rgba[4 * i + 2] & 255)) > GREY_TOLERANCE) {
                return map;
            }
            levels[i] = (rgba[4 * i] & 255) / 255f;
        }
        budget.spend(rgba.length);
        HeightImage heights = new HeightImage(map.pixels().width(), map.pixels().height(), levels);
        return new MaterialMap(NormalMaps.of(heights, BUMP_DEPTH, true), map.sampling(), map.uvSet(), map.placement());
    }

    /**
     * Reads a statement's image. Exporters write the paths of their own machine, so an image beside the file serves
     * too.
     */
    private static @Nullable Pixels texture(Path file, ObjStatements in, MeshImport files) {
        String reference = OPTIONS.matcher(in.rest()).replaceFirst("");
        MtlLosses.nameOptions(in, in.rest().substring(0, in.rest().length() - reference.length()), files);
        String path = reference.replace("\"", "").replace('\\', '/');
        String name = path.substring(path.lastIndexOf('/') + 1);
        boolean moved = !exists(file, path, files) && exists(file, name, files);
        return files.texture(file, moved ? name : path).orElse(null);
    }

    static boolean exists(Path referrer, String reference, MeshImport files) {
        try {
            return Files.exists(files.resolve(referrer, reference));
        } catch (InputException e) {
            return false;
        }
    }

    private static final class Draft {
        private Vec3 colour = Material.DEFAULT.baseColour();
        private Vec3 emissive = Vec3.ZERO;
        private double shininess = 250;
        private double roughness = Double.NaN;
        private double metallic;
        private final MtlOpacity opacity = new MtlOpacity();
        private double normalScale = 1;
        private final Map<Slot, MaterialMap> maps = new EnumMap<>(Slot.class);

        void map(Slot slot, @Nullable MaterialMap map) {
            maps.compute(slot, (key, old) -> map);
        }

        /** Builds the material. Both sides show, since the format does not say which is the outside. */
        Material material(String name, MeshImport files) throws InputException {
            MaterialBuilder material = Material.BLANK.toBuilder()
                    .name(name)
                    .baseColour(maps.containsKey(Slot.BASE) ? Vec3.ONE : colour)
                    .set(MaterialFactor.METALLIC, metallic)
                    .set(
                            MaterialFactor.ROUGHNESS,
                            Double.isNaN(roughness) ? 1 - Math.sqrt(shininess / 1000) : roughness)
                    .emissive(maps.containsKey(Slot.EMISSIVE) ? Vec3.ONE : emissive)
                    .doubleSided(true)
                    .set(MaterialFactor.NORMAL_SCALE, normalScale);
            maps.forEach(material::map);
            opacity.applyTo(material, maps.get(Slot.BASE), files);
            return material.build();
        }
    }
}
