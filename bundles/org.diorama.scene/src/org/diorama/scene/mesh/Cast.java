package org.diorama.scene.mesh;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.assets.Assortment;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.solid.Fragment;
import org.diorama.assets.solid.Shards;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.gltf.tree.Flattening;
import org.diorama.graph.NodeDriver;
import org.diorama.model.scene.PieceSource;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.material.MaterialDescription;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * What the pieces of an animator look like: copies of one mesh or of several, or one mesh taken apart.
 *
 * @param weights of the appearances, or none if they take turns
 * @param fit the box into which each copy is scaled, or zero
 * @param cut the material of the faces along which shards are cut
 */
public record Cast(
        List<Appearance> appearances,
        List<Double> weights,
        Vec3 fit,
        PieceSource source,
        int shards,
        Optional<MaterialDescription<?>> cut,
        int seed) {
    /**
     * @param mesh has the parts of all pieces
     * @param room what formations make room for
     * @param whole where the pieces of a model lie in it
     * @param model the first mesh, before it is taken apart
     */
    public record Compiled(
            MeshAsset mesh,
            Assortment assortment,
            Bounds room,
            Transforms whole,
            MeshAsset model,
            List<NodeDriver> drivers) {}

    private record Fragments(List<Fragment> all) {}

    private static final int MOST_PIECES = 20_000;
    private static final Material STONE = Material.plain(Rgb.of(0xb5aa9a), 0.9);

    /** Returns the cast of a node that shows copies of one mesh. */
    public static Cast of(Appearance appearance) {
        return new Cast(List.of(appearance), List.of(), Vec3.ZERO, PieceSource.COPIES, 0, Optional.empty(), 0);
    }

    public boolean isTakenApart() {
        return source != PieceSource.COPIES;
    }

    /** @param shown whether the node is, since the clips of a hidden one need not play */
    public Compiled compile(CompileContext context, boolean shown) {
        boolean isLone = appearances.size() == 1 && !isTakenApart();
        List<Appearance.Compiled> all = appearances.stream()
                .map(each -> each.compile(context, shown && isLone))
                .toList();
        Set<NodeDriver> drivers = new LinkedHashSet<>();
        all.forEach(each -> drivers.addAll(each.drivers()));
        MeshAsset model = fitted(all.get(0).mesh(), context);
        Transforms whole = FormationInputs.UNBROKEN;
        List<MeshAsset> pieces;
        if (isTakenApart()) {
            List<MeshAsset> inPlace = takeApart(model, drivers, context);
            List<Vector3d> pivots = inPlace.stream().map(this::pivot).toList();
            whole = context.cached(Transforms.class, pivots, () -> placesAt(pivots));
            pieces = inPlace.stream()
                    .map(piece ->
                            moved(piece, new Matrix4d().translation(pivot(piece).negate()), context))
                    .toList();
        } else {
            pieces = all.stream().map(each -> fitted(each.mesh(), context)).toList();
        }
        List<Integer> partCounts =
                pieces.stream().map(piece -> piece.parts().size()).toList();
        MeshAsset mesh = Assortment.joined(pieces);
        return new Compiled(
                mesh,
                context.cached(
                        Assortment.class,
                        List.of(partCounts, weights, seed),
                        () -> Assortment.of(partCounts, weights, seed)),
                fit.equals(Vec3.ZERO) || mesh.rig() != null ? room(mesh) : box(0),
                whole,
                model,
                List.copyOf(drivers));
    }

    /**
     * Returns the pieces of a model, each where it lies in the whole.
     *
     * @param drivers gets those of any material that only the pieces have
     */
    private List<MeshAsset> takeApart(MeshAsset model, Set<NodeDriver> drivers, CompileContext context) {
        List<TriangleMesh> meshes =
                model.parts().stream().map(MeshAsset.Part::mesh).toList();
        List<Material> materials = new ArrayList<>(
                model.parts().stream().map(MeshAsset.Part::material).toList());
        Fragments found;
        if (source == PieceSource.SHARDS) {
            List<Shards.Skin> skins = materials.stream().map(Shards.Skin::of).toList();
            found = context.cached(
                    Fragments.class,
                    List.of(meshes, skins, shards, seed),
                    () -> new Fragments(Shards.of(meshes, skins, shards, seed)));
            Optional<MaterialDescription.Compiled> own = cut.map(description -> description.compile(context));
            own.ifPresent(compiled -> drivers.addAll(compiled.drivers()));
            materials.add(own.map(MaterialDescription.Compiled::material).orElseGet(() -> inside(model)));
        } else {
            found = context.cached(
                    Fragments.class,
                    meshes,
                    () -> new Fragments(Flattening.of(model)
                            .filter(file -> file.owners() > 1)
                            .map(file -> Fragment.grouped(meshes, file::ownerOf))
                            .orElseGet(() -> Fragment.connected(meshes))));
        }
        if (found.all.size() > MOST_PIECES) {
            ActorClips node = appearances.get(0).clips();
            context.report(Problem.error(
                    node.id(),
                    "'" + node.name() + "' stays in one piece: it would have " + Numbers.count(found.all.size())
                            + ", and the limit is " + Numbers.count(MOST_PIECES)));
        }
        return found.all.isEmpty() || found.all.size() > MOST_PIECES
                ? List.of(new MeshAsset(model.parts()))
                : found.all.stream()
                        .map(fragment -> new MeshAsset(fragment.meshes().entrySet().stream()
                                .map(part -> new MeshAsset.Part(part.getValue(), materials.get(part.getKey())))
                                .toList()))
                        .toList();
    }

    /** A part has its origin at its foot, so that by height a wall comes before its door. */
    private Vector3d pivot(MeshAsset piece) {
        Bounds box = piece.bounds();
        return source == PieceSource.PARTS ? box.centre().setComponent(1, box.minY()) : box.centre();
    }

    /** A model of one plain material is made of it throughout. Any other is of stone. */
    private static Material inside(MeshAsset model) {
        Material first = model.parts().get(0).material();
        return first.maps().isEmpty()
                        && first.technique() == null
                        && model.parts().stream()
                                .allMatch(part -> part.material().equals(first)
                                        && !part.mesh().has(Attribute.COLOUR))
                ? first
                : STONE;
    }

    /** A mesh with a skeleton keeps its size, and stands on the bottom of the box. */
    private Bounds room(MeshAsset mesh) {
        return fit.equals(Vec3.ZERO) ? mesh.bounds() : box(mesh.bounds().minY() + fit.y() / 2);
    }

    private Bounds box(double middleY) {
        return new Bounds(
                -fit.x() / 2, middleY - fit.y() / 2, -fit.z() / 2, fit.x() / 2, middleY + fit.y() / 2, fit.z() / 2);
    }

    /** Returns the mesh about the origin, as large as the box lets it be with its proportions. */
    private MeshAsset fitted(MeshAsset mesh, CompileContext context) {
        Vector3d size = mesh.bounds().size();
        OptionalDouble scale = IntStream.range(0, 3)
                .filter(axis -> fit.get(axis) > 0 && size.get(axis) > 0)
                .mapToDouble(axis -> fit.get(axis) / size.get(axis))
                .min();
        return scale.isEmpty() || mesh.rig() != null && appearances.size() == 1
                ? mesh
                : moved(
                        mesh,
                        new Matrix4d()
                                .scaling(scale.getAsDouble())
                                .translate(mesh.bounds().centre().negate()),
                        context);
    }

    private static MeshAsset moved(MeshAsset mesh, Matrix4dc transform, CompileContext context) {
        List<MeshAsset.Part> parts = mesh.parts().stream()
                .map(part -> new MeshAsset.Part(
                        context.cached(
                                TriangleMesh.class,
                                List.of(part.mesh(), transform),
                                () -> part.mesh().transformed(transform)),
                        part.material()))
                .toList();
        // Makes missing tangents now, and not on the render thread.
        parts.forEach(MeshAsset.Part::shadedMesh);
        return new MeshAsset(parts);
    }

    private static Transforms placesAt(List<Vector3d> positions) {
        Transforms places = new Transforms(positions.size());
        for (int i = 0; i < positions.size(); i++) {
            places.set(i, positions.get(i), new Quaterniond(), new Vector3d(1));
        }
        return places;
    }
}
