package org.diorama.ui.form;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.ui.Texts;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** Labelled fields in sections, each with the control that its parameter's type calls for. */
public final class ParameterForm {
    /** The width in pixels that has room for a label beside three short numbers. */
    private static final int LEAST_WIDTH = 230;

    private static final double LABEL_SHARE = 0.39;
    private static final int WIDEST_LABEL = 160;

    private final Composite body;
    private final List<Control> labels = new ArrayList<>();
    private final List<Runnable> refreshers = new ArrayList<>();
    private Supplier<Path> folder = () -> Path.of("").toAbsolutePath();

    public ParameterForm(Composite parent) {
        body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(8, 6)
                .spacing(8, 3)
                .applyTo(body);
    }

    /** Returns the form's grid of two columns. The caller may add controls of its own to it. */
    public Composite getControl() {
        return body;
    }

    /**
     * Lays the rows out for a width, and returns their height. Labels get a fixed share of it, so that the fields stay
     * in place from one selection to the next, and wrap within that. In a very narrow form they go above their fields.
     */
    public int fitTo(int width) {
        boolean isStacked = width < LEAST_WIDTH;
        ((GridLayout) body.getLayout()).numColumns = isStacked ? 1 : 2;
        int labelWidth = isStacked ? SWT.DEFAULT : Math.min((int) (LABEL_SHARE * width), WIDEST_LABEL);
        labels.forEach(label ->
                GridDataFactory.swtDefaults().hint(labelWidth, SWT.DEFAULT).applyTo(label));
        body.layout(true, true);
        return body.computeSize(width, SWT.DEFAULT).y;
    }

    /** Commits the text that is being typed into any form, so that a save includes it. */
    public static void commitTyping(Display display) {
        Control focused = display.getFocusControl();
        if (focused != null && focused.getParent() instanceof TextBox box) {
            box.commitTyping();
        }
    }

    /** Sets the folder to which the values of file parameters are relative. */
    public void setFolder(Supplier<Path> folder) {
        this.folder = folder;
    }

    public void addSection(String title) {
        int gap = body.getChildren().length == 0 ? 0 : 8;
        Label heading = new Label(body, SWT.NONE);
        heading.setText(Texts.plain(title));
        heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .indent(0, gap)
                .hint(0, SWT.DEFAULT)
                .applyTo(heading);
    }

    /** Adds a heading with an arrow that folds its section. The caller leaves out the rows of a folded section. */
    public void addFoldingSection(String title, boolean folded, Runnable toggle) {
        int gap = body.getChildren().length == 0 ? 0 : 6;
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .indent(0, gap)
                .applyTo(new SectionHeading(body, title, folded, toggle));
    }

    /** Adds a row, and returns its control. Every row is refreshed after an edit in any of them. */
    public <T> Control add(Field<T> field) {
        return add(field, null);
    }

    /**
     * Adds a row, and returns its control.
     *
     * @param keyToggle if it is given, the row gets a key button
     */
    public <T> Control add(Field<T> field, @Nullable KeyToggle keyToggle) {
        Parameter<T> parameter = field.parameter();
        Field<T> guarded = guarded(field);
        Composite cell = keyToggle == null ? body : FieldControls.row(body, 2);
        Label label = label(cell, guarded);
        labels.add(keyToggle == null ? label : cell);
        if (keyToggle != null) {
            GridDataFactory.swtDefaults().align(SWT.FILL, SWT.CENTER).applyTo(cell);
            stretch(label);
            addRefresher(new KeyButton(cell, parameter.label(), keyToggle)::refresh);
        }
        return stretch(control(body, guarded));
    }

    /**
     * Adds a row with a small button after its control.
     *
     * @param buttonName what the tooltip and screen readers call the button
     */
    public <T> void add(Field<T> field, String buttonText, String buttonName, Runnable action) {
        Field<T> guarded = guarded(field);
        labels.add(label(body, guarded));
        addWithButton(guarded, buttonText, buttonName, action);
    }

    /** Makes the control of the last row take a dropped file. */
    public void acceptOnLastRow(String label, ParameterType.File kinds, Consumer<Path> dropped) {
        Control[] all = body.getChildren();
        FieldControls.acceptFiles(all[all.length - 1], label, kinds, dropped);
    }

    /** Adds a row whose name can be edited too, with a button that removes it. */
    public void addEntry(Field<String> name, Field<String> value, Runnable remove) {
        GridDataFactory.fillDefaults().hint(60, SWT.DEFAULT).applyTo(control(body, guarded(name)));
        addWithButton(guarded(value), "×", "Remove " + name.get(), remove);
    }

    private void addWithButton(Field<?> field, String text, String name, Runnable action) {
        Composite cell = FieldControls.row(body, 2);
        stretch(cell);
        stretch(control(cell, field));
        FieldBox button = button(cell, text, action);
        button.setName(name);
        button.setToolTipText(Texts.plain(name));
        GridDataFactory.fillDefaults().hint(15 + 7 * text.length(), SWT.DEFAULT).applyTo(button);
    }

    private static <T> Label label(Composite parent, Field<T> field) {
        Parameter<T> parameter = field.parameter();
        Label label = new Label(parent, SWT.WRAP);
        label.setText(Texts.plain(parameter.label()));
        label.setToolTipText(parameter.description().isEmpty() ? null : Texts.plain(parameter.description()));
        Menu menu = new Menu(label);
        MenuItem reset = new MenuItem(menu, SWT.PUSH);
        reset.setText("Reset to Default");
        reset.addListener(SWT.Selection, event -> field.set(parameter.defaultValue(), false));
        label.setMenu(menu);
        return label;
    }

    /** Adds a text across both columns, which wraps. */
    public Label addNote(String text) {
        Label note = new Label(body, SWT.WRAP);
        note.setText(Texts.plain(text));
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(note);
        return note;
    }

    /** Adds a row of buttons, each given by its text and its action. */
    public void addButtons(List<Map.Entry<String, Runnable>> actions) {
        GridDataFactory.swtDefaults().hint(0, 0).applyTo(new Label(body, SWT.NONE));
        Composite cell = FieldControls.row(body, actions.size());
        stretch(cell);
        actions.forEach(action -> GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(8 * action.getKey().length(), SWT.DEFAULT)
                .applyTo(button(cell, action.getKey(), action.getValue())));
    }

    /** Adds a row that cannot be edited. */
    public void addFact(String label, Supplier<String> text) {
        Label name = new Label(body, SWT.WRAP);
        name.setText(label);
        labels.add(name);
        Label value = new Label(body, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(value);
        addRefresher(() -> value.setText(Texts.plain(text.get())));
    }

    /** Makes a control of the caller's own span both columns. */
    public void addWide(Control control, Runnable refresh) {
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(control);
        refreshers.add(refresh);
    }

    private <T> Field<T> guarded(Field<T> field) {
        return new Field<>(field.parameter(), field.getter(), new RangeGuard<>(field, this::refresh), field.others());
    }

    private Control control(Composite parent, Field<?> field) {
        FieldControls.Created created = FieldControls.create(parent, field, folder);
        addRefresher(created.refresh());
        Control first = created.control() instanceof Composite row && !(row instanceof FieldBox)
                ? row.getChildren()[0]
                : created.control();
        if (first instanceof FieldBox box && !(field.parameter().type() instanceof ParameterType.Vector)) {
            addRefresher(() -> box.setMixed(field.isMixed(whole -> whole)));
        }
        return created.control();
    }

    private void addRefresher(Runnable refresh) {
        refreshers.add(refresh);
        refresh.run();
    }

    private static FieldBox button(Composite parent, String text, Runnable action) {
        FieldBox button = new FieldBox(parent, Parameter.text(text, text, ""));
        button.setText(text);
        button.centre();
        button.onPress(action);
        return button;
    }

    private static Control stretch(Control control) {
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(control);
        return control;
    }

    public boolean hasFocus() {
        return Stream.iterate(body.getDisplay().getFocusControl(), Objects::nonNull, Control::getParent)
                .anyMatch(body::equals);
    }

    /** Shows the current values. */
    public void refresh() {
        if (!body.isDisposed()) {
            List.copyOf(refreshers).forEach(Runnable::run);
        }
    }

    /** Removes every row. Lay the form's parent out again after adding new ones. */
    public void clear() {
        refreshers.clear();
        labels.clear();
        for (Control child : body.getChildren()) {
            child.dispose();
        }
    }

    /** Holds values to their range, and drops those that change nothing. */
    private static final class RangeGuard<T> implements Field.Editor<T> {
        private final Field<T> field;
        private final Runnable changed;
        private boolean dragHasSet;

        RangeGuard(Field<T> field, Runnable changed) {
            this.field = field;
            this.changed = changed;
        }

        @Override
        public void edit(UnaryOperator<T> change, boolean continuing) {
            dragHasSet &= continuing;
            UnaryOperator<T> allowed = own -> field.parameter().type().constrain(change.apply(own));
            if (!Objects.equals(allowed.apply(field.get()), field.get()) || field.isMixed(whole -> whole)) {
                field.editor().edit(allowed, dragHasSet);
                dragHasSet = true;
            }
            changed.run();
        }
    }
}
