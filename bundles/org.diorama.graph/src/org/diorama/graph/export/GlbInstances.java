package org.diorama.graph.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.skeleton.BonePose;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.base.InputException;
import org.diorama.base.MemoryBudget;
import org.diorama.base.Progress;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Gives an animator's node its instances as children, each with its own mesh and look. One whose look changes has a
 * child for each look, and step keys scale all but one of those to 0.
 */
final class GlbInstances {
    /** The number of instances whose keys are fitted side by side, and then added in their order. */
    private static final int BLOCK = 512;

    private record Kind(int mesh, Look look) {}

    private final AnimatedObject animator;
    private final String meshName;
    private final GlbNodes nodes;
    private final MemoryBudget budget;
    private final ExportedMotion motion;
    private final InstanceLooks looks;
    private final List<MeshAsset> meshes;
    private final Map<Kind, GltfMesh> shared = new HashMap<>();
    private final Map<Integer, ProjectedMesh> projected = new HashMap<>();

    /** Prepares the looks. The accuracy is in the animator's own space, and the file is named in messages. */
    GlbInstances(
            AnimatedObject animator,
            String meshName,
            double accuracy,
            GlbNodes nodes,
            MemoryBudget budget,
            Path file,
            Progress progress)
            throws InputException {
        this.animator = animator;
        this.meshName = meshName;
        this.nodes = nodes;
        this.budget = budget;
        meshes = animator.meshes();
        motion = ExportedMotion.of(animator, accuracy);
        looks = new InstanceLooks(animator.mesh(), motion.paintTracks(file, progress), progress.part(1, 1));
    }

    /** Says how closely the colours follow, unless they are exact. */
    Optional<String> note(String name) {
        return looks.step().stream()
                .mapToObj(step -> "While the colours of '" + name + "' change, they are within " + step
                        + " levels of 255. At rest they are exact.")
                .findAny();
    }

    /** Adds a node with {@code EXT_mesh_gpu_instancing} for each mesh and look among instances that stand still. */
    void addStill(Map<Integer, Matrix4dc> places, GltfNode parent) {
        Map<Kind, List<Matrix4dc>> groups = new LinkedHashMap<>();
        places.forEach((i, place) -> groups.computeIfAbsent(
                        kindOf(i, looks.of(i).get(0).look()), absent -> new ArrayList<>())
                .add(place));
        groups.forEach((kind, group) -> {
            GltfNode all =
                    new GltfNode(parent.name + ".instances" + (groups.size() == 1 ? "" : "." + parent.children.size()));
            all.mesh = meshOf(kind);
            all.instances = group;
            parent.children.add(all);
        });
    }

    /** Adds a node for each instance. */
    void addEach(Optional<GlbPerformance> performance, GltfNode parent, Path file, Progress progress)
            throws InputException {
        int count = animator.motion().count();
        InstanceKeys keys = new InstanceKeys(motion, file, progress.part(0, 0.5));
        for (int first = 0; first < count; first += BLOCK) {
            List<List<PoseCurve>> block = IntStream.range(first, Math.min(count, first + BLOCK))
                    .parallel()
                    .mapToObj(keys::curves)
                    .toList();
            for (int i = first; i < first + block.size(); i++) {
                progress.step(0.5 + 0.5 * i / count);
                GltfNode instance = new GltfNode(parent.name + "." + i);
                addLooks(i, performance, instance);
                parent.children.add(nodes.place(instance, keys.rest(i), block.get(i - first)));
            }
        }
    }

    private void addLooks(int i, Optional<GlbPerformance> performance, GltfNode instance) throws InputException {
        List<InstanceLooks.Turn> turns = looks.of(i);
        if (turns.size() == 1) {
            show(i, turns.get(0).look(), performance, instance);
            return;
        }
        for (Look look : turns.stream().map(InstanceLooks.Turn::look).distinct().toList()) {
            GltfNode child = new GltfNode(instance.name + "." + instance.children.size());
            show(i, look, performance, child);
            PoseCurve scale = scaleOf(look, turns);
            double[] rest = new BonePose().toArray();
            Arrays.fill(rest, Transforms.SCALE, Transforms.PLANES, scale.values()[0]);
            instance.children.add(nodes.place(child, rest, List.of(scale)));
        }
    }

    /** Returns the scale that is 1 while it is a look's turn, and otherwise 0. */
    private static PoseCurve scaleOf(Look look, List<InstanceLooks.Turn> turns) {
        int[] changes = IntStream.range(0, turns.size())
                .filter(k -> k == 0
                        || turns.get(k).look().equals(look)
                        || turns.get(k - 1).look().equals(look))
                .toArray();
        float[] times = new float[changes.length];
        float[] values = new float[3 * changes.length];
        for (int key = 0; key < changes.length; key++) {
            InstanceLooks.Turn turn = turns.get(changes[key]);
            times[key] = turn.time();
            Arrays.fill(values, 3 * key, 3 * key + 3, turn.look().equals(look) ? 1 : 0);
        }
        return new PoseCurve(PoseCurve.Target.SCALE, PoseCurve.Interpolation.STEP, times, values);
    }

    private void show(int i, Look look, Optional<GlbPerformance> performance, GltfNode node) throws InputException {
        Kind kind = kindOf(i, look);
        MeshAsset mesh = meshes.get(kind.mesh);
        if (performance.isPresent()) {
            performance.get().addTo(node, true, nodes);
            paint(node, look);
        } else if (mesh.isContinuous()) {
            budget.spend(2.0 * GlbSize.ofCopy(mesh));
            Matrix4d anchor = animator.motion().anchors().places().matrix(i, new Matrix4d());
            node.mesh = look.on(projected
                    .computeIfAbsent(kind.mesh, absent -> new ProjectedMesh(mesh))
                    .at(anchor, meshName));
        } else {
            node.mesh = meshOf(kind);
        }
    }

    private static void paint(GltfNode node, Look look) {
        GltfMesh mesh = node.mesh;
        node.mesh = mesh == null ? null : look.on(mesh);
        node.children.forEach(child -> paint(child, look));
    }

    private Kind kindOf(int instance, Look look) {
        return new Kind(animator.assortment().meshOf(instance), look);
    }

    private GltfMesh meshOf(Kind kind) {
        String name = meshes.size() == 1 ? meshName : meshName + "." + kind.mesh;
        return shared.computeIfAbsent(
                kind,
                absent -> kind.look.on(GltfMesh.of(name, meshes.get(kind.mesh).parts())));
    }
}
