package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.assets.Material;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.SeededRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Breaks a model along the walls of Voronoi cells. Each shell is cut by itself, so the shards' volumes add up to the
 * shells', and what overlaps in the model overlaps in a shard.
 */
public final class Shards {
    /** What a mesh's material makes of those of its shells that are open. */
    public enum Skin {
        /** They are closed. One that encloses nothing gets a back, so that it does not vanish as it turns. */
        ONE_SIDED,
        /** They are closed if they enclose anything. */
        TWO_SIDED,
        /** They stay open, however they are bent. */
        FOLIAGE;

        public static Skin of(Material material) {
            return material.isFoliage()
                    ? FOLIAGE
                    : material.doubleSided() || material.isSeeThrough() ? TWO_SIDED : ONE_SIDED;
        }
    }

    /** Bits of a cell stay one shard if the gap between their boxes is less than this share of the size of them all. */
    private static final double NARROWEST_GAP = 0.01;

    private static final long STREAM = 7L << 32;

    /** Triangles of one shell that hang together. */
    private record Bit(List<ShardMeshes.Triangle> triangles, Bounds bounds) {}

    private final Welded model;
    private final List<Skin> skins;
    private final double margin;

    private Shards(Welded model, List<Skin> skins) {
        this.skins = skins;
        this.model = model;
        margin = 1e-4 * model.bounds.size().length();
    }

    /**
     * Returns the shards, from the ground up. A cell gives several where its bits lie apart. There are none if the
     * model has no area.
     *
     * @param skins of each mesh
     */
    public static List<Fragment> of(List<TriangleMesh> meshes, List<Skin> skins, int cells, int seed) {
        Shards shards = new Shards(new Welded(meshes), skins);
        List<Polyhedron> shells = Shells.of(shards.model, mesh -> skins.get(mesh) == Skin.FOLIAGE);
        List<Vector3d> sites = sites(shells, cells, seed);
        return sites.isEmpty()
                ? List.of()
                : Fragment.upwards(
                        shards.cut(shells, VoronoiCell.all(sites, shards.model.bounds.grown(shards.margin))));
    }

    /** Sites lie inside the solids, so that no cell is empty. Sheets get theirs by their share of the area. */
    private static List<Vector3d> sites(List<Polyhedron> shells, int count, int seed) {
        List<Polyhedron> sheets =
                shells.stream().filter(shell -> !shell.isSolid()).toList();
        int inside = (int) Math.round(count * (1 - area(sheets) / area(shells)));
        List<Vector3d> sites = new Interior(shells).scatter(inside, draw -> SeededRandom.unit(seed + STREAM, draw));
        List<Polyhedron> carriers = sites.size() < inside ? shells : sheets;
        int left = count - sites.size();
        double areaPerSite = area(carriers) / left;
        double passed = 0;
        int placed = 0;
        for (Polyhedron shell : carriers) {
            for (Polyhedron.Face face : shell.faces()) {
                passed += face.normal().length();
                for (; placed < left && (placed + 0.5) * areaPerSite < passed; placed++) {
                    Vector3d onEdge = shell.points()
                            .get(face.edges()[2])
                            .lerp(
                                    shell.points().get(face.edges()[4]),
                                    SeededRandom.unit(seed + STREAM, -2 * placed - 2),
                                    new Vector3d());
                    double inwards = 1 - Math.sqrt(SeededRandom.unit(seed + STREAM, -2 * placed - 3));
                    sites.add(onEdge.lerp(shell.points().get(face.edges()[0]), inwards));
                }
            }
        }
        return sites.stream().distinct().toList();
    }

    /** Returns twice the area of shells that are not cut yet. */
    private static double area(List<Polyhedron> shells) {
        return shells.stream()
                .flatMap(shell -> shell.faces().stream())
                .mapToDouble(face -> face.normal().length())
                .reduce(0, Double::sum);
    }

    /** Halves the cells again and again, and gives each half only what lies in its box. */
    private List<Fragment> cut(List<Polyhedron> shells, List<VoronoiCell> cells) {
        if (cells.size() == 1) {
            return shardsOf(within(shells, cells.get(0).walls()));
        }
        Bounds box = cells.stream().map(VoronoiCell::bounds).reduce(Bounds.EMPTY, Bounds::union);
        List<Polyhedron> near = within(shells, Polyhedron.HalfSpace.around(box.grown(margin)));
        int axis = Polyhedron.boundsOf(cells.stream().map(VoronoiCell::site).toList())
                .size()
                .maxComponent();
        List<VoronoiCell> sorted = cells.stream()
                .sorted(Comparator.comparingDouble(cell -> cell.site().get(axis)))
                .toList();
        return Stream.of(sorted.subList(0, cells.size() / 2), sorted.subList(cells.size() / 2, cells.size()))
                .parallel()
                .flatMap(half -> cut(near, half).stream())
                .toList();
    }

    private static List<Polyhedron> within(List<Polyhedron> shells, List<Polyhedron.HalfSpace> spaces) {
        return shells.stream()
                .map(shell -> shell.within(spaces))
                .filter(rest -> !rest.faces().isEmpty())
                .toList();
    }

    private List<Fragment> shardsOf(List<Polyhedron> inCell) {
        List<Bit> bits = inCell.stream()
                .flatMap(this::bitsOf)
                .sorted(Comparator.comparingDouble(bit -> bit.bounds.minX()))
                .toList();
        double gap = NARROWEST_GAP
                * bits.stream()
                        .map(Bit::bounds)
                        .reduce(Bounds.EMPTY, Bounds::union)
                        .size()
                        .length();
        DisjointSets sets = new DisjointSets(bits.size());
        for (int i = 0; i < bits.size(); i++) {
            Bounds a = bits.get(i).bounds.grown(gap);
            for (int j = i + 1; j < bits.size() && bits.get(j).bounds.minX() <= a.maxX(); j++) {
                Bounds b = bits.get(j).bounds;
                if (a.minY() <= b.maxY() && b.minY() <= a.maxY() && a.minZ() <= b.maxZ() && b.minZ() <= a.maxZ()) {
                    sets.join(i, j);
                }
            }
        }
        return sets.group(bits.size(), bit -> bit).stream()
                .map(group -> ShardMeshes.of(
                        model,
                        Arrays.stream(group)
                                .mapToObj(bits::get)
                                .flatMap(bit -> bit.triangles.stream())
                                .toList()))
                .filter(shard -> !shard.meshes().isEmpty())
                .toList();
    }

    private Stream<Bit> bitsOf(Polyhedron shell) {
        List<Vector3dc> points = shell.points();
        DisjointSets sets = new DisjointSets(points.size());
        List<ShardMeshes.Triangle> triangles = new ArrayList<>();
        IntList firstCorners = new IntList();
        for (Polyhedron.Face face : shell.faces()) {
            int[] corners = shell.triangles(face);
            Polyhedron.Face back = !shell.isSolid() && skins.get(model.meshOf[face.origin()]) == Skin.ONE_SIDED
                    ? new Polyhedron.Face(
                            face.edges(), Polyhedron.CUT, face.normal().negate(new Vector3d()))
                    : null;
            for (int i = 0; i < corners.length; i += 3) {
                sets.join(corners[i], corners[i + 1]);
                sets.join(corners[i], corners[i + 2]);
                List<Vector3dc> own =
                        List.of(points.get(corners[i]), points.get(corners[i + 1]), points.get(corners[i + 2]));
                firstCorners.add(corners[i]);
                triangles.add(new ShardMeshes.Triangle(face, own));
                if (back != null) {
                    firstCorners.add(corners[i]);
                    triangles.add(new ShardMeshes.Triangle(back, List.of(own.get(2), own.get(1), own.get(0))));
                }
            }
        }
        return sets.group(triangles.size(), firstCorners::get).stream().map(group -> {
            List<ShardMeshes.Triangle> own =
                    Arrays.stream(group).mapToObj(triangles::get).toList();
            List<Vector3dc> corners = new ArrayList<>();
            own.forEach(triangle -> corners.addAll(triangle.corners()));
            return new Bit(own, Polyhedron.boundsOf(corners));
        });
    }
}
