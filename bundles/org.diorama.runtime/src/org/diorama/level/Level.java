package org.diorama.level;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A scene as the level preset exports it. It holds no open file.
 *
 * @noimplement Methods may be added.
 */
public interface Level {
    /**
     * Reads a level with its terrains and clips, and waits until that is done. Meshes are only named, not read.
     *
     * @param path of level.json or its folder, on any file system, such as that of a jar
     * @throws IOException if a file is missing, damaged, too large or of a newer version, with a message for users that
     *     names the file and the cause
     */
    static Level load(Path path) throws IOException {
        return LevelReader.read(path);
    }

    /** Every node, in the order of the scene's outline: parents come before their children. */
    List<LevelNode> nodes();

    /** The first of the {@link #nodes} with exactly this name. */
    Optional<LevelNode> find(String name);

    /** The node with this {@link LevelNode#id}. */
    Optional<LevelNode> node(String id);

    /** The nodes that are entities of a kind. */
    List<LevelNode> entities(String kind);

    /** The terrains' roads, rivers, pads and lines, and the scene's own splines. */
    List<Spline> splines();

    /** In the order of their times. A {@link Timeline} calls back on them. */
    List<LevelEvent> events();

    /** The camera that the cuts choose at a time, or without cuts the first. */
    Optional<LevelNode> cameraAt(double time);

    /** What holds for the whole level, such as the sun and the exposure, by the names that the level format lists. */
    Map<String, Track> values();

    /** The ground of the first node that has one. {@link LevelNode#ground} gives the others. */
    Optional<Ground> ground();

    /** The ground and the colliders at time 0. A level of an earlier version has only the ground. */
    Collision collision();

    /** The first navigation mesh, in the order of the scene's outline. */
    Optional<Navigation> navigation();

    /** The navigation mesh of the first node with exactly this name that has one, for a level with several agents. */
    Optional<Navigation> navigation(String name);

    /** The time of the last key, clip or event, in seconds. */
    double duration();
}
