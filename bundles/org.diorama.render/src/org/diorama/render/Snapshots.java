package org.diorama.render;

import org.diorama.assets.Pixels;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.Viewpoint;

/** Renders single pictures with no display. For a sequence, one {@link ViewRenderer} is faster. */
public final class Snapshots {
    private Snapshots() {}

    /** Waits for the picture. Not for the UI thread or a worker. */
    public static Pixels render(RuntimeScene scene, Viewpoint viewpoint, double time, int width, int height)
            throws GraphicsException {
        try (ViewRenderer renderer = new ViewRenderer()) {
            return renderer.render(View.of(scene, viewpoint, time, width, height))
                    .pixels();
        }
    }
}
