package org.diorama.terrain.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.WaterParameters;
import org.diorama.terrain.ui.state.EditorState;
import org.eclipse.swt.widgets.Composite;

/** Edits, adds and removes water planes. */
final class WaterSection extends Section {
    WaterSection(Composite parent, EditorState state) {
        super(parent, state);
    }

    @Override
    Object layoutKey() {
        return state.terrain().waters().size();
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
            addText("A water plane floods all ground below its level, within a rectangle.");
            addButton(addButtonRow(), "Add Water", "Add a water plane over the whole terrain", this::add);
        }
        for (int i = 0; i < count; i++) {
            buildPlane(i, i == count - 1);
        }
    }

    private void buildPlane(int index, boolean last) {
        form.addSection("Water " + (index + 1));
        for (Parameter<?> parameter : WaterParameters.ALL) {
            addEditable(
                    parameter,
                    () -> valuesOf(state.terrain().waters(), index),
                    (label, change, continuing) -> edit(
                            label,
                            continuing,
                            index,
                            all -> all.set(index, WaterParameters.fromValues(merged(valuesOf(all, index), change)))));
        }
        Composite buttons = addButtonRow();
        addButton(
                buttons,
                "Remove",
                "Remove this water plane",
                () -> edit("Remove Water", false, index, all -> all.remove(index)));
        if (last) {
            addButton(buttons, "Add Water", "Add another water plane", this::add);
        }
    }

    private static Values valuesOf(List<Water> waters, int index) {
        return index < waters.size() ? WaterParameters.toValues(waters.get(index)) : Values.DEFAULTS;
    }

    private void add() {
        state.document().apply("Add Water", terrain -> {
            double low = terrain.bounds().minY();
            List<Water> all = new ArrayList<>(terrain.waters());
            all.add(Water.covering(
                    terrain.heights(), Math.floor(low + (terrain.bounds().maxY() - low) / 5) + 1));
            return terrain.withWaters(all);
        });
    }

    private void edit(String label, boolean continuing, int index, Consumer<List<Water>> change) {
        state.document().apply(label, continuing, terrain -> {
            List<Water> all = new ArrayList<>(terrain.waters());
            if (index < all.size()) {
                change.accept(all);
            }
            return terrain.withWaters(all);
        });
    }
}
