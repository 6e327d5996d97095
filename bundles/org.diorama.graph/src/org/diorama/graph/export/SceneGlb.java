package org.diorama.graph.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.base.InputException;
import org.diorama.base.MemoryBudget;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.tree.GltfCamera;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.gltf.write.GlbWriter;
import org.diorama.gltf.write.ImageStore;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.BounceVolume;
import org.diorama.graph.Content;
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
import org.diorama.graph.Viewpoint;
import org.diorama.graph.actor.Performance;
import org.diorama.graph.actor.SkeletonDriver;
import org.diorama.graph.keys.Visibility;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Writes a scene as binary glTF. */
public final class SceneGlb {

    private static final double NEAR_PLANE = 0.05;

    /** The share of the accuracy that each keyed node may use. They are few, and their errors add up. */
    private static final double NODE_SHARE = 0.05;

    private final SceneGraph scene;
    private final Set<String> identified;
    private final GlbOptions options;
    private final double accuracy;
    private final double end;
    private final Path file;
    private final Progress progress;
    private final MemoryBudget budget;
    private final GlbNodes nodes;

    /** The shown children of each node. */
    private final Map<SceneNode, List<SceneNode>> children = new IdentityHashMap<>();

    private final List<GltfNode> roots = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final double work;
    private long done;
    private boolean hasSun;

    private SceneGlb(SceneGraph scene, GlbOptions options, Path file, Progress progress) {
        this.scene = scene;
        identified = scene.entitiesAndTargets();
        this.options = options;
        accuracy = options.accuracy();
        this.file = file;
        this.progress = progress;
        budget = new MemoryBudget(file);
        end = scene.duration();
        nodes = new GlbNodes(end, budget);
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
     * Writes the file whole or not at all, and returns a sentence for each animator whose colours change in steps.
     *
     * @param scene as it is at time 0, with its drivers, and with terrains as meshes
     */
    public static List<String> write(SceneGraph scene, GlbOptions options, Path file, Progress progress)
            throws InputException {
        SceneGlb export = new SceneGlb(scene, options, file, progress.part(0, 0.7));
        // Half the estimate is surely needed, and it is better to refuse now than after minutes.
        GlbWriter.requireRoom(file, GlbSize.of(scene.animators(), options, progress.part(0, 0)) / 2);
        for (SceneNode node : scene.nodes()) {
            if (node.shown() && node.parent() == SceneNode.NO_PARENT) {
                export.add(node, 1, export.roots);
            }
        }
        if (!export.hasSun && scene.sun().intensity() > 0) {
            export.addSun(new GltfNode("Sun"));
        }
        GlbWriter.write(export.nodes.tree(export.roots), file, progress.part(0.7, 1));
        return export.notes;
    }

    /** Writes a file that shows nothing but one mesh, as it plays its clips up to the scene's end. */
    public static void writeActor(
            MeshAsset mesh, Performance performance, double end, GlbOptions options, Path file, ImageStore images)
            throws InputException {
        GlbNodes nodes = new GlbNodes(end, new MemoryBudget(file));
        nodes.credit(mesh);
        GltfNode actor = new GltfNode("Actor");
        new GlbPerformance(
                        performance,
                        mesh,
                        new GlbFileNodes(mesh, actor.name, options),
                        options.accuracy(),
                        end,
                        Progress.NONE)
                .addTo(actor, false, nodes);
        GltfTree tree = nodes.tree(List.of(actor));
        SafeFiles.write(file, out -> GlbWriter.write(tree, file, images, out, Progress.NONE));
    }

    /** Writes a file that shows nothing but one mesh, as it stands. */
    public static void writeMesh(MeshAsset mesh, String name, Path file, ImageStore images) throws InputException {
        GlbNodes nodes = new GlbNodes(0, new MemoryBudget(file));
        nodes.credit(mesh);
        GltfTree tree = nodes.tree(
                GltfTree.of(new ProjectedMesh(mesh).at(new Matrix4d(), name)).roots());
        SafeFiles.write(file, out -> GlbWriter.write(tree, file, images, out, Progress.NONE));
    }

    /**
     * Adds a node with all below it. The stretch is the most that its parent's transform into the world ever enlarges.
     */
    private void add(SceneNode node, double stretch, List<GltfNode> siblings) throws InputException {
        progress.step(done / work);
        NodeKeys keys = new NodeKeys(node, end);
        double ownStretch = stretch * keys.largest(Transforms.SCALE);
        GltfNode added = node.content()
                .accept(new ContentWriter(node, GlbNodes.named(node, identified.contains(node.id())), ownStretch));
        for (SceneNode child : children.get(node)) {
            add(child, ownStretch, added.children);
        }
        // A sun has become a root of its own, and is needed here only as a parent.
        if (!added.children.isEmpty() || node.content() != scene.sun()) {
            List<PoseCurve> curves = keys.curves(NODE_SHARE * accuracy / stretch, () -> keys.reach(children::get));
            GltfNode placed = nodes.place(added, keys.pose(0), curves);
            List<Double> flips =
                    node.driver(Visibility.class).map(shown -> shown.flips(end)).orElse(List.of());
            siblings.add(flips.isEmpty() ? placed : nodes.vanishing(placed, flips));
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
            nodes.credit(still.mesh());
            Optional<Performance> performance =
                    node.driver(SkeletonDriver.class).map(SkeletonDriver::performance);
            if (performance.isPresent()) {
                fitted(performance.get(), node, still.mesh(), stretch).addTo(added, false, nodes);
            } else if (options.keepsFiles() && GlbFileNodes.canStandFor(still.mesh())) {
                new GlbFileNodes(still.mesh(), node.contentName(), options).addTo(added, "", false, nodes);
            } else {
                added.mesh = new ProjectedMesh(still.mesh()).at(new Matrix4d(), node.contentName());
            }
            done++;
            return added;
        }

        @Override
        public GltfNode instances(AnimatedObject animator) throws InputException {
            nodes.credit(animator.mesh());
            Optional<Performance> performance = node.driver(SkeletonDriver.class)
                    .map(SkeletonDriver::performance)
                    .filter(Performance::moves);
            int count = animator.motion().count();
            Progress part = progress.part(done / work, (done + count) / work);
            GlbInstances instances = new GlbInstances(
                    animator, node.contentName(), accuracy / stretch, nodes, budget, file, part.part(0, 0.1));
            instances.note(node.name()).ifPresent(notes::add);
            Map<Integer, Matrix4dc> places = performance.isEmpty() ? StillInstances.of(animator, options) : Map.of();
            if (!places.isEmpty()) {
                instances.addStill(places, added);
            } else if (count > 0) {
                instances.addEach(
                        performance.map(each -> fitted(each, node, animator.mesh(), stretch)),
                        added,
                        file,
                        part.part(0.1, 1));
            }
            done += count + 1;
            return added;
        }

        @Override
        public GltfNode terrain(TerrainObject terrain) {
            throw new IllegalArgumentException("a terrain must be made a mesh first");
        }

        @Override
        public GltfNode cover(GroundCover cover) {
            return added;
        }

        @Override
        public GltfNode camera(SceneCamera camera) {
            Viewpoint view = camera.viewpoint();
            double far = 2 * (scene.bounds().reach() + view.position().length());
            added.camera = new GltfCamera(
                    Math.toRadians(view.fieldOfView()),
                    NEAR_PLANE,
                    Math.max(1000, Math.ceil(far)),
                    LensKeys.of(scene, node));
            return added;
        }

        @Override
        public GltfNode sun(Sunlight sun) {
            addSun(GlbNodes.named(node, identified.contains(node.id())));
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
        public GltfNode navigation(NavigationArea area) {
            return added;
        }

        @Override
        public GltfNode nothing() {
            return added;
        }
    }

    private GlbPerformance fitted(Performance performance, SceneNode node, MeshAsset asset, double stretch) {
        GlbFileNodes own = new GlbFileNodes(asset, node.contentName(), options);
        return new GlbPerformance(
                performance, asset, own, accuracy / stretch, end, progress.part(done / work, done / work));
    }

    /** Adds the sun as a root, since its direction owes nothing to its parents. */
    private void addSun(GltfNode node) {
        hasSun = true;
        GlbLights.addSun(scene.sun(), node);
        roots.add(node);
    }
}
