package org.diorama.level;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** A node, which its reader fills before anybody else sees it. */
final class LoadedNode implements LevelNode {

    final List<LevelNode> children = new ArrayList<>();
    String id = "";
    String name = "";
    String kind = "";
    Optional<LevelNode> parent = Optional.empty();
    Matrix4dc transform = new Matrix4d();
    Map<String, String> properties = Map.of();
    Optional<Entity> entity = Optional.empty();
    Optional<String> prefab = Optional.empty();
    List<Path> meshes = List.of();
    List<MeshLevel> levels = List.of();
    Optional<Instances> instances = Optional.empty();
    Optional<Ground> ground = Optional.empty();
    Map<String, Track> values = Map.of();

    /** The position, rotation and scale in the parent's space, or none in a level that has only matrices. */
    List<Keys> pose = List.of();

    /** The times at which it vanishes and appears in turn. */
    double[] flips = {};

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String kind() {
        return kind;
    }

    @Override
    public Optional<LevelNode> parent() {
        return parent;
    }

    @Override
    public List<LevelNode> children() {
        return Collections.unmodifiableList(children);
    }

    @Override
    public Matrix4dc transform() {
        return transform;
    }

    @Override
    public Map<String, String> properties() {
        return properties;
    }

    @Override
    public Optional<Entity> entity() {
        return entity;
    }

    @Override
    public Optional<String> prefab() {
        return prefab;
    }

    @Override
    public Optional<Path> mesh() {
        return meshes.stream().findFirst();
    }

    @Override
    public List<Path> meshes() {
        return meshes;
    }

    @Override
    public List<MeshLevel> levels() {
        return levels;
    }

    @Override
    public Optional<Instances> instances() {
        return instances;
    }

    @Override
    public Optional<Ground> ground() {
        return ground;
    }

    @Override
    public Map<String, Track> values() {
        return values;
    }

    @Override
    public boolean moves() {
        return pose.stream().anyMatch(Keys::changes);
    }

    @Override
    public boolean vanishes() {
        return flips.length > 0;
    }

    @Override
    public Matrix4d localAt(double time, Matrix4d result) {
        if (pose.isEmpty()) {
            return parent.isEmpty()
                    ? result.set(transform)
                    : parent.get().transform().invertAffine(result).mul(transform);
        }
        return result.translationRotateScale(
                pose.get(0).at(time, new Vector3d()),
                pose.get(1).rotationAt(time),
                pose.get(2).at(time, new Vector3d()));
    }

    @Override
    public Matrix4d transformAt(double time, Matrix4d result) {
        if (pose.isEmpty()) {
            return result.set(transform);
        }
        return parent.isEmpty()
                ? localAt(time, result)
                : parent.get().transformAt(time, result).mul(localAt(time, new Matrix4d()));
    }

    @Override
    public boolean isVisibleAt(double time) {
        return !hidesAt(time) && (parent.isEmpty() || parent.get().isVisibleAt(time));
    }

    /** Whether its own flips have made it vanish at a time. */
    boolean hidesAt(double time) {
        return Math.abs(Arrays.binarySearch(flips, Math.max(0, time)) + 1) % 2 != 0;
    }

    /** Whether its own flips show it at some times, and hide it at others. */
    boolean blinks() {
        return flips.length > 1 || flips.length == 1 && flips[0] > 0;
    }

    @Override
    public String toString() {
        return name;
    }
}
