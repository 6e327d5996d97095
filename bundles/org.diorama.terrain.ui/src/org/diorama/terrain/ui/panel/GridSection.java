package org.diorama.terrain.ui.panel;

import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.operation.GridSettings;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.operation.Operations;
import org.diorama.terrain.source.TerrainValues;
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
    Values valueKey() {
        return TerrainValues.of(state.terrain().settings());
    }

    @Override
    void build() {
        Tiling size = state.terrain().heights().tiling();
        form.addSection(Numbers.count(size.width()) + " \u00d7 " + Numbers.count(size.depth()) + " samples");
        addEditable(
                TerrainParameters.SETTINGS,
                this::valueKey,
                change -> source -> GridSettings.apply(source, change.apply(TerrainValues.of(source.settings()))));
        Composite buttons = addButtonRow();
        for (Operation operation : List.of(Operations.RESIZE, Operations.CROP)) {
            addButton(
                    buttons,
                    operation.label() + "\u2026",
                    operation.description(),
                    () -> state.toolbox().choose(operation));
        }
    }
}
