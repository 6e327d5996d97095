package org.diorama.terrain.ui.panel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.diorama.base.Numbers;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.FixedKind;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.MapKind;
import org.diorama.terrain.source.Merging;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.LayerSelection;
import org.diorama.ui.Actions;
import org.diorama.ui.Icons;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The stack of layers with the topmost first, and the buttons that change it. */
final class LayerList {
    private static final int FEWEST_ROWS = 4;
    private static final int MOST_ROWS = 12;

    private record Row(String id, String name, LayerKind kind, boolean isShown) {}

    private final EditorState state;
    private final LayerSelection selection;
    private final Table table;
    private final Map<ToolItem, Predicate<Layer>> conditions = new HashMap<>();
    private List<Row> rows = List.of();

    /** Adds the buttons and the list to a parent that has a grid of one column. */
    LayerList(Composite parent, EditorState state) {
        this.state = state;
        selection = state.selection();
        ToolBar bar = new ToolBar(parent, SWT.FLAT);
        Buttons.addMenu(bar, "add", "Add a layer", this::fillAddMenu);
        addButton(
                bar,
                "up",
                "Move up",
                layer -> !layer.id().equals(rows.get(0).id),
                () -> selection.editStack("Move Layer Up", (source, layer) -> source.raising(layer, 1)));
        addButton(
                bar,
                "down",
                "Move down",
                layer -> !layer.id().equals(rows.get(rows.size() - 1).id),
                () -> selection.editStack("Move Layer Down", (source, layer) -> source.raising(layer, -1)));
        addButton(bar, "duplicate", "Duplicate", layer -> true, this::duplicate);
        addButton(
                bar,
                "merge",
                "Merge down: make plain heights and paint of this layer and the one below. Both must be shown",
                layer -> Merging.objection(state.document().state().composition(), layer.id())
                        .isEmpty(),
                this::merge);
        addButton(bar, "remove", "Delete", layer -> rows.size() > 1, this::delete);
        table = new Table(
                parent, SWT.CHECK | SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER | SWT.V_SCROLL | SWT.NO_SCROLL);
        table.setData("label", "layers");

        table.addListener(SWT.Selection, this::clicked);
        state.addListener(this::update);
        update();
    }

    private void addButton(ToolBar bar, String icon, String tooltip, Predicate<Layer> condition, Runnable action) {
        conditions.put(Buttons.add(bar, SWT.PUSH, icon, tooltip, action), condition);
    }

    private void fillAddMenu(IMenuManager menu) {
        for (LayerKind kind : LayerKinds.ALL) {
            if (kind == LayerKinds.ROAD) {
                menu.add(new Separator());
            }
            if (kind != MapKind.VOIDS && kind != FixedKind.FIXED) {
                IAction action = Actions.of(kind.label(), true, () -> add(kind));
                action.setImageDescriptor(Icons.descriptor(LayerList.class, Buttons.iconOf(kind)));
                action.setToolTipText(kind.description());
                menu.add(action);
            }
        }
    }

    private void add(LayerKind kind) {
        if (kind.drawing() != Drawing.NONE) {
            state.toolbox().draw(kind);
            return;
        }
        String id = TerrainSource.newId(kind);
        state.document().compute("Add " + kind.label(), (terrain, progress) -> LayerKinds.add(terrain, kind, id));
        select(id, kind);
    }

    private void duplicate() {
        selection.layer().ifPresent(original -> {
            String id = TerrainSource.newId(original.kind());
            selection.editStack("Duplicate Layer", (source, layer) -> source.duplicating(layer, id));
            select(id, original.kind());
        });
    }

    private void merge() {
        String id = selection.id();
        state.document().compute("Merge Down", (terrain, progress) -> Merging.down(terrain, id, progress));
        Merging.partner(state.document().state().source(), id)
                .ifPresent(lower -> selection.select(lower.id(), LayerSelection.NO_POINT));
    }

    private void delete() {
        selection.select(selection.id(), LayerSelection.NO_POINT);
        selection.delete();
    }

    private void clicked(Event event) {
        if (!(event.item instanceof TableItem item)) {
            return;
        }
        Row row = rows.get(table.indexOf(item));
        if (event.detail == SWT.CHECK) {
            boolean shown = item.getChecked();
            state.document()
                    .apply(
                            shown ? "Show Layer" : "Hide Layer",
                            source -> source.withLayer(row.id, layer -> layer.with(Layer.SHOWN, shown)));
        } else if (!row.id.equals(selection.id())) {
            select(row.id, row.kind);
        }
    }

    /** Selects a layer, and takes up the tool for points if it has any. */
    private void select(String id, LayerKind kind) {
        selection.select(id, LayerSelection.NO_POINT);
        if (kind.drawing() != Drawing.NONE) {
            state.toolbox().editLines();
        }
    }

    private void update() {
        List<Row> now = new ArrayList<>();
        state.document()
                .state()
                .source()
                .layers()
                .forEach(layer -> now.add(0, new Row(layer.id(), layer.name(), layer.kind(), layer.isShown())));
        if (!now.equals(rows)) {
            rows = now;
            table.setItemCount(rows.size());
            for (int i = 0; i < rows.size(); i++) {
                table.getItem(i).setText(rows.get(i).name);
                table.getItem(i).setChecked(rows.get(i).isShown);
                table.getItem(i).setImage(Icons.image(LayerList.class, Buttons.iconOf(rows.get(i).kind)));
            }
            int height = Numbers.clamp(rows.size(), FEWEST_ROWS, MOST_ROWS) * (2 * table.getItemHeight() + 1) / 2;
            GridDataFactory.fillDefaults().grab(true, false).hint(0, height).applyTo(table);
            table.requestLayout();
        }
        int index = rows.stream().map(Row::id).toList().indexOf(selection.id());
        if (index != table.getSelectionIndex()) {
            table.setSelection(index < 0 ? new int[0] : new int[] {index});
        }
        conditions.forEach((item, condition) ->
                item.setEnabled(selection.layer().filter(condition).isPresent()));
    }
}
