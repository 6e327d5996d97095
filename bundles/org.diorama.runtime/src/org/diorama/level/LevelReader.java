package org.diorama.level;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.level.ClipReader;
import org.diorama.runtime.level.Json;
import org.diorama.runtime.level.LevelFormat;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.joml.Matrix4d;

/** Reads level.json and the files that it names. Members that it does not know are passed over. */
final class LevelReader {

    private record Simpler(Path mesh, double error) implements MeshLevel {}

    private final LoadedLevel level = new LoadedLevel();

    private LevelReader() {}

    static Level read(Path path) throws InputException {
        Path file = (Files.isDirectory(path) ? path.resolve(LevelFormat.NAME) : path)
                .toAbsolutePath()
                .normalize();
        Json json = Json.read(file);
        json.require(LevelFormat.FORMAT.equals(json.members().get("format")), "it is not a Diorama level");
        int version = (int) json.number("version");
        if (version > LevelFormat.VERSION) {
            throw InputException.newerFormat(file, version, LevelFormat.VERSION);
        }
        json.require(json.has("nodes"), "'nodes' is missing");
        return new LevelReader().level(json);
    }

    private Level level(Json json) throws InputException {
        level.duration = json.has("duration") ? json.number("duration") : 0;
        for (Json node : json.objects("nodes", "node")) {
            add(node);
        }
        level.collision = new LevelCollision(LevelSolids.read(json, level.nodes));
        for (Json spline : json.objects("splines", "spline")) {
            level.splines.add(spline(spline));
        }
        for (Json event : json.objects("events", "event")) {
            level.events.add(new LevelEvent(event.number("time"), event.text("name"), event.text("marker")));
            level.duration = Math.max(level.duration, event.number("time"));
        }
        level.events.sort(Comparator.comparingDouble(LevelEvent::time));
        for (Json cut : json.objects("cuts", "cut")) {
            level.cuts.add(new LoadedLevel.Cut(cut.number("time"), cut.text("camera")));
        }
        level.values.putAll(tracks(json.object("values")));
        level.navigation.addAll(LoadedNavigation.readAll(json, level));
        Json files = json.object("files");
        for (String name : files.names()) {
            level.files.put(name, files.path(name));
        }
        return level;
    }

    private void add(Json json) throws InputException {
        LoadedNode node = new LoadedNode();
        node.id = json.has("id") ? json.text("id") : String.valueOf(level.nodes.size());
        node.name = json.text("name");
        node.kind = json.text("kind");
        place(node, json);
        Map<String, String> properties = new LinkedHashMap<>();
        json.object("properties")
                .members()
                .forEach((name, value) -> properties.put(String.valueOf(name), String.valueOf(value)));
        node.properties = Collections.unmodifiableMap(properties);
        node.values = tracks(json.object("values"));
        node.prefab = json.has("prefab") ? Optional.of(json.text("prefab")) : Optional.empty();
        if (json.has("entity")) {
            Map<String, Object> fields = new LinkedHashMap<>();
            json.object("entity")
                    .object("fields")
                    .members()
                    .forEach((name, value) -> fields.put(String.valueOf(name), value));
            node.entity = Optional.of(
                    new TypedFields(json.object("entity").text("kind"), Collections.unmodifiableMap(fields), level));
        }
        addMeshes(node, json);
        addGround(node, json);
        level.nodes.add(node);
        level.byId.putIfAbsent(node.id, node);
    }

    private void place(LoadedNode node, Json json) throws InputException {
        int parent = (int) json.number("parent");
        json.require(parent < level.nodes.size(), "'parent' must be an earlier node or -1");
        if (parent >= 0) {
            node.parent = Optional.of(level.nodes.get(parent));
            ((LoadedNode) level.nodes.get(parent)).children.add(node);
        }
        node.transform = new Matrix4d().set(json.numbers("matrix", 16));
        if (json.has("position")) {
            node.pose = List.of(keys(json, "position"), keys(json, "rotation"), keys(json, "scale"));
            json.require(
                    node.pose.stream().map(Keys::size).toList().equals(List.of(3, 4, 3)),
                    "position, rotation and scale must have 3, 4 and 3 numbers");
        }
        node.flips = json.has("flips") ? times(json, "flips") : new double[0];
    }

    private void addMeshes(LoadedNode node, Json json) throws InputException {
        node.meshes =
                json.has("meshes") ? json.paths("meshes") : json.has("mesh") ? List.of(json.path("mesh")) : List.of();
        List<MeshLevel> levels = new ArrayList<>();
        for (Json simpler : json.objects("levels", "level of detail")) {
            levels.add(new Simpler(simpler.path("mesh"), simpler.number("error")));
        }
        node.levels = List.copyOf(levels);
        if (json.has("clip")) {
            Instances instances = instances(json, node.meshes.size());
            node.instances = Optional.of(instances);
            level.duration = Math.max(level.duration, instances.end());
        }
    }

    private void addGround(LoadedNode node, Json json) throws InputException {
        if (json.has("terrain")) {
            Terrain terrain = terrain(json.path("terrain"));
            node.ground = Optional.of(new PlacedGround(terrain, node.transform));
            for (Route route : terrain.landmarks().routes()) {
                String use = route.use().name().toLowerCase(Locale.ROOT);
                level.splines.add(
                        PlacedSpline.of(node.id + ":" + route.id(), route.name(), use, route.course(), node.transform));
            }
        }
    }

    private static Spline spline(Json json) throws InputException {
        double[] points = json.numbers("points");
        json.require(points.length >= 6 && points.length % 3 == 0, "'points' must be two or more, of 3 numbers each");
        Course course = new Course(IntStream.range(0, points.length / 3)
                .mapToObj(i -> new SplinePoint(points[3 * i], points[3 * i + 1], points[3 * i + 2], 0, 0, false))
                .toList());
        return new PlacedSpline(json.text("id"), json.text("name"), "line", course);
    }

    private static Instances instances(Json json, int meshes) throws InputException {
        double start = json.number("start");
        ClipReader.Contents clip = ClipReader.read(json.path("clip"), start);
        int[] meshOf = {};
        if (json.has("meshes")) {
            meshOf = Arrays.stream(json.numbers("meshOf", clip.motion().count()))
                    .mapToInt(index -> (int) index)
                    .toArray();
            json.require(
                    Arrays.stream(meshOf).allMatch(index -> index >= 0 && index < meshes),
                    "'meshOf' must name one of the meshes for each instance");
        }
        double[] box = json.has("bounds") ? json.numbers("bounds", 6) : new double[6];
        return new PlayedClip(clip, meshOf, start, new Bounds(box[0], box[1], box[2], box[3], box[4], box[5]));
    }

    private static Map<String, Track> tracks(Json json) throws InputException {
        Map<String, Track> tracks = new LinkedHashMap<>();
        for (String name : json.names()) {
            tracks.put(name, keys(json, name));
        }
        return Collections.unmodifiableMap(tracks);
    }

    private static Keys keys(Json json, String name) throws InputException {
        Keys keys = json.members().get(name) instanceof Map
                ? new Keys(times(json.object(name), "times"), json.object(name).numbers("values"))
                : Keys.still(json.numbers(name));
        int count = keys.times().length;
        json.require(
                count > 0 && keys.values().length > 0 && keys.values().length % count == 0,
                "'" + name + "' needs a value for each key");
        return keys;
    }

    private static double[] times(Json json, String name) throws InputException {
        double[] times = json.numbers(name);
        json.require(
                IntStream.range(1, times.length).allMatch(i -> times[i] > times[i - 1]), "'" + name + "' must rise");
        return times;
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
}
