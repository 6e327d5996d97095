package org.diorama.scene.export.web;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.assets.MeshAsset;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SeededRandom;
import org.diorama.base.Vec3;
import org.diorama.base.output.FileNames;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.actor.Cast;
import org.diorama.graph.export.ExportNode;
import org.diorama.graph.export.ExportedMotion;
import org.diorama.graph.export.InstanceTexture;
import org.diorama.graph.export.SceneGlb;
import org.diorama.scene.export.ExportOptions;
import org.diorama.scene.export.FolderExport;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Writes scene.glb, in which an animator is one copy of its mesh, and each animator's instance texture. */
final class WebObjects {
    /** How far from a keyed node the GLB's keys are still as accurate as asked, in metres. */
    private static final double COVERED_REACH = 10;

    private final FolderExport export;
    private final RuntimeScene scene;
    private final WebFiles files;
    private final WebMaterials materials;
    private final Path source;
    private final Set<String> fileNames = new HashSet<>();
    private final Map<String, String> names = new HashMap<>();

    WebObjects(FolderExport export, RuntimeScene scene, WebFiles files, WebMaterials materials) {
        this.export = export;
        this.scene = scene;
        this.files = files;
        this.materials = materials;
        source = export.scene().source().description().file();
    }

    /** What a node's extras call it. The prefix keeps an id of digits from becoming a number. */
    static String key(String id) {
        return "#" + id;
    }

    /** Returns the entries of scene.json. */
    List<Map<String, Object>> write() throws IOException {
        Set<String> drawn = scene.objects().stream().map(SceneObject::id).collect(Collectors.toSet());
        List<ExportNode> hierarchy = marked(export.scene().source().hierarchy(), drawn);
        List<Map<String, Object>> entries = new ArrayList<>();
        List<SceneObject> meshes = new ArrayList<>();
        double reach = COVERED_REACH;
        for (SceneObject object : scene.objects()) {
            double share = 0.6 / drawn.size();
            Progress part = export.progress().part(share * entries.size(), share * (entries.size() + 1));
            MeshAsset mesh = meshOf(object, part);
            Map<String, Object> entry = new HashMap<>();
            entry.put("node", key(meshId(object.id())));
            entry.put("skinned", isSkinned(object.id()));
            entry.put("name", names.getOrDefault(object.id(), ""));
            entry.put("seed", (int) SeededRandom.bits(object.id().hashCode(), 0));
            if (object instanceof AnimatedObject animator) {
                entry.put("instances", instances(animator, part));
                if (scene.keys().movedIds().contains(object.id())) {
                    reach = Math.max(reach, animator.localBounds().reach());
                }
            }
            entries.add(entry);
            meshes.add(new MeshObject(meshId(object.id()), object.transform(), materials.numbered(object, mesh)));
        }
        double accuracy = Math.max(ExportOptions.FINEST, ExportOptions.DEFAULT.accuracy() * COVERED_REACH / reach);
        SceneGlb.write(
                scene.withObjects(meshes),
                hierarchy,
                accuracy,
                files.reserve("scene.glb"),
                export.progress().part(0.6, 0.8));
        return entries;
    }

    private MeshAsset meshOf(SceneObject object, Progress part) throws InputException {
        if (object instanceof TerrainObject ground) {
            List<String> notes = new ArrayList<>();
            MeshAsset mesh = export.scene().meshOf(ground, ExportOptions.DEFAULT, notes, part);
            notes.forEach(export::note);
            return mesh;
        }
        return object.asset().orElseThrow();
    }

    private Map<String, Object> instances(AnimatedObject object, Progress part) throws IOException {
        AnimatedObject live = export.scene().live(object);
        Vector3d scale = object.transform().getScale(new Vector3d());
        double accuracy = ExportOptions.DEFAULT.accuracy() / scale.get(scale.maxComponent());
        ExportedMotion motion = ExportedMotion.of(live, accuracy, source, part.part(0, 0.5));
        String path = "instances/" + FileNames.unique(names.getOrDefault(object.id(), ""), fileNames) + ".bin";
        return Map.of(
                "file", files.add(path, InstanceTexture.of(live, motion, source, part.part(0.5, 1))),
                "count", live.motion().count(),
                "mirrored", motion.mirrors(),
                "matrix", object.transform().get(new double[16]));
    }

    /** Gives each node its key in place of the user's properties, and each mesh a node of its own. */
    private List<ExportNode> marked(List<ExportNode> nodes, Set<String> drawn) {
        List<ExportNode> copies = new ArrayList<>();
        for (ExportNode node : nodes) {
            names.put(node.id(), node.name());
            List<ExportNode> children = marked(node.children(), drawn);
            if (drawn.contains(node.id()) && !isSkinned(node.id())) {
                String id = meshId(node.id());
                children.add(new ExportNode(
                        id,
                        node.meshName(),
                        node.meshName(),
                        Vec3.ZERO,
                        new Quaterniond(),
                        Vec3.ONE,
                        Map.of("key", key(id)),
                        List.of()));
            }
            copies.add(new ExportNode(
                    node.id(),
                    node.name(),
                    "",
                    node.position(),
                    node.rotation(),
                    node.scale(),
                    Map.of("key", key(node.id())),
                    children));
        }
        return copies;
    }

    /** The GLB gives such a node its bones and its mesh as children. */
    private boolean isSkinned(String id) {
        return Cast.performance(scene, id).isPresent() && scene.find(id).orElse(null) instanceof MeshObject;
    }

    private String meshId(String id) {
        return isSkinned(id) ? id : id + " mesh";
    }
}
