package org.diorama.ui.file;

import java.util.stream.Stream;
import org.diorama.ui.Texts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.layout.RowLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;

/** An editor's area: its content or a message in its place, under a banner if there are conflicts. */
final class EditorPages {
    private final StackLayout stack = new StackLayout();
    private final Composite banner;
    private final Composite area;
    private final Composite content;
    private final Label message;
    private final Composite buttons;

    /** @param settle runs when the banner's button is pressed */
    EditorPages(Composite parent, Runnable settle) {
        Composite whole = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(whole);
        banner = createBanner(whole, settle);
        area = new Composite(whole, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(area);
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

    private static Composite createBanner(Composite parent, Runnable settle) {
        Composite banner = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(6, 3).applyTo(banner);
        GridDataFactory.fillDefaults().exclude(true).applyTo(banner);
        banner.setVisible(false);
        CLabel text = new CLabel(banner, SWT.NONE);
        text.setImage(PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_ERROR_TSK));
        text.setText("A merge left conflicts. This is our side, and the file also holds theirs.");
        GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(text);
        Button button = new Button(banner, SWT.PUSH);
        button.setText("Settle Conflicts");
        button.addListener(SWT.Selection, event -> settle.run());
        return banner;
    }

    void showConflicts(boolean hasAny) {
        if (banner.getVisible() != hasAny) {
            banner.setVisible(hasAny);
            ((GridData) banner.getLayoutData()).exclude = !hasAny;
            banner.getParent().layout();
        }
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
