package org.diorama.terrain.ui.page;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.diorama.graph.Ray;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.BrushRing;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;
import org.diorama.viewport.marks.Mark;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Listener;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Lets the terrain's tools work in a viewport, and shows their brush ring and their lines there. */
public final class GroundTool implements ViewportTool {
    private final EditorState state;
    private final BrushInput input;
    private final Viewport viewer;
    private final Supplier<Matrix4dc> toWorld;
    private final Function<Viewpoint, List<Mark>> marks;
    private final Listener keys;
    private final Vector2d mouse = new Vector2d();
    private @Nullable BrushRing ring;

    /**
     * Prepares the tool, which works once it is given to the viewer.
     *
     * @param toWorld gives the terrain's place in the viewer's scene
     * @param status takes a description of the ground under the cursor
     */
    public GroundTool(EditorState state, Viewport viewer, Supplier<Matrix4dc> toWorld, Consumer<String> status) {
        this(state, new BrushInput(state, status), viewer, toWorld);
    }

    GroundTool(EditorState state, BrushInput input, Viewport viewer, Supplier<Matrix4dc> toWorld) {
        this.state = state;
        this.input = input;
        this.viewer = viewer;
        this.toWorld = toWorld;
        marks = view -> input.marks(toScreen(view), mouse);
        keys = input::keyPressed;
        state.addListener(this::update);
    }

    /** Lets the tool show its lines and take its keys, or takes all that it shows off the viewer. */
    public void setShown(boolean shown) {
        input.release();
        exit();
        viewer.removeMarks(marks);
        viewer.getControl().removeListener(SWT.KeyDown, keys);
        if (shown) {
            viewer.addMarks(marks);
            viewer.getControl().addListener(SWT.KeyDown, keys);
        }
    }

    @Override
    public void hover(ToolEvent event) {
        Ray ray = event.ray().into(toWorld.get());
        Vector3d point = ray.at(input.aimedAt().intersect(ray.origin(), ray.direction()));
        Vector3d place = toScreen(viewer.viewpoint()).apply(ray.at(1));
        mouse.set(place.x, place.y);
        input.move(point.isFinite() ? new BrushInput.GroundPoint(point.x, point.z) : null);
        update();
    }

    @Override
    public void press(ToolEvent event) {
        hover(event);
        input.press(event.modifiers(), input.lines(toScreen(viewer.viewpoint())).hitAt(mouse));
    }

    @Override
    public void drag(ToolEvent event) {
        hover(event);
    }

    @Override
    public void release(ToolEvent event) {
        input.release();
    }

    @Override
    public void exit() {
        input.move(null);
        update();
    }

    private UnaryOperator<Vector3d> toScreen(Viewpoint view) {
        Point size = viewer.getControl().getSize();
        Matrix4dc transform = toWorld.get();
        return point -> view.project(transform.transformPosition(point), size.x, Math.max(1, size.y));
    }

    private void update() {
        Terrain terrain = state.terrain();
        Matrix4dc transform = toWorld.get();
        Optional<BrushRing> next = input.spot()
                .flatMap(spot -> input.outlined()
                        .map(brush -> new BrushRing(
                                transform.transformPosition(new Vector3d(
                                        spot.x(), terrain.heights().heightAt(spot.x(), spot.z()), spot.z())),
                                brush.radius(terrain) * transform.getScale(new Vector3d()).x,
                                brush.falloff(),
                                brush.values().get(Brush.SHAPE) == Brush.Shape.SQUARE)));
        if (!Objects.equals(next.orElse(null), ring)) {
            ring = next.orElse(null);
            viewer.setBrushRing(ring);
        }
        if (ring == null) {
            viewer.getControl().redraw();
        }
    }
}
