package org.diorama.terrain.ui.page;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.diorama.base.Numbers;
import org.diorama.base.tick.Workers;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.io.geo.Coordinates;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.Worksite;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.Toolbox;
import org.diorama.tick.EditorTickable;
import org.diorama.ui.Colours;
import org.diorama.ui.UiThread;
import org.diorama.viewport.marks.Mark;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** Turns pointing at the ground into strokes and a status line, for any page. Positions are in metres. */
final class BrushInput implements EditorTickable {
    record GroundPoint(double x, double z) {}

    private final EditorState state;
    private final Consumer<String> status;
    private @Nullable GroundPoint spot;
    private @Nullable HeightField groundAtPress;
    private long pressedAt;
    private String shownStatus = "";
    private Optional<Georeference> place = Optional.empty();
    /** The words for that place, once a worker has looked up its system. */
    private Optional<Coordinates> coordinates = Optional.empty();

    BrushInput(EditorState state, Consumer<String> status) {
        this.state = state;
        this.status = status;
        state.addListener(this::showStatus);
        followPlace();
    }

    /** Returns where the pointer is on the ground. */
    Optional<GroundPoint> spot() {
        return Optional.ofNullable(spot);
    }

    /** Returns the brush to outline, if the chosen tool is a brush. */
    Optional<Brush> outlined() {
        Toolbox toolbox = state.toolbox();
        return toolbox.operation().isEmpty()
                        && !toolbox.isOnLines()
                        && toolbox.tool().isBrush()
                ? Optional.of(toolbox.brush(0))
                : Optional.empty();
    }

    /**
     * Returns the ground that the pointer aims at. A stroke aims at the ground as it found it, so that its own effect
     * does not move it.
     */
    HeightField aimedAt() {
        HeightField atPress = groundAtPress;
        return atPress == null ? state.shown().heights() : atPress;
    }

    boolean isDown() {
        return groundAtPress != null;
    }

    /**
     * Follows the pointer.
     *
     * @param newSpot null if the pointer is off the ground, where a stroke stays at its last point
     */
    void move(@Nullable GroundPoint newSpot) {
        if (newSpot != null || !isDown()) {
            spot = newSpot;
        }
        report();
        showStatus();
    }

    /**
     * Returns the layers' lines as a view shows them, or none while they are not being edited.
     *
     * @param toScreen as for {@link LineLayout}
     */
    LineLayout lines(UnaryOperator<Vector3d> toScreen) {
        List<Layer> layers =
                state.toolbox().isOnLines() ? state.document().state().source().layers() : List.of();
        return new LineLayout(layers, state.selection().id(), state.terrain().heights(), toScreen);
    }

    /** Returns the marks of the lines for a view in which the mouse is at a place. */
    List<Mark> marks(UnaryOperator<Vector3d> toScreen, Vector2dc mouse) {
        LineLayout lines = lines(toScreen);
        return lines.marks(
                state.selection().point(),
                spot == null || isDown() ? Optional.empty() : lines.hitAt(mouse),
                Colours.rgb(Colours.accent()));
    }

    /** Takes the keys that end a stroke, an operation or a drawing. */
    void keyPressed(Event event) {
        if (event.keyCode == SWT.ESC) {
            cancel();
            state.toolbox().leaveOperation();
        } else if (event.character == SWT.CR && state.toolbox().sketch().isPresent()) {
            state.toolbox().editLines();
        }
    }

    /** @param hit the point or line under the mouse */
    void press(int modifiers, Optional<LineLayout.Hit> hit) {
        GroundPoint at = spot;
        Toolbox toolbox = state.toolbox();
        if (at == null || toolbox.operation().isPresent()) {
            return;
        }
        Terrain terrain = state.terrain();
        if (toolbox.isOnLines()) {
            groundAtPress = new LineInput(state).press(at, hit, modifiers) ? terrain.heights() : null;
            return;
        }
        Brush brush = toolbox.brush(modifiers);
        Optional<Brush> picked = brush.tool().pick(brush, terrain, at.x(), at.z());
        if (picked.isPresent()) {
            toolbox.adopt(picked.get());
        } else {
            groundAtPress = terrain.heights();
            pressedAt = System.nanoTime();
            Function<Composition, Worksite> aim = state.aim();
            state.document()
                    .beginStroke(
                            brush.tool().label(),
                            before -> brush.start(aim.apply(before), at.x(), at.z()),
                            at.x(),
                            at.z());
            if (brush.tool().buildsUp()) {
                UiThread.ticker().add(this);
            }
        }
    }

    void release() {
        if (isDown()) {
            report();
            groundAtPress = null;
            state.document().endStroke();
        }
    }

    private void cancel() {
        groundAtPress = null;
        state.document().cancelStroke();
    }

    @Override
    public boolean editorTick(long deadline) {
        report();
        return isDown();
    }

    private void report() {
        GroundPoint at = spot;
        if (at != null && isDown()) {
            state.document().continueStroke(at.x(), at.z(), (System.nanoTime() - pressedAt) / 1e9);
        }
    }

    private void followPlace() {
        Optional<Georeference> now = state.shown().settings().place();
        if (!now.equals(place)) {
            place = now;
            coordinates = Optional.empty();
            now.ifPresent(known -> CompletableFuture.supplyAsync(() -> new Coordinates(known), Workers.BACKGROUND)
                    .thenAcceptAsync(
                            ready -> coordinates = now.equals(place) ? Optional.of(ready) : coordinates,
                            UiThread.EXECUTOR));
        }
    }

    private void showStatus() {
        followPlace();
        String text = spot().map(at -> describe(state.shown(), at.x(), at.z())).orElse("");
        if (!text.equals(shownStatus)) {
            shownStatus = text;
            status.accept(text);
        }
    }

    private String describe(Terrain terrain, double x, double z) {
        double column = x / terrain.grid().scale().spacingX();
        double row = z / terrain.grid().scale().spacingZ();
        return "X " + Numbers.rounded(x, 1) + " m, Z " + Numbers.rounded(z, 1) + " m    Height "
                + Numbers.rounded(terrain.heights().heightAt(x, z), 2) + " m"
                + (terrain.voids().isVoid(column, row) ? " (void)" : "")
                + (terrain.holes().isHole((int) column, (int) row) ? " (hole)" : "") + "    Slope "
                + Numbers.rounded(terrain.heights().slopeAt(x, z), 0) + "\u00b0    "
                + terrain.template(terrain.templateAt(x, z)).name()
                + coordinates.map(known -> "    " + known.describe(column, row)).orElse("");
    }
}
