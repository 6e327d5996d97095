package org.diorama.level;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * One node of a level.
 *
 * @noimplement Methods may be added.
 */
public interface LevelNode {
    /**
     * Unique in the level, and the same in every export, whatever is renamed. In a level of 0.1 it is the node's index.
     */
    String id();

    /** As in the scene's outline. Several nodes may share one. */
    String name();

    /**
     * One of {@code terrain}, {@code mesh}, {@code instances}, {@code camera}, {@code lamp}, {@code cover},
     * {@code navigation}, {@code spline} and {@code group}; or for a marker {@code point}, {@code box} or
     * {@code sphere}, the last two being one metre across before the transform. Later versions may add kinds, so pass
     * over those that you do not know.
     */
    String kind();

    /** Empty at the top of the outline. */
    Optional<LevelNode> parent();

    /** From the node's own space to the world's at time 0. It already includes the transforms of the parents. */
    Matrix4dc transform();

    /** In the order of the scene's outline. */
    List<LevelNode> children();

    /** Whether keys or constraints move it within its parent. */
    boolean moves();

    /** Writes the transform into its parent's space at a time, and returns the result. */
    Matrix4d localAt(double time, Matrix4d result);

    /** Writes the transform into the world's space at a time, and returns the result. */
    Matrix4d transformAt(double time, Matrix4d result);

    /** Whether it has times of its own at which it is not visible. */
    boolean vanishes();

    /** False while it or a node above it has vanished. */
    boolean isVisibleAt(double time);

    /** The settings of a lamp or camera, by the names that the level format lists. */
    Map<String, Track> values();

    /** Empty unless the node was given a kind of entity. */
    Optional<Entity> entity();

    /** For an instance, the name of its prefab's file, without the folder and the extension. */
    Optional<String> prefab();

    /** The user properties by name, in the user's order. */
    Map<String, String> properties();

    /** The GLB file of a mesh, or the first of the {@link #meshes}, on the level's file system. Nodes may share one. */
    Optional<Path> mesh();

    /** The GLB files of all that the node shows. Only instances have more than one, by {@link Instances#meshOf}. */
    List<Path> meshes();

    /** Simpler forms of the {@link #mesh}, with rising errors. Most meshes that are small or rare have none. */
    List<MeshLevel> levels();

    /** Present for the kind {@code instances}: plants, still copies or an animator. */
    Optional<Instances> instances();

    /** Present for the kind {@code terrain}. */
    Optional<Ground> ground();
}
