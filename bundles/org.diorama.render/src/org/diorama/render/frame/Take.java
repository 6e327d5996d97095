package org.diorama.render.frame;

import org.diorama.graph.Background;
import org.diorama.graph.Filming;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.eclipse.jdt.annotation.Nullable;

/**
 * How a picture is made of samples over the pixel, the lens and the shutter. Its first sample is the view itself.
 *
 * @param camera as it is at the view's time. Without one, the view has no lens and stands still.
 * @param opens the seconds from the view's time to the opening of the shutter, which are not positive
 * @param closes likewise to its closing
 * @param isBlurred whether the lens or the shutter is open, even if nothing moves just then
 * @param samples in the finished picture
 * @param wanted the least of those that this frame must have
 */
public record Take(
        Background background,
        @Nullable SceneCamera camera,
        double opens,
        double closes,
        boolean isBlurred,
        int samples,
        int wanted) {
    public static final Take PLAIN = plain(Background.SURROUNDINGS);

    /** A still frame among blurred ones gets so many samples, so that its edges and shadows match theirs. */
    private static final int FEWEST_AMONG_BLURRED = 17;

    /** Returns the take of one sample. */
    public static Take plain(Background background) {
        return new Take(background, null, 0, 0, false, 1, 1);
    }

    /** Returns the take of a finished picture. Only what can change that picture gets samples. */
    public static Take of(Filming filming, SceneGraph scene, @Nullable SceneCamera camera, double time) {
        Filming.Opening open = filming.openingAt(time, scene.cuts());
        boolean moves = !scene.isSameAt(open.from(), time) || !scene.isSameAt(time, open.to());
        boolean hasLens = camera != null && camera.lens().radius() > 0;
        boolean isBlurred = hasLens || filming.shutter() > 0;
        int least = isBlurred || scene.illumination().hasSampledShadows()
                ? Math.min(FEWEST_AMONG_BLURRED, filming.quality().samples(true))
                : 1;
        int samples = Math.max(least, filming.quality().samples(moves || hasLens));
        return samples == 1
                ? plain(filming.background())
                : new Take(
                        filming.background(),
                        camera,
                        moves ? open.from() - time : 0,
                        moves ? open.to() - time : 0,
                        isBlurred,
                        samples,
                        samples);
    }

    /** Returns the take of a frame on the way to the finished picture. */
    public Take upTo(int count) {
        return new Take(background, camera, opens, closes, isBlurred, samples, Math.min(samples, count));
    }
}
