package org.diorama.scene.export;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.animation.encoding.ClipWriter;
import org.diorama.animation.flight.Tween;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.SafeFiles;
import org.diorama.base.Vec3;
import org.diorama.base.output.FileNames;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Sunlight;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.export.ExportNode;
import org.diorama.graph.export.ExportedMotion;
import org.diorama.graph.export.SceneGlb;
import org.diorama.runtime.level.LevelFormat;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.SampledProgress;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.TerrainPart;
import org.diorama.terrain.io.map.TemplateTextures;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Writes level.json, and the meshes, terrains and clips that it names, into an empty folder. */
public final class LevelWriter {
    private static final Sunlight NO_SUN = new Sunlight(12, 90, Rgb.WHITE, 0, 0);

    static final Carried CARRIED = new Carried(
            EnumSet.of(Trait.NODES, Trait.TERRAINS, Trait.MESHES, Trait.INSTANCES, Trait.USER_PROPERTIES),
            EnumSet.allOf(TerrainPart.class));

    public static final Preset PRESET = Preset.builtIn(
            "level",
            "Level",
            "Terrain, props, markers, user properties and baked clips, for any Java game.",
            CARRIED,
            run -> new LevelWriter(run.scene(), run.folder(), run.progress()).write());

    private final SceneExport export;
    private final RuntimeScene scene;
    private final Path folder;
    private final Progress progress;
    private final List<Map<String, Object>> nodes = new ArrayList<>();
    private final Map<MeshAsset, String> meshes = new HashMap<>();
    private final Map<String, Set<String>> taken = new HashMap<>();
    private final Map<String, SceneObject> objects = new HashMap<>();
    private final Map<List<Object>, ImageSource> images = new HashMap<>();
    private int done;

    LevelWriter(SceneExport export, Path folder, Progress progress) {
        this.export = export;
        this.folder = folder;
        this.progress = progress;
        scene = export.atStart();
        scene.objects().forEach(object -> objects.put(object.id(), object));
    }

    void write() throws IOException {
        for (ExportNode root : export.source().hierarchy()) {
            add(root, -1, new Matrix4d());
        }
        Map<String, Object> level = new LinkedHashMap<>();
        level.put("format", LevelFormat.FORMAT);
        level.put("version", LevelFormat.VERSION);
        level.put("nodes", nodes);
        var printer = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
        Files.writeString(
                folder.resolve(LevelFormat.NAME),
                new ObjectMapper().writer(printer).writeValueAsString(level) + "\n");
    }

    private void add(ExportNode node, int parent, Matrix4dc above) throws IOException {
        Matrix4d world = new Matrix4d(above)
                .translate(
                        node.position().x(),
                        node.position().y(),
                        node.position().z())
                .rotate(node.rotation())
                .scale(node.scale().x(), node.scale().y(), node.scale().z());
        scene.keys().world(node.id(), 0).ifPresent(world::set);
        SceneObject object = objects.get(node.id());
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", node.name());
        json.put("kind", kind(node.id()));
        json.put("parent", parent);
        json.put("matrix", (object == null ? world : object.transform()).get(new double[16]));
        json.put("properties", node.properties());
        if (object != null) {
            addContent(
                    node,
                    object,
                    json,
                    progress.part((double) done / objects.size(), (double) ++done / objects.size()));
        }
        int index = nodes.size();
        nodes.add(json);
        for (ExportNode child : node.children()) {
            add(child, index, world);
        }
    }

    private String kind(String id) {
        SceneObject object = objects.get(id);
        if (object != null) {
            return object instanceof TerrainObject
                    ? "terrain"
                    : object instanceof AnimatedObject ? "instances" : "mesh";
        } else if (scene.cameras().stream().anyMatch(camera -> camera.id().equals(id))) {
            return "camera";
        } else if (scene.illumination().lamps().stream()
                .anyMatch(lamp -> lamp.id().equals(id))) {
            return "lamp";
        }
        return export.source().markers().getOrDefault(id, "group");
    }

    private void addContent(ExportNode node, SceneObject object, Map<String, Object> json, Progress part)
            throws IOException {
        part.step(0);
        if (object instanceof TerrainObject ground) {
            String path = newFile("terrains", node.name(), TerrainFile.EXTENSION);
            TerrainFile.write(folder.resolve(path), withOwnImages(ground.terrain()), part);
            json.put("terrain", path);
        } else if (object instanceof MeshObject still) {
            json.put("mesh", mesh(still.mesh(), node.meshName()));
        } else if (object instanceof AnimatedObject instances) {
            String path = newFile("clips", node.name(), "clip");
            SafeFiles.write(folder.resolve(path), clip(instances, part));
            json.put("mesh", mesh(instances.mesh(), node.meshName()));
            json.put("clip", path);
            json.put("start", instances.start());
        }
    }

    private SafeFiles.Content clip(AnimatedObject object, Progress part) throws InputException {
        Vector3d scale = object.transform().getScale(new Vector3d());
        double accuracy = ExportOptions.DEFAULT.accuracy() / scale.get(scale.maxComponent());
        return ExportedMotion.of(export.live(object), accuracy, export.source().description().file(), part)
                .encoding()
                .match(legs -> ClipWriter.of(baked(object, legs, part)), ClipWriter::of);
    }

    /** Returns legs with their progress sampled: as the animator's bake has it, or else baked now. */
    private Flight<SampledProgress> baked(AnimatedObject object, Flight<Tween> legs, Progress part) {
        if (legs.stages().isEmpty()) {
            return legs.withProgress(List.of());
        }
        return Flight.from(object.motion(), SampledProgress.class)
                .orElseGet(() -> export.compiled().animator(object.id()).orElseThrow().baker().bake(part));
    }

    private String mesh(MeshAsset mesh, String name) throws IOException {
        if (!meshes.containsKey(mesh)) {
            String path = newFile("meshes", name, "glb");
            var node = new ExportNode("mesh", name, name, Vec3.ZERO, new Quaterniond(), Vec3.ONE, Map.of(), List.of());
            var alone = new RuntimeScene(List.of(new MeshObject(node.id(), new Matrix4d(), mesh)), NO_SUN, List.of());
            SceneGlb.write(alone, List.of(node), ExportOptions.DEFAULT.accuracy(), folder.resolve(path), Progress.NONE);
            meshes.put(mesh, path);
        }
        return meshes.get(mesh);
    }

    /** The terrain with its templates' images as files of the level, since a game has neither the project nor ours. */
    private Terrain withOwnImages(Terrain terrain) throws IOException {
        List<Template> templates = new ArrayList<>();
        for (Template each : terrain.templates()) {
            templates.add(new Template(
                    each.name(),
                    copied(each.colour(), false),
                    copied(each.normal(), true),
                    each.tint(),
                    each.tiling(),
                    each.roughness()));
        }
        return terrain.withTemplates(templates);
    }

    private ImageSource copied(ImageSource source, boolean isNormalMap) throws IOException {
        List<Object> key = List.of(source, isNormalMap && source instanceof ImageSource.BuiltIn);
        if (!images.containsKey(key)) {
            ImageSource copy = ImageSource.NONE;
            if (source instanceof ImageSource.BuiltIn builtIn) {
                Path file = folder.resolve(newFile("textures", builtIn.name() + (isNormalMap ? " normal" : ""), "png"));
                ImageFiles.writePng(TemplateTextures.generated(builtIn, isNormalMap), file);
                copy = new ImageSource.File(file);
            } else if (source instanceof ImageSource.File image) {
                String path = newFile("textures", SafeFiles.stem(image.path()), SafeFiles.extension(image.path()));
                SafeFiles.write(folder.resolve(path), out -> Files.copy(image.path(), out));
                copy = new ImageSource.File(folder.resolve(path));
            }
            images.put(key, copy);
        }
        return images.get(key);
    }

    private String newFile(String kind, String name, String extension) throws IOException {
        String path = kind + "/" + FileNames.unique(name, taken.computeIfAbsent(kind, absent -> new HashSet<>())) + "."
                + extension;
        FolderExport.newFile(folder, path);
        return path;
    }
}
