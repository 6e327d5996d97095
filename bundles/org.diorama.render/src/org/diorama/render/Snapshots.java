package org.diorama.render;

import org.diorama.assets.Pixels;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.View;

/** Renders single pictures with no display. For a sequence, one {@link ViewRenderer} is faster. */
public final class Snapshots {
    private Snapshots() {}

    /** Renders a picture and waits for it, so neither the UI thread nor a worker may call it. */
    public static Pixels render(SceneGraph scene, Viewpoint viewpoint, double time, int width, int height)
            throws GraphicsException {
        try (ViewRenderer renderer = new ViewRenderer()) {
            return renderer.render(View.of(scene, viewpoint, time, width, height))
                    .pixels();
        }
    }
}
