package org.diorama.level;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A level, which its reader fills before anybody else sees it. */
final class LoadedLevel implements Level {

    record Cut(double time, String camera) {}

    final List<LevelNode> nodes = new ArrayList<>();
    final Map<String, LevelNode> byId = new HashMap<>();
    final List<Spline> splines = new ArrayList<>();
    final List<LevelEvent> events = new ArrayList<>();
    final List<Navigation> navigation = new ArrayList<>();
    final List<Cut> cuts = new ArrayList<>();
    final Map<String, Track> values = new HashMap<>();

    /** The copies of the files that entities name, by their paths in the project. */
    final Map<String, Path> files = new HashMap<>();

    Collision collision = new LevelCollision(LevelSolids.NONE);
    double duration;

    @Override
    public List<LevelNode> nodes() {
        return Collections.unmodifiableList(nodes);
    }

    @Override
    public Optional<LevelNode> find(String name) {
        return nodes.stream().filter(node -> node.name().equals(name)).findFirst();
    }

    @Override
    public Optional<LevelNode> node(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    @Override
    public List<LevelNode> entities(String kind) {
        return nodes.stream()
                .filter(node -> node.entity()
                        .filter(entity -> entity.kind().equals(kind))
                        .isPresent())
                .toList();
    }

    @Override
    public Optional<Ground> ground() {
        return nodes.stream().flatMap(node -> node.ground().stream()).findFirst();
    }

    @Override
    public Optional<Navigation> navigation() {
        return navigation.stream().findFirst();
    }

    @Override
    public Optional<Navigation> navigation(String name) {
        return navigation.stream()
                .filter(mesh -> mesh.node().name().equals(name))
                .findFirst();
    }

    @Override
    public List<Spline> splines() {
        return Collections.unmodifiableList(splines);
    }

    @Override
    public List<LevelEvent> events() {
        return Collections.unmodifiableList(events);
    }

    @Override
    public Optional<LevelNode> cameraAt(double time) {
        return cuts.stream()
                .reduce((earlier, later) -> later.time <= time ? later : earlier)
                .flatMap(cut -> node(cut.camera))
                .or(() -> nodes.stream()
                        .filter(node -> node.kind().equals("camera"))
                        .findFirst());
    }

    @Override
    public Map<String, Track> values() {
        return Collections.unmodifiableMap(values);
    }

    @Override
    public Collision collision() {
        return collision;
    }

    @Override
    public double duration() {
        return duration;
    }
}
