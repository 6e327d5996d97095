package org.diorama.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.level.Json;
import org.diorama.runtime.navigation.LinkedMesh;
import org.diorama.runtime.navigation.NavigationFile;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One of a level's navigation meshes. */
record LoadedNavigation(LevelNode node, LinkedMesh mesh) implements Navigation {
    private record FoundPath(String id, String name, LinkedMesh.Way way) implements NavigationPath {
        @Override
        public String use() {
            return "path";
        }

        @Override
        public double length() {
            return way.course().length();
        }

        @Override
        public boolean isClosed() {
            return false;
        }

        @Override
        public Vector3d pointAt(double distance, Vector3d result) {
            SplinePoint point = way.course().at(distance);
            return result.set(point.x(), point.y(), point.z());
        }

        @Override
        public double widthAt(double distance) {
            return way.course().at(distance).width();
        }

        @Override
        public boolean isComplete() {
            return way.isComplete();
        }

        @Override
        public double cost() {
            return way.cost();
        }

        @Override
        public double headingAt(double distance) {
            double here = Numbers.clamp(distance, 0, length());
            SplinePoint behind = way.course().at(here - widthAt(here));
            SplinePoint ahead = way.course().at(here + widthAt(here));
            return Math.atan2(ahead.x() - behind.x(), ahead.z() - behind.z());
        }
    }

    /** Reads those that level.json lists. The level has its nodes by then. */
    static List<Navigation> readAll(Json json, Level level) throws InputException {
        List<Navigation> all = new ArrayList<>();
        for (Json entry : json.objects("navigation", "navigation mesh")) {
            Optional<LevelNode> node = level.node(entry.text("node"));
            entry.require(node.isPresent(), "'node' must be the id of a node");
            double roadCost = entry.number("roadCost");
            entry.require(roadCost > 0 && roadCost <= 1, "'roadCost' must be above 0 and at most 1");
            all.add(new LoadedNavigation(node.orElseThrow(), NavigationFile.readMesh(entry.path("file"), roadCost)));
        }
        return all;
    }

    @Override
    public double radius() {
        return mesh.agent().radius();
    }

    @Override
    public double height() {
        return mesh.agent().height();
    }

    @Override
    public Optional<Vector3d> nearest(Vector3dc point) {
        return mesh.nearest(point);
    }

    @Override
    public NavigationPath path(Vector3dc from, Vector3dc to) {
        return new FoundPath(node.id(), node.name(), mesh.way(from, to));
    }

    @Override
    public NavigationPath path(LevelNode from, LevelNode to) {
        return path(
                from.transform().getTranslation(new Vector3d()), to.transform().getTranslation(new Vector3d()));
    }
}
