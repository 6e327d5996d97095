package org.diorama.ui.form;

import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.ui.Colours;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;

/** A pop-up with a square of saturation and brightness over a strip of hues. It sets the colour while it is dragged. */
final class ColourPicker {
    private static final int SIDE = 190;
    private static final int GAP = 6;
    private static final int STRIP = 16;

    private final Field<Rgb> field;
    private final Rgb original;
    private final Shell shell;

    /** Hue, saturation and brightness. They are kept apart from the colour, because a grey has no hue. */
    private final float[] hsb;

    private boolean inStrip;
    private boolean hasSet;

    private ColourPicker(Control owner, Field<Rgb> field) {
        this.field = field;
        original = field.get();
        hsb = new RGB(original.red(), original.green(), original.blue()).getHSB();
        shell = new Shell(owner.getShell(), SWT.NO_TRIM | SWT.DOUBLE_BUFFERED);
        shell.setData("label", "Colour picker");
        shell.setSize(SIDE + 2 * GAP, SIDE + STRIP + 3 * GAP);
        Point below = owner.toDisplay(owner.getSize().x - shell.getSize().x, owner.getSize().y + 2);
        Rectangle screen = owner.getMonitor().getClientArea();
        boolean fits = below.y + shell.getSize().y <= screen.y + screen.height;
        shell.setLocation(
                Math.max(screen.x, below.x), fits ? below.y : below.y - owner.getSize().y - 4 - shell.getSize().y);
        shell.addPaintListener(event -> paint(event.gc));
        shell.addListener(SWT.MouseDown, event -> {
            inStrip = event.y > SIDE + 1.5 * GAP;
            pick(event);
        });
        shell.addListener(SWT.MouseMove, event -> {
            if ((event.stateMask & SWT.BUTTON1) != 0) {
                pick(event);
            }
        });
        shell.addListener(SWT.MouseUp, this::pick);
        shell.addListener(SWT.Traverse, this::leaveByKey);
        shell.addListener(SWT.Deactivate, event -> shell.getDisplay().asyncExec(shell::dispose));
        owner.addDisposeListener(event -> shell.dispose());
    }

    /**
     * Opens a picker. Everything that is picked until it closes is one undo step, and Escape brings the old colour
     * back.
     */
    static void open(Control owner, Field<Rgb> field) {
        new ColourPicker(owner, field).shell.open();
    }

    private void leaveByKey(Event event) {
        if (event.detail == SWT.TRAVERSE_ESCAPE || event.detail == SWT.TRAVERSE_RETURN) {
            if (event.detail == SWT.TRAVERSE_ESCAPE && hasSet) {
                field.set(original, true);
            }
            event.doit = false;
            shell.getDisplay().asyncExec(shell::dispose);
        }
    }

    private void pick(Event event) {
        if (inStrip) {
            hsb[0] = 360 * share(event.x);
        } else {
            hsb[1] = share(event.x);
            hsb[2] = 1 - share(event.y);
        }
        RGB colour = new RGB(hsb[0], hsb[1], hsb[2]);
        shell.redraw();
        field.set(new Rgb(colour.red, colour.green, colour.blue), hasSet);
        hasSet = true;
    }

    private static float share(int place) {
        return (float) Numbers.clamp((place - GAP) / (SIDE - 1.0), 0, 1);
    }

    private void paint(GC gc) {
        gc.setForeground(Colours.shade(shell, 0.35));
        gc.drawRectangle(0, 0, shell.getSize().x - 1, shell.getSize().y - 1);
        int stripTop = SIDE + 2 * GAP;
        for (int x = 0; x < SIDE; x++) {
            gc.setForeground(new Color(new RGB(hsb[0], share(GAP + x), 1f)));
            gc.setBackground(new Color(0, 0, 0));
            gc.fillGradientRectangle(GAP + x, GAP, 1, SIDE, true);
            gc.setBackground(new Color(new RGB(360 * share(GAP + x), 1f, 1f)));
            gc.fillRectangle(GAP + x, stripTop, 1, STRIP);
        }
        gc.setAntialias(SWT.ON);
        for (int ring = 0; ring < 2; ring++) {
            gc.setForeground(new Color(255 * ring, 255 * ring, 255 * ring));
            int radius = 5 - ring;
            gc.drawOval(
                    GAP + (int) (hsb[1] * SIDE) - radius,
                    GAP + (int) ((1 - hsb[2]) * SIDE) - radius,
                    2 * radius,
                    2 * radius);
            gc.drawRectangle(
                    GAP + (int) (hsb[0] / 360 * SIDE) - 3 + ring,
                    stripTop - 2 + ring,
                    6 - 2 * ring,
                    STRIP + 3 - 2 * ring);
        }
    }
}
