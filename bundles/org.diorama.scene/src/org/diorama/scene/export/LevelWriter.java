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
import java.util.function.Function;
import org.diorama.animation.encoding.ClipWriter;
import org.diorama.animation.flight.Tween;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.output.FileNames;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.BounceVolume;
import org.diorama.graph.Content;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightOptions;
import org.diorama.graph.Locator;
import org.diorama.graph.MeshObject;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneNode;
import org.diorama.graph.Sunlight;
import org.diorama.graph.TerrainObject;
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
import org.joml.Vector3d;

/** Writes level.json, and the meshes, terrains and clips that it names, into an empty folder. */
public final class LevelWriter {
    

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
    private final Function<SceneNode, List<SceneNode>> childrenOf;
    private final Map<List<Object>, ImageSource> images = new HashMap<>();
    private int done;

    LevelWriter(SceneExport export, Path folder, Progress progress) {
        this.export = export;
        this.folder = folder;
        this.progress = progress;
        scene = export.atStart();
        childrenOf = scene.shownChildren();
    }

    void write() throws IOException {
        for (SceneNode root : scene.shownRoots()) {
            add(root, SceneNode.NO_PARENT);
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

    private void add(SceneNode node, int parent) throws IOException {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", node.name());
        json.put("kind", "");
        json.put("parent", parent);
        json.put("matrix", node.world().get(new double[16]));
        json.put("properties", node.properties());
        json.put("kind", node.content().accept(new ContentWriter(node, json)));
        int index = nodes.size();
        nodes.add(json);
        for (SceneNode child : childrenOf.apply(node)) {
            add(child, index);
        }
    }

    /** Returns the share of the progress for the next object. */
    private Progress nextPart() {
        double count = scene.objects().size();
        Progress part = progress.part(done / count, ++done / count);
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
            Progress part = nextPart();
            String path = newFile("terrains", node.name(), TerrainFile.EXTENSION);
            TerrainFile.write(folder.resolve(path), withOwnImages(ground.terrain()), part);
            json.put("terrain", path);
            return "terrain";
        }

        @Override
        public String mesh(MeshObject still) throws IOException {
            nextPart();
            json.put("mesh", meshFile(still.mesh(), node.contentName()));
            return "mesh";
        }

        @Override
        public String instances(AnimatedObject instances) throws IOException {
            Progress part = nextPart();
            String path = newFile("clips", node.name(), "clip");
            SafeFiles.write(folder.resolve(path), clip(instances, part));
            json.put("mesh", meshFile(instances.mesh(), node.contentName()));
            json.put("clip", path);
            json.put("start", instances.start());
            return "instances";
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
        public String nothing() {
            return "group";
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

    private String meshFile(MeshAsset mesh, String name) throws IOException {
        if (!meshes.containsKey(mesh)) {
            String path = newFile("meshes", name, "glb");
            RuntimeScene alone = RuntimeScene.EMPTY.withNodes(List.of(
                    SceneNode.of(name, new MeshObject("mesh", new Matrix4d(), mesh)),
                    SceneNode.of("", Sunlight.OFF).hidden()));
            SceneGlb.write(alone, ExportOptions.DEFAULT.accuracy(), folder.resolve(path), Progress.NONE);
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
