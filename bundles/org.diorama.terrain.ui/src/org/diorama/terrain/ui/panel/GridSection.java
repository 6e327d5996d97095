package org.diorama.terrain.ui.panel;

import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.ui.state.EditorState;
import org.eclipse.swt.widgets.Composite;

/** The terrain's size, scale and switches. */
final class GridSection extends Section {
    GridSection(Composite parent, EditorState state) {
        super(parent, state);
    }

    @Override
    Object layoutKey() {
        return state.terrain().heights().tiling();
    }

    @Override
    Object valueKey() {
        return TerrainParameters.toValues(state.terrain());
    }

    @Override
    void build() {
        Tiling size = state.terrain().heights().tiling();
        form.addSection(Numbers.count(size.width()) + " \u00d7 " + Numbers.count(size.depth()) + " samples");
        for (Parameter<?> parameter : TerrainParameters.SETTINGS) {
            addEditable(
                    parameter,
                    () -> TerrainParameters.toValues(state.terrain()),
                    (label, change, continuing) -> state.document()
                            .apply(
                                    label,
                                    continuing,
                                    terrain -> TerrainParameters.withSettings(
                                            terrain, merged(TerrainParameters.toValues(terrain), change))));
        }
        Composite buttons = addButtonRow();
        for (Operation operation : new Operation[] {Operation.RESIZE, Operation.CROP}) {
            addButton(
                    buttons,
                    operation + "\u2026",
                    operation.description(),
                    () -> state.toolbox().choose(operation));
        }
    }
}
