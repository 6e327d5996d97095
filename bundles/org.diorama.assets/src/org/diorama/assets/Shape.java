package org.diorama.assets;

import org.diorama.base.Vec3;

/** The built-in meshes. Their texture coordinates are in metres, so a texture keeps its scale at any size. */
public enum Shape {
    BOX,
    SPHERE,
    /** A cylinder that stands upright. */
    CYLINDER,
    /** A level rectangle that faces up. It ignores the height. */
    PLANE,
    /** A block with a round-headed opening that runs along Z. */
    ARCH;

    /** Returns a mesh that is centred on the origin and fills the size, in metres. */
    public TriangleMesh mesh(Vec3 size) {
        ShapeMeshes meshes = new ShapeMeshes(size);
        return switch (this) {
            case BOX -> meshes.box();
            case SPHERE -> meshes.sphere();
            case CYLINDER -> meshes.cylinder();
            case PLANE -> meshes.plane();
            case ARCH -> meshes.arch();
        };
    }
}
