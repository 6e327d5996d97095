package org.diorama.level;

import org.joml.Vector3dc;

/**
 * Instances that stand close together, and can be culled or given a level of detail as one.
 *
 * @noimplement Methods may be added.
 */
public interface InstanceCell {
    /** Their indices, in a new array. */
    int[] instances();

    /** The lowest corner of a box that holds their meshes, in their node's own space. */
    Vector3dc min();

    /** The highest corner of that box. */
    Vector3dc max();
}
