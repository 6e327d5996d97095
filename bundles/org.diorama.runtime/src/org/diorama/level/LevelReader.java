package org.diorama.level;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.runtime.level.ClipReader;
import org.diorama.runtime.level.LevelFormat;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Reads level.json and the files that it names. Members that it does not know are passed over. */
final class LevelReader {

    private static final long MOST_BYTES = 256L << 20;

    private record Node(
            String name,
            String kind,
            Optional<LevelNode> parent,
            Matrix4dc transform,
            Map<String, String> properties,
            List<Path> meshes,
            List<MeshLevel> levels,
            Optional<Instances> instances,
            Optional<Ground> ground)
            implements LevelNode {
        @Override
        public Optional<Path> mesh() {
            return meshes.stream().findFirst();
        }
    }

    private record Simpler(Path mesh, double error) implements MeshLevel {}

    private record Loaded(List<LevelNode> nodes) implements Level {
        @Override
        public Optional<LevelNode> find(String name) {
            return nodes.stream().filter(node -> node.name().equals(name)).findFirst();
        }

        @Override
        public Optional<Ground> ground() {
            return nodes.stream().flatMap(node -> node.ground().stream()).findFirst();
        }

        @Override
        public double duration() {
            return nodes.stream()
                    .flatMap(node -> node.instances().stream())
                    .mapToDouble(Instances::end)
                    .max()
                    .orElse(0);
        }
    }

    private final Path file;
    private final List<LevelNode> nodes = new ArrayList<>();

    private LevelReader(Path file) {
        this.file = file;
    }

    static Level read(Path path) throws InputException {
        Path file = (Files.isDirectory(path) ? path.resolve(LevelFormat.NAME) : path)
                .toAbsolutePath()
                .normalize();
        try {
            Limits.requireAtMost(file, Files.size(file), MOST_BYTES, "bytes");
            Limits.requireMemory(file, 20 * Files.size(file));
            try (JsonParser parser = new JsonFactory().createParser(Files.readAllBytes(file))) {
                parser.nextToken();
                return new LevelReader(file).level(value(parser));
            }
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ";
            throw new InputException(file, line + "it is not valid JSON", e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /**
     * Parses a value into maps, lists, doubles and texts. Jackson's own trees would need more of the JDK than a game
     * may have.
     */
    private static Object value(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Object> members = new LinkedHashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                members.put(name, value(parser));
            }
            return members;
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser));
            }
            return items;
        }
        return parser.hasCurrentToken() && parser.currentToken().isNumeric()
                ? (Object) parser.getDoubleValue()
                : String.valueOf(parser.getText());
    }

    private Level level(Object root) throws InputException {
        if (!(root instanceof Map<?, ?> level) || !LevelFormat.FORMAT.equals(level.get("format"))) {
            throw new InputException(file, "it is not a Diorama level");
        }
        int version = member(level, "version", Double.class).intValue();
        if (version > LevelFormat.VERSION) {
            throw InputException.newerFormat(file, version, LevelFormat.VERSION);
        }
        for (Object node : member(level, "nodes", List.class)) {
            nodes.add(node(node instanceof Map<?, ?> members ? members : Map.of()));
        }
        return new Loaded(List.copyOf(nodes));
    }

    private LevelNode node(Map<?, ?> json) throws InputException {
        int parent = member(json, "parent", Double.class).intValue();
        List<?> numbers = member(json, "matrix", List.class);
        if (parent >= nodes.size() || numbers.size() != 16 || !numbers.stream().allMatch(Double.class::isInstance)) {
            throw new InputException(
                    file, "node " + nodes.size() + " needs a matrix of 16 numbers, and an earlier parent or -1");
        }
        Matrix4d transform = new Matrix4d()
                .set(numbers.stream().mapToDouble(Double.class::cast).toArray());
        Map<String, String> properties = new LinkedHashMap<>();
        Map<?, ?> given = member(json, "properties", Map.class);
        given.forEach((name, value) -> properties.put(String.valueOf(name), String.valueOf(value)));
        List<Path> meshes = meshes(json);
        return new Node(
                member(json, "name", String.class),
                member(json, "kind", String.class),
                parent < 0 ? Optional.empty() : Optional.of(nodes.get(parent)),
                transform,
                Collections.unmodifiableMap(properties),
                meshes,
                levels(json),
                json.containsKey("clip") ? Optional.of(instances(json, meshes.size())) : Optional.empty(),
                json.containsKey("terrain")
                        ? Optional.of(new PlacedGround(terrain(path(json, "terrain")), transform))
                        : Optional.empty());
    }

    private List<Path> meshes(Map<?, ?> json) throws InputException {
        if (!json.containsKey("meshes")) {
            return json.containsKey("mesh") ? List.of(path(json, "mesh")) : List.of();
        }
        List<Path> meshes = new ArrayList<>();
        for (Object each : member(json, "meshes", List.class)) {
            meshes.add(path(Map.of("meshes", each), "meshes"));
        }
        return List.copyOf(meshes);
    }

    private Instances instances(Map<?, ?> json, int meshes) throws InputException {
        double start = member(json, "start", Double.class);
        ClipReader.Contents clip = ClipReader.read(path(json, "clip"), start);
        int[] meshOf = {};
        if (json.containsKey("meshes")) {
            List<?> given = member(json, "meshOf", List.class);
            meshOf = given.stream()
                    .mapToInt(each -> each instanceof Double index ? index.intValue() : -1)
                    .toArray();
            if (meshOf.length != clip.motion().count()
                    || Arrays.stream(meshOf).anyMatch(index -> index < 0 || index >= meshes)) {
                throw new InputException(
                        file, "node " + nodes.size() + " needs one of its meshes for each of its instances");
            }
        }
        return new PlayedClip(clip, meshOf, start, bounds(json));
    }

    private List<MeshLevel> levels(Map<?, ?> json) throws InputException {
        List<MeshLevel> levels = new ArrayList<>();
        for (Object each : json.containsKey("levels") ? (List<?>) member(json, "levels", List.class) : List.of()) {
            Map<?, ?> level = each instanceof Map<?, ?> members ? members : Map.of();
            levels.add(new Simpler(path(level, "mesh"), member(level, "error", Double.class)));
        }
        return List.copyOf(levels);
    }

    private Bounds bounds(Map<?, ?> json) throws InputException {
        List<?> numbers = json.containsKey("bounds") ? member(json, "bounds", List.class) : Collections.nCopies(6, 0.0);
        if (numbers.size() != 6 || !numbers.stream().allMatch(Double.class::isInstance)) {
            throw new InputException(file, "node " + nodes.size() + " needs bounds of 6 numbers");
        }
        double[] box = numbers.stream().mapToDouble(Double.class::cast).toArray();
        return new Bounds(box[0], box[1], box[2], box[3], box[4], box[5]);
    }

    /** A terrain is a ZIP, which Java opens only on disk. */
    private static Terrain terrain(Path path) throws InputException {
        if (path.getFileSystem() == FileSystems.getDefault()) {
            return TerrainArchive.read(path, Progress.NONE);
        }
        try {
            Limits.requireMemory(path, Files.size(path));
            Path copy = Files.createTempFile("diorama", "." + TerrainArchive.FORMAT);
            try {
                return TerrainArchive.read(Files.copy(path, copy, StandardCopyOption.REPLACE_EXISTING), Progress.NONE);
            } finally {
                Files.deleteIfExists(copy);
            }
        } catch (InputException e) {
            throw new InputException(path, e.reason(), e);
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
    }

    private Path path(Map<?, ?> json, String name) throws InputException {
        return RelativePaths.resolve(file.getParent(), member(json, name, String.class));
    }

    private <T> T member(Map<?, ?> json, String name, Class<T> type) throws InputException {
        if (!type.isInstance(json.get(name))) {
            throw new InputException(
                    file,
                    "'" + name + "' is missing or of the wrong type"
                            + (json.containsKey("format") ? "" : " in node " + nodes.size()));
        }
        return type.cast(json.get(name));
    }
}
