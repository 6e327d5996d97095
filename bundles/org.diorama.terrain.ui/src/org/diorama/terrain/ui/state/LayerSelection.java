package org.diorama.terrain.ui.state;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.layer.Branches;
import org.diorama.terrain.layer.PointEdits;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.PointParameters;
import org.diorama.terrain.source.TerrainSource;

/** The selected layer of an editor, and the selected one of its points. It holds ids, so it outlasts edits and undo. */
public final class LayerSelection {
    public static final int NO_POINT = -1;

    private final TerrainDocument document;
    private final Runnable changed;
    private String id = "";
    private int point = NO_POINT;

    LayerSelection(TerrainDocument document, Runnable changed) {
        this.document = document;
        this.changed = changed;
    }

    /** Returns the id of the layer, which may be gone or yet to come. */
    public String id() {
        return id;
    }

    public Optional<Layer> layer() {
        return document.state().source().layer(id);
    }

    public int point() {
        return layer().filter(layer -> point < layer.points().size()).isPresent() ? point : NO_POINT;
    }

    public void select(String layer, int index) {
        id = layer;
        point = index;
        changed.run();
    }

    /** Changes the selected layer as one undo step. */
    public void edit(String label, boolean continuing, UnaryOperator<Layer> change) {
        String edited = id;
        document.apply(label, continuing, source -> Branches.reshaped(source, edited, change));
    }

    /** Makes one undo step of an edit that needs the selected layer, unless that is gone by then. */
    public void editStack(String label, BiFunction<TerrainSource, Layer, TerrainSource> change) {
        String edited = id;
        document.apply(
                label,
                source -> source.layer(edited)
                        .map(layer -> change.apply(source, layer))
                        .orElse(source));
    }

    /** Deletes the selected point, or without one the layer. */
    public void delete() {
        int index = point();
        editStack(
                index == NO_POINT ? "Delete Layer" : "Delete Point",
                (source, layer) ->
                        index == NO_POINT ? source.without(layer) : PointEdits.without(source, layer, index));
        select(id, index == NO_POINT ? NO_POINT : Math.max(0, index - 1));
    }

    /** Makes the selected point, or without one all, wider or narrower by some steps. */
    public void stepWidth(int steps) {
        int index = point();
        edit(
                "Change Width",
                false,
                layer -> layer.kind().pointParameters(layer.points().size()).contains(PointParameters.WIDTH)
                        ? PointEdits.changed(
                                layer,
                                index,
                                old -> old.withWidth(
                                        PointParameters.WIDTH.type().constrain(Toolbox.stepped(old.width(), steps))))
                        : layer);
    }
}
