package org.diorama.scene.place;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.model.scene.Node;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.query.NodeSpace;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What is seen of one node or of several, with all that lies under them, the parts of prefabs too. Instances that
 * move are left out. All is in world space.
 *
 * @param origin the node's, or the mean of several
 * @param axes the node's own, or those of the last of several
 */
public record Body(List<SceneObject> objects, Vector3dc origin, Quaterniondc axes) {
    /** Returns a body that is nothing but its origin. */
    public static Body point(Vector3dc origin) {
        return new Body(List.of(), origin, new Quaterniond());
    }

    /** Returns the nodes' transforms into the world by their ids, in order. It belongs to the model's thread. */
    public static Map<String, Matrix4dc> places(List<Node> nodes, NodeSpace space) {
        Map<String, Matrix4dc> places = new LinkedHashMap<>();
        nodes.forEach(node -> places.put(node.getId(), space.toWorld(node)));
        return places;
    }

    /**
     * Returns the body of each node. It stands where the model has it, even if the scene trails an edit.
     *
     * @param scene as it is at the time of the places
     * @param places as {@link #places} gives them, for nodes of which none is under another
     */
    public static List<Body> each(SceneGraph scene, Map<String, Matrix4dc> places) {
        Map<String, List<SceneObject>> objects = new HashMap<>();
        List<SceneNode> nodes = scene.nodes();
        int[] roots = new int[nodes.size()];
        for (int index = 0; index < roots.length; index++) {
            SceneNode node = nodes.get(index);
            roots[index] = places.containsKey(node.id()) ? index : node.parent() < 0 ? -1 : roots[node.parent()];
            if (roots[index] >= 0) {
                SceneNode root = nodes.get(roots[index]);
                scene.find(node.id())
                        .filter(object -> !(object instanceof AnimatedObject pieces
                                && pieces.motion().duration() > 0))
                        .filter(object -> !object.localBounds().isEmpty())
                        .ifPresent(object -> objects.computeIfAbsent(root.id(), id -> new ArrayList<>())
                                .add(caughtUp(object, root.world(), places.get(root.id()))));
            }
        }
        List<Body> bodies = new ArrayList<>();
        places.forEach((id, place) -> {
            Quaterniond axes = new Quaterniond();
            Transforms.decompose(place, axes, new Vector3d());
            bodies.add(new Body(objects.getOrDefault(id, List.of()), place.getTranslation(new Vector3d()), axes));
        });
        return bodies;
    }

    /** Returns one or more nodes as one body. */
    public static Body of(SceneGraph scene, Map<String, Matrix4dc> places) {
        List<Body> bodies = each(scene, places);
        Vector3d sum = new Vector3d();
        bodies.forEach(body -> sum.add(body.origin));
        return new Body(
                bodies.stream().flatMap(body -> body.objects.stream()).toList(),
                sum.div(bodies.size()),
                bodies.get(bodies.size() - 1).axes);
    }

    /** Returns the body after a move, a turn or an even change of size. */
    public Body transformed(Matrix4dc change) {
        return new Body(
                objects.stream().map(object -> transformed(object, change)).toList(),
                change.transformPosition(origin, new Vector3d()),
                change.getUnnormalizedRotation(new Quaterniond()).mul(axes));
    }

    /** Returns the box along its own axes that holds the boxes of its objects. */
    public Box box() {
        Matrix4d frame = new Matrix4d().translation(origin).rotate(axes);
        Matrix4d into = frame.invertAffine(new Matrix4d());
        return new Box(
                frame,
                objects.stream()
                        .map(object -> object.localBounds().transformed(into.mul(object.transform(), new Matrix4d())))
                        .reduce(Bounds::union)
                        .orElse(new Bounds(0, 0, 0, 0, 0, 0)));
    }

    /** Returns the vertex that shows nearest to the pointer, hidden or not, if it is within so many points. */
    public Optional<Vector3dc> vertexAt(ScreenPlace pointer, double reach) {
        return pointer.vertices(objects, reach, 1).stream().findFirst();
    }

    /** Returns the vertex nearest to a point, or without any the origin. */
    Vector3dc vertexNear(Vector3dc point) {
        Vector3d best = new Vector3d(Double.POSITIVE_INFINITY);
        objects.forEach(object -> forEachVertex(object, vertex -> {
            if (vertex.distanceSquared(point) < best.distanceSquared(point)) {
                best.set(vertex);
            }
        }));
        return best.isFinite() ? best : origin;
    }

    /** Returns how far along a unit direction it lies: meshes by their vertices, and all else by its box. */
    DoubleSummaryStatistics span(Vector3dc direction) {
        DoubleSummaryStatistics span = new DoubleSummaryStatistics();
        for (SceneObject object : objects) {
            if (object instanceof MeshObject) {
                forEachVertex(object, vertex -> span.accept(vertex.dot(direction)));
            } else {
                Box box = new Box(object.transform(), object.localBounds());
                span.accept(box.centre().dot(direction) - box.reach(direction));
                span.accept(box.centre().dot(direction) + box.reach(direction));
            }
        }
        if (span.getCount() == 0) {
            span.accept(origin.dot(direction));
        }
        return span;
    }

    /** Hands over each vertex of a single mesh in world space, in one vector that the receiver must not keep. */
    static void forEachVertex(SceneObject object, Consumer<Vector3dc> receiver) {
        Vector3d vertex = new Vector3d();
        for (MeshAsset.Part part : object instanceof MeshObject ? object.parts() : List.<MeshAsset.Part>of()) {
            for (int index = 0; index < part.mesh().vertices(); index++) {
                receiver.accept(object.transform().transformPosition(part.mesh().position(index, vertex)));
            }
        }
    }

    private static SceneObject caughtUp(SceneObject object, Matrix4dc compiled, Matrix4dc edited) {
        return compiled.equals(edited, 1e-9) || compiled.determinant3x3() == 0
                ? object
                : transformed(object, compiled.invertAffine(new Matrix4d()).mulLocal(edited));
    }

    private static SceneObject transformed(SceneObject object, Matrix4dc change) {
        return object.withTransform(change.mul(object.transform(), new Matrix4d()));
    }
}
