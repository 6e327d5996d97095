package org.diorama.render.internal;

import org.diorama.graph.Lens;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.Overlays;
import org.diorama.render.frame.Take;
import org.diorama.render.frame.View;
import org.joml.Vector3d;

/**
 * One of the drawings whose mean is a picture: from one point of the lens, at one moment, and shifted within the pixel
 * (Haeberli and Akeley, "The Accumulation Buffer", 1990).
 *
 * @param shiftX by which the image is moved across the picture, which is 2 wide
 * @param shiftY likewise upwards
 */
public record Sample(View view, double shiftX, double shiftY) {
    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    /** Its powers spread points evenly over a square (the sequence R2 of Roberts, 2018). */
    private static final double PLASTIC_RATIO = 1.324717957244746;

    /**
     * Returns one of a view's samples. Sample 0 is central, and each following pair lies on opposite sides of it, so
     * that a blur never moves its image. The first few pairs are spread over the whole lens and shutter already.
     */
    public static Sample of(View view, int index) {
        if (index == 0) {
            return new Sample(view, 0, 0);
        }
        Take take = view.take();
        int pairs = take.samples() / 2;
        int pair = (index - 1) / 2;
        double side = index % 2 == 0 ? -1 : 1;
        int moment = Integer.rotateLeft(Integer.reverse(pair), Integer.numberOfTrailingZeros(pairs));
        double share = 0.5 + side * (moment + 1) / take.samples();
        double time = view.time() + take.opens() + share * (take.closes() - take.opens());
        Viewpoint eye = view.viewpoint();
        Lens lens = Lens.PINHOLE;
        SceneCamera camera = take.camera();
        if (camera != null) {
            SceneCamera then = view.scene().at(time).cameras().stream()
                    .filter(each -> each.id().equals(camera.id()))
                    .findFirst()
                    .orElse(camera);
            eye = following(eye, camera.viewpoint(), then.viewpoint());
            lens = then.lens();
        }
        // The pairs make a Fibonacci spiral of rings with equal areas.
        int ring = pair * ((int) (pairs / GOLDEN_RATIO) | 1) % pairs;
        double radius = side * lens.radius() * Math.sqrt(2.0 * (ring + 1) / take.samples());
        double angle = Math.PI * GOLDEN_RATIO * ring;
        Vector3d aside = new Vector3d(Math.cos(angle), Math.sin(angle), 0).mul(radius);
        Vector3d pixels = new Vector3d(spread(pair, PLASTIC_RATIO), spread(pair, PLASTIC_RATIO * PLASTIC_RATIO), 0)
                .mul(side)
                // This keeps the plane of focus where it is in the picture.
                .fma(view.height() / eye.heightAt(lens.focus()), aside);
        if (eye.isParallel()) {
            aside.fma(-eye.heightAt(1) / view.height(), pixels);
            pixels.zero();
        }
        Viewpoint moved = eye.moved(eye.orientation().transform(aside).add(eye.position()), eye.orientation());
        return new Sample(
                new View(
                        view.scene(),
                        moved,
                        time,
                        view.width(),
                        view.height(),
                        Overlays.NONE,
                        1,
                        view.draft(),
                        view.mode(),
                        take),
                2 * pixels.x / view.width(),
                2 * pixels.y / view.height());
    }

    /** Returns where a view is once its camera has moved. It may be wider than the camera's, and zooms with that. */
    private static Viewpoint following(Viewpoint view, Viewpoint before, Viewpoint after) {
        double height = view.heightAt(1) * after.heightAt(1) / before.heightAt(1);
        return new Viewpoint(after.position(), after.orientation(), Math.toDegrees(2 * Math.atan(height / 2)));
    }

    /** Returns a number from -0.5 to 0.5. */
    private static double spread(int index, double ratio) {
        return (0.5 + (index + 1) / ratio) % 1 - 0.5;
    }
}
