package org.diorama.render.frame;

import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;

/**
 * All that a frame depends on.
 *
 * @param time in seconds
 * @param width in pixels
 * @param pixelsPerPoint sizes the overlays: 2 on a HiDPI screen, and less than 1 in a frame that will be enlarged
 * @param draft leaves out anti-aliasing, and on a software renderer fine shadows, ambient occlusion and mirror images
 */
public record View(
        SceneGraph scene,
        Viewpoint viewpoint,
        double time,
        int width,
        int height,
        Overlays overlays,
        double pixelsPerPoint,
        boolean draft,
        ViewMode mode,
        Take take) {

    public View {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a picture cannot be " + width + " by " + height + " pixels");
        }
    }

    /** Makes a view of one sample, in front of the scene's surroundings. */
    public View(
            SceneGraph scene,
            Viewpoint viewpoint,
            double time,
            int width,
            int height,
            Overlays overlays,
            double pixelsPerPoint,
            boolean draft,
            ViewMode mode) {
        this(scene, viewpoint, time, width, height, overlays, pixelsPerPoint, draft, mode, Take.PLAIN);
    }

    /** Returns a view of one sample that is no draft, and has no overlays. */
    public static View of(SceneGraph scene, Viewpoint viewpoint, double time, int width, int height) {
        return new View(scene, viewpoint, time, width, height, Overlays.NONE, 1, false, ViewMode.SHADED);
    }

    public View withOverlays(Overlays others) {
        return new View(scene, viewpoint, time, width, height, others, pixelsPerPoint, draft, mode, take);
    }

    public View withTake(Take other) {
        return new View(scene, viewpoint, time, width, height, overlays, pixelsPerPoint, draft, mode, other);
    }

    /** Returns this view with only its first sample. */
    public View plain() {
        return withTake(Take.plain(take.background()));
    }

    /** Returns this view with at least so many of its samples. */
    public View upTo(int samples) {
        return withTake(take.upTo(samples));
    }

    /** Returns a draft of this view with the given share of its pixels a side. */
    public View asDraft(double scale) {
        int across = (int) Math.ceil(width * scale);
        int down = (int) Math.ceil(height * scale);
        return new View(scene, viewpoint, time, across, down, overlays, pixelsPerPoint * scale, true, mode, take)
                .plain();
    }

    /** Returns whether the two differ in nothing but overlays, or in a time at which nothing moves. */
    public boolean hasSamePicture(View other) {
        return scene == other.scene
                && viewpoint.equals(other.viewpoint)
                && width == other.width
                && height == other.height
                && draft == other.draft
                && mode == other.mode
                && take.equals(other.take)
                && scene.isSameAt(time, other.time);
    }
}
