package org.diorama.render.internal.mesh;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.Assortment;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.GroundCover;
import org.diorama.graph.Liveliness;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.render.frame.View;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * All the meshes of one frame, as batches. Equal mesh nodes are joined into instances, and ground cover is sown around
 * the camera. Whatever the next frame has too keeps its identity there.
 */
public final class Batches {
    public static final Batches NONE = new Batches();

    private static final int FEWEST_TO_JOIN = 16;

    /**
     * Nodes are joined only within a cube of so many metres, where floats still place them to a tenth of a millimetre.
     */
    private static final double JOINED_SIDE = 1024;

    private record Kind(List<MeshAsset.Part> parts, Vector3d corner) {}

    private record Joined(List<MeshObject> nodes, Batch batch) {}

    private record Square(String id, int column, int row) {}

    private record Sown(GroundCover cover, Batch batch) {}

    /**
     * Instances that stay in their places, also where two share one, and each take a texture as a node of its own does.
     */
    private record Unmoving(Transforms places, Anchors anchors) implements Motion {
        Unmoving(Transforms places, boolean isAnchored) {
            this(
                    places,
                    new Anchors(
                            new Transforms(isAnchored ? places.count() : 0),
                            new float[isAnchored ? 3 * places.count() : 0]));
        }

        @Override
        public int count() {
            return places.count();
        }

        @Override
        public double duration() {
            return 0;
        }

        @Override
        public void pose(double time, Transforms result) {
            result.copyRange(places, 0, count());
        }
    }

    private final SceneGraph scene;
    private final Map<Kind, Joined> joined;
    private final List<Batch> ofNodes;
    private final Map<String, InstancePose> poses;
    private final Map<Square, Sown> sown;
    private final List<Batch> lasting;

    private Batches() {
        scene = SceneGraph.EMPTY;
        joined = Map.of();
        ofNodes = List.of();
        poses = Map.of();
        sown = Map.of();
        lasting = List.of();
    }

    /**
     * Makes the batches of a frame. They take over the arrays of those before, which must not be drawn again.
     *
     * @param scene as it is at the view's time
     */
    public Batches(Batches before, SceneGraph scene, View view) {
        this.scene = scene;
        joined = scene == before.scene ? before.joined : new LinkedHashMap<>();
        ofNodes = scene == before.scene ? before.ofNodes : join(before.joined);
        poses = scene.animators().parallelStream()
                .collect(Collectors.toMap(
                        AnimatedObject::id, each -> InstancePose.of(each, view.time(), before.poses.get(each.id()))));
        lasting = Stream.concat(
                        ofNodes.stream(),
                        scene.animators().stream().map(each -> Batch.of(each, poses.get(each.id()), 0, List.of())))
                .toList();
        sown = new LinkedHashMap<>();
        for (GroundCover cover : view.viewpoint().isParallel() ? List.<GroundCover>of() : scene.covers()) {
            List<Square> squares = squaresAround(cover, view.viewpoint().position());
            List<Sown> all = squares.parallelStream()
                    .map(square -> Optional.ofNullable(before.sown.get(square))
                            .filter(old -> old.cover == cover)
                            .orElseGet(() -> sow(cover, square)))
                    .toList();
            IntStream.range(0, all.size()).forEach(i -> sown.put(squares.get(i), all.get(i)));
        }
    }

    /** Returns the batches that do not depend on the camera. */
    public List<Batch> lasting() {
        return lasting;
    }

    /** Returns the ground cover around the camera, the nearest of each kind first. */
    public List<Batch> cover() {
        return sown.values().stream()
                .map(Sown::batch)
                .filter(batch -> batch.count() > 0)
                .toList();
    }

    private List<Batch> join(Map<Kind, Joined> before) {
        Map<Kind, List<MeshObject>> kinds = new LinkedHashMap<>();
        List<Batch> batches = new ArrayList<>();
        Kind last = null;
        List<MeshObject> likeLast = new ArrayList<>();
        for (SceneObject object : scene.objects()) {
            if (object instanceof MeshObject node && canJoin(node)) {
                Vector3d corner = node.transform()
                        .getTranslation(new Vector3d())
                        .div(JOINED_SIDE)
                        .add(0.5, 0.5, 0.5)
                        .floor()
                        .mul(JOINED_SIDE);
                Kind kind = new Kind(node.mesh().parts(), corner);
                // Neighbours are mostly equal, and comparing them costs less than hashing their materials.
                likeLast = kind.equals(last) ? likeLast : kinds.computeIfAbsent(kind, absent -> new ArrayList<>());
                likeLast.add(node);
                last = kind;
            } else if (object instanceof MeshObject node) {
                batches.add(Batch.of(node));
            }
        }
        kinds.forEach((kind, nodes) -> {
            if (nodes.size() < FEWEST_TO_JOIN) {
                nodes.forEach(node -> batches.add(Batch.of(node)));
            } else {
                Joined old = before.get(kind);
                joined.put(
                        kind,
                        old != null && old.nodes.equals(nodes)
                                ? old
                                : new Joined(nodes, joinedBatch(nodes, kind.corner)));
                batches.add(joined.get(kind).batch);
            }
        });
        return batches;
    }

    /** An instance cannot shear, and a technique tells nodes apart by their ids. */
    private static boolean canJoin(MeshObject node) {
        Matrix4dc m = node.transform();
        double skew = Math.abs(m.m00() * m.m10() + m.m01() * m.m11() + m.m02() * m.m12())
                + Math.abs(m.m00() * m.m20() + m.m01() * m.m21() + m.m02() * m.m22())
                + Math.abs(m.m10() * m.m20() + m.m11() * m.m21() + m.m12() * m.m22());
        boolean canJoin = !node.shadowsOnly() && skew < 1e-6 * Math.pow(Math.abs(m.determinant3x3()), 2.0 / 3);
        for (MeshAsset.Part part : node.mesh().parts()) {
            canJoin &= part.material().technique() == null;
        }
        return canJoin;
    }

    private static Batch joinedBatch(List<MeshObject> nodes, Vector3dc corner) {
        Transforms places = new Transforms(nodes.size());
        Vector3d position = new Vector3d();
        Quaterniond rotation = new Quaterniond();
        Vector3d scale = new Vector3d();
        for (int i = 0; i < nodes.size(); i++) {
            Transforms.decompose(nodes.get(i).transform(), rotation, scale);
            places.set(i, nodes.get(i).transform().getTranslation(position).sub(corner), rotation, scale);
        }
        AnimatedObject all = unmoving(
                nodes.get(0).id(),
                new Matrix4d().translation(corner),
                nodes.get(0).mesh(),
                places,
                Liveliness.NONE);
        return Batch.of(
                all,
                InstancePose.of(all, 0, null),
                0,
                nodes.stream().map(MeshObject::id).toList());
    }

    private static List<Square> squaresAround(GroundCover cover, Vector3dc camera) {
        Vector3d eye = cover.transform().invertAffine(new Matrix4d()).transformPosition(camera, new Vector3d());
        double side = cover.sower().cellSide();
        int most = (int) Math.ceil(cover.reach() / side);
        Map<Square, Double> distances = new HashMap<>();
        for (int i = 0; i < (2 * most + 1) * (2 * most + 1) && eye.isFinite(); i++) {
            Square square = new Square(
                    cover.id(),
                    (int) Math.floor(eye.x / side) - most + i % (2 * most + 1),
                    (int) Math.floor(eye.z / side) - most + i / (2 * most + 1));
            double x = (square.column + 0.5) * side;
            double z = (square.row + 0.5) * side;
            double distance = eye.distance(x, cover.sower().heightAt(x, z), z);
            if (distance < cover.reach() + side) {
                distances.put(square, distance);
            }
        }
        return distances.keySet().stream()
                .sorted(Comparator.<Square, Double>comparing(distances::get)
                        .thenComparing(Square::row)
                        .thenComparing(Square::column))
                .toList();
    }

    private static Sown sow(GroundCover cover, Square square) {
        AnimatedObject all = unmoving(
                square.toString(),
                cover.transform(),
                cover.mesh(),
                cover.sower().sow(square.column, square.row),
                cover.liveliness());
        return new Sown(cover, Batch.of(all, InstancePose.of(all, 0, null), cover.reach(), List.of()));
    }

    private static AnimatedObject unmoving(
            String id, Matrix4dc transform, MeshAsset mesh, Transforms places, Liveliness liveliness) {
        boolean isAnchored =
                mesh.parts().stream().anyMatch(part -> part.material().projection() != null);
        return new AnimatedObject(
                id,
                "",
                transform,
                mesh,
                new Unmoving(places, isAnchored),
                0,
                Bounds.EMPTY,
                true,
                liveliness,
                Assortment.SINGLE);
    }
}
