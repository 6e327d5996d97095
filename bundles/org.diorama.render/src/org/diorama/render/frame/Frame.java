package org.diorama.render.frame;

import java.util.List;
import org.diorama.assets.Pixels;

/**
 * A finished frame.
 *
 * @param warnings what could not be drawn as it should, such as a missing image, each naming the file
 */
public record Frame(View view, Pixels pixels, DepthImage depths, Work work, List<String> warnings) {
    /**
     * What a frame took.
     *
     * @param nanos on the render thread
     * @param triangles in all passes; 0 where only overlays were drawn
     * @param uploadedBytes of instances and terrain tiles
     */
    public record Work(long nanos, long triangles, long uploadedBytes) {}
}
