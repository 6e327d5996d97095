package org.diorama.viewer;

/**
 * Draws over a viewer's picture, where no object hides it. Clients implement it, and redraw
 * {@link SceneViewer#getControl} when it changes.
 */
@FunctionalInterface
public interface Overlay {
    /** Called on the UI thread at each redraw. The pen is good only during the call. */
    void draw(Pen pen);
}
