package org.diorama.animation.ui.film;

import java.nio.file.Path;
import java.util.Optional;
import org.diorama.ui.Texts;
import org.diorama.ui.UiThread;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.notifications.NotificationPopup;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Shell;

/** Tells of the end of a render in a corner of the window for a while, whichever part is active by then. */
final class RenderNotice {
    private static final long MILLIS_SHOWN = 15_000;
    private static final int TEXT_WIDTH = 260;

    private RenderNotice() {}

    /** @param result a file or folder that a link opens in the system's program for it */
    static void show(String title, String text, Optional<Path> result) {
        NotificationPopup.forShell(UiThread.dialogParent())
                .title(Texts.plain(title), true)
                .content(parent -> content(parent, text, result))
                .delay(MILLIS_SHOWN)
                .open();
    }

    /** The popup has no edge of its own, and would merge with the view behind it. */
    private static void frame(Shell popup) {
        GridLayoutFactory.fillDefaults().margins(10, 8).spacing(0, 0).applyTo(popup);
        popup.addListener(SWT.Paint, event -> {
            Rectangle area = popup.getClientArea();
            event.gc.setForeground(popup.getDisplay().getSystemColor(SWT.COLOR_LIST_SELECTION));
            event.gc.drawRectangle(0, 0, area.width - 1, area.height - 1);
        });
    }

    private static Composite content(Composite parent, String text, Optional<Path> result) {
        frame(parent.getShell());
        Composite content = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(content);
        Label label = new Label(content, SWT.WRAP);
        label.setText(Texts.plain(text));
        GridDataFactory.fillDefaults().hint(TEXT_WIDTH, SWT.DEFAULT).applyTo(label);
        result.ifPresent(file -> {
            Link link = new Link(content, SWT.NONE);
            link.setText("<a>Open</a>");
            link.addListener(SWT.Selection, event -> Program.launch(file.toString()));
        });
        return content;
    }
}
