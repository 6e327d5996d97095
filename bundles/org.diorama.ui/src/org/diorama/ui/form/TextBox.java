package org.diorama.ui.form;

import java.util.function.Consumer;
import org.diorama.base.parameter.Parameter;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolTip;

/** A box that turns into a text field on a click or when tabbed to. Enter or leaving it commits; Escape does not. */
class TextBox extends FieldBox {
    private final Consumer<String> commit;
    private @Nullable Text editor;
    private String textAtStart = "";
    private String errorMessage = "";
    /** Whether the focus is coming from a click or from the closing text field, and not from the Tab key. */
    private boolean quietFocus;

    /** @param commit may throw an {@link IllegalArgumentException} that says what is wrong with the text */
    TextBox(Composite parent, Parameter<?> parameter, Consumer<String> commit) {
        super(parent, parameter);
        this.commit = commit;
        addListener(SWT.MouseDown, event -> takeFocusQuietly());
        addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && isClick()) {
                edit();
            }
        });
        addListener(SWT.FocusIn, event -> {
            if (!quietFocus && getDisplay().getCursorControl() != this) {
                getDisplay().asyncExec(() -> {
                    if (!isDisposed() && isFocusControl()) {
                        edit();
                    }
                });
            }
        });
        addListener(SWT.KeyDown, event -> {
            boolean plain = (event.stateMask & (SWT.MOD1 | SWT.ALT)) == 0;
            if (event.character == SWT.CR || event.character == ' ') {
                edit();
            } else if (plain && !Character.isISOControl(event.character)) {
                edit().insert(String.valueOf(event.character));
            }
        });
    }

    /** Whether the press that just ended was a click. */
    boolean isClick() {
        return true;
    }

    /** Returns the text with which editing starts. */
    String textToEdit() {
        return text();
    }

    /** Commits what has been typed so far, if it can be read, and leaves the text field open. */
    void commitTyping() {
        Text open = editor;
        if (open != null) {
            tryToCommit(open);
        }
    }

    private boolean tryToCommit(Text open) {
        String typed = open.getText();
        try {
            if (!typed.equals(textAtStart)) {
                commit.accept(typed);
                textAtStart = typed;
            }
            return true;
        } catch (IllegalArgumentException e) {
            errorMessage = String.valueOf(e.getMessage());
            return false;
        }
    }

    private Text edit() {
        Text open = editor;
        if (open != null) {
            return open;
        }
        Text created = new Text(this, SWT.SINGLE);
        editor = created;
        textAtStart = isMixed() ? "" : textToEdit();
        created.setText(textAtStart);
        int textHeight = created.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
        created.setBounds(0, (getSize().y - textHeight) / 2, getSize().x, textHeight);
        created.addListener(SWT.FocusOut, event -> finish(true, false));
        created.addListener(SWT.Traverse, this::leaveByKey);
        created.addListener(SWT.KeyDown, event -> {
            // The workbench takes Ctrl+S before this field sees it, and ignores it while the editor is clean.
            if (event.keyCode == SWT.MOD1) {
                commitTyping();
            }
        });
        created.setFocus();
        created.selectAll();
        return created;
    }

    private void leaveByKey(Event event) {
        int key = event.detail;
        boolean tab = key == SWT.TRAVERSE_TAB_NEXT || key == SWT.TRAVERSE_TAB_PREVIOUS;
        if (tab || key == SWT.TRAVERSE_RETURN || key == SWT.TRAVERSE_ESCAPE) {
            event.detail = SWT.TRAVERSE_NONE;
            event.doit = true;
            if (finish(key != SWT.TRAVERSE_ESCAPE, true) && tab && !isDisposed()) {
                traverse(key);
            }
        }
    }

    /**
     * Ends the editing, and returns whether the text field has closed. Text that cannot be read keeps it open if the
     * focus is staying.
     */
    private boolean finish(boolean keep, boolean focusStays) {
        Text open = editor;
        if (open == null) {
            return true;
        }
        editor = null;
        if (keep && !tryToCommit(open)) {
            getDisplay().beep();
            if (focusStays) {
                editor = open;
                open.selectAll();
                showError(open);
                return false;
            }
        }
        if (!open.isDisposed()) {
            if (focusStays) {
                takeFocusQuietly();
                open.dispose();
            } else {
                // GTK is still moving the focus away from it.
                getDisplay().asyncExec(open::dispose);
            }
        }
        return true;
    }

    private void showError(Text open) {
        ToolTip tip = new ToolTip(getShell(), SWT.NONE);
        tip.setMessage(errorMessage);
        tip.setLocation(toDisplay(0, getSize().y));
        tip.setVisible(true);
        open.addListener(SWT.Modify, event -> tip.dispose());
        open.addListener(SWT.Dispose, event -> tip.dispose());
    }

    private void takeFocusQuietly() {
        quietFocus = true;
        forceFocus();
        quietFocus = false;
    }
}
