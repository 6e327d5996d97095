package org.diorama.runtime.navigation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;

/** Finds the portals between faces, within each tile and across the rims. */
final class Linker {
    /** The search's nodes lie at most this many of the agent's radii apart on a portal. */
    private static final double NODE_SPACING = 12;

    /** The line between a tile and the one before it, along the axis 0 for x or 2 for z. */
    private record Seam(int column, int row, int axis) {}

    /** An edge of a face, between two of its tile's points. */
    private record Edge(Face face, int from, int to) {
        double along(int axis, int point) {
            return axis == 0 ? face.x(point) : face.z(point);
        }
    }

    private final Agent agent;
    private final Map<Seam, List<Edge>> seams = new HashMap<>();
    private final List<Portal> portalOfNode = new ArrayList<>();

    Linker(Agent agent) {
        this.agent = agent;
    }

    /** Gives faces that can be walked between the same number. */
    static void numberIslands(List<Face> faces) {
        int islands = 0;
        Deque<Face> open = new ArrayDeque<>();
        for (Face seed : faces) {
            if (seed.island == 0) {
                seed.island = ++islands;
                open.add(seed);
            }
            while (!open.isEmpty()) {
                Face face = open.remove();
                for (Portal portal : face.portals) {
                    if (portal.beyond(face).island == 0) {
                        portal.beyond(face).island = islands;
                        open.add(portal.beyond(face));
                    }
                }
            }
        }
    }

    void add(NavigationTile tile, List<Face> faces) {
        Map<Long, Face> unmatched = new HashMap<>();
        long count = tile.points().length;
        for (Face face : faces) {
            for (int i = 0; i < face.corners(); i++) {
                int from = face.corner(i);
                int to = face.corner(i + 1);
                Face neighbour = unmatched.remove(to * count + from);
                if (neighbour != null) {
                    join(new Edge(face, from, to), 0, 1, neighbour);
                } else {
                    unmatched.put(from * count + to, face);
                    addIfOnRim(tile, new Edge(face, from, to));
                }
            }
        }
    }

    Portal[] portalOfNode() {
        return portalOfNode.toArray(Portal[]::new);
    }

    private void addIfOnRim(NavigationTile tile, Edge edge) {
        for (int fixed = 0; fixed <= 2; fixed += 2) {
            if (tile.isOnRim(edge.from, edge.to, fixed)) {
                int beyond = tile.points()[3 * edge.from + fixed] / NavigationTile.SIDE;
                Seam seam = fixed == 0
                        ? new Seam(tile.column() + beyond, tile.row(), 2)
                        : new Seam(tile.column(), tile.row() + beyond, 0);
                List<Edge> others = seams.computeIfAbsent(seam, absent -> new ArrayList<>());
                others.forEach(other -> joinIfMeeting(edge, other, seam.axis));
                others.add(edge);
            }
        }
    }

    /** The edges of two tiles run against each other. Surfaces lie at least the agent's height apart. */
    private void joinIfMeeting(Edge edge, Edge other, int axis) {
        double start = edge.along(axis, edge.from);
        double length = edge.along(axis, edge.to) - start;
        double first = Math.max(0, (other.along(axis, other.to) - start) / length);
        double last = Math.min(1, (other.along(axis, other.from) - start) / length);
        if ((last - first) * Math.abs(length) > agent.unit() / 2) {
            Face face = edge.face;
            double x = face.x(edge.from) + (first + last) / 2 * (face.x(edge.to) - face.x(edge.from));
            double z = face.z(edge.from) + (first + last) / 2 * (face.z(edge.to) - face.z(edge.from));
            double rise = Math.abs(face.heightAt(x, z) - other.face.heightAt(x, z));
            if (rise < Math.max(agent.height() / 2, agent.radius())) {
                join(edge, first, last, other.face);
            }
        }
    }

    /** Opens the part of an edge between two shares of it. */
    private void join(Edge edge, double first, double last, Face neighbour) {
        Face face = edge.face;
        double alongX = face.x(edge.to) - face.x(edge.from);
        double alongZ = face.z(edge.to) - face.z(edge.from);
        double length = (last - first) * Vector2d.length(alongX, alongZ);
        Portal portal = new Portal(
                face,
                neighbour,
                face.x(edge.from) + first * alongX,
                face.z(edge.from) + first * alongZ,
                (last - first) * alongX,
                (last - first) * alongZ,
                portalOfNode.size(),
                1 + (int) (length / (NODE_SPACING * agent.radius())));
        for (int node = 0; node <= portal.gaps(); node++) {
            portalOfNode.add(portal);
        }
        face.add(portal);
        neighbour.add(portal);
    }
}
