package org.diorama.scene.export;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.BounceVolume;
import org.diorama.graph.Content;
import org.diorama.graph.Entity;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.GroundCover;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightOptions;
import org.diorama.graph.Locator;
import org.diorama.graph.MeshObject;
import org.diorama.graph.NavigationArea;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.Sunlight;
import org.diorama.graph.TerrainObject;
import org.diorama.model.entity.KindsFile;
import org.diorama.runtime.level.LevelFormat;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.scene.mesh.MeshBakes;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.props.CoverShares;
import org.diorama.scene.props.CoverSower;
import org.diorama.scene.props.Stance;
import org.diorama.terrain.io.TerrainPart;

/** Writes level.json, and the meshes, terrains and clips that it names, into an empty folder. */
public final class LevelWriter {

    static final Carried CARRIED = new Carried(
            EnumSet.of(
                    Trait.NODES,
                    Trait.TERRAINS,
                    Trait.MESHES,
                    Trait.INSTANCES,
                    Trait.PAINT_FADES,
                    Trait.PAINT_ON_ANY_MATERIAL,
                    Trait.USER_PROPERTIES,
                    Trait.ENTITIES,
                    Trait.FILES_AND_SPLINES_OF_FIELDS,
                    Trait.COLLIDERS,
                    Trait.NAVIGATION,
                    Trait.CAMERAS,
                    Trait.CUTS,
                    Trait.EVENTS,
                    Trait.TRANSFORM_KEYS,
                    Trait.VISIBILITY,
                    Trait.VISIBILITY_OF_LAMPS,
                    Trait.GROUND_COVER,
                    Trait.LIVELINESS,
                    Trait.LIGHTS,
                    Trait.LIGHT_ROLES,
                    Trait.SKY,
                    Trait.FOG,
                    Trait.BACKDROP,
                    Trait.SHADOWS_AND_EXPOSURE,
                    Trait.VALUE_KEYS,
                    Trait.SKELETON_CLIPS,
                    Trait.SKELETON_CLIPS_OF_INSTANCES,
                    Trait.CONTINUOUS_TEXTURES),
            EnumSet.allOf(TerrainPart.class));

    public static final Preset PRESET = Preset.builtIn(
            "level",
            "Level",
            "All that a Java game needs: to draw the scene, play it, and walk in it.",
            CARRIED,
            run -> new LevelWriter(run.scene(), run.folder(), run.keptFiles(), run.progress())
                    .write()
                    .ifPresent(run::note));

    private final SceneExport export;
    private final SceneGraph scene;
    private final LevelTracks tracks;
    private final Map<String, String> named = new TreeMap<>();
    private final Path folder;
    private final Progress progress;
    private final KeptFiles kept;
    private final LevelFiles files;
    private final LevelMaterials materials;
    private final LevelMotion motion;
    private final LevelColliders colliders = new LevelColliders();
    private int done;

    LevelWriter(SceneExport export, Path folder, KeptFiles kept, Progress progress) {
        this.export = export;
        this.folder = folder;
        this.progress = progress;
        this.kept = kept;
        files = new LevelFiles(folder, kept);
        scene = MeshBakes.LEVELS.completed(export.atStart(), progress.part(0, 0));
        tracks = new LevelTracks(scene, progress.part(0, 0));
        materials = new LevelMaterials(tracks.ofLevel().keySet());
        motion = new LevelMotion(export, files, scene.duration());
    }

    /** Returns a sentence about keys that were left out, if any were. */
    Optional<String> write() throws IOException {
        List<Map<String, Object>> navigation = LevelNavigation.write(export, files, progress.part(0, 0));
        List<Map<String, Object>> nodes = new ArrayList<>();
        int[] indexInLevel = new int[scene.nodes().size()];
        for (int i = 0; i < indexInLevel.length; i++) {
            SceneNode node = scene.nodes().get(i);
            indexInLevel[i] = nodes.size();
            if (node.shown()) {
                nodes.add(describe(node, node.parent() == SceneNode.NO_PARENT ? -1 : indexInLevel[node.parent()]));
            }
        }
        Map<String, Object> level = new LinkedHashMap<>();
        level.put("format", LevelFormat.FORMAT);
        level.put("version", LevelFormat.VERSION);
        level.put("duration", scene.duration());
        level.put("values", tracks.ofLevel());
        LevelLight.describe(scene, export.source().inventory(), files, level);
        level.put("events", export.source().inventory().events());
        level.put(
                "cuts",
                scene.cuts().shots().stream()
                        .map(shot -> new TreeMap<>(Map.of("time", shot.start(), "camera", shot.cameraId())))
                        .toList());
        level.put("splines", splines());
        level.put("navigation", navigation);
        level.put("files", named);
        colliders.write(kept, level);
        level.put("nodes", nodes);
        var printer = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
        Files.writeString(
                folder.resolve(LevelFormat.NAME),
                new ObjectMapper().writer(printer).writeValueAsString(level) + "\n");
        return tracks.loss();
    }

    /** Writes the files of a node, and returns its JSON. */
    private Map<String, Object> describe(SceneNode node, int parent) throws IOException {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("id", node.id());
        json.put("name", node.name());
        // The kind is known only once the content is written, and this keeps its place among the members.
        json.put("kind", "");
        json.put("parent", parent);
        json.put("matrix", node.world().get(new double[16]));
        json.put("properties", node.properties());
        tracks.describe(node, json);
        colliders.describe(node, json);
        Prefab prefab = export.compiled().prefabs().get(node.id());
        if (prefab != null) {
            json.put("prefab", SafeFiles.stem(prefab.file()));
        }
        if (node.entity().isPresent()) {
            json.put("entity", node.entity().get().toJson());
            copyFilesOf(node.entity().get());
        }
        json.put("kind", node.content().accept(new ContentWriter(node, json)));
        return json;
    }

    /** A spline counts even if it is no node of the level, as one that only shapes a formation is not. */
    private List<Map<String, Object>> splines() {
        List<Map<String, Object>> splines = new ArrayList<>();
        for (SceneNode node : scene.nodes()) {
            if (node.content() instanceof Locator spline && spline.course().isPresent()) {
                List<Float> points = spline.course().get().stations().stream()
                        .map(point -> node.world().transformPosition(point.position()))
                        .flatMap(at -> Stream.of((float) at.x, (float) at.y, (float) at.z))
                        .toList();
                splines.add(new TreeMap<>(Map.of("id", node.id(), "name", node.name(), "points", points)));
            }
        }
        return splines;
    }

    private void copyFilesOf(Entity entity) throws IOException {
        for (Object value : entity.fields().values()) {
            if (value instanceof Entity.File file && !file.path().isEmpty() && !named.containsKey(file.path())) {
                Path project = KindsFile.candidates(export.file()).stream()
                        .filter(Files::exists)
                        .findFirst()
                        .orElseThrow()
                        .getParent();
                named.put(file.path(), files.copy(RelativePaths.find(project, file.path()), "files"));
            }
        }
    }

    private SceneNode terrainAbove(SceneNode node) {
        return node.content() instanceof TerrainObject
                ? node
                : terrainAbove(scene.nodes().get(node.parent()));
    }

    /** Returns the share of the progress for the next object. */
    private Progress nextPart() {
        Progress part = progress.share(done++, scene.objects().size());
        part.step(0);
        return part;
    }

    /** Writes the files of a node's content, names them in its JSON, and returns the node's kind. */
    private final class ContentWriter implements Content.Visitor<String, IOException> {
        private final SceneNode node;
        private final Map<String, Object> json;

        ContentWriter(SceneNode node, Map<String, Object> json) {
            this.node = node;
            this.json = json;
        }

        @Override
        public String terrain(TerrainObject ground) throws IOException {
            // A terrain's file can hold only the shadows of a terrain that is not turned.
            Optional<OcclusionMap> shadows = ground.pathOf(scene.sun())
                    .filter(path -> path.isLike(SunPath.of(path.inclination())))
                    .flatMap(ground::shadowsFor)
                    .filter(OcclusionMap::isFresh);
            json.put(
                    "terrain",
                    files.terrain(
                            shadows.map(ground.terrain()::withOcclusion).orElse(ground.terrain()),
                            node.name(),
                            nextPart()));
            shadows.ifPresent(baked -> json.put("bakedShadows", true));
            return "terrain";
        }

        @Override
        public String mesh(MeshObject still) throws IOException {
            nextPart();
            writeMesh(still.mesh());
            return "mesh";
        }

        @Override
        public String instances(AnimatedObject instances) throws IOException {
            Progress part = nextPart();
            String clip = files.clip(export, instances, node.name(), part.part(0, 0.5));
            if (instances.assortment().isMixed()) {
                writeMeshes(instances);
            } else {
                writeMesh(instances.mesh());
            }
            json.put("bounds", instances.mesh().bounds().corners());
            json.put("clip", clip);
            json.put("start", instances.start());
            motion.addTexture(instances, node.name(), json, part.part(0.5, 1));
            LevelMotion.addWind(instances.liveliness(), json);
            return "instances";
        }

        @Override
        public String cover(GroundCover cover) throws IOException {
            CoverSower sower = (CoverSower) cover.sower();
            CoverShares shares = CoverShares.of(sower);
            Stance stance = sower.stance();
            Map<String, Object> own = new TreeMap<>();
            own.put("terrain", terrainAbove(node).id());
            own.put("mesh", files.mesh(materials.marked(cover.mesh()), node.contentName()));
            List<Object> layout = List.of(node.id(), shares.width(), shares.depth(), shares.stride());
            own.put("map", files.packed("cover", node.name(), layout, shares, shares::bytes));
            own.putAll(Map.of("width", shares.width(), "depth", shares.depth(), "stride", shares.stride()));
            own.putAll(Map.of("spacing", shares.spacing(), "reach", cover.reach(), "singles", shares.singles()));
            own.put("scales", List.of(stance.smallest(), stance.largest()));
            own.putAll(
                    Map.of("turn", stance.turn(), "alignment", stance.alignment(), "foot", stance.foot(sower.mesh())));
            json.put("cover", own);
            LevelMotion.addWind(cover.liveliness(), json);
            return "cover";
        }

        @Override
        public String camera(SceneCamera camera) {
            return "camera";
        }

        @Override
        public String sun(Sunlight sun) {
            return "group";
        }

        @Override
        public String lamp(LampLight lamp) {
            return "lamp";
        }

        @Override
        public String environment(EnvironmentLight environment) {
            return "group";
        }

        @Override
        public String volume(BounceVolume volume) {
            return "group";
        }

        @Override
        public String lightOptions(LightOptions options) {
            return "group";
        }

        @Override
        public String locator(Locator locator) {

            return locator.shape();
        }

        @Override
        public String navigation(NavigationArea area) {
            return "navigation";
        }

        @Override
        public String nothing() {
            return "group";
        }

        private void writeMeshes(AnimatedObject instances) throws IOException {
            List<String> paths = new ArrayList<>();
            for (MeshAsset mesh : instances.meshes()) {
                progress.step((double) done / scene.objects().size());
                paths.add(files.oneOfMany(materials.marked(mesh), node.name() + " " + paths.size()));
            }
            json.put("mesh", paths.get(0));
            json.put("meshes", paths);
            json.put(
                    "meshOf",
                    IntStream.range(0, instances.motion().count())
                            .map(instances.assortment()::meshOf)
                            .toArray());
        }

        private void writeMesh(MeshAsset given) throws IOException {
            MeshAsset mesh = materials.marked(given);
            json.put("mesh", files.mesh(mesh, node.contentName()));
            motion.addActor(node, mesh, json);
            List<Map<String, Object>> levels = new ArrayList<>();
            for (MeshAsset.Level level : mesh.levels()) {
                String path = files.oneOfMany(
                        new MeshAsset(level.parts()), node.contentName() + " level " + (levels.size() + 1));
                levels.add(new TreeMap<>(Map.of("mesh", path, "error", (float) level.error())));
            }
            if (!levels.isEmpty()) {
                json.put("levels", levels);
            }
        }
    }
}
