package org.diorama.terrain.ui.page;

import java.util.List;
import java.util.Optional;
import org.diorama.base.spline.SplinePoint;
import org.diorama.terrain.layer.Branches;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.PointEdits;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.LayerSelection;
import org.diorama.terrain.ui.state.Toolbox;
import org.eclipse.swt.SWT;

/**
 * Turns presses on the ground into edits of the layers' points. Each press starts a stroke, so the ground follows the
 * drag.
 */
final class LineInput {
    /** Gives the source for a place to which the mouse has moved, from the terrain as the press found it. */
    private interface Drag {
        TerrainSource to(Composition before, double x, double z);
    }

    private final EditorState state;
    private final LayerSelection selection;

    LineInput(EditorState state) {
        this.state = state;
        selection = state.selection();
    }

    /** Returns whether a stroke has begun. */
    boolean press(BrushInput.GroundPoint at, Optional<LineLayout.Hit> hit, int modifiers) {
        Optional<Toolbox.Sketch> sketch = state.toolbox().sketch();
        Optional<Layer> selected =
                selection.layer().filter(layer -> layer.kind().drawing() != Drawing.NONE);
        if (sketch.isPresent()) {
            return draw(
                    sketch.get(),
                    at,
                    hit.filter(found -> found.isPoint()
                            && found.layer().id().equals(sketch.get().id())));
        } else if ((modifiers & SWT.MOD1) != 0
                && selected.isPresent()
                && selected.get().kind().drawing() != Drawing.PLACE) {
            List<SplinePoint> points = selected.get().points();
            boolean atStart = points.size() > 1
                    && points.get(0).levelDistance(at.x(), at.z())
                            < points.get(points.size() - 1).levelDistance(at.x(), at.z());
            return insert(selected.get(), atStart ? 0 : points.size(), at);
        } else if (hit.isEmpty()) {
            selection.select(selection.id(), LayerSelection.NO_POINT);
            return false;
        }
        Layer layer = hit.get().layer();
        int index = hit.get().index();
        if ((modifiers & SWT.SHIFT) != 0) {
            selection.select(layer.id(), LayerSelection.NO_POINT);
            return begin(
                    "Move " + layer.kind().label(),
                    at,
                    (before, x, z) -> Branches.reshaped(
                            before.source(), layer.id(), old -> PointEdits.shifted(old, x - at.x(), z - at.z())));
        } else if (hit.get().isPoint()) {
            SplinePoint point = layer.points().get(index);
            selection.select(layer.id(), index);
            return begin(
                    "Move Point",
                    at,
                    (before, x, z) -> x == at.x() && z == at.z()
                            ? before.source()
                            : Branches.reshaped(
                                    before.source(),
                                    layer.id(),
                                    old -> PointEdits.moved(
                                            old,
                                            index,
                                            point.x() + x - at.x(),
                                            point.z() + z - at.z(),
                                            before.terrain())));
        } else if (layer.id().equals(selection.id())) {
            return insert(layer, index + 1, at);
        }
        selection.select(layer.id(), LayerSelection.NO_POINT);
        return false;
    }

    /** Adds a point to the layer that is being drawn. A press on one of its own points ends the drawing. */
    private boolean draw(Toolbox.Sketch sketch, BrushInput.GroundPoint at, Optional<LineLayout.Hit> own) {
        if (own.isPresent()) {
            if (own.get().index() == 0
                    && own.get().layer().points().size() > 2
                    && sketch.kind().parameters().contains(Drawing.CLOSED)) {
                selection.edit("Close " + sketch.kind().label(), false, layer -> layer.with(Drawing.CLOSED, true));
            }
            state.toolbox().editLines();
            return false;
        }
        int count = state.document()
                .state()
                .source()
                .layer(sketch.id())
                .map(layer -> layer.points().size())
                .orElse(0);
        selection.select(sketch.id(), count);
        state.document()
                .beginStroke(
                        count == 0 ? "Add " + sketch.kind().label() : "Add Point",
                        before -> {
                            TerrainSource ready =
                                    before.source().layer(sketch.id()).isPresent()
                                            ? before.source()
                                            : LayerKinds.add(before, sketch.kind(), sketch.id());
                            return (x, z, seconds) -> ready.withLayer(
                                    sketch.id(),
                                    layer -> PointEdits.inserted(layer, Integer.MAX_VALUE, x, z, before.terrain()));
                        },
                        at.x(),
                        at.z());
        if (sketch.kind().drawing() == Drawing.PLACE) {
            state.toolbox().editLines();
        }
        return true;
    }

    private boolean insert(Layer layer, int index, BrushInput.GroundPoint at) {
        selection.select(layer.id(), index);
        return begin(
                "Add Point",
                at,
                (before, x, z) -> Branches.reshaped(
                        before.source(), layer.id(), old -> PointEdits.inserted(old, index, x, z, before.terrain())));
    }

    private boolean begin(String label, BrushInput.GroundPoint at, Drag drag) {
        state.document().beginStroke(label, before -> (x, z, seconds) -> drag.to(before, x, z), at.x(), at.z());
        return true;
    }
}
