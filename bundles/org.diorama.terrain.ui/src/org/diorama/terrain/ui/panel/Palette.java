package org.diorama.terrain.ui.panel;

import java.util.function.Function;
import org.diorama.runtime.terrain.Channel;
import org.diorama.terrain.brush.Tool;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.operation.Operations;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.Toolbox;
import org.diorama.ui.Icons;
import org.diorama.ui.Texts;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The bar above the pages: the tools, the menu of operations and the time of day. */
public final class Palette {
    private final Composite bar;
    private final Toolbox toolbox;

    /**
     * Builds the bar.
     *
     * @param keyOf gives the key that chooses a tool, or an empty string
     * @param used runs after a click, to give the focus back to the page
     */
    public Palette(Composite parent, EditorState state, Function<Tool, String> keyOf, Runnable used) {
        toolbox = state.toolbox();
        bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(bar);
        ToolBar tools = new ToolBar(bar, SWT.FLAT);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .align(SWT.FILL, SWT.CENTER)
                .applyTo(tools);
        Channel<?, ?> group = Tools.ALL.get(0).channel();
        for (Tool tool : Tools.ALL) {
            if (tool.channel() != group) {
                group = tool.channel();
                new ToolItem(tools, SWT.SEPARATOR);
            }
            addTool(tools, state, tool, keyOf.apply(tool), used);
        }
        new ToolItem(tools, SWT.SEPARATOR);
        addOperations(tools, used);

        ParameterForm clock = new ParameterForm(bar);
        Control slider = clock.add(Field.of(EditorState.TIME_OF_DAY, state::timeOfDay, state::setTimeOfDay));
        GridDataFactory.swtDefaults().hint(130, SWT.DEFAULT).applyTo(slider);
        bar.addListener(SWT.Resize, event -> wrapIfNarrow(tools, clock.getControl()));
    }

    public Control control() {
        return bar;
    }

    /** Puts the slider on a row of its own before it would hide a tool. */
    private void wrapIfNarrow(Control tools, Control clock) {
        int needed = tools.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + clock.computeSize(SWT.DEFAULT, SWT.DEFAULT).x;
        int columns = bar.getSize().x < needed ? 1 : 2;
        GridLayout layout = (GridLayout) bar.getLayout();
        if (layout.numColumns != columns) {
            layout.numColumns = columns;
            tools.requestLayout();
        }
    }

    private void addTool(ToolBar tools, EditorState state, Tool tool, String key, Runnable used) {
        ToolItem item = new ToolItem(tools, SWT.CHECK);
        item.setImage(Icons.image(Palette.class, tool.id()));
        item.setToolTipText(
                tool.label() + (key.isEmpty() ? "" : " (" + key + ")") + "\n" + Texts.keys(tool.description()));
        item.addListener(SWT.Selection, event -> {
            toolbox.choose(tool);
            used.run();
        });
        Runnable follow = () -> {
            boolean active = toolbox.tool() == tool && toolbox.operation().isEmpty();
            if (item.getSelection() != active) {
                item.setSelection(active);
            }
        };
        state.addListener(follow);
        follow.run();
    }

    private void addOperations(ToolBar tools, Runnable used) {
        Menu menu = new Menu(tools);
        tools.addDisposeListener(event -> menu.dispose());
        for (Operation operation : Operations.ALL) {
            MenuItem item = new MenuItem(menu, SWT.PUSH);
            item.setText(operation.label() + "\u2026");
            item.setToolTipText(operation.description());
            item.addListener(SWT.Selection, event -> {
                toolbox.choose(operation);
                used.run();
            });
        }
        ToolItem button = new ToolItem(tools, SWT.DROP_DOWN);
        button.setImage(Icons.image(Palette.class, "operations"));
        button.setToolTipText("Generate, erode or resize the whole terrain");
        button.addListener(SWT.Selection, event -> {
            Rectangle place = button.getBounds();
            menu.setLocation(tools.toDisplay(place.x, place.y + place.height));
            menu.setVisible(true);
        });
    }
}
