package org.diorama.scene.ui.editor;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Hit;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.Viewpoint;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.SceneViewer;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes sure that a new object appears where the user is looking. */
final class Placement {
    /** How far off, in metres, the ground plane may be for an object on it to be seen. */
    private static final double FURTHEST = 500;
    /** In radians. */
    private static final double SMALLEST_ANGLE = 0.02;

    /** An animator is wide, and its pieces are small. */
    private static final double SMALLEST_ANIMATOR_ANGLE = 0.3;

    record Ground(String id, double distance) {}

    private final SceneDocument document;
    private final SceneViewer viewer;
    private String pendingId = "";
    private boolean wasEmpty;
    private @Nullable Ray pointer;
    private Optional<Hit> pointedAt = Optional.empty();

    Placement(SceneDocument document, SceneViewer viewer) {
        this.document = document;
        this.viewer = viewer;
        document.compilation().changed().add(viewer.getControl(), () -> {
            if (!pendingId.isEmpty() && document.compilation().isCurrent()) {
                document.compiled().runtime().find(pendingId).ifPresent(this::frameIfNeeded);
                pendingId = "";
            }
        });
    }

    /** Runs additions that are to land where a ray ends, and not in the middle of the view. */
    void along(Ray ray, Optional<Hit> hit, Runnable additions) {
        pointer = ray;
        pointedAt = hit;
        try {
            additions.run();
        } finally {
            pointer = null;
            pointedAt = Optional.empty();
        }
    }

    /** Lets the additions that follow land under the mouse, if that is over the viewport, or else in its middle. */
    void aim(boolean atMouse) {
        Control canvas = viewer.getControl();
        Point size = canvas.getSize();
        Point mouse = canvas.toControl(canvas.getDisplay().getCursorLocation());
        pointer = atMouse && new Rectangle(0, 0, size.x, size.y).contains(mouse)
                ? viewer.viewpoint().ray(mouse.x, mouse.y, size.x, size.y)
                : null;
    }

    /** Frames a new object once it is compiled, if it is a terrain, is the first, or would be too small to see. */
    void reveal(String id) {
        pendingId = id;
        wasEmpty = isEmpty();
    }

    /** The ground in the middle of the view, to a decimetre: a terrain, or else Y = 0. The origin in an empty scene. */
    Vec3 inView() {
        if (isEmpty()) {
            return Vec3.ZERO;
        }
        if (pointedAt.isPresent()) {
            Vector3dc point = pointedAt.get().point();
            return toDecimetres(point).with(1, Math.round(point.y() * 1000) / 1000.0);
        }
        Viewpoint view = viewer.viewpoint();
        Ray ray = ray();
        double distance = groundInView().map(Ground::distance).orElse(Double.POSITIVE_INFINITY);
        if (!Double.isFinite(distance)) {
            double toPlane = -ray.origin().y() / ray.direction().y();
            // A parallel view is taken from far behind the place where the user seems to stand.
            double setback = view.position().distance(viewer.perspective().position());
            distance = toPlane > 0 && toPlane < setback + FURTHEST ? toPlane : setback + 10;
        }
        return toDecimetres(ray.at(distance));
    }

    /** The terrain on which an addition lands. */
    Optional<Ground> groundInView() {
        Ray ray = ray();
        return document.compiled().runtime().at(document.playback().time()).objects().stream()
                .filter(TerrainObject.class::isInstance)
                .map(TerrainObject.class::cast)
                .map(ground -> {
                    Ray local = ray.into(ground.transform());
                    return new Ground(
                            ground.id(), ground.terrain().heights().intersect(local.origin(), local.direction()));
                })
                .filter(ground -> Double.isFinite(ground.distance()))
                .min(Comparator.comparingDouble(Ground::distance));
    }

    private Ray ray() {
        Viewpoint view = viewer.viewpoint();
        return Objects.requireNonNullElseGet(pointer, () -> new Ray(view.position(), view.forward()));
    }

    static Vec3 toDecimetres(Vector3dc point) {
        Vector3d decimetres = point.mul(10, new Vector3d()).round();
        return new Vec3(decimetres.x / 10, decimetres.y / 10, decimetres.z / 10);
    }

    private void frameIfNeeded(SceneObject object) {
        Bounds bounds = object.bounds();
        double distance = bounds.centre().distance(viewer.perspective().position());
        double smallest = object instanceof AnimatedObject ? SMALLEST_ANIMATOR_ANGLE : SMALLEST_ANGLE;
        if (object instanceof TerrainObject) {
            viewer.frame(bounds);
        } else if (wasEmpty || bounds.size().length() < smallest * distance) {
            // A lone mesh gets room for what is added next.
            viewer.frame(bounds.grown(
                    object instanceof MeshObject ? 0.6 * bounds.size().length() : 0));
        }
    }

    private boolean isEmpty() {
        return document.compiled().runtime().objects().isEmpty();
    }
}
