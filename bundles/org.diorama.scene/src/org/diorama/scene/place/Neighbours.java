package org.diorama.scene.place;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.RayHit;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The objects that stay in their places while others move among them. */
public final class Neighbours {
    /** How many of the vertices round the pointer are tried for one that nothing hides. */
    private static final int MOST_SIGHTINGS = 24;

    private record Boxed(SceneObject object, Box box) {}

    private final SceneGraph scene;
    private final double time;
    private final List<Boxed> meshes;

    /** @param scene as it is at the time */
    public Neighbours(SceneGraph scene, double time, List<Body> moving) {
        Set<String> ids = moving.stream()
                .flatMap(body -> body.objects().stream())
                .map(SceneObject::id)
                .collect(Collectors.toSet());
        this.scene = SceneGraph.of(scene.objects().stream()
                .filter(object -> !ids.contains(object.id()))
                .toList());
        this.time = time;
        meshes = this.scene.objects().stream()
                .filter(object ->
                        object instanceof MeshObject && !object.localBounds().isEmpty())
                .map(object -> new Boxed(object, new Box(object.transform(), object.localBounds())))
                .toList();
    }

    /** Returns the first thing along a ray that can be stood on. */
    Optional<RayHit> surface(Ray ray) {
        return Picker.pickFloor(scene, time, ray);
    }

    /** Returns the highest terrain above or below a point. */
    Optional<RayHit> terrainAt(Vector3dc point) {
        return Picker.pickTerrain(scene, point.x(), point.z());
    }

    /** Returns the first surface under a height at a point, or else a terrain that buries the point. */
    Optional<RayHit> groundAt(Vector3dc point, double top) {
        return surface(down(point, top)).or(() -> terrainAt(point));
    }

    boolean isTerrain(RayHit hit) {
        return scene.find(hit.objectId())
                .filter(TerrainObject.class::isInstance)
                .isPresent();
    }

    /** Returns the vertex in sight that shows nearest to the pointer, if it is within so many points. */
    Optional<Vector3dc> vertexAt(ScreenPlace pointer, double reach) {
        List<SceneObject> near = meshes.stream()
                .filter(mesh -> pointer.mayReach(mesh.box.centre(), mesh.box.radius(), reach))
                .map(Boxed::object)
                .toList();
        SceneGraph hiding = SceneGraph.of(
                Stream.concat(near.stream(), scene.terrains().stream()).toList());
        return pointer.vertices(near, reach, MOST_SIGHTINGS).stream()
                .filter(vertex -> {
                    Ray sight = pointer.rayTo(vertex);
                    double clear = vertex.distance(sight.origin()) - 2 * pointer.metresPerPoint(vertex);
                    return Picker.pick(hiding, time, sight)
                            .filter(hit -> hit.distance() < clear)
                            .isEmpty();
                })
                .findFirst();
    }

    /** Returns the boxes of the meshes that are within a gap of a box. */
    List<Box> near(Box box, double gap) {
        return meshes.stream()
                .map(Boxed::box)
                .filter(other -> box.isNear(other, gap))
                .toList();
    }

    /** The ray starts a millimetre higher, so that it still meets the surface that a flat thing lies on. */
    private static Ray down(Vector3dc point, double from) {
        return new Ray(new Vector3d(point.x(), from + 1e-3, point.z()), new Vector3d(0, -1, 0));
    }
}
