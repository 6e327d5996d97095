package org.diorama.animation.ui;

import java.util.function.Consumer;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Text;

/** The field above the rows' names in which a filter is typed. */
final class FilterBox {
    private final Text text;

    FilterBox(Canvas canvas, Timeline timeline, TimelineLayout layout) {
        text = new Text(canvas, SWT.SINGLE);
        text.setMessage("Filter");
        text.setData("label", "Filter");
        int height = Math.min(layout.markersTop() - 6, text.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
        text.setBounds(6, (layout.markersTop() - height) / 2, TimelineLayout.NAMES_WIDTH - 12, height);
        text.addListener(SWT.Modify, event -> timeline.filter(text.getText()));
        text.addListener(SWT.DefaultSelection, event -> canvas.forceFocus());
        text.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC) {
                text.setText("");
                canvas.forceFocus();
            }
        });
    }

    /** Returns an action of the Edit menu that works on the typed text while the field has the focus. */
    Runnable shared(Consumer<Text> onText, Runnable otherwise) {
        return () -> {
            if (text.isFocusControl()) {
                onText.accept(text);
            } else {
                otherwise.run();
            }
        };
    }
}
