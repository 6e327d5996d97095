package org.diorama.level;

import java.nio.FloatBuffer;
import java.util.List;

/**
 * Copies of one mesh or of several, still or moving, in their node's own space. One that is hidden in a stack has a
 * scale of 0. A pose depends on the time alone, and allocates nothing after the first call. Threads that pose the same
 * instances take turns.
 *
 * @noimplement Methods may be added.
 */
public interface Instances {
    /** The same at all times. Each instance keeps its index. */
    int count();

    /**
     * The index of an instance's mesh among its node's {@link LevelNode#meshes}. It never changes.
     *
     * @throws IndexOutOfBoundsException if there is no such instance
     */
    int meshOf(int instance);

    /** Whether the instances have colours or a glow of their own. Otherwise {@link #paint} writes only zeros. */
    boolean isPainted();

    /** When they start to move, in seconds of the level. Until then they hold their first formation. */
    double start();

    /** When they have come to rest for good, and keep their paint. For still instances it equals the start. */
    double end();

    /**
     * Writes ten numbers for each instance: x, y and z, the quaternion's x, y, z and w, and the scale's x, y and z.
     *
     * @param time in seconds of the level; before the start and after the end, the instances hold still
     * @param result written from its position on, which stays where it is
     * @throws IllegalArgumentException if too little of the buffer remains
     */
    void pose(double time, FloatBuffer result);

    /**
     * As {@link #pose}, with a matrix of sixteen numbers for each, column by column.
     *
     * @throws IllegalArgumentException if too little of the buffer remains
     */
    void matrices(double time, FloatBuffer result);

    /**
     * As {@link #pose}, with five numbers for each: red, green and blue in linear light, the cover and the glow. An
     * instance's base colour is its material's times one minus the cover, plus those three. Textures multiply that as
     * before, and the instance gives off the result times the glow.
     *
     * @throws IllegalArgumentException if too little of the buffer remains
     */
    void paint(double time, FloatBuffer result);

    /**
     * Sorts the instances into cells, as they stand at a time. Hidden ones are left out. In a level of version 1, which
     * does not state the size of its meshes, the boxes hold only the instances' origins.
     *
     * @param most instances in a cell, at least 1
     */
    List<InstanceCell> cells(double time, int most);
}
