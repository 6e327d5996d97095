package org.diorama.outlines;

/** Which part of a picture is its shape. What is clear never is. */
public enum Ink {
    /** All of a drawing, or of an image with clear parts. Of another image, what differs from its border. */
    AUTOMATIC,
    OPAQUE,
    BRIGHT,
    DARK;

    /** Returns from 0 to 1 how much a colour is of this ink. It belongs to the shape above one half. */
    double share(int argb) {
        double brightness = ((argb >> 16 & 255) + (argb >> 8 & 255) + (argb & 255)) / (3.0 * 255);
        return (argb >>> 24) / 255.0 * (this == BRIGHT ? brightness : this == DARK ? 1 - brightness : 1);
    }
}
