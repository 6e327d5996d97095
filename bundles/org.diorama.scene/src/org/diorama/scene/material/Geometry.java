package org.diorama.scene.material;

import org.diorama.assets.Shape;
import org.diorama.base.Vec3;

/** Where a mesh comes from. */
public sealed interface Geometry {
    record BuiltIn(Shape shape, Vec3 size) implements Geometry {}

    /**
     * @param id of the element that names the file
     * @param part as a {@code MeshTree} names it, or empty for the whole
     */
    record MeshFile(String id, String file, String part) implements Geometry {}
}
