package org.diorama.runtime.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.diorama.base.Numbers;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Tiles whose polygons know their neighbours, so that paths can be found. Any number of threads may ask it. */
public final class LinkedMesh {
    /** Things stand over the mesh and not under it, so the height of a point above it counts only by this share. */
    private static final double WEIGHT_OF_HEIGHT = 0.25;

    private static final int ANY_ISLAND = 0;

    /**
     * A way over the mesh.
     *
     * @param course in world space, on the mesh's surface
     * @param cost its length on the map, with each metre of road counted at the road's cost
     * @param isComplete whether it ends at the mesh's nearest point to the goal, and that lies within the agent's
     *     height of the goal on the map
     */
    public record Way(Course course, double cost, boolean isComplete) {}

    /** A point on the mesh. */
    record Place(Face face, double x, double y, double z) {}

    private record Square(double x, double z, List<Face> faces) {}

    private final Agent agent;
    private final List<Square> squares = new ArrayList<>();
    private final Portal[] portalOfNode;
    private final double leastCost;

    /** Searches that are not under way. Each has arrays for all nodes, and so is used again. */
    private final Queue<Search> idle = new ConcurrentLinkedQueue<>();

    /** @param roadCost what a metre of road counts as, above 0 and at most 1 */
    public LinkedMesh(Agent agent, double roadCost, List<NavigationTile> tiles) {
        this.agent = agent;
        Linker linker = new Linker(agent);
        for (NavigationTile tile : tiles) {
            List<Face> faces = tile.polygons().stream()
                    .map(polygon -> new Face(tile, polygon, agent.unit(), polygon.isRoad() ? roadCost : 1))
                    .toList();
            if (!faces.isEmpty()) {
                linker.add(tile, faces);
                squares.add(new Square(tile.column() * agent.tileSide(), tile.row() * agent.tileSide(), faces));
            }
        }
        portalOfNode = linker.portalOfNode();
        List<Face> all =
                squares.stream().flatMap(square -> square.faces.stream()).toList();
        Linker.numberIslands(all);
        leastCost = all.stream().mapToDouble(face -> face.cost).reduce(1, Math::min);
    }

    public Agent agent() {
        return agent;
    }

    /** Returns the nearest point of the mesh, unless that is empty. */
    public Optional<Vector3d> nearest(Vector3dc point) {
        return nearest(point, ANY_ISLAND).map(place -> new Vector3d(place.x, place.y, place.z));
    }

    /** Returns the cheapest way between the nearest points, or to as near the goal as one can get. */
    public Way way(Vector3dc from, Vector3dc to) {
        Optional<Place> start = nearest(from, ANY_ISLAND);
        if (start.isEmpty()) {
            return new Way(new Course(List.of(station(from.x(), from.y(), from.z()))), 0, false);
        }
        Place goal = nearest(to, ANY_ISLAND).orElseThrow();
        int island = start.get().face.island;
        Place end = goal.face.island == island ? goal : nearest(to, island).orElseThrow();
        Search search = Optional.ofNullable(idle.poll()).orElseGet(() -> new Search(portalOfNode, leastCost));
        PortalChain rough = search.find(start.get(), end);
        idle.add(search);
        PortalChain taut = rough.improved();
        return new Way(
                draped(taut.stops()),
                taut.cost(),
                end == goal && Vector2d.distance(end.x, end.z, to.x(), to.z()) <= agent.height());
    }

    private Optional<Place> nearest(Vector3dc point, int island) {
        if (!(point.length() < 1e100)) {
            throw new IllegalArgumentException("the point " + point + " is not finite");
        }
        Nearest nearest = new Nearest(point, island);
        // The nearest square leaves few others to look at.
        Square first = null;
        double least = Double.POSITIVE_INFINITY;
        for (Square square : squares) {
            if (nearest.squaredGapTo(square) < least) {
                least = nearest.squaredGapTo(square);
                first = square;
            }
        }
        if (first != null) {
            nearest.lookAt(first);
        }
        for (Square square : squares) {
            if (square != first && nearest.squaredGapTo(square) < nearest.squared) {
                nearest.lookAt(square);
            }
        }
        return Optional.ofNullable(nearest.place);
    }

    /** Lays the legs on the surface, with a station at least every three radii. */
    private Course draped(List<Stop> stops) {
        Stop first = stops.get(0);
        List<SplinePoint> stations = new ArrayList<>();
        stations.add(station(first.x(), first.face().heightAt(first.x(), first.z()), first.z()));
        for (int i = 1; i < stops.size(); i++) {
            Stop from = stops.get(i - 1);
            Stop to = stops.get(i);
            int pieces = (int) Math.ceil(from.distance(to) / (3 * agent.radius()) - 1e-6);
            for (int piece = 1; piece <= pieces; piece++) {
                double x = from.x() + (to.x() - from.x()) * piece / pieces;
                double z = from.z() + (to.z() - from.z()) * piece / pieces;
                stations.add(station(x, from.face().heightAt(x, z), z));
            }
        }
        return new Course(stations);
    }

    private SplinePoint station(double x, double y, double z) {
        return new SplinePoint(x, y, z, 2 * agent.radius(), 0, false);
    }

    /** The nearest place to a point among the squares looked at so far. */
    private final class Nearest {
        private final Vector3dc point;
        private final int island;
        private final double side = agent.tileSide();
        private final Vector3d onMap = new Vector3d();
        private double squared = Double.POSITIVE_INFINITY;
        private @Nullable Place place;

        Nearest(Vector3dc point, int island) {
            this.point = point;
            this.island = island;
        }

        double squaredGapTo(Square square) {
            return Vector2d.distanceSquared(
                    point.x(),
                    point.z(),
                    Numbers.clamp(point.x(), square.x, square.x + side),
                    Numbers.clamp(point.z(), square.z, square.z + side));
        }

        void lookAt(Square square) {
            for (Face face : square.faces) {
                if (island == ANY_ISLAND || face.island == island) {
                    offer(face, face.nearestOnMap(point.x(), point.z(), onMap));
                }
            }
        }

        private void offer(Face face, double squaredOnMap) {
            if (squaredOnMap < squared) {
                double y = face.heightAt(onMap.x, onMap.z);
                double rise = (point.y() - y) * (point.y() > y ? WEIGHT_OF_HEIGHT : 1);
                if (squaredOnMap + rise * rise < squared) {
                    squared = squaredOnMap + rise * rise;
                    place = new Place(face, onMap.x, y, onMap.z);
                }
            }
        }
    }
}
