package org.diorama.terrain.ui.page;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.graph.TerrainObject;
import org.diorama.render.frame.BrushRing;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.ShadowThrottle;
import org.diorama.terrain.ui.state.Swatches;
import org.diorama.ui.Viewers;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Composite;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** The terrain in 3D, with the brush ring on its ground. */
final class ScenePage implements ViewportTool {
    private static final Matrix4dc IN_PLACE = new Matrix4d();

    private final EditorState state;
    private final BrushInput input;
    private final Viewport viewer;
    private final ShadowThrottle throttle = new ShadowThrottle();
    private SceneGraph scene = SceneGraph.EMPTY;
    private List<Swatches.Swatch> swatches = List.of();
    private @Nullable BrushRing ring;

    ScenePage(Composite parent, EditorState state, BrushInput input) {
        this.state = state;
        this.input = input;
        viewer = Viewers.create(parent);
        viewer.setTool(this);
        state.addListener(this::update);
        update();
        frame();
    }

    Viewport viewer() {
        return viewer;
    }

    void frame() {
        viewer.frame(state.shown().bounds());
    }

    @Override
    public void hover(ToolEvent event) {
        double distance =
                input.aimedAt().intersect(event.ray().origin(), event.ray().direction());
        Vector3d point = event.ray().at(distance);
        input.move(Double.isFinite(distance) ? new BrushInput.GroundPoint(point.x, point.z) : null);
        updateRing();
    }

    @Override
    public void press(ToolEvent event) {
        hover(event);
        input.press(event.modifiers());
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
        updateRing();
    }

    private void update() {
        Terrain terrain = throttle.filter(state.shown());
        Sunlight usual = Sunlight.DEFAULT;
        Sunlight sun = new Sunlight(
                state.timeOfDay(),
                terrain.occlusion().inclination(),
                usual.colour(),
                usual.intensity(),
                usual.skyIntensity());
        SceneGraph next = SceneGraph.of(new TerrainObject("terrain", IN_PLACE, terrain), sun);
        // A new swatch means a changed file, which the viewer reads when it next draws.
        List<Swatches.Swatch> images =
                terrain.templates().stream().map(state.swatches()::of).toList();
        if (!next.equals(scene) || !images.equals(swatches)) {
            swatches = images;
            scene = next;
            viewer.setScene(next);
        }
        updateRing();
    }

    private void updateRing() {
        Terrain terrain = state.shown();
        Optional<BrushRing> next = input.spot()
                .flatMap(spot -> input.outlined()
                        .map(brush -> new BrushRing(
                                new Vector3d(spot.x(), terrain.heights().heightAt(spot.x(), spot.z()), spot.z()),
                                brush.radius(terrain),
                                brush.values().get(Brush.FALLOFF),
                                brush.values().get(Brush.SHAPE) == Brush.Shape.SQUARE)));
        if (!Objects.equals(next.orElse(null), ring)) {
            ring = next.orElse(null);
            viewer.setBrushRing(ring);
        }
    }
}
