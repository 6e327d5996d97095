package org.diorama.terrain.io.engine;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.TerrainPart;
import org.diorama.terrain.io.WriteOptions;
import org.diorama.terrain.io.map.ColourMap;
import org.diorama.terrain.io.mesh.Simplifier;
import org.joml.Vector3d;

/** Writes a G3DJ model, which libGDX's core loads: square chunks with 16-bit indices, and one colour image. */
public final class GdxTerrain {
    public static final Set<TerrainPart> CARRIED =
            Set.of(TerrainPart.HEIGHTS, TerrainPart.PAINT, TerrainPart.OVERLAY, TerrainPart.HOLES, TerrainPart.TINT);

    /** The cells along the side of a chunk that keeps every sample. */
    private static final int CHUNK = 128;

    /** The format is text, and takes about 100 bytes a sample, so a terrain with more cells a side is simplified. */
    private static final int MOST_CELLS = 1024;

    private static final long MOST_TRIANGLES = 2L * MOST_CELLS * MOST_CELLS;

    private final Terrain terrain;
    private final HeightField heights;
    private final double[] feet;
    private final String name;
    private final Path folder;
    private final List<String> notes;
    private final int chunkSide;

    /** The corners of each chunk's triangles as y * width + x, by the chunk's row and column. */
    private final SortedMap<Integer, IntStream.Builder> chunks = new TreeMap<>();

    /**
     * Prepares the writing of a terrain into a folder.
     *
     * @param feet where things stand, as for {@link Simplifier}
     * @param name the text that every file's name starts with
     */
    public GdxTerrain(Terrain terrain, double[] feet, String name, Path folder, List<String> notes) {
        this.terrain = terrain;
        this.feet = feet;
        this.name = name;
        this.folder = folder;
        this.notes = notes;
        heights = terrain.heights();
        chunkSide = CHUNK * ((Math.max(heights.width(), heights.depth()) - 2) / MOST_CELLS + 1);
    }

    public void write(Progress progress) throws IOException {
        if (chunkSide == CHUNK) {
            addEveryCell();
        } else {
            addSimplified(progress.part(0, 0));
        }
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(folder.resolve(name + ".png")))) {
            ColourMap.of(terrain, WriteOptions.defaultsFor(terrain).textureSize(), notes)
                    .writePng(out, progress.part(0, 0.4));
        }
        ObjectMapper json = new ObjectMapper().enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);
        try (JsonGenerator out = json.createGenerator(Files.newOutputStream(folder.resolve(name + ".g3dj")))) {
            out.writeStartObject();
            out.writePOJOField("version", List.of(0, 1));
            out.writeStringField("id", name);
            List<String> ids = writeMeshes(out, progress.part(0.4, 1));
            var texture = Map.of("id", "colour", "filename", name + ".png", "type", "DIFFUSE");
            out.writePOJOField(
                    "materials",
                    List.of(Map.of("id", "ground", "diffuse", List.of(1, 1, 1), "textures", List.of(texture))));
            out.writePOJOField("nodes", ids.stream().map(GdxTerrain::node).toList());
            out.writeEndObject();
        }
    }

    /** Returns the ids of the meshes. A chunk has several if its vertices are too many for one. */
    private List<String> writeMeshes(JsonGenerator out, Progress progress) throws IOException {
        List<String> ids = new ArrayList<>();
        int done = 0;
        out.writeArrayFieldStart("meshes");
        for (var chunk : chunks.entrySet()) {
            progress.step((double) done++ / chunks.size());
            String id = "chunk_" + chunk.getKey() % heights.width() + "_" + chunk.getKey() / heights.width();
            IntBuffer corners = IntBuffer.wrap(chunk.getValue().build().toArray());
            for (int piece = 0; corners.hasRemaining(); piece++) {
                ids.add(piece == 0 ? id : id + "_" + piece);
                writeMesh(ids.get(ids.size() - 1), corners, out);
            }
        }
        out.writeEndArray();
        return ids;
    }

    private static Map<String, Object> node(String id) {
        var part = Map.of("meshpartid", id, "materialid", "ground", "uvMapping", List.of(List.of(0)));
        return Map.of("id", id, "parts", List.of(part));
    }

    private void addEveryCell() {
        int width = heights.width();
        for (int y = 0; y < heights.depth() - 1; y++) {
            for (int first = y * width; first < (y + 1) * width - 1; first++) {
                if (!terrain.holes().isHole(first % width, y)) {
                    add(first, first + width + 1, first + 1);
                    add(first, first + width, first + width + 1);
                }
            }
        }
    }

    /**
     * Adds a simplified mesh. Its error grows until the model is small enough, or until only the rim and the feet hold
     * triangles.
     */
    private void addSimplified(Progress progress) {
        double error = WriteOptions.defaultsFor(terrain).meshError();
        Simplifier mesh = new Simplifier(terrain, error, feet, progress);
        while (mesh.triangles() > MOST_TRIANGLES && error < terrain.bounds().size().y) {
            error *= 2;
            mesh = new Simplifier(terrain, error, feet, progress);
        }
        notes.add("'" + name + "' is simplified to within " + Numbers.exact(error)
                + " m, and 1 mm where something stands, so that its model stays small enough to load.");
        IntBuffer triangle = IntBuffer.allocate(3);
        mesh.forEachCorner(corner -> {
            if (!triangle.put(corner).hasRemaining()) {
                add(triangle.get(0), triangle.get(1), triangle.get(2));
                triangle.clear();
            }
        });
    }

    /** Adds a triangle to the chunk that holds its centre. */
    private void add(int a, int b, int c) {
        int width = heights.width();
        int column = (a % width + b % width + c % width) / 3 / chunkSide;
        int row = (a / width + b / width + c / width) / 3 / chunkSide;
        chunks.computeIfAbsent(row * width + column, absent -> IntStream.builder())
                .add(a)
                .add(b)
                .add(c);
    }

    /** Writes one mesh, with as many of the remaining triangles as signed 16-bit indices allow. */
    private void writeMesh(String id, IntBuffer corners, JsonGenerator out) throws IOException {
        Map<Integer, Integer> numbers = new LinkedHashMap<>();
        IntStream.Builder indices = IntStream.builder();
        while (corners.hasRemaining() && numbers.size() + 3 <= Short.MAX_VALUE) {
            for (int i = 0; i < 3; i++) {
                indices.add(numbers.computeIfAbsent(corners.get(), absent -> numbers.size()));
            }
        }
        out.writeStartObject();
        out.writePOJOField("attributes", List.of("POSITION", "NORMAL", "TEXCOORD0"));
        out.writeArrayFieldStart("vertices");
        for (int sample : numbers.keySet()) {
            int column = sample % heights.width();
            int row = sample / heights.width();
            double x = column * heights.scale().spacingX();
            double z = row * heights.scale().spacingZ();
            Vector3d normal = heights.normalAt(x, z);
            for (double value : new double[] {x, heights.heightAt(x, z), z, normal.x, normal.y, normal.z}) {
                out.writeNumber(Numbers.rounded(value, 4));
            }
            out.writeNumber(Numbers.rounded(column / (heights.width() - 1.0), 6));
            out.writeNumber(Numbers.rounded(row / (heights.depth() - 1.0), 6));
        }
        out.writeEndArray();
        out.writePOJOField(
                "parts",
                List.of(Map.of(
                        "id",
                        id,
                        "type",
                        "TRIANGLES",
                        "indices",
                        indices.build().toArray())));
        out.writeEndObject();
    }
}
