package org.diorama.level;

import java.nio.file.Path;

/**
 * A simpler form of a node's mesh, for the distance.
 *
 * @noimplement Methods may be added.
 */
public interface MeshLevel {
    /** Its GLB file, on the level's file system. */
    Path mesh();

    /**
     * About how far it differs from the full mesh, in the mesh's own units. It serves where that is less than a pixel.
     */
    double error();
}
