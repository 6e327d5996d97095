package org.diorama.terrain.ui.panel;

import java.util.List;
import java.util.Optional;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.io.geo.SystemText;
import org.diorama.terrain.operation.GridSettings;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.operation.Operations;
import org.diorama.terrain.source.TerrainValues;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.ui.Texts;
import org.eclipse.swt.widgets.Composite;

/** The terrain's size, scale and switches, its overlay, and its place on the globe. */
final class GridSection extends Section {
    final OverlayRows overlay = new OverlayRows(this);

    GridSection(Composite parent, EditorState state) {
        super(parent, state);
    }

    @Override
    Object layoutKey() {
        Terrain terrain = state.terrain();
        return List.of(
                terrain.heights().tiling(),
                terrain.settings().place().map(Georeference::system),
                terrain.hasVoids(),
                overlay.layoutKey());
    }

    @Override
    Object valueKey() {
        return List.of(values(), overlay.overlay());
    }

    @Override
    void refresh() {
        super.refresh();
        overlay.showNote();
    }

    private Values values() {
        return TerrainValues.of(state.terrain().settings());
    }

    @Override
    void build() {
        Tiling size = state.terrain().heights().tiling();
        form.addSection(Numbers.count(size.width()) + " \u00d7 " + Numbers.count(size.depth()) + " samples");
        addEditable(
                TerrainParameters.SETTINGS,
                this::values,
                change -> source -> GridSettings.apply(source, change.apply(TerrainValues.of(source.settings()))));
        Composite buttons = addButtonRow();
        for (Operation operation : List.of(Operations.RESIZE, Operations.CROP)) {
            addButton(
                    buttons,
                    operation.label() + "\u2026",
                    operation.description(),
                    () -> state.toolbox().choose(operation));
        }
        overlay.build();
        buildSurvey();
    }

    /** Adds what the terrain keeps of the survey that it was imported from. */
    private void buildSurvey() {
        Optional<Georeference> place = state.terrain().settings().place();
        boolean hasVoids = state.terrain().hasVoids();
        if (place.isEmpty() && !hasVoids) {
            return;
        }
        form.addSection("On the globe");
        addText(Texts.plain(place.map(known -> "It has its place in " + SystemText.label(known.system()) + ". ")
                        .orElse("")
                + (hasVoids ? "Its voids are hatched on the height map, and are exported as voids." : "")));
        Composite buttons = addButtonRow();
        if (place.isPresent()) {
            addButton(
                    buttons,
                    "Remove Place",
                    "Forget the coordinates, so that exports start at the origin",
                    () -> state.document()
                            .apply(
                                    "Remove Place",
                                    source -> source.withSettings(
                                            source.settings().withPlace(Optional.empty()))));
        }
        if (hasVoids) {
            addButton(
                    buttons,
                    "Fill Voids",
                    "Take the heights that fill the voids for real ground",
                    () -> state.document()
                            .apply("Fill Voids", source -> source.withVoids(Channel.VOIDS.blank(source.grid()))));
        }
    }
}
