package org.diorama.terrain.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.WaterParameters;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.TerrainValues;
import org.diorama.terrain.ui.state.EditorState;
import org.eclipse.swt.widgets.Composite;

/** Edits, adds and removes water planes. */
final class WaterSection extends Section {
    WaterSection(Composite parent, EditorState state) {
        super(parent, state);
    }

    @Override
    Object layoutKey() {
        return state.terrain().waters().stream().map(Water::isSea).toList();
    }

    @Override
    Object valueKey() {
        return state.terrain().waters();
    }

    @Override
    void build() {
        int count = state.terrain().waters().size();
        if (count == 0) {
            form.addSection("Water");
            addText("A water plane floods all ground below its level, within "
                    + "a rectangle or as a sea. Lakes and rivers are layers.");
            addButton(addButtonRow(), "Add Water", "Add a water plane over the whole terrain", this::add);
        }
        for (int i = 0; i < count; i++) {
            buildPlane(i, i == count - 1);
        }
    }

    private void buildPlane(int index, boolean last) {
        form.addSection("Water " + (index + 1));
        addEditable(
                state.terrain().waters().get(index).isSea()
                        ? List.of(
                                WaterParameters.LEVEL,
                                WaterParameters.SEA,
                                WaterParameters.COLOUR,
                                WaterParameters.CLARITY)
                        : WaterParameters.ALL,
                () -> valuesOf(state.terrain().waters(), index),
                change -> edit(
                        index, all -> all.set(index, WaterParameters.fromValues(change.apply(valuesOf(all, index))))));
        Composite buttons = addButtonRow();
        addButton(
                buttons,
                "Remove",
                "Remove this water plane",
                () -> state.document().apply("Remove Water", edit(index, all -> all.remove(index))));
        if (last) {
            addButton(buttons, "Add Water", "Add another water plane", this::add);
        }
    }

    private static Values valuesOf(List<Water> waters, int index) {
        return index < waters.size() ? TerrainValues.of(waters.get(index)) : Values.DEFAULTS;
    }

    private void add() {
        Water water = Water.overLowestFifth(state.terrain().heights());
        state.document().apply("Add Water", source -> {
            List<Water> all = new ArrayList<>(source.settings().waters());
            all.add(water);
            return source.withWaters(all);
        });
    }

    /** Returns an edit of the list of planes, which does nothing if the plane with the index is gone by then. */
    private static UnaryOperator<TerrainSource> edit(int index, Consumer<List<Water>> change) {
        return source -> {
            List<Water> all = new ArrayList<>(source.settings().waters());
            if (index < all.size()) {
                change.accept(all);
            }
            return source.withWaters(all);
        };
    }
}
