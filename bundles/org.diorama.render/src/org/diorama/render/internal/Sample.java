package org.diorama.render.internal;

import org.diorama.graph.Lens;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.Overlays;
import org.diorama.render.frame.Take;
import org.diorama.render.frame.View;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One of the drawings whose mean is a picture: from one point of the lens, at one moment, shifted within the pixel and
 * shadowed from one point of the sun (Haeberli and Akeley, "The Accumulation Buffer", 1990).
 *
 * @param shiftX by which the image is moved across the picture, which is 2 wide
 * @param shiftY likewise upwards
 * @param onSun the point of the sun's disc that casts its shadows, where the disc has a radius of 1
 */
public record Sample(View view, double shiftX, double shiftY, Vector2dc onSun) {
    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    /** Its powers spread points evenly over a square (the sequence R2 of Roberts, 2018). */
    private static final double PLASTIC_RATIO = 1.324717957244746;

    /**
     * Returns one of a view's samples. Sample 0 is central, and each following pair lies on opposite sides of it, so
     * that a blur never moves its image. The first few pairs are spread over the whole lens and shutter already.
     */
    public static Sample of(View view, int index) {
        if (index == 0) {
            return new Sample(view, 0, 0, new Vector2d());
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
            SceneCamera then = view.scene().at(time).camera(camera.id()).orElse(camera);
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
        double turnOnSun = Math.PI * GOLDEN_RATIO * pair;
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
                2 * pixels.y / view.height(),
                new Vector2d(Math.cos(turnOnSun), Math.sin(turnOnSun))
                        .mul(side * Math.sqrt(0.5 + spread(pair, Math.sqrt(2)))));
    }

    /**
     * Returns the unit vector towards this sample's point of a sun.
     *
     * @param size the width of its disc, in degrees
     */
    Vector3d towardsSun(Vector3dc centre, double size) {
        Vector3d across = Math.abs(centre.y()) > 0.99 ? new Vector3d(1, 0, 0) : new Vector3d(0, 1, 0);
        across.cross(centre).normalize();
        double radius = Math.tan(Math.toRadians(size) / 2);
        return new Vector3d(centre)
                .fma(radius * onSun.x(), across)
                .fma(radius * onSun.y(), across.cross(centre))
                .normalize();
    }

    /**
     * Returns the point of a rectangular lamp from which its shadow falls, with sides from -1 to 1. It is the point of
     * the sun's disc, mapped with equal areas (Shirley and Chiu, "A Low Distortion Map Between Disk and Square", 1997).
     */
    Vector2d onRectangle() {
        double radius = onSun.length();
        double eighths = Math.atan2(Math.abs(onSun.y()), Math.abs(onSun.x())) / (Math.PI / 4);
        return new Vector2d(
                Math.copySign(radius * Math.min(1, 2 - eighths), onSun.x()),
                Math.copySign(radius * Math.min(1, eighths), onSun.y()));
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
