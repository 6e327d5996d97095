package org.diorama.scene.export.web;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.assets.MeshAsset;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SeededRandom;
import org.diorama.base.output.FileNames;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Content;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.MeshObject;
import org.diorama.graph.NoContent;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.actor.SkeletonDriver;
import org.diorama.graph.export.ExportedMotion;
import org.diorama.graph.export.InstanceTexture;
import org.diorama.graph.export.SceneGlb;
import org.diorama.scene.export.ExportOptions;
import org.diorama.scene.export.FolderExport;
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
        List<Map<String, Object>> entries = new ArrayList<>();
        List<SceneNode> nodes = new ArrayList<>();
        scene.nodes().forEach(node -> nodes.add(marked(node, node.content() instanceof SceneObject ? new NoContent(node.id()) : node.content())));
        double reach = COVERED_REACH;
        for (int index = 0; index < scene.nodes().size(); index++) {
            SceneNode node = scene.nodes().get(index);
            if (!node.shown() || !(node.content() instanceof SceneObject object)) {
                continue;
            }
            // The GLB gives a skinned node its bones and its mesh as children. Any other mesh gets a node of its own.
            boolean isSkinned = node.driver(SkeletonDriver.class).isPresent() && object instanceof MeshObject;
            String meshId = isSkinned ? node.id() : node.id() + " mesh";
            double share = 0.6 / scene.objects().size();
            Progress part = export.progress().part(share * entries.size(), share * (entries.size() + 1));
            MeshAsset mesh = meshOf(object, part);
            Map<String, Object> entry = new HashMap<>();
            entry.put("node", key(meshId));
            entry.put("skinned", isSkinned);
            entry.put("name", node.name());
            entry.put("seed", (int) SeededRandom.bits(object.id().hashCode(), 0));
            if (object instanceof AnimatedObject animator) {
                entry.put("instances", instances(animator, node.name(), part));
                if (scene.isMoved(node)) {
                    reach = Math.max(reach, animator.localBounds().reach());
                }
            }
            entries.add(entry);
            MeshObject written = new MeshObject(meshId, object.transform(), materials.numbered(object, mesh));
            if (isSkinned) {
                nodes.set(index, marked(node, written));
            } else {
                nodes.add(new SceneNode(node.contentName(), node.contentName(), index, true, LocalTransform.IDENTITY, node.world(), Map.of("key", key(meshId)), written, List.of()));
            }
        }
        double accuracy = Math.max(ExportOptions.FINEST, ExportOptions.DEFAULT.accuracy() * COVERED_REACH / reach);
        SceneGlb.write(
                scene.withNodes(nodes),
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

    private Map<String, Object> instances(AnimatedObject object, String name, Progress part) throws IOException {
        AnimatedObject live = export.scene().live(object);
        Vector3d scale = object.transform().getScale(new Vector3d());
        double accuracy = ExportOptions.DEFAULT.accuracy() / scale.get(scale.maxComponent());
        ExportedMotion motion = ExportedMotion.of(live, accuracy, source, part.part(0, 0.5));
        String path = "instances/" + FileNames.unique(name, fileNames) + ".bin";
        return Map.of(
                "file", files.add(path, InstanceTexture.of(live, motion, source, part.part(0.5, 1))),
                "count", live.motion().count(),
                "mirrored", motion.mirrors(),
                "matrix", object.transform().get(new double[16]));
    }

    

    /** Returns a node with another content, and its key in place of the user's properties. */
    private static SceneNode marked(SceneNode node, Content content) {
        return new SceneNode(node.name(), "", node.parent(), node.shown(), node.local(), node.world(), Map.of("key", key(node.id())), content, node.drivers());
    }
}
