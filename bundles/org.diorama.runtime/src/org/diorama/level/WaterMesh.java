package org.diorama.level;

/**
 * The surface of a lake or a river. The ground rises through it at the shores.
 *
 * @noimplement Methods may be added.
 */
public interface WaterMesh {
    /** The name of its layer. */
    String name();

    /** A new array with x, y and z in the world of three corners for each triangle. */
    float[] positions();

    /** The colour of deep water, in sRGB, as 0xRRGGBB. */
    int colour();

    /** The depth in metres at which the ground has all but faded from view. */
    double clarity();
}
