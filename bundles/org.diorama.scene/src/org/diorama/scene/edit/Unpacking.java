package org.diorama.scene.edit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.diorama.assets.EncodedImage;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.base.Vec3;
import org.diorama.gltf.MeshFiles;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.gltf.write.CompactJson;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorMaterial;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.Sun;
import org.diorama.model.scene.Track;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;

/**
 * Turns a node that shows a mesh file into that file's own nodes, lights, cameras and materials, which can then be
 * edited.
 */
public final class Unpacking {
    private final MeshFiles.LoadedTree tree;
    private final String stem;
    private final String variant;
    private final FileLights lights;
    private final Map<Pixels, Path> images;
    private final Map<Material, StandardMaterial> materials = new HashMap<>();
    /** Taking a variant joins the triangles anew, so it is done once, and not again on the UI thread. */
    private final Map<MeshAsset.Source, Material> inVariant = new HashMap<>();

    private final Map<String, FileMesh> meshes = new HashMap<>();
    private final Map<MeshNode, MeshAsset> leaves = new LinkedHashMap<>();

    /**
     * Reads the file, and writes the images that are embedded in it into a folder beside it. It must not be called on
     * the UI thread.
     *
     * @param variant whose materials to take, or empty
     */
    public Unpacking(Path file, String variant, Progress progress) throws InputException {
        this.variant = variant;
        tree = MeshFiles.readTree(file, progress.part(0, 0.5));
        stem = SafeFiles.stem(file);
        lights = new FileLights(
                new GltfTree(tree.roots(), List.of()), tree.whole().bounds());
        images = new HashMap<>(tree.imageFiles());
        List<Material> all = Stream.concat(Stream.of(tree.whole()), tree.parts().values().stream())
                .map(this::materialOf)
                .distinct()
                .filter(FileMaterials::canConvert)
                .toList();
        for (Material material : all) {
            progress.step(0.5 + 0.5 * all.indexOf(material) / all.size());
            for (var entry : material.maps().entrySet()) {
                Pixels pixels = entry.getValue().pixels();
                if (!images.containsKey(pixels)) {
                    images.put(pixels, write(pixels, entry.getKey(), imageFolder(file)));
                }
            }
        }
    }

    /** Returns the folder into which a file's embedded images are written. */
    public static Path imageFolder(Path file) {
        return file.resolveSibling(SafeFiles.stem(file) + "_textures");
    }

    /** Whether the node shows a whole mesh file. An actor needs its file's rig, and so stays whole. */
    public static boolean suits(@Nullable Object node) {
        return node instanceof Drawn drawn
                && !(drawn.getMaterial() instanceof ActorMaterial)
                && drawn.getMesh() instanceof FileMesh mesh
                && mesh.getPart().isEmpty()
                && !mesh.getFile().endsWith("." + SceneFile.EXTENSION)
                && !mesh.getFile().isBlank();
    }

    /**
     * Edits the model, and may be called only once. A file of one part, or a node of instances, only gets the file's
     * first material. Otherwise a group takes the node's place. A part whose material a scene cannot express keeps the
     * file's.
     *
     * @return the node or its group
     */
    public Node apply(Scene scene, Drawn node, Path folder) {
        if (!(node instanceof MeshNode) || count(tree.roots()) == 1) {
            if (node.getMaterial() == null) {
                node.setMaterial(material(scene, tree.whole(), folder));
            }
            return node;
        }
        Group group = SceneEdits.replaceByGroup(scene, node, tree.whole().bounds());
        tree.roots().forEach(root -> addBranch(scene, root, group, node, folder));
        moveMorphKeys(scene, group);
        SceneEdits.deleteUnused(scene, List.of(node.getMesh()));
        return group;
    }

    /** Returns the unpacked node that a ray meets first. */
    public Optional<MeshNode> partOn(Ray ray) {
        List<SceneObject> objects = new ArrayList<>();
        leaves.forEach(
                (leaf, part) -> objects.add(new MeshObject(leaf.getId(), NodeSpace.UNKEYED.toWorld(leaf), part)));
        return Picker.pick(SceneGraph.of(objects), 0, ray)
                .flatMap(hit -> leaves.keySet().stream()
                        .filter(leaf -> leaf.getId().equals(hit.objectId()))
                        .findFirst());
    }

    private void addBranch(Scene scene, GltfNode branch, Node parent, Drawn original, Path folder) {
        String name = branch.name.isBlank() ? stem : branch.name;
        List<Node> own = new ArrayList<>();
        branch.parts().keySet().forEach(part -> own.add(leaf(scene, part, name, original, folder)));
        lights.of(branch, scene).forEach(each -> own.add(Scenes.named(each, name)));
        // A light would pass neither its scale nor its being left out on to children as the file means it.
        boolean standsAlone = own.size() == 1 && (own.get(0) instanceof MeshNode || branch.children.isEmpty());
        Node node = standsAlone
                ? own.get(0)
                : Scenes.named(
                        own.isEmpty() && branch.children.isEmpty()
                                ? SceneFactory.eINSTANCE.createEmpty()
                                : SceneFactory.eINSTANCE.createGroup(),
                        name);
        if (!standsAlone) {
            own.forEach(leaf -> leaf.setName(name + " " + (own.indexOf(leaf) + 1)));
            node.getChildren().addAll(own);
        }
        branch.extras.forEach((key, value) -> UserProperties.add(node, key, CompactJson.textOfExtra(value)));
        Vec3 pivot = tree.roots().contains(branch) ? NodeSpace.pivot(original) : Vec3.ZERO;
        NodeSpace.place(node, branch.transform().translateLocal(-pivot.x(), -pivot.y(), -pivot.z(), new Matrix4d()));
        parent.getChildren().add(node);
        own.stream().filter(Sun.class::isInstance).forEach(sun -> FileLights.aim((Sun) sun));
        branch.children.forEach(child -> addBranch(scene, child, node, original, folder));
    }

    private MeshNode leaf(Scene scene, String part, String name, Drawn original, Path folder) {
        MeshNode leaf = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), name);
        leaf.setMesh(meshes.computeIfAbsent(part, absent -> {
            String id = tree.namedIds().getOrDefault(part, part);
            FileMesh mesh =
                    Scenes.named(SceneFactory.eINSTANCE.createFileMesh(), id.startsWith(stem) ? id : stem + " " + id);
            mesh.setFile(((FileMesh) original.getMesh()).getFile());
            mesh.setPart(id);
            scene.getMeshes().add(mesh);
            return mesh;
        }));
        leaf.setMaterial(
                original.getMaterial() == null
                        ? material(scene, tree.parts().get(part), folder)
                        : original.getMaterial());
        MeshAsset asset = tree.parts().get(part);
        leaf.setVariant(leaf.getMaterial() == null && asset.variants().contains(variant) ? variant : "");
        for (String morph : asset.morphs()) {
            Property.morph(leaf, morph).set(Property.morph(original, morph).get());
        }
        leaves.put(leaf, asset);
        return leaf;
    }

    /** Gives the keys of the packed node's morph weights to each part that has that morph target. */
    private void moveMorphKeys(Scene scene, Group group) {
        List<Track> tracks = scene.getConductor().getTracks();
        for (Track track :
                tracks.stream().filter(each -> each.getTarget() == group).toList()) {
            leaves.forEach((leaf, asset) -> {
                if (asset.morphs().stream()
                        .anyMatch(morph -> Property.morph(leaf, morph).id().equals(track.getProperty()))) {
                    Track copy = EcoreUtil.copy(track);
                    copy.setTarget(leaf);
                    tracks.add(copy);
                    tracks.remove(track);
                }
            });
        }
    }

    /** Returns the first material of an asset in the chosen variant. */
    private Material materialOf(MeshAsset asset) {
        MeshAsset.Source file = asset.source();
        return file != null && file.variants().contains(variant)
                ? inVariant.computeIfAbsent(
                        file, absent -> file.inVariant(variant).parts().get(0).material())
                : asset.parts().get(0).material();
    }

    private @Nullable SceneMaterial material(Scene scene, MeshAsset asset, Path folder) {
        Material own = materialOf(asset);
        if (!FileMaterials.canConvert(own)) {
            return null;
        }
        return materials.computeIfAbsent(
                own,
                source -> FileMaterials.add(
                        scene,
                        source.name().isBlank() ? stem + " material" : source.name(),
                        source,
                        image -> RelativePaths.from(folder, images.get(image))));
    }

    private static int count(List<GltfNode> branches) {
        return branches.stream()
                .mapToInt(branch -> branch.parts().size()
                        + (branch.light == null && branch.camera == null ? 0 : 1)
                        + count(branch.children))
                .sum();
    }

    /**
     * Writes an image under a name that is made from its content, so that no other file is overwritten, and one that
     * the user has repainted is kept.
     */
    private static Path write(Pixels pixels, MaterialMap.Slot slot, Path folder) throws InputException {
        try {
            EncodedImage image = ImageFiles.original(pixels).orElse(null);
            image = image == null ? ImageFiles.encode(pixels) : image;
            CRC32 sum = new CRC32();
            sum.update(image.bytes());
            Path file = folder.resolve(slot.name().toLowerCase(Locale.ROOT) + "_" + Long.toHexString(sum.getValue())
                    + "." + image.extension());
            Files.createDirectories(folder);
            if (!Files.exists(file)) {
                SafeFiles.write(file, image.bytes());
            }
            return file;
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }
}
