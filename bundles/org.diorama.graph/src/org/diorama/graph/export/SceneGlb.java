package org.diorama.graph.export;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.assets.MeshAsset;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.LampLight;
import org.diorama.graph.MeshObject;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneObject;
import org.diorama.graph.actor.Cast;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Writes a scene as binary glTF that requires no extension. */
public final class SceneGlb {
    /** Instances whose keys are fitted side by side, and then added in their order. */
    private static final int BLOCK = 512;

    private static final double NEAR_PLANE = 0.05;

    /** The share of the accuracy that each keyed node may use. They are few, and their errors add up. */
    private static final double NODE_SHARE = 0.05;

    private final RuntimeScene scene;
    private final double accuracy;
    private final Progress progress;
    private final Glb glb;
    private final GlbMeshes meshes;
    private final GlbNodes nodes;
    private final Map<String, SceneObject> objects = new HashMap<>();
    private final List<Integer> roots = new ArrayList<>();
    private final double work;
    private long done;
    private boolean hasSun;

    private SceneGlb(RuntimeScene scene, double accuracy, Path file, Progress progress) {
        this.scene = scene;
        this.accuracy = accuracy;
        this.progress = progress;
        glb = new Glb(file);
        meshes = new GlbMeshes(glb);
        nodes = new GlbNodes(glb, scene.duration());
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
        SceneGlb export = new SceneGlb(scene, accuracy, file, progress.part(0, 0.9));
        // Half the estimate is surely needed, and it is better to refuse now than after minutes.
        export.glb.requireRoom(GlbSize.of(scene.animators(), accuracy) / 2);
        try {
            for (ExportNode root : hierarchy) {
                export.add(root, new Matrix4d(), 1, export.roots);
            }
        } catch (UncheckedIOException e) {
            throw InputException.of(file, e.getCause());
        }
        if (!export.hasSun && scene.sun().intensity() > 0) {
            export.addSun(new Json().put("name", "Sun"));
        }
        export.glb.add("scenes", new Json().putIf(!export.roots.isEmpty(), "nodes", export.roots));
        SafeFiles.write(file, out -> export.glb.writeTo(out, progress.part(0.9, 1)));
    }

    /**
     * @param above from the parent's space to the world's, at time 0
     * @param stretch the most that this ever enlarges
     */
    private void add(ExportNode node, Matrix4dc above, double stretch, List<Integer> siblings) throws InputException {
        progress.step(done / work);
        if (node.id().equals(scene.sun().id())) {
            addSun(GlbNodes.named(node));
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
        Json json = GlbNodes.named(node);
        List<Integer> children = new ArrayList<>();
        SceneObject object = objects.get(node.id());
        if (object instanceof MeshObject still) {
            skeleton(node, still.mesh(), ownStretch)
                    .ifPresentOrElse(
                            skeleton -> children.addAll(skeleton.add(node.name())),
                            () -> json.put("mesh", meshes.index(still.mesh(), node.meshName())));
            done++;
        } else if (object instanceof AnimatedObject animator) {
            children.addAll(addInSpaceOf(animator, node, world, ownStretch));
        }
        addCameraOrLamp(node, json);
        for (ExportNode child : node.children()) {
            add(child, world, ownStretch, children);
        }
        List<Channel> channels = keys.channels(NODE_SHARE * accuracy / stretch, () -> reach(node));
        siblings.add(nodes.add(json.putIf(!children.isEmpty(), "children", children), pose, channels));
        glb.requireRoom(0);
    }

    /** Props stand in their terrain's space, wherever their own node lies; they then get a node between. */
    private List<Integer> addInSpaceOf(AnimatedObject animator, ExportNode node, Matrix4d world, double stretch)
            throws InputException {
        Matrix4d between = world.invertAffine(new Matrix4d()).mul(animator.transform());
        List<Integer> instances = addInstances(animator, node, stretch);
        if (!between.isFinite() || between.equals(new Matrix4d(), 1e-7) || instances.isEmpty()) {
            return instances;
        }
        Quaterniond turn = new Quaterniond();
        Vector3d size = new Vector3d();
        Transforms.decompose(between, turn, size);
        double[] pose = ExportNode.pose(
                new Vec3(between.m30(), between.m31(), between.m32()), turn, new Vec3(size.x, size.y, size.z));
        return List.of(nodes.add(new Json().put("name", node.name()).put("children", instances), pose, List.of()));
    }

    private List<Integer> addInstances(AnimatedObject animator, ExportNode node, double stretch) throws InputException {
        int count = animator.motion().count();
        double share = 0.1 * count / work;
        InstanceKeys keys =
                new InstanceKeys(animator, accuracy / stretch, progress.part(done / work, done / work + share));
        GlbSkeleton skeleton =
                count == 0 ? null : skeleton(node, animator.mesh(), stretch).orElse(null);
        boolean copies = GlbMeshes.isContinuous(animator.mesh());
        int shared = copies || skeleton != null || count == 0 ? -1 : meshes.index(animator.mesh(), node.meshName());
        Transforms anchors = animator.motion().anchors().places();
        List<Integer> instances = new ArrayList<>();
        for (int first = 0; first < count; first += BLOCK) {
            List<List<Channel>> block = IntStream.range(first, Math.min(count, first + BLOCK))
                    .parallel()
                    .mapToObj(keys::channels)
                    .toList();
            for (List<Channel> channels : block) {
                int i = instances.size();
                progress.step((done + 0.9 * i) / work + share);
                String name = node.name() + "." + i;
                Json json = new Json().put("name", name);
                if (skeleton != null) {
                    json.put("children", skeleton.add(name));
                } else {
                    json.put("mesh", copies ? meshes.index(animator.mesh(), node.meshName(), anchors, i) : shared);
                }
                instances.add(nodes.add(json, keys.rest(i), channels));
                glb.requireRoom(0);
            }
        }
        done += count + 1;
        return instances;
    }

    /** Nothing for a mesh that plays no clip, which is written as it stands. */
    private Optional<GlbSkeleton> skeleton(ExportNode node, MeshAsset asset, double stretch) {
        return Cast.performance(scene, node.id()).map(performance -> {
            int mesh = meshes.index(GlbSkeleton.bound(performance.rig(), asset), node.meshName());
            return new GlbSkeleton(
                    glb, nodes, performance, asset, mesh, accuracy / stretch, progress.part(done / work, done / work));
        });
    }

    private void addCameraOrLamp(ExportNode node, Json json) {
        for (SceneCamera camera : scene.cameras()) {
            if (camera.id().equals(node.id())) {
                double far = 2
                        * (scene.bounds().reach()
                                + camera.viewpoint().position().length());
                Json lens = new Json()
                        .put("yfov", Math.toRadians(camera.viewpoint().fieldOfView()))
                        .put("znear", NEAR_PLANE)
                        .put("zfar", Math.max(1000, Math.ceil(far)));
                json.put(
                        "camera",
                        glb.add(
                                "cameras",
                                new Json()
                                        .put("name", node.name())
                                        .put("type", "perspective")
                                        .put("perspective", lens)));
            }
        }
        for (LampLight lamp : scene.illumination().lamps()) {
            if (lamp.id().equals(node.id())) {
                GlbLights.addLamp(glb, lamp, json);
            }
        }
    }

    /** The sun's direction owes nothing to its parents, so it is a root. */
    private void addSun(Json node) {
        hasSun = true;
        roots.add(nodes.add(node, GlbLights.addSun(glb, scene.sun(), node), List.of()));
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
