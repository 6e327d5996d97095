package org.diorama.graph.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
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
import org.diorama.gltf.tree.GltfTree;
import org.diorama.gltf.write.GlbWriter;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.BounceVolume;
import org.diorama.graph.Content;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightOptions;
import org.diorama.graph.Locator;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Sunlight;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.Viewpoint;
import org.diorama.graph.actor.Performance;
import org.diorama.graph.actor.SkeletonDriver;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;

/** Writes a scene as binary glTF that requires no extension. */
public final class SceneGlb {
    /** The number of instances whose keys are fitted side by side, and then added in their order. */
    private static final int BLOCK = 512;

    private static final double NEAR_PLANE = 0.05;

    /** The share of the accuracy that each keyed node may use. They are few, and their errors add up. */
    private static final double NODE_SHARE = 0.05;

    private final SceneGraph scene;
    private final double accuracy;
    private final Path file;
    private final Progress progress;
    private final MemoryBudget budget;
    private final GlbNodes nodes;

    /** The shown children of each node. */
    private final Map<SceneNode, List<SceneNode>> children = new IdentityHashMap<>();

    private final List<GltfNode> roots = new ArrayList<>();
    private final double work;
    private long done;
    private boolean hasSun;

    private SceneGlb(SceneGraph scene, double accuracy, Path file, Progress progress) {
        this.scene = scene;
        this.accuracy = accuracy;
        this.file = file;
        this.progress = progress;
        budget = new MemoryBudget(file);
        nodes = new GlbNodes(scene.duration(), budget);
        for (SceneNode node : scene.nodes()) {
            children.put(node, new ArrayList<>());
            if (node.shown() && node.parent() != SceneNode.NO_PARENT) {
                children.get(scene.nodes().get(node.parent())).add(node);
            }
        }
        work = 1.0
                + scene.objects().size()
                + scene.animators().stream()
                        .mapToLong(each -> each.motion().count())
                        .sum();
    }

    /**
     * Writes the file whole or not at all.
     *
     * @param scene as it is at time 0, with its drivers, and with terrains as meshes
     * @param accuracy in metres, by which any point of a mesh may be off at any time
     */
    public static void write(SceneGraph scene, double accuracy, Path file, Progress progress) throws InputException {
        SceneGlb export = new SceneGlb(scene, accuracy, file, progress.part(0, 0.7));
        // Half the estimate is surely needed, and it is better to refuse now than after minutes.
        GlbWriter.requireRoom(file, GlbSize.of(scene.animators(), accuracy, file, progress.part(0, 0)) / 2);
        for (SceneNode node : scene.nodes()) {
            if (node.shown() && node.parent() == SceneNode.NO_PARENT) {
                export.add(node, 1, export.roots);
            }
        }
        if (!export.hasSun && scene.sun().intensity() > 0) {
            export.addSun(new GltfNode("Sun"));
        }
        GlbWriter.write(export.nodes.tree(export.roots), file, progress.part(0.7, 1));
    }

    /** Writes a file that shows nothing but one mesh, as it stands. */
    public static void writeMesh(MeshAsset mesh, String name, Path file) throws InputException {
        GlbWriter.write(GltfTree.of(new ProjectedMesh(mesh).at(new Matrix4d(), name)), file, Progress.NONE);
    }

    /**
     * Adds a node with all below it. The stretch is the most that its parent's transform into the world ever enlarges.
     */
    private void add(SceneNode node, double stretch, List<GltfNode> siblings) throws InputException {
        progress.step(done / work);
        NodeKeys keys = new NodeKeys(node);
        double ownStretch = stretch * keys.largest(Transforms.SCALE);
        GltfNode added = node.content()
                .accept(new ContentWriter(node, GlbNodes.named(node.name(), node.properties()), ownStretch));
        for (SceneNode child : children.get(node)) {
            add(child, ownStretch, added.children);
        }
        // A sun has become a root of its own, and is needed here only as a parent.
        if (!added.children.isEmpty() || node.content() != scene.sun()) {
            List<TransformCurve> curves = keys.curves(NODE_SHARE * accuracy / stretch, () -> reach(node));
            siblings.add(nodes.place(added, keys.pose(0), curves));
        }
    }

    /** Gives a glTF node the content of a scene's node, and returns it. */
    private final class ContentWriter implements Content.Visitor<GltfNode, InputException> {
        private final SceneNode node;
        private final GltfNode added;
        private final double stretch;

        ContentWriter(SceneNode node, GltfNode added, double stretch) {
            this.node = node;
            this.added = added;
            this.stretch = stretch;
        }

        @Override
        public GltfNode mesh(MeshObject still) throws InputException {
            GlbSkeleton skeleton = skeleton(node, still.mesh(), stretch);
            if (skeleton != null) {
                skeleton.addTo(added, nodes);
            } else {
                added.mesh = new ProjectedMesh(still.mesh()).at(new Matrix4d(), node.contentName());
            }
            done++;
            return added;
        }

        @Override
        public GltfNode instances(AnimatedObject animator) throws InputException {
            if (animator.motion().count() > 0) {
                addInstances(animator, node, stretch, added);
            }
            return added;
        }

        @Override
        public GltfNode terrain(TerrainObject terrain) {
            throw new IllegalArgumentException("a terrain must be made a mesh first");
        }

        @Override
        public GltfNode camera(SceneCamera camera) {
            Viewpoint view = camera.viewpoint();
            double far = 2 * (scene.bounds().reach() + view.position().length());
            added.camera =
                    new GltfCamera(Math.toRadians(view.fieldOfView()), NEAR_PLANE, Math.max(1000, Math.ceil(far)));
            return added;
        }

        @Override
        public GltfNode sun(Sunlight sun) {
            addSun(GlbNodes.named(node.name(), node.properties()));
            return added;
        }

        @Override
        public GltfNode lamp(LampLight lamp) {
            GlbLights.addLamp(lamp, added);
            return added;
        }

        @Override
        public GltfNode environment(EnvironmentLight environment) {
            return added;
        }

        @Override
        public GltfNode volume(BounceVolume volume) {
            return added;
        }

        @Override
        public GltfNode lightOptions(LightOptions options) {
            return added;
        }

        @Override
        public GltfNode locator(Locator locator) {
            return added;
        }

        @Override
        public GltfNode nothing() {
            return added;
        }
    }

    private void addInstances(AnimatedObject animator, SceneNode node, double stretch, GltfNode parent)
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
        GltfMesh shared = GltfMesh.of(node.contentName(), animator.mesh().parts());
        Transforms anchors = animator.motion().anchors().places();
        for (int first = 0; first < count; first += BLOCK) {
            List<List<TransformCurve>> block = IntStream.range(first, Math.min(count, first + BLOCK))
                    .parallel()
                    .mapToObj(keys::curves)
                    .toList();
            for (int i = first; i < first + block.size(); i++) {
                progress.step((done + 0.9 * i) / work + share);
                GltfNode instance = new GltfNode(node.name() + "." + i);
                if (skeleton != null) {
                    skeleton.addTo(instance, nodes);
                } else {
                    budget.spend(2.0 * bytesPerCopy);
                    instance.mesh = bytesPerCopy == 0
                            ? shared
                            : copies.at(anchors.matrix(i, new Matrix4d()), node.contentName());
                }
                parent.children.add(nodes.place(instance, keys.rest(i), block.get(i - first)));
            }
        }
        done += count + 1;
    }

    /** Returns the skeleton of a mesh that plays clips, or null for one that is written as it stands. */
    private @Nullable GlbSkeleton skeleton(SceneNode node, MeshAsset asset, double stretch) {
        Optional<Performance> performance = node.driver(SkeletonDriver.class).map(SkeletonDriver::performance);
        Progress part = progress.part(done / work, done / work);
        return performance.isEmpty()
                ? null
                : new GlbSkeleton(performance.get(), asset, node.contentName(), accuracy / stretch, part);
    }

    /** Adds the sun as a root, since its direction owes nothing to its parents. */
    private void addSun(GltfNode node) {
        hasSun = true;
        GlbLights.addSun(scene.sun(), node);
        roots.add(node);
    }

    /** Returns how far from a node's origin anything that it carries ever gets, in its own space; at least a metre. */
    private double reach(SceneNode node) {
        double reach = 1;
        if (node.content() instanceof SceneObject object) {
            reach = Math.max(reach, object.localBounds().reach());
        }
        for (SceneNode child : children.get(node)) {
            NodeKeys keys = new NodeKeys(child);
            reach = Math.max(
                    reach,
                    Math.sqrt(3) * keys.largest(Transforms.POSITION) + keys.largest(Transforms.SCALE) * reach(child));
        }
        return reach;
    }
}
