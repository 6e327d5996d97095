package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.FileBytes;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.gltf.input.FarOrigin;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfSkin;
import org.diorama.gltf.tree.GltfTree;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Reads the default scene of a glTF 2 file into a tree. */
public final class GltfReader {
    /** A node that is still to be read, and the list that it joins. */
    private record Visit(int index, List<GltfNode> siblings) {}

    private static final int MOST_LEVELS = 9;

    private final Path file;
    private final MeshImport files;
    private final GlTF gltf;
    private final GltfData data;

    /** The nodes of the scene, by their indices in the file. */
    private final Map<Integer, GltfNode> nodes = new LinkedHashMap<>();

    /** Parses the JSON of the bytes, which are the file's own or what it was converted into. */
    public GltfReader(FileBytes bytes, MeshImport files) throws InputException {
        this.files = files;
        file = files.file();
        try {
            GltfParser.Parsed parsed = GltfParser.parse(bytes, files);
            gltf = parsed.gltf();
            data = new GltfData(parsed, files);
        } catch (RuntimeException e) {
            throw malformed(e);
        }
    }

    /** Reads the nodes with all that they refer to. Call it once. */
    public GltfTree tree() throws InputException {
        try {
            GltfExtensions.check(gltf, files);
            List<GltfNode> roots = readNodes();
            for (Map.Entry<Integer, GltfNode> node : nodes.entrySet()) {
                readSkin(gltf.getNodes().get(node.getKey()), node.getValue());
            }
            return nearOrigin(new GltfTree(roots, GltfAnimations.read(gltf, nodes, data, files)))
                    .describedAs(GltfAttachments.credit(gltf), gltf.getSkins() != null);
        } catch (RuntimeException e) {
            throw malformed(e);
        }
    }

    /** JglTF leaves required properties null, and extensions are untyped. */
    private InputException malformed(RuntimeException cause) {
        return new InputException(
                files.file(), "it is not valid glTF: a required value is missing or of the wrong kind", cause);
    }

    /** Reads the nodes depth first, without recursion, and returns the roots. */
    private List<GltfNode> readNodes() throws InputException {
        GltfMeshes meshes = new GltfMeshes(gltf, data, files);
        List<GltfNode> roots = new ArrayList<>();
        Deque<Visit> visits = new ArrayDeque<>();
        rootIndices().forEach(root -> visits.add(new Visit(root, roots)));
        Deque<Visit> levels = new ArrayDeque<>();
        boolean isStill = gltf.getSkins() == null && gltf.getAnimations() == null;
        boolean isInLevel = false;
        while (!visits.isEmpty() || !levels.isEmpty()) {
            boolean isLevel = visits.isEmpty();
            isInLevel |= isLevel;
            Visit visit = (isLevel ? levels : visits).pop();
            Node source = data.element(gltf.getNodes(), visit.index, "node");
            GltfNode node = placed(source);
            if (isLevel && nodes.containsKey(visit.index)) {
                // Nodes may share a level, and a writer may list one in the scene too.
                visit.siblings.add(nodes.get(visit.index));
                continue;
            } else if (nodes.put(visit.index, node) != null) {
                throw new InputException(file, "node " + visit.index + " has two parents or contains itself");
            }
            visit.siblings.add(node);
            node.extras = GltfExtensions.extras(source);
            GltfAttachments.read(gltf, source, node, data);
            if (source.getMesh() != null) {
                meshes.read(visit.index, source, node);
            }
            if (GltfExtensions.of(source, GltfExtensions.LEVELS).get("ids") instanceof List<?> ids
                    && isStill
                    && !isInLevel) {
                ids.stream().limit(MOST_LEVELS).forEach(id -> levels.add(new Visit((Integer) id, node.levels)));
            }
            List<Integer> children = GltfData.orEmpty(source.getChildren());
            for (int child = children.size() - 1; child >= 0; child--) {
                visits.push(new Visit(children.get(child), node.children));
            }
        }
        return roots;
    }

    private List<Integer> rootIndices() throws InputException {
        if (gltf.getScenes() != null) {
            Integer scene = Objects.requireNonNullElse(gltf.getScene(), 0);
            return GltfData.orEmpty(
                    data.element(gltf.getScenes(), scene, "scene").getNodes());
        }
        List<Node> all = GltfData.orEmpty(gltf.getNodes());
        Set<Integer> children = new HashSet<>();
        all.forEach(node -> children.addAll(GltfData.orEmpty(node.getChildren())));
        return IntStream.range(0, all.size())
                .filter(node -> !children.contains(node))
                .boxed()
                .toList();
    }

    /** Makes a node with the name and the transform of the file's. */
    private static GltfNode placed(Node source) {
        GltfNode node = new GltfNode(Objects.requireNonNullElse(source.getName(), ""));
        if (source.getMatrix() != null) {
            Matrix4d matrix = new Matrix4d().set(source.getMatrix());
            node.matrix = matrix;
            node.pose.set(matrix);
        } else {
            float[] turn = Objects.requireNonNullElse(source.getRotation(), source.defaultRotation());
            node.pose.position.set(Objects.requireNonNullElse(source.getTranslation(), source.defaultTranslation()));
            node.pose.rotation.set(turn[0], turn[1], turn[2], turn[3]).normalize();
            node.pose.scale.set(Objects.requireNonNullElse(source.getScale(), source.defaultScale()));
        }
        return node;
    }

    /** Gives a node its skin, if its mesh has joints. */
    private void readSkin(Node source, GltfNode node) throws InputException {
        DoubleSummaryStatistics used = node.parts().values().stream()
                .map(part -> part.mesh().values(Attribute.JOINTS))
                .flatMapToDouble(joints -> IntStream.range(0, joints.length).mapToDouble(i -> joints[i]))
                .summaryStatistics();
        if (used.getCount() == 0) {
            return;
        }
        Skin skin = data.element(gltf.getSkins(), source.getSkin(), "skin");
        double[] matrices =
                skin.getInverseBindMatrices() == null ? new double[0] : data.values(skin.getInverseBindMatrices(), 16);
        List<GltfSkin.Joint> joints = new ArrayList<>();
        for (int joint : skin.getJoints()) {
            if (!nodes.containsKey(joint)) {
                throw new InputException(file, "a skin has the joint " + joint + ", which is not in its scene");
            }
            joints.add(new GltfSkin.Joint(
                    nodes.get(joint),
                    matrices.length == 0 ? new Matrix4d() : new Matrix4d().set(matrices, 16 * joints.size())));
        }
        if (!(used.getMin() >= 0 && used.getMax() < joints.size())) {
            throw new InputException(file, "a vertex refers to a joint that its skin does not have");
        }
        node.skin = new GltfSkin(Objects.requireNonNullElse(skin.getName(), ""), joints);
    }

    /** Moves a tree that lies far out towards the origin. Curves would move its roots back, so those get a parent. */
    private GltfTree nearOrigin(GltfTree tree) {
        Bounds all = Bounds.EMPTY;
        double triangles = 0;
        for (GltfTree.PlacedNode placed : tree.placedNodes()) {
            for (MeshAsset.Part part : placed.node().parts().values()) {
                all = placed.node()
                        .placements(placed.transform())
                        .map(part.mesh().bounds()::transformed)
                        .reduce(all, Bounds::union);
                triangles += (double) part.mesh().triangles()
                        * Math.max(1, placed.node().instances.size());
            }
        }
        Vector3d origin = FarOrigin.of(all, triangles, files);
        if (origin.lengthSquared() > 0 && !tree.animations().isEmpty()) {
            GltfNode parent = new GltfNode("Origin");
            parent.pose.position.sub(origin);
            parent.children.addAll(tree.roots());
            return new GltfTree(List.of(parent), tree.animations());
        }
        for (GltfNode root : tree.roots()) {
            Matrix4dc matrix = root.matrix;
            root.matrix = matrix == null ? null : new Matrix4d(matrix).translateLocal(-origin.x, -origin.y, -origin.z);
            root.pose.position.sub(origin);
        }
        return tree;
    }
}
