package org.diorama.terrain.ui.page;

import java.util.List;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.ShadowThrottle;
import org.diorama.terrain.ui.state.Swatches;
import org.diorama.tick.EditorTickable;
import org.diorama.ui.UiThread;
import org.diorama.ui.Viewers;
import org.diorama.viewport.Viewport;
import org.eclipse.swt.widgets.Composite;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** The terrain in 3D, under a sun of its own. */
final class ScenePage {
    private static final Matrix4dc IN_PLACE = new Matrix4d();
    private static final int FRAME_RATE = 30;

    private final EditorState state;

    private final Viewport viewer;
    private final EditorTickable clock = this::advance;
    private final ShadowThrottle throttle = new ShadowThrottle();
    private SceneGraph scene = SceneGraph.EMPTY;
    private List<Swatches.Swatch> swatches = List.of();
    private final long openedAt = System.nanoTime();

    ScenePage(Composite parent, EditorState state, BrushInput input) {
        this.state = state;

        viewer = Viewers.create(parent);
        GroundTool tool = new GroundTool(state, input, viewer, () -> IN_PLACE);
        tool.setShown(true);
        viewer.setTool(tool);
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

    /** Lets the time run for as long as the water is to move. */
    private boolean advance(long deadline) {
        boolean runs = state.isWaterMoving() && !viewer.getControl().isDisposed();
        if (runs && viewer.getControl().isVisible()) {
            viewer.setTime(Math.floor((System.nanoTime() - openedAt) / 1e9 * FRAME_RATE) / FRAME_RATE);
        }
        return runs;
    }

    private void update() {
        if (state.isWaterMoving()) {
            UiThread.ticker().add(clock);
        }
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
    }
}
