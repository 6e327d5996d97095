package org.diorama.terrain.io.engine;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Bounds;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.TerrainPart;
import org.diorama.terrain.io.map.MapImage;
import org.diorama.terrain.io.map.TemplateTextures;

/** Writes what jMonkeyEngine's TerrainQuad and its TerrainLighting material take. */
public final class JmeTerrain {
    public static final Set<TerrainPart> CARRIED = Set.of(
            TerrainPart.HEIGHTS,
            TerrainPart.PAINT,
            TerrainPart.COLOUR_IMAGES,
            TerrainPart.NORMAL_MAPS,
            TerrainPart.ROUGHNESS);

    private static final int MOST_TEXTURES = 12;
    private static final int LARGEST_ALPHA_MAP = 4096;
    private static final int SMALLEST_SIZE = 33;
    private static final int LEVELS = 65_535;
    private static final double NOTABLE_MISS = 0.005;

    private final Terrain terrain;
    private final double[] feet;
    private final String name;
    private final Path folder;
    private final List<String> notes;
    private final Bounds bounds;
    private final int size;
    private final StringBuilder properties = new StringBuilder();

    /**
     * Prepares the writing of a terrain into a folder.
     *
     * @param feet X and Z in turn, in metres, of the places where something stands
     * @param name the text that every file's name starts with
     */
    public JmeTerrain(Terrain terrain, double[] feet, String name, Path folder, List<String> notes) {
        this.terrain = terrain;
        this.feet = feet;
        this.name = name;
        this.folder = folder;
        this.notes = notes;
        bounds = terrain.bounds();
        int samples = Math.max(
                SMALLEST_SIZE,
                Math.max(terrain.heights().width(), terrain.heights().depth()));
        size = 2 * Integer.highestOneBit(samples - 2) + 1;
    }

    public void write(Progress progress) throws IOException {
        if (size != terrain.heights().width() || size != terrain.heights().depth()) {
            notes.add("'" + name + "' is resampled to " + size + " by " + size
                    + ", because jMonkeyEngine needs a square of 2^n+1.");
        }
        if (bounds.maxX() != bounds.maxZ()) {
            notes.add("'" + name + "' is not square, so its textures are stretched along Z by "
                    + Numbers.rounded(bounds.maxZ() / bounds.maxX(), 2) + ".");
        }
        writeHeights(progress.part(0, 0.3));
        List<Integer> used = usedTemplates();
        for (int first = 0; first < used.size(); first += 4) {
            writeAlphaMap(
                    used,
                    first,
                    progress.part(
                            0.3 + 0.6 * first / used.size(),
                            0.3 + 0.6 * Math.min(used.size(), first + 4) / used.size()));
        }
        for (int layer = 0; layer < used.size(); layer++) {
            writeTexture(layer, terrain.template(used.get(layer)));
        }
        Files.writeString(folder.resolve(name + ".properties"), properties);
    }

    private void writeHeights(Progress progress) throws IOException {
        Limits.requireMemory(folder.resolve(name), (long) Float.BYTES * size * size);
        JmeHeights grid = new JmeHeights(terrain.heights(), size, progress);
        double miss = grid.bendTo(feet);
        if (miss > NOTABLE_MISS) {
            notes.add("What stands on '" + name + "' is up to " + Numbers.rounded(miss, 3)
                    + " m off, where jMonkeyEngine's grid cannot follow the ground. A GLB has the exact ground.");
        }
        double lowest = Math.min(bounds.minY(), grid.extremes().getMin());
        double step = Math.max(1e-3, Math.max(bounds.maxY(), grid.extremes().getMax()) - lowest) / LEVELS;
        ByteBuffer row = ByteBuffer.allocate(2 * size).order(ByteOrder.LITTLE_ENDIAN);
        try (OutputStream out = Files.newOutputStream(file("heights", name + "-heights.raw"))) {
            for (int y = 0; y < size; y++) {
                for (int x = 0; x < size; x++) {
                    row.putChar(2 * x, (char) Math.round((grid.get(x, y) - lowest) / step));
                }
                out.write(row.array());
            }
        }
        put("size", size);
        put("scale.x", bounds.maxX() / (size - 1));
        put("scale.y", step);
        put("scale.z", bounds.maxZ() / (size - 1));
        put("translation.x", bounds.maxX() / 2);
        put("translation.y", lowest);
        put("translation.z", bounds.maxZ() / 2);
    }

    /**
     * Returns the indices of the painted templates, in order. Where there are too many, those that cover least are
     * dropped.
     */
    private List<Integer> usedTemplates() {
        double[] cover = new double[Template.MAX_COUNT];
        int side = alphaSide();
        for (int i = 0; i < side * side; i++) {
            float[] weights = weightsAt(i % side, i / side);
            for (int template = 0; template < terrain.templates().size(); template++) {
                cover[template] += weights[template];
            }
        }
        List<Integer> used = IntStream.range(0, cover.length)
                .filter(template -> cover[template] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(template -> -cover[template]))
                .toList();
        used.stream()
                .skip(MOST_TEXTURES)
                .forEach(template -> notes.add(terrain.template(template).name() + " is left out: the material takes "
                        + MOST_TEXTURES + " textures."));
        return used.stream().limit(MOST_TEXTURES).sorted().toList();
    }

    /**
     * Writes the alpha map of four layers. The material lays each texture over those before it, so a channel is its
     * share of the weights so far.
     */
    private void writeAlphaMap(List<Integer> used, int first, Progress progress) throws IOException {
        MapImage map = new MapImage(alphaSide(), alphaSide(), true, (x, y) -> {
            float[] weights = weightsAt(x, y);
            float sum = 0;
            int rgba = 0;
            for (int layer = 0; layer < Math.min(used.size(), first + 4); layer++) {
                float weight = weights[used.get(layer)];
                sum += weight;
                int alpha = layer == 0 ? 255 : weight == 0 ? 0 : Math.round(255 * weight / sum);
                rgba |= layer < first ? 0 : alpha << 24 - 8 * (layer - first);
            }
            return Integer.rotateRight(rgba, 8);
        });
        try (OutputStream out = new BufferedOutputStream(
                Files.newOutputStream(file(parameter("AlphaMap", first / 4), name + "-alpha" + first / 4 + ".png")))) {
            map.writePng(out, progress);
        }
    }

    private void writeTexture(int layer, Template template) throws IOException {
        Pixels image = TemplateTextures.colour(template, notes);
        byte[] tinted = image.rgba().clone();
        int[] tint = {
            template.tint().red(), template.tint().green(), template.tint().blue()
        };
        for (int i = 0; i < tinted.length; i++) {
            tinted[i] = (byte) (i % 4 == 3 ? 255 : ((tinted[i] & 255) * tint[i % 4] + 127) / 255);
        }
        ImageFiles.writePng(
                new Pixels(image.width(), image.height(), tinted),
                file(parameter("DiffuseMap", layer), name + "-texture" + layer + ".png"));
        put("DiffuseMap_" + layer + "_scale", bounds.maxX() / template.tiling());
        // These are not given as NormalMap, because TerrainLighting adds the layers' normals up instead of blending
        // them, which would tilt the light wherever the ground is painted.
        Optional<Pixels> normals = TemplateTextures.normals(template, notes);
        if (normals.isPresent()) {
            ImageFiles.writePng(normals.get(), file("normals." + layer, name + "-normal" + layer + ".png"));
            notes.add("Normal maps are named normals.0 and so on, for PBRTerrain. TerrainLighting cannot blend them.");
        }
        put("roughness." + layer, template.roughness());
    }

    private int alphaSide() {
        return Math.min(LARGEST_ALPHA_MAP, size - 1);
    }

    private float[] weightsAt(int x, int y) {
        return MapImage.weightsAt(
                terrain,
                (x + 0.5) / alphaSide() * (terrain.heights().width() - 1),
                (y + 0.5) / alphaSide() * (terrain.heights().depth() - 1));
    }

    private static String parameter(String stem, int index) {
        return index == 0 ? stem : stem + "_" + index;
    }

    private Path file(String key, String fileName) {
        properties.append(key + "=");
        // Escapes are read alike whichever encoding the game takes the file to have.
        fileName.chars()
                .forEach(letter -> properties.append(
                        letter < 128 ? Character.toString(letter) : String.format(Locale.ROOT, "\\u%04x", letter)));
        properties.append("\n");
        return folder.resolve(fileName);
    }

    private void put(String key, double value) {
        properties.append(key + "=" + Numbers.exact(value) + "\n");
    }
}
