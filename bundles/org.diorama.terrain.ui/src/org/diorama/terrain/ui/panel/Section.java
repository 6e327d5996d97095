package org.diorama.terrain.ui.panel;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Template;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.ui.Actions;
import org.diorama.ui.Texts;
import org.diorama.ui.UiThread;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;

/** One tab of the side panel: a scrolling form that is built again whenever its layout key changes. */
abstract class Section {
    /** Turns a change to a form's values into an edit of the terrain. It is asked on the UI thread. */
    interface Edit {
        UnaryOperator<TerrainSource> of(UnaryOperator<Values> change);
    }

    final EditorState state;
    final ParameterForm form;

    private final ScrolledComposite scroller;
    private Object builtFor = "";
    private Object shownValues = "";

    Section(Composite parent, EditorState state) {
        this.state = state;
        scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        form = new ParameterForm(scroller);
        form.setFolder(() -> state.file().getParent());
        scroller.setContent(form.getControl());
        scroller.addListener(SWT.Resize, event -> fit());
    }

    /** Returns a value that changes whenever the form needs other rows. */
    abstract Object layoutKey();

    /** Returns a value that changes whenever the rows need to show other values. */
    abstract Object valueKey();

    abstract void build();

    /** Shows the current values in the rows that are there. */
    void refresh() {
        form.refresh();
    }

    /** Builds the form and keeps it up to date. */
    final Control open() {
        state.addListener(this::update);
        update();
        return scroller;
    }

    private void update() {
        if (!layoutKey().equals(builtFor)) {
            builtFor = layoutKey();
            form.clear();
            build();
            fit();
        } else if (!valueKey().equals(shownValues)) {
            refresh();
        }
        shownValues = valueKey();
    }

    final void fit() {
        scroller.setMinHeight(form.fitTo(scroller.getClientArea().width));
    }

    /** Adds rows whose values live in the document. */
    final void addEditable(List<Parameter<?>> parameters, Supplier<Values> values, Edit edit) {
        for (Parameter<?> parameter : parameters) {
            addRow(
                    parameter,
                    values,
                    (change, continuing) ->
                            state.document().apply("Change " + parameter.label(), continuing, edit.of(change)));
        }
    }

    /** Adds a row that edits one of some values. The index of a template is shown as a choice. */
    final void addRow(Parameter<?> parameter, Supplier<Values> values, Field.Editor<Values> editor) {
        if (!GroundParameters.isTemplate(parameter)) {
            form.add(field(parameter, values, editor));
            return;
        }
        Parameter<Integer> choice = templateChoice(parameter);
        // A template beyond the list counts as the first.
        form.add(new Field<>(
                choice,
                () -> values.get().get(parameter) instanceof Integer index
                                && index < templateNames().size()
                        ? index
                        : 0,
                (index, continuing) -> editor.edit(old -> old.with(choice, index), continuing)));
    }

    private static <T> Field<T> field(Parameter<T> parameter, Supplier<Values> values, Field.Editor<Values> editor) {
        return new Field<>(
                parameter,
                () -> values.get().get(parameter),
                (value, continuing) -> editor.edit(old -> old.with(parameter, value), continuing));
    }

    /** Returns the names of the templates, on which the rows of {@link #addRow} depend. */
    final List<String> templateNames() {
        return state.terrain().templates().stream().map(Template::name).toList();
    }

    private Parameter<Integer> templateChoice(Parameter<?> index) {
        int usual = (Integer) index.defaultValue();
        List<String> names = templateNames();
        List<ParameterType.Option<Integer>> options = IntStream.range(-1, names.size())
                .mapToObj(i -> new ParameterType.Option<>(String.valueOf(i), i < 0 ? "None" : names.get(i), i))
                .toList();
        return new Parameter<>(
                index.id(),
                index.label(),
                index.description(),
                "",
                new ParameterType.Choice<>(options),
                Math.min(usual, names.size() - 1));
    }

    /** Adds a heading with a button that removes what it heads. */
    final void addHeading(String title, String tooltip, Runnable remove) {
        Composite row = new Composite(form.getControl(), SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
        addWide(row);
        Label heading = new Label(row, SWT.NONE);
        heading.setText(Texts.plain(title));
        heading.setToolTipText(tooltip);
        heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(0, SWT.DEFAULT)
                .applyTo(heading);
        // The rows go with the next layout, so the button must be done with its event by then.
        Buttons.add(new ToolBar(row, SWT.FLAT), SWT.PUSH, "remove", "Remove", () -> UiThread.EXECUTOR.execute(remove));
    }

    /** Adds a button that opens a menu. */
    static void addMenuButton(Composite row, String label, String tooltip, Consumer<IMenuManager> fill) {
        MenuManager menu = Actions.menu(row, fill);
        addButton(
                row,
                label + " \u25be",
                tooltip,
                () -> menu.createContextMenu(row).setVisible(true));
    }

    final Label addText(String text) {
        Label label = new Label(form.getControl(), SWT.WRAP);
        label.setText(text);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .applyTo(label);
        return label;
    }

    final void addWide(Control control) {
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).indent(0, 4).applyTo(control);
    }

    /** Adds a row with room for two buttons side by side. */
    final Composite addButtonRow() {
        Composite row = new Composite(form.getControl(), SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .spacing(4, 4)
                .applyTo(row);
        addWide(row);
        return row;
    }

    static Button addButton(Composite row, String label, String tooltip, Runnable action) {
        Button button = new Button(row, SWT.PUSH);
        button.setText(label);
        button.setToolTipText(tooltip);
        button.addListener(SWT.Selection, event -> action.run());
        GridDataFactory.fillDefaults().grab(true, false).applyTo(button);
        return button;
    }
}
