package org.diorama.terrain.ui.panel;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.terrain.Channel;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tool;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.Worksite;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.MaskView;
import org.diorama.terrain.ui.state.Toolbox;
import org.diorama.ui.Texts;
import org.diorama.ui.form.Field;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ProgressBar;

/** The settings of the chosen tool or operation. */
final class ToolSection extends Section {
    private final Toolbox toolbox;
    private final TemplateSelection selection;
    private final MaskRows filter;

    ToolSection(Composite parent, EditorState state, TemplateSelection selection) {
        super(parent, state);
        this.selection = selection;
        toolbox = state.toolbox();
        filter = new MaskRows(
                this,
                "Filter",
                MaskView.Subject.FILTER,
                toolbox::filter,
                (label, continuing, change) -> toolbox.setFilter(change.apply(toolbox.filter())));
    }

    @Override
    Object layoutKey() {
        return List.of(
                toolbox.operation().isPresent()
                        ? toolbox.operation()
                        : List.of(toolbox.tool(), toolbox.brush(SWT.NONE).usesImage(), toolbox.isOnLines()),
                templateNames(),
                filter.layoutKey());
    }

    @Override
    Object valueKey() {
        return List.of(
                toolbox.values(),
                toolbox.operationValues(),
                toolbox.imagePath(),
                toolbox.filter(),
                state.maskView().subject(),
                layerName());
    }

    @Override
    void build() {
        if (toolbox.isOnLines()) {
            addText("The settings of lines and their points are on the Layers tab.");
            return;
        }
        toolbox.operation().ifPresentOrElse(this::buildOperation, () -> buildTool(toolbox.tool()));
        if (toolbox.operation().map(Operation::takesFilter).orElse(toolbox.tool() != Tools.PICK)) {
            filter.build(field -> field != FieldKind.PAINTED);
        }
    }

    /** Returns the name of the layer that the tool works on. */
    private String layerName() {
        Channel<?, ?> channel = toolbox.tool().channel();
        return Worksite.layerFor(
                        channel,
                        state.document().state().source(),
                        state.selection().id())
                .map(Layer::name)
                .orElse(channel == Channel.MASK ? "None" : "A new one");
    }

    private void addHeading(String label, String description, boolean paints) {
        form.addSection(label);
        addText(description);
        if (paints) {
            addWide(new TemplateGrid(form.getControl(), state, selection).control());
        }
    }

    private void buildTool(Tool tool) {
        addHeading(tool.label(), Texts.keys(tool.description()), tool.paints());
        form.addFact("Layer", this::layerName);
        for (Parameter<?> parameter : tool.parameters()) {
            form.add(Field.among(parameter, toolbox::values, toolbox::setValues));
        }
        if (toolbox.brush(SWT.NONE).usesImage()) {
            form.add(Field.of(Toolbox.IMAGE, toolbox::imagePath, toolbox::setImagePath));
            form.add(Field.among(Brush.TURN, toolbox::values, toolbox::setValues));
        }
    }

    private void buildOperation(Operation operation) {
        addHeading(operation.label(), operation.description(), operation.paints());
        Composite body = form.getControl();
        OperationRun run = new OperationRun(state, operation);
        for (Parameter<?> parameter : operation.parameters()) {
            form.add(Field.among(parameter, toolbox::operationValues, toolbox::setOperationValues));
        }
        ProgressBar bar = new ProgressBar(body, SWT.SMOOTH);
        addWide(bar);
        Composite buttons = addButtonRow();
        addButton(buttons, "Apply", "Change the terrain, as one undo step", run::apply);
        addButton(buttons, "Cancel", "Leave the terrain as it is (Esc)", toolbox::leaveOperation);
        var note = addText("");
        run.start(bar, text -> {
            note.setText(Texts.plain(text));
            fit();
        });
    }
}
