package org.diorama.terrain.io.mesh;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;

/** The strips of a terrain's roads as ribbons that lie just above its ground. */
public final class StripMeshes {
    /**
     * The metres by which the last road's strip floats. Each earlier one lies a little higher, so that it shows at a
     * junction.
     */
    private static final double LIFT = 0.04;

    private static final double LIFT_PER_ROAD = 0.005;
    private static final int LIFTS = 8;

    private StripMeshes() {}

    /** Returns X and Z in turn of every sample whose cell a strip may touch. */
    public static DoubleStream footprint(Terrain terrain) {
        GridScale scale = terrain.grid().scale();
        return terrain.landmarks().strips().stream()
                .flatMap(road -> road.solidSegments().stream())
                .map(segment -> Region.under(segment.bounds(scale.cell()), scale))
                .flatMapToDouble(cells -> IntStream.range(0, cells.area())
                        .boxed()
                        .flatMapToDouble(i -> DoubleStream.of(
                                (cells.x0() + i % cells.width()) * scale.spacingX(),
                                (cells.y0() + i / cells.width()) * scale.spacingZ())));
    }

    /** @param images gives a template's colour image */
    public static List<MeshAsset.Part> of(Terrain terrain, Function<Template, Pixels> images) {
        List<MeshAsset.Part> parts = new ArrayList<>();
        List<Route> roads = terrain.landmarks().strips();
        Map<Template, Material> materials = new HashMap<>();
        for (int i = 0; i < roads.size(); i++) {
            Template template = terrain.template(roads.get(i).strip());
            double lift = LIFT + LIFT_PER_ROAD * ((roads.size() - 1 - i) % LIFTS);
            ribbon(terrain, roads.get(i).course(), template.tiling(), lift)
                    .ifPresent(mesh -> parts.add(new MeshAsset.Part(
                            mesh,
                            materials.computeIfAbsent(
                                    template, absent -> material(template, images.apply(template))))));
        }
        return parts;
    }

    private static Material material(Template template, Pixels image) {
        return Material.plain(template.tint(), template.roughness()).toBuilder()
                .name(template.name())
                .map(
                        MaterialMap.Slot.BASE,
                        new MaterialMap(image, Sampling.BEST, Attribute.UV, MaterialMap.Placement.NONE))
                .build();
    }

    private static Optional<TriangleMesh> ribbon(Terrain terrain, Course course, double repeat, double lift) {
        List<SplinePoint> stations = course.stations();
        FloatBuffer positions = FloatBuffer.allocate(9 * stations.size());
        FloatBuffer uvs = FloatBuffer.allocate(6 * stations.size());
        IntStream.Builder indices = IntStream.builder();
        List<Course> lines = Stream.of(-0.5, 0.0, 0.5)
                .map(side -> course.beside(station -> side * station.width()))
                .toList();
        for (int i = 0; i < stations.size(); i++) {
            for (int side = 0; side < 3; side++) {
                SplinePoint at = lines.get(side).stations().get(i);
                positions
                        .put((float) at.x())
                        .put((float) (terrain.heights().heightAt(at.x(), at.z()) + lift))
                        .put((float) at.z());
                uvs.put(side / 2f).put((float) (course.distanceTo(i) / repeat));
            }
            SplinePoint start = stations.get(i);
            boolean isSolid = i + 1 < stations.size() && !start.isFree() && terrain.hasGroundAt(start.x(), start.z());
            for (int corner = 3 * i; isSolid && corner < 3 * i + 2; corner++) {
                IntStream.of(corner, corner + 1, corner + 4, corner, corner + 4, corner + 3)
                        .forEach(indices);
            }
        }
        int[] triangles = indices.build().toArray();
        return triangles.length == 0
                ? Optional.empty()
                : Optional.of(TerrainMesh.of(positions.array(), uvs.array(), triangles));
    }
}
