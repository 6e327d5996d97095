package org.diorama.graph.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.skeleton.TransformCurve;
import org.diorama.base.InputException;
import org.diorama.base.MemoryBudget;
import org.diorama.base.Progress;
import org.diorama.gltf.tree.GltfCamera;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.write.GlbWriter;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.LampLight;
import org.diorama.graph.MeshObject;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Viewpoint;
import org.diorama.graph.actor.Cast;
import org.diorama.graph.actor.Performance;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;

/** Writes a scene as binary glTF that requires no extension. */
public final class SceneGlb {
    /** Instances whose keys are fitted side by side, and then added in their order. */
    private static final int BLOCK = 512;

    private static final double NEAR_PLANE = 0.05;

    /** The share of the accuracy that each keyed node may use. They are few, and their errors add up. */
    private static final double NODE_SHARE = 0.05;

    private final RuntimeScene scene;
    private final double accuracy;
    private final Path file;
    private final Progress progress;
    private final MemoryBudget budget;
    private final GlbNodes nodes;
    private final Map<String, SceneObject> objects = new HashMap<>();
    private final List<GltfNode> roots = new ArrayList<>();
    private final double work;
    private long done;
    private boolean hasSun;

    private SceneGlb(RuntimeScene scene, double accuracy, Path file, Progress progress) {
        this.scene = scene;
        this.accuracy = accuracy;
        this.file = file;
        this.progress = progress;
        budget = new MemoryBudget(file);
        nodes = new GlbNodes(scene.duration(), budget);
        scene.objects().forEach(object -> objects.put(object.id(), object));
        work = 1.0
                + objects.size()
                + scene.animators().stream()
                        .mapToLong(each -> each.motion().count())
                        .sum();
    }

    /**
     * @param scene as it is at time 0, with its keys, with terrains as meshes, and with flights as motions
     * @param accuracy in metres, by which any point of a mesh may be off at any time
     */
    public static void write(
            RuntimeScene scene, List<ExportNode> hierarchy, double accuracy, Path file, Progress progress)
            throws InputException {
        SceneGlb export = new SceneGlb(scene, accuracy, file, progress.part(0, 0.7));
        // Half the estimate is surely needed, and it is better to refuse now than after minutes.
        GlbWriter.requireRoom(file, GlbSize.of(scene.animators(), accuracy, file, progress.part(0, 0)) / 2);
        for (ExportNode root : hierarchy) {
            export.add(root, new Matrix4d(), 1, export.roots);
        }
        if (!export.hasSun && scene.sun().intensity() > 0) {
            export.addSun(new GltfNode("Sun"));
        }
        GlbWriter.write(export.nodes.tree(export.roots), file, progress.part(0.7, 1));
    }

    /**
     * @param above from the parent's space to the world's, at time 0
     * @param stretch the most that this ever enlarges
     */
    private void add(ExportNode node, Matrix4dc above, double stretch, List<GltfNode> siblings) throws InputException {
        progress.step(done / work);
        if (node.id().equals(scene.sun().id())) {
            addSun(GlbNodes.named(node.name(), node.properties()));
            if (node.children().isEmpty()) {
                return;
            }
        }
        NodeKeys keys = new NodeKeys(node, scene.keys());
        double[] pose = keys.rest();
        Matrix4d world = new Matrix4d(above)
                .translate(pose[0], pose[1], pose[2])
                .rotate(new Quaterniond(pose[3], pose[4], pose[5], pose[6]))
                .scale(pose[7], pose[8], pose[9]);
        double ownStretch = stretch * keys.largest(Transforms.SCALE);
        GltfNode added = GlbNodes.named(node.name(), node.properties());
        SceneObject object = objects.get(node.id());
        if (object instanceof MeshObject still) {
            GlbSkeleton skeleton = skeleton(node, still.mesh(), ownStretch);
            if (skeleton != null) {
                skeleton.addTo(added, nodes);
            } else {
                added.mesh = new ProjectedMesh(still.mesh()).at(new Matrix4d(), node.meshName());
            }
            done++;
        } else if (object instanceof AnimatedObject animator && animator.motion().count() > 0) {
            addInstances(animator, node, ownStretch, inSpaceOf(animator, added, world));
        }
        addCameraOrLamp(node, added);
        for (ExportNode child : node.children()) {
            add(child, world, ownStretch, added.children);
        }
        siblings.add(nodes.place(added, pose, keys.channels(NODE_SHARE * accuracy / stretch, () -> reach(node))));
    }

    /** Returns the parent for instances. Props stand in their terrain's space, wherever their own node lies. */
    private static GltfNode inSpaceOf(AnimatedObject animator, GltfNode node, Matrix4d world) {
        Matrix4d between = world.invertAffine(new Matrix4d()).mul(animator.transform());
        if (!between.isFinite() || between.equals(new Matrix4d(), 1e-7)) {
            return node;
        }
        GltfNode space = new GltfNode(node.name);
        space.pose.set(between);
        node.children.add(space);
        return space;
    }

    private void addInstances(AnimatedObject animator, ExportNode node, double stretch, GltfNode parent)
            throws InputException {
        int count = animator.motion().count();
        double share = 0.1 * count / work;
        Progress part = progress.part(done / work, done / work + share);
        ExportedMotion motion = ExportedMotion.of(animator, accuracy / stretch, file, part.part(0, 0.5));
        InstanceKeys keys = new InstanceKeys(
                motion, accuracy / stretch, animator.mesh().bounds().reach(), part.part(0.5, 1));
        GlbSkeleton skeleton = skeleton(node, animator.mesh(), stretch);
        ProjectedMesh copies = new ProjectedMesh(animator.mesh());
        long bytesPerCopy = GlbSize.ofCopy(animator.mesh());
        GltfMesh shared = GltfMesh.of(node.meshName(), animator.mesh().parts());
        Transforms anchors = animator.motion().anchors().places();
        for (int first = 0; first < count; first += BLOCK) {
            List<List<TransformCurve>> block = IntStream.range(first, Math.min(count, first + BLOCK))
                    .parallel()
                    .mapToObj(keys::channels)
                    .toList();
            for (int i = first; i < first + block.size(); i++) {
                progress.step((done + 0.9 * i) / work + share);
                GltfNode instance = new GltfNode(node.name() + "." + i);
                if (skeleton != null) {
                    skeleton.addTo(instance, nodes);
                } else {
                    budget.spend(2.0 * bytesPerCopy);
                    instance.mesh =
                            bytesPerCopy == 0 ? shared : copies.at(anchors.matrix(i, new Matrix4d()), node.meshName());
                }
                parent.children.add(nodes.place(instance, keys.rest(i), block.get(i - first)));
            }
        }
        done += count + 1;
    }

    /** Returns nothing for a mesh that plays no clip, which is written as it stands. */
    private @Nullable GlbSkeleton skeleton(ExportNode node, MeshAsset asset, double stretch) {
        Optional<Performance> performance = Cast.performance(scene, node.id());
        Progress part = progress.part(done / work, done / work);
        return performance.isEmpty()
                ? null
                : new GlbSkeleton(performance.get(), asset, node.meshName(), accuracy / stretch, part);
    }

    private void addCameraOrLamp(ExportNode node, GltfNode added) {
        for (SceneCamera camera : scene.cameras()) {
            if (camera.id().equals(node.id())) {
                Viewpoint view = camera.viewpoint();
                double far = 2 * (scene.bounds().reach() + view.position().length());
                added.camera =
                        new GltfCamera(Math.toRadians(view.fieldOfView()), NEAR_PLANE, Math.max(1000, Math.ceil(far)));
            }
        }
        for (LampLight lamp : scene.illumination().lamps()) {
            if (lamp.id().equals(node.id())) {
                GlbLights.addLamp(lamp, added);
            }
        }
    }

    /** The sun's direction owes nothing to its parents, so it is a root. */
    private void addSun(GltfNode node) {
        hasSun = true;
        GlbLights.addSun(scene.sun(), node);
        roots.add(node);
    }

    /** How far from a node's origin anything that it carries ever gets, in its own space; at least a metre. */
    private double reach(ExportNode node) {
        SceneObject object = objects.get(node.id());
        double reach = 1;
        if (object instanceof MeshObject still) {
            reach = Math.max(reach, still.mesh().bounds().reach());
        } else if (object instanceof AnimatedObject animator) {
            reach = Math.max(reach, animator.localBounds().reach());
        }
        for (ExportNode child : node.children()) {
            NodeKeys keys = new NodeKeys(child, scene.keys());
            reach = Math.max(
                    reach,
                    Math.sqrt(3) * keys.largest(Transforms.POSITION) + keys.largest(Transforms.SCALE) * reach(child));
        }
        return reach;
    }
}
