package org.diorama.viewport.internal;

import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A turntable camera. Every move scales with the depth of what the user points at, so it suits any size of scene.
 * Places are in points from the top left corner, and depths in metres along the view, infinite for the sky.
 */
public final class Navigation {
    private static final double RADIANS_PER_POINT = Math.toRadians(0.3);
    /** Looking round turns by this share of an orbit. */
    private static final double LOOK = 0.6;

    private static final double ZOOM_PER_STEP = 0.82;
    /** The share of the view that a framed box takes. */
    private static final double FILL = 0.88;

    private static final double NEAREST = 0.02;
    private static final double FURTHEST = 1e7;
    /** Orbits, pans and zooms keep this share of the pivot's distance above a terrain. */
    private static final double CLEARANCE = 0.01;

    private static final Bounds HOME = new Bounds(-3, 0, -3, 3, 1, 3);

    private Viewpoint viewpoint = Viewpoint.framing(HOME, 1.5);
    /** How far ahead the things lie that the user last worked with. */
    private double pivotDepth = viewpoint.position().distance(HOME.centre());

    /** The point that orbits turn about. It is chosen anew after a pan or a zoom. */
    private @Nullable Vector3d pivot;

    /** The bounds that were last framed, until the user moves. They are framed again when the size changes. */
    private @Nullable Bounds framed;

    /** The field of view that a parallel view returns to. */
    private double perspectiveFieldOfView = Viewpoint.DEFAULT_FIELD_OF_VIEW;
    /** Whether the view is parallel only for as long as it lies along an axis. */
    private boolean isParallelOnAxis;

    /** The field of view of the camera that was last looked through, and what {@link #widen} made of it. */
    private double cameraFieldOfView;

    private double widenedFieldOfView;

    private int width = 3;
    private int height = 2;

    private SceneGraph scene = SceneGraph.EMPTY;

    /** Sets the scene whose terrains an orbit, a pan and a zoom stay above. A flight may enter them. */
    public void setScene(SceneGraph shown) {
        scene = shown;
    }

    public Viewpoint viewpoint() {
        return viewpoint;
    }

    public void setViewpoint(Viewpoint next) {
        setParallel(false);
        viewpoint = next;
        pivot = null;
        framed = null;
        double toFloor = -next.position().y() / next.forward().y;
        if (toFloor > NEAREST && next.forward().y < -0.05) {
            pivotDepth = toFloor;
        }
    }

    /** Keeps a pivot that is chosen against the sky from lying beyond the scene. */
    public void limitPivot(double depth) {
        pivotDepth = Math.min(pivotDepth, Math.max(1, depth));
    }

    /** Returns a camera's view with a lens that shows all of a picture that is wider than the viewport. */
    public Viewpoint widen(Viewpoint camera, double aspect) {
        double factor = aspect * height / width;
        cameraFieldOfView = camera.fieldOfView();
        widenedFieldOfView =
                factor <= 1 ? cameraFieldOfView : Math.toDegrees(2 * Math.atan(factor * camera.heightAt(1) / 2));
        return new Viewpoint(camera.position(), camera.orientation(), widenedFieldOfView);
    }

    /** Returns the view, or for a parallel one the perspective that it would return to, with its lens not widened. */
    public Viewpoint perspective() {
        Viewpoint view = viewpoint.isParallel() ? viewpoint.withLens(perspectiveFieldOfView, focus()) : viewpoint;
        return view.fieldOfView() == widenedFieldOfView
                ? new Viewpoint(view.position(), view.orientation(), cameraFieldOfView)
                : view;
    }

    /** Switches between a parallel view and perspective. What the user last worked with keeps its size. */
    public void setParallel(boolean parallel) {
        isParallelOnAxis = false;
        if (parallel != viewpoint.isParallel()) {
            Vector3d kept = viewpoint.forward().mul(focus()).add(viewpoint.position());
            perspectiveFieldOfView = parallel ? viewpoint.fieldOfView() : perspectiveFieldOfView;
            viewpoint =
                    viewpoint.withLens(parallel ? Viewpoint.PARALLEL_FIELD_OF_VIEW : perspectiveFieldOfView, focus());
            pivotDepth = kept.distance(viewpoint.position());
            framed = null;
        }
    }

    public void setParallelFrom(double setback) {
        Viewpoint forOneMetre = viewpoint.withLens(Viewpoint.PARALLEL_FIELD_OF_VIEW, 1);
        pivot = null;
        pivotDepth = setback / forOneMetre.position().distance(viewpoint.position());
        setParallel(true);
        isParallelOnAxis = viewpoint
                        .forward()
                        .absolute()
                        .distance(viewpoint.forward().absolute().round())
                < 1e-6;
    }

    /** Turns the view to look along an axis. The view is parallel until the next orbit. */
    public void lookAlongAxis(Quaterniondc orientation) {
        orbitTo(orientation);
        if (!viewpoint.isParallel()) {
            setParallel(true);
            isParallelOnAxis = true;
        }
    }

    private double focus() {
        Vector3d centre = pivot;
        return centre == null
                ? pivotDepth
                : orPivot(centre.sub(viewpoint.position(), new Vector3d()).dot(viewpoint.forward()));
    }

    public void resize(int newWidth, int newHeight) {
        width = Math.max(1, newWidth);
        height = Math.max(1, newHeight);
        Bounds shown = framed;
        if (shown != null) {
            frame(shown);
        }
    }

    public void frame(Bounds bounds) {
        Bounds shown = bounds.isEmpty() ? HOME : bounds.size().length() == 0 ? bounds.grown(1) : bounds;
        Vector3d offset =
                viewpoint.orientation().transform(closestEye(shown.size().mul(0.5)));
        pivotDepth = -offset.dot(viewpoint.forward());
        viewpoint = viewpoint
                .moved(shown.centre().add(offset), viewpoint.orientation())
                .withFocus(pivotDepth);
        pivot = shown.centre();
        framed = shown;
    }

    /**
     * Returns the closest eye that sees a whole box, as an offset from the box's centre along the view's axes.
     * Perspective enlarges the near corners, so the eye is off centre.
     */
    private Vector3d closestEye(Vector3d half) {
        double tan = FILL * Math.tan(Math.toRadians(viewpoint.fieldOfView()) / 2);
        Vector3d eye = new Vector3d();
        for (int axis = 0; axis < 2; axis++) {
            double slope = axis == 0 ? tan * width / height : tan;
            // How far back each of two opposite sides of the view must start to clear every corner.
            double[] back = new double[2];
            for (int side = 0; side < 2; side++) {
                Vector3d normal = new Vector3d(0, 0, 1).setComponent(axis, (1 - 2 * side) / slope);
                back[side] =
                        viewpoint.orientation().transform(normal).absolute().dot(half);
            }
            eye.setComponent(axis, slope * (back[0] - back[1]) / 2);
            eye.z = Math.max(eye.z, (back[0] + back[1]) / 2);
        }
        return eye;
    }

    Ray ray(double x, double y) {
        return viewpoint.ray(x, y, width, height);
    }

    /** Puts the pivot on the surface in the middle of the view, unless framing has chosen one. */
    void beginOrbit(double middleDepth) {
        if (pivot == null) {
            pivotDepth = orPivot(middleDepth);
        }
    }

    void orbit(double right, double down) {
        if (isParallelOnAxis) {
            setParallel(false);
        }
        Viewpoint before = viewpoint;
        boolean wasClear = depthInGround(0) == 0;
        orbitTo(turned(right, down));
        // It climbs over a hill that is in the way, and stays where it was if even the zenith is buried.
        for (int points = 0; wasClear && depthInGround(CLEARANCE) > 0; points++) {
            if (points * RADIANS_PER_POINT > Math.PI) {
                viewpoint = before;
                return;
            }
            orbitTo(turned(0, 1));
        }
    }

    /** Returns the metres that the eye must rise to be a share of the pivot's distance above the terrains. */
    private double depthInGround(double clearance) {
        Vector3dc eye = viewpoint.position();
        return Picker.pickTerrain(scene, eye.x(), eye.z())
                .filter(hit -> !viewpoint.isParallel())
                .map(hit -> Math.max(0, hit.point().y() + clearance * focus() - eye.y()))
                .orElse(0.0);
    }

    private void moveOverGround(Vector3d offset) {
        boolean wasClear = depthInGround(0) == 0;
        move(offset);
        move(new Vector3d(0, wasClear ? depthInGround(CLEARANCE) : 0, 0));
    }

    /** Orbits the pivot until the view has the orientation. */
    private void orbitTo(Quaterniondc orientation) {
        Vector3d chosen = pivot;
        Vector3d centre = chosen == null ? viewpoint.forward().mul(pivotDepth).add(viewpoint.position()) : chosen;
        Vector3d offset =
                viewpoint.orientation().transformInverse(viewpoint.position().sub(centre, new Vector3d()));
        viewpoint = viewpoint.moved(orientation.transform(offset).add(centre), orientation);
        pivot = centre;
        framed = null;
    }

    /** Turns the view without moving the eye. */
    void look(double right, double down) {
        setParallel(false);
        viewpoint = viewpoint.moved(viewpoint.position(), turned(right * LOOK, down * LOOK));
        pivot = null;
        framed = null;
    }

    /** Moves right, up and back: up in the world, and the others in the view. The unit is the pivot's distance. */
    void fly(Vector3dc steps) {
        setParallel(false);
        Vector3d way = viewpoint.orientation().transform(new Vector3d(steps.x(), 0, steps.z()));
        move(way.add(0, steps.y(), 0).mul(pivotDepth));
    }

    private Quaterniond turned(double right, double down) {
        Vector3d forward = viewpoint.forward();
        Vector3d side = viewpoint.orientation().transform(new Vector3d(1, 0, 0));
        double yaw = Math.atan2(-side.z, side.x) - right * RADIANS_PER_POINT;
        double pitch = Math.atan2(forward.y, Math.hypot(forward.x, forward.z)) - down * RADIANS_PER_POINT;
        return new Quaterniond().rotationYXZ(yaw, Numbers.clamp(pitch, -Math.PI / 2, Math.PI / 2), 0);
    }

    /** Moves so that what lies at the depth follows the mouse. */
    void pan(double right, double down, double depth) {
        double perPoint = viewpoint.heightAt(orPivot(depth)) / height;
        moveOverGround(
                viewpoint.orientation().transform(new Vector3d(-right, down, 0)).mul(perPoint));
    }

    /** Moves towards what lies at a place, which stays there. */
    void zoom(double x, double y, double depth, double steps) {
        double aimed = Double.isFinite(depth) && depth > 0 ? depth : emptyDepth(x, y);
        double from = viewpoint.isParallel() ? viewpoint.focus() : aimed;
        double to = Numbers.clamp(
                from * Math.pow(ZOOM_PER_STEP, steps),
                Math.min(from, NEAREST),
                Math.max(from, viewpoint.isParallel() ? 100 * FURTHEST : FURTHEST));
        Vector3d kept = pointAt(x, y, aimed);
        viewpoint = viewpoint.withFocus(to);
        Vector3d way = kept.sub(pointAt(x, y, to));
        pivot = null;
        pivotDepth = to;
        moveOverGround(way);
    }

    /** Returns the depth to zoom towards where nothing is drawn: the pivot's, or that of the grid if it is nearer. */
    private double emptyDepth(double x, double y) {
        Ray ray = ray(x, y);
        double toGrid =
                -ray.origin().y() / ray.direction().y() * ray.direction().dot(viewpoint.forward());
        return ray.origin().y() > 0 && toGrid > 0 && !viewpoint.isParallel()
                ? Math.min(toGrid, pivotDepth)
                : pivotDepth;
    }

    private Vector3d pointAt(double x, double y, double depth) {
        Ray ray = ray(x, y);
        return ray.at(depth / ray.direction().dot(viewpoint.forward()));
    }

    private double orPivot(double depth) {
        return Double.isFinite(depth) && depth > 0 ? depth : pivotDepth;
    }

    void move(Vector3d offset) {
        viewpoint = viewpoint.moved(offset.add(viewpoint.position()), viewpoint.orientation());
        pivot = null;
        framed = null;
    }
}
