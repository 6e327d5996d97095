package org.diorama.terrain.ui.panel;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.diorama.runtime.terrain.Channel;
import org.diorama.terrain.brush.Tool;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.Toolbox;
import org.diorama.ui.Actions;
import org.diorama.ui.Commands;
import org.diorama.ui.Texts;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/**
 * The bar above the ground: the tools in groups that wrap, the menu of operations, and in a terrain editor its clock.
 */
public final class Palette {
    /** The kinds of layer that have a button and a command for drawing them. */
    public static final List<LayerKind> DRAWN =
            List.of(LayerKinds.ROAD, LayerKinds.RIVER, LayerKinds.LAKE, LayerKinds.PAD);

    /** The name of the command and the icon of the tool that edits points. */
    public static final String LINES = "lines";

    private final Composite bar;
    private final EditorState state;
    private final Toolbox toolbox;
    private final UnaryOperator<String> keyOf;
    private final Runnable used;

    /**
     * Builds the bar.
     *
     * @param keyOf gives the key of the command with a name, or an empty string
     * @param used runs after a click, to give the focus back to the ground
     */
    public Palette(Composite parent, EditorState state, UnaryOperator<String> keyOf, Runnable used) {
        this.state = state;
        this.keyOf = keyOf;
        this.used = used;
        toolbox = state.toolbox();
        bar = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().center(true).spacing(0).applyTo(bar);
        ToolBar sculpting = group();
        ToolBar painting = group();
        for (Tool tool : Tools.ALL) {
            addTool(
                    tool.channel() == Channel.HEIGHTS ? sculpting : painting,
                    tool.id(),
                    tool.label(),
                    tool.description(),
                    () -> toolbox.tool() == tool && toolbox.operation().isEmpty() && !toolbox.isOnLines(),
                    () -> toolbox.choose(tool));
        }
        ToolBar lines = group();
        addTool(
                lines,
                LINES,
                "Edit Lines",
                "Selects and drags the points of roads, rivers and other layers.",
                () -> toolbox.isOnLines() && toolbox.sketch().isEmpty(),
                toolbox::editLines);
        for (LayerKind kind : DRAWN) {
            addTool(
                    lines,
                    kind.id(),
                    "Draw a " + kind.label(),
                    kind.description(),
                    () -> toolbox.sketch()
                            .filter(sketch -> sketch.kind() == kind)
                            .isPresent(),
                    () -> toolbox.draw(kind));
        }
        Stream.of(sculpting, painting, lines).forEach(tools -> new ToolItem(tools, SWT.SEPARATOR));
        Buttons.addMenu(lines, "operations", "Generate, erode or resize the whole terrain", this::fillOperations);
    }

    public Control control() {
        return bar;
    }

    /** Adds what a scene has of its own: the buttons that walk and let the water move, and the time of day. */
    public void addClock(Runnable walk) {
        ToolBar buttons = group();
        Buttons.add(
                buttons,
                SWT.PUSH,
                "walk",
                Commands.withKey("Walk", Commands.WALK) + "\nShows the ground from eye height.",
                walk);
        Buttons.add(buttons, SWT.CHECK, "waves", "Let the water move", () -> {
            state.setWaterMoving(!state.isWaterMoving());
            used.run();
        });
        Control slider =
                new ParameterForm(bar).add(Field.of(EditorState.TIME_OF_DAY, state::timeOfDay, state::setTimeOfDay));
        GridDataFactory.swtDefaults().hint(110, SWT.DEFAULT).applyTo(slider);
    }

    private ToolBar group() {
        return new ToolBar(bar, SWT.FLAT);
    }

    private void addTool(
            ToolBar tools, String name, String label, String description, BooleanSupplier isActive, Runnable choose) {
        String key = keyOf.apply(name);
        ToolItem item = Buttons.add(
                tools,
                SWT.CHECK,
                name,
                label + (key.isEmpty() ? "" : " (" + key + ")") + "\n" + Texts.keys(description),
                () -> {
                    choose.run();
                    used.run();
                });
        Runnable follow = () -> {
            if (item.getSelection() != isActive.getAsBoolean()) {
                item.setSelection(isActive.getAsBoolean());
            }
        };
        state.addListener(follow);
        follow.run();
    }

    private void fillOperations(IMenuManager menu) {
        for (Operation operation : state.operations()) {
            IAction action = Actions.of(operation.label() + "\u2026", true, () -> {
                toolbox.choose(operation);
                used.run();
            });
            action.setToolTipText(operation.description());
            menu.add(action);
        }
    }
}
