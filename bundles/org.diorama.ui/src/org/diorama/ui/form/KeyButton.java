package org.diorama.ui.form;

import org.diorama.ui.Colours;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** The diamond beside a field that can be keyed. */
final class KeyButton extends Canvas {
    private static final int RADIUS = 4;

    private final KeyToggle keyToggle;
    private KeyToggle.State shown = KeyToggle.State.STILL;

    KeyButton(Composite parent, String label, KeyToggle keyToggle) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        this.keyToggle = keyToggle;
        setData("label", "Key " + label);
        setToolTipText("Set or remove a key at the playhead");
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = "Key " + label));
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && getClientArea().contains(event.x, event.y)) {
                keyToggle.toggle();
            }
        });
    }

    void refresh() {
        KeyToggle.State state = keyToggle.state();
        if (state != shown) {
            shown = state;
            redraw();
        }
    }

    @Override
    @NonNullByDefault({})
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        return new Point(2 * RADIUS + 6, 2 * RADIUS + 10);
    }

    private void paint(GC gc) {
        int x = getSize().x / 2;
        int y = getSize().y / 2;
        int[] diamond = {x - RADIUS, y, x, y - RADIUS, x + RADIUS, y, x, y + RADIUS};
        gc.setAntialias(SWT.ON);
        gc.setBackground(Colours.accent());
        gc.setForeground(shown == KeyToggle.State.STILL ? Colours.shade(this, 0.4) : Colours.accent());
        gc.setLineWidth(shown == KeyToggle.State.STILL ? 1 : 2);
        if (shown == KeyToggle.State.KEYED) {
            gc.fillPolygon(diamond);
        }
        gc.drawPolygon(diamond);
    }
}
