package org.diorama.ui.file;

import java.util.stream.Stream;
import org.diorama.ui.Texts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.layout.RowLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** An editor's area, which shows either its content or a message in its place. */
final class EditorPages {
    private final StackLayout stack = new StackLayout();
    private final Composite area;
    private final Composite content;
    private final Label message;
    private final Composite buttons;

    EditorPages(Composite parent) {
        area = new Composite(parent, SWT.NONE);
        area.setLayout(stack);
        content = new Composite(area, SWT.NONE);
        content.setLayout(new FillLayout());
        Composite messagePage = new Composite(area, SWT.NONE);
        messagePage.setLayout(new GridLayout());
        message = new Label(messagePage, SWT.WRAP | SWT.CENTER);
        GridDataFactory.fillDefaults().align(SWT.FILL, SWT.END).grab(true, true).applyTo(message);
        buttons = new Composite(messagePage, SWT.NONE);
        buttons.setLayout(new RowLayout());
        GridDataFactory.fillDefaults()
                .align(SWT.CENTER, SWT.BEGINNING)
                .grab(true, true)
                .applyTo(buttons);
    }

    Composite content() {
        return content;
    }

    void showContent() {
        stack.topControl = content;
        area.layout(true, true);
    }

    /** Gives the focus to a notice's first button, and returns whether there is one. */
    boolean focusNotice() {
        return stack.topControl != content && buttons.getChildren().length > 0 && buttons.setFocus();
    }

    void showNotice(Notice notice, FileEditor<?> editor) {
        Stream.of(buttons.getChildren()).forEach(Control::dispose);
        message.setText(Texts.plain(notice.text()));
        for (Notice.Choice choice : notice.choices()) {
            Button button = new Button(buttons, SWT.PUSH);
            button.setText(choice.label());
            button.addListener(SWT.Selection, event -> choice.action().accept(editor));
        }
        stack.topControl = message.getParent();
        area.layout(true, true);
    }
}
