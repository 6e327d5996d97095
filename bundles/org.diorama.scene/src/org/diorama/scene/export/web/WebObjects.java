package org.diorama.scene.export.web;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Progress;
import org.diorama.base.SeededRandom;
import org.diorama.base.output.FileNames;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Content;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.MeshObject;
import org.diorama.graph.NoContent;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.actor.SkeletonDriver;
import org.diorama.graph.export.ExportedMotion;
import org.diorama.graph.export.GlbOptions;
import org.diorama.graph.export.InstanceTexture;
import org.diorama.graph.export.SceneGlb;
import org.diorama.graph.keys.Visibility;
import org.diorama.runtime.motion.InstanceCells;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.export.ExportOptions;
import org.diorama.scene.export.FolderExport;

/** Writes scene.glb, in which an animator is one copy of each of its meshes, and each animator's instance texture. */
final class WebObjects {
    /** How far from a keyed node the GLB's keys are still as accurate as asked, in metres. */
    private static final double COVERED_REACH = 10;

    /**
     * Each cell costs the page a draw call for each part in each pass, so cells are large, and a huge forest's larger.
     */
    private static final int CELL_SIZE = 192;

    private static final int MOST_CELLS = 400;

    private final FolderExport export;
    private final SceneGraph scene;
    private final WebFiles files;
    private final WebMaterials materials;
    private final Set<String> fileNames = new HashSet<>();

    /** How far from a keyed node its instances get. The GLB does not have them, and so cannot measure that. */
    private double reach = COVERED_REACH;

    WebObjects(FolderExport export, SceneGraph scene, WebFiles files, WebMaterials materials) {
        this.export = export;
        this.scene = scene;
        this.files = files;
        this.materials = materials;
    }

    /** Returns what a node's extras call it. The prefix keeps an id of digits from becoming a number. */
    static String key(String id) {
        return "#" + id;
    }

    /** Writes the files, and returns the entries of scene.json. */
    List<Map<String, Object>> write() throws IOException {
        List<Map<String, Object>> entries = new ArrayList<>();
        List<SceneNode> nodes = new ArrayList<>(scene.nodes());
        nodes.replaceAll(node -> withKey(node, node.content()));
        for (int index = 0; index < scene.nodes().size(); index++) {
            SceneNode node = scene.nodes().get(index);
            if (!node.shown() || !(node.content() instanceof SceneObject object)) {
                continue;
            }
            // The GLB gives a performing node the nodes of its file as children. Any other mesh gets a node of its own.
            boolean isSkinned = node.driver(SkeletonDriver.class).isPresent() && object instanceof MeshObject;
            String id = isSkinned ? node.id() : node.id() + " mesh";
            int seed = (int) SeededRandom.bits(node.id().hashCode(), 0);
            Map<String, Object> entry =
                    new HashMap<>(Map.of("node", key(id), "skinned", isSkinned, "name", node.name(), "seed", seed));
            Progress part = export.progress()
                    .part(0, 0.6)
                    .share(entries.size(), scene.objects().size());
            MeshAsset asset = object.accept(new ObjectWriter(node, entry, part));
            List<MeshAsset> meshes = object instanceof AnimatedObject pieces
                    ? pieces.assortment().split(asset)
                    : List.of(asset);
            MeshObject mesh = new MeshObject(id, object.transform(), meshes.get(0));
            entries.add(entry);
            nodes.set(index, withKey(node, isSkinned ? mesh : new NoContent(node.id())));
            if (!isSkinned) {
                nodes.add(child(node, index, mesh));
            }
            if (meshes.size() > 1) {
                List<String> keys = new ArrayList<>(List.of(key(id)));
                for (MeshAsset other : meshes.subList(1, meshes.size())) {
                    String otherId = id + " " + keys.size();
                    nodes.add(child(node, index, new MeshObject(otherId, object.transform(), other)));
                    keys.add(key(otherId));
                }
                entry.put("meshes", keys);
            } else if (object instanceof AnimatedObject instances
                    && instances.motion().duration() == 0
                    && (instances.motion().count() > CELL_SIZE
                            || !asset.levels().isEmpty())) {
                entry.put("cells", cells(instances, node.name()));
                List<Map<String, Object>> levels = new ArrayList<>();
                for (MeshAsset.Level level : asset.levels()) {
                    String levelId = node.id() + " level " + levels.size();
                    nodes.add(child(
                            node, index, new MeshObject(levelId, object.transform(), new MeshAsset(level.parts()))));
                    levels.add(Map.of("node", key(levelId), "error", (float) level.error()));
                }
                entry.put("levels", levels);
            }
        }
        double accuracy = Math.max(ExportOptions.FINEST, ExportOptions.DEFAULT.accuracy() * COVERED_REACH / reach);
        SceneGlb.write(
                scene.withNodes(nodes),
                new GlbOptions(accuracy, false, false),
                files.reserve("scene.glb"),
                export.progress().part(0.6, 0.8));
        return entries;
    }

    /** Writes the order of still instances by cells, and returns its entry. */
    private Map<String, Object> cells(AnimatedObject object, String name) throws IOException {
        Transforms places = new Transforms(object.motion().count());
        object.pose(0, places);
        int most = Math.max(CELL_SIZE, places.count() / MOST_CELLS);
        InstanceCells cells = new InstanceCells(places, object.mesh().bounds(), most);
        ByteBuffer order = ByteBuffer.allocate(Integer.BYTES * places.count()).order(ByteOrder.LITTLE_ENDIAN);
        order.asIntBuffer().put(cells.order());
        return Map.of(
                "file", files.add("instances/" + FileNames.unique(name + " cells", fileNames) + ".bin", order.array()),
                "list",
                        cells.root()
                                .splitTo(most)
                                .filter(cell -> !cell.bounds().isEmpty())
                                .map(cell -> Map.of(
                                        "first",
                                        cell.first(),
                                        "end",
                                        cell.end(),
                                        "scale",
                                        cell.largest(),
                                        "bounds",
                                        cell.bounds().corners().stream()
                                                .map(Double::floatValue)
                                                .toList()))
                                .toList());
    }

    /** Writes what an object needs beside the GLB, names that in its entry, and returns its mesh for the GLB. */
    private final class ObjectWriter implements SceneObject.Visitor<MeshAsset, IOException> {
        private final SceneNode node;
        private final Map<String, Object> entry;
        private final Progress progress;

        ObjectWriter(SceneNode node, Map<String, Object> entry, Progress progress) {
            this.node = node;
            this.entry = entry;
            this.progress = progress;
        }

        @Override
        public MeshAsset mesh(MeshObject still) {
            if (still.shadowsOnly()) {
                entry.put("shadowsOnly", true);
            }
            return still.mesh().withMaterials(materials::numbered);
        }

        @Override
        public MeshAsset instances(AnimatedObject object) throws IOException {
            ExportedMotion motion = export.scene().motionOf(object);
            InstanceTexture texture =
                    new InstanceTexture(object, motion, export.scene().file(), progress);
            String name = "instances/" + FileNames.unique(node.name(), fileNames);
            int count = object.motion().count();
            entry.put(
                    "instances",
                    Map.of(
                            "file",
                                    texture.hasKeys()
                                            ? files.add(name + ".packed", PackedTexels.of(texture.bytes()))
                                            : files.add(name + ".bin", texture.bytes()),
                            "packed", texture.hasKeys(),
                            "count", count,
                            "mirrored", texture.mirrors(),
                            "painted", motion.paint().isPresent(),
                            "matrix", object.transform().get(new double[16])));
            if (object.assortment().isMixed()) {
                entry.put(
                        "meshOf",
                        IntStream.range(0, count)
                                .map(object.assortment()::meshOf)
                                .toArray());
            }
            if (scene.isMoved(node)) {
                reach = Math.max(reach, object.localBounds().reach());
            }
            // The page casts a continuous texture onto each instance itself.
            return object.mesh()
                    .withMaterials(material -> materials.numbered(material).toBuilder()
                            .projection(null)
                            .build());
        }

        @Override
        public MeshAsset terrain(TerrainObject ground) throws IOException {
            List<String> notes = new ArrayList<>();
            MeshAsset mesh = export.scene().meshOf(ground, ExportOptions.DEFAULT, notes, progress);
            notes.forEach(export::note);
            return mesh.withMaterials(materials::numberedGround);
        }
    }

    /** Returns a node with the given content, and with its key in place of the user's properties. */
    private static SceneNode withKey(SceneNode node, Content content) {
        return new SceneNode(
                node.name(),
                "",
                node.parent(),
                node.shown(),
                node.local(),
                node.world(),
                Map.of("key", key(node.id())),
                Optional.empty(),
                content,
                // The page hides nodes itself, lamps too, where the GLB would shrink them.
                node.drivers().stream()
                        .filter(driver -> !(driver instanceof Visibility))
                        .toList());
    }

    /** Makes the node that shows a mesh at its parent's origin. */
    private static SceneNode child(SceneNode parent, int parentIndex, MeshObject mesh) {
        return new SceneNode(
                parent.contentName(),
                parent.contentName(),
                parentIndex,
                true,
                LocalTransform.IDENTITY,
                parent.world(),
                Map.of("key", key(mesh.id())),
                Optional.empty(),
                mesh,
                List.of());
    }
}
