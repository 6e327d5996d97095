package org.diorama.scene.place;

import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Viewpoint;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A place in a picture of the given size. Lengths on the screen are in points, from the top left corner. */
public record ScreenPlace(Viewpoint view, int width, int height, double x, double y) {
    /** A vertex nearer to the eye wins over one that is less than this many points nearer to the pointer. */
    private static final double TIE = 0.5;

    /** Returns the place through which a ray from the eye goes. */
    public static ScreenPlace along(Ray ray, Viewpoint view, int width, int height) {
        Vector3d at = view.project(ray.at(1), width, height);
        return new ScreenPlace(view, width, height, at.x, at.y);
    }

    public Ray ray() {
        return view.ray(x, y, width, height);
    }

    public double metresPerPoint(Vector3dc at) {
        return Math.abs(view.heightAt(view.project(at, width, height).z)) / height;
    }

    /** Returns the ray from the eye through a point. */
    Ray rayTo(Vector3dc point) {
        Vector3d at = view.project(point, width, height);
        return view.ray(at.x, at.y, width, height);
    }

    /** Whether any of a ball may show within so many points. */
    boolean mayReach(Vector3dc centre, double radius, double reach) {
        Vector3d at = view.project(centre, width, height);
        if (at.z <= radius) {
            return at.z > -radius;
        }
        // Towards the sides of the picture a ball shows larger.
        double slant = view.isParallel() ? 1 : centre.distance(view.position()) / at.z;
        return Math.hypot(at.x - x, at.y - y) <= reach + slant * radius * height / view.heightAt(at.z - radius);
    }

    /** Returns at most so many different vertices that show within so many points, the nearest first. */
    List<Vector3dc> vertices(List<SceneObject> objects, double reach, int most) {
        record Seen(double steps, double depth, Vector3dc vertex) {}
        TreeSet<Seen> best =
                new TreeSet<>(Comparator.comparingDouble(Seen::steps).thenComparingDouble(Seen::depth));
        objects.forEach(object -> Body.forEachVertex(object, vertex -> {
            Vector3d at = view.project(vertex, width, height);
            double distance = Vector2d.distance(at.x, at.y, x, y);
            double steps = Math.rint(distance / TIE);
            if (at.z > 0 && distance <= reach && (best.size() < most || steps <= best.last().steps)) {
                best.add(new Seen(steps, at.z, new Vector3d(vertex)));
                if (best.size() > most) {
                    best.pollLast();
                }
            }
        }));
        return best.stream().map(Seen::vertex).toList();
    }
}
