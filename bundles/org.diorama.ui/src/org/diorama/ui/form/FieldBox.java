package org.diorama.ui.form;

import java.util.function.Predicate;
import org.diorama.base.parameter.Parameter;
import org.diorama.ui.Colours;
import org.diorama.ui.Texts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A compact painted box that shows a value. Native fields are too tall for a form of thirty rows. */
class FieldBox extends Canvas {
    private static final int PADDING = 6;
    private static final int CORNER = 6;
    private static final int LONGEST_TEXT = 80;
    private static final String MIXED = "Mixed";

    private final int height;
    private String name;
    private String text = "";
    private String suffix = "";
    private String markerColour = "";
    private double filledFrom;
    private double filled;
    private boolean arrow;
    private boolean isSwitch;
    private boolean hovered;
    private boolean centred;
    private boolean mixed;
    private @Nullable Color swatch;
    private @Nullable Image picture;

    FieldBox(Composite parent, Parameter<?> parameter) {
        super(parent, SWT.DOUBLE_BUFFERED);
        name = parameter.label();
        GC gc = new GC(this);
        height = gc.getFontMetrics().getHeight() + 7;
        gc.dispose();
        setToolTipText(parameter.description().isEmpty() ? null : Texts.plain(parameter.description()));
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name + " " + text));
        addPaintListener(event -> {
            if (isSwitch) {
                paintSwitch(event.gc);
            } else {
                paint(event.gc);
            }
        });
        for (int type : new int[] {SWT.MouseEnter, SWT.MouseExit, SWT.FocusIn, SWT.FocusOut}) {
            addListener(type, event -> {
                hovered = event.type == SWT.MouseEnter || hovered && event.type != SWT.MouseExit;
                redraw();
            });
        }
        addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail != SWT.TRAVERSE_ARROW_NEXT && event.detail != SWT.TRAVERSE_ARROW_PREVIOUS);
        // A canvas takes part in tabbing only if it has a key listener.
        addListener(SWT.KeyDown, event -> {});
        setData("label", name);
        addDisposeListener(event -> dropPicture());
    }

    /** Runs the action on a click or the space bar. */
    void onPress(Runnable action) {
        addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && getClientArea().contains(event.x, event.y)) {
                forceFocus();
                action.run();
            }
        });
        addListener(SWT.KeyDown, event -> {
            if (event.character == ' ') {
                action.run();
            }
        });
    }

    /** Sets the name by which a screen reader calls the box. */
    void setName(String name) {
        this.name = name;
        setData("label", name);
    }

    String text() {
        return text;
    }

    void setText(String shown) {
        if (!shown.equals(text)) {
            text = shown;
            redraw();
        }
    }

    /** Sets a fainter text that follows the value, and is left out where it does not fit. */
    void setSuffix(String suffix) {
        this.suffix = suffix;
    }

    /** Marks the left edge in a theme colour. */
    void setMarker(String colourId) {
        markerColour = colourId;
    }

    /** Fills the box between two fractions of its width, as a slider does. */
    void setFilled(double from, double fraction) {
        filledFrom = from;
        filled = fraction;
    }

    void setSwatch(Color colour) {
        swatch = colour;
        redraw();
    }

    /** Shows a switch in place of the box. */
    void showSwitch(boolean on) {
        isSwitch = true;
        filled = on ? 1 : 0;
        setText(on ? "On" : "Off");
    }

    /** Fills the box with an image, which the box disposes when it is done with it. */
    void setPicture(@Nullable Image image) {
        dropPicture();
        picture = image;
        redraw();
    }

    private void dropPicture() {
        if (picture != null) {
            picture.dispose();
        }
    }

    /** Shows that several objects have different values here. */
    void setMixed(boolean differ) {
        if (differ != mixed) {
            mixed = differ;
            redraw();
        }
    }

    boolean isMixed() {
        return mixed;
    }

    void centre() {
        centred = true;
    }

    void showArrow() {
        arrow = true;
    }

    @Override
    @NonNullByDefault({})
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        return new Point(widthHint == SWT.DEFAULT ? 100 : widthHint, height);
    }

    private void paint(GC gc) {
        Point size = getSize();
        Color colour = swatch;
        Color base = colour != null ? colour : Colours.shade(this, hovered ? 0.16 : 0.09);
        gc.setAntialias(SWT.ON);
        gc.setBackground(base);
        gc.fillRoundRectangle(0, 0, size.x, size.y, CORNER, CORNER);
        fill(
                gc,
                (int) Math.round(filledFrom * size.x),
                (int) Math.round(filled * size.x),
                Colours.mix(base, Colours.accent(), 0.38));
        if (!markerColour.isEmpty()) {
            fill(gc, 0, 3, Colours.themed(markerColour));
        }
        if (isFocusControl() || colour != null) {
            gc.setForeground(isFocusControl() ? Colours.accent() : Colours.shade(this, 0.3));
            gc.drawRoundRectangle(0, 0, size.x - 1, size.y - 1, CORNER, CORNER);
        }
        Image image = picture;
        if (image != null) {
            int width = image.getBounds().width;
            int band = Math.min(image.getBounds().height, width * size.y / size.x);
            gc.drawImage(image, 0, (image.getBounds().height - band) / 2, width, band, 1, 1, size.x - 2, size.y - 2);
            return;
        }
        int right = size.x - (arrow ? 18 : 2);
        if (arrow) {
            gc.setForeground(Colours.shade(this, 0.7));
            int middle = size.y / 2;
            gc.drawPolyline(new int[] {right + 2, middle - 2, right + 6, middle + 2, right + 10, middle - 2});
        }
        Predicate<String> fits = each -> gc.stringExtent(each).x <= right - (centred ? 0 : PADDING);
        String shown = !mixed ? fitted(fits) : size.x < 60 ? "–" : MIXED;
        Point extent = gc.stringExtent(shown);
        int top = (size.y - gc.getFontMetrics().getHeight()) / 2;
        clip(gc, 0, right);
        gc.setForeground(isEnabled() ? Colours.strongText(this) : Colours.shade(this, 0.45));
        gc.drawString(shown, centred ? Math.max(0, (size.x - extent.x) / 2) : PADDING, top, true);
        if (!mixed && PADDING + extent.x + gc.stringExtent(suffix).x <= right) {
            gc.setForeground(Colours.shade(this, 0.75));
            gc.drawString(suffix, PADDING + extent.x, top, true);
        }
    }

    /** Returns the text, shortened if need be until it fits. */
    String fitted(Predicate<String> fits) {
        String shown = text;
        for (int kept = Math.min(text.length(), LONGEST_TEXT); kept > 0 && !fits.test(shown); kept--) {
            shown = text.substring(0, kept) + "…";
        }
        return shown;
    }

    private void paintSwitch(GC gc) {
        int size = getSize().y - 8;
        gc.setAntialias(SWT.ON);
        gc.setBackground(filled > 0 && isEnabled() ? Colours.accent() : Colours.shade(this, hovered ? 0.4 : 0.3));
        gc.fillRoundRectangle(2, 4, 2 * size, size, size, size);
        gc.setBackground(getBackground());
        gc.fillOval(4 + (int) filled * size, 6, size - 4, size - 4);
        if (isFocusControl()) {
            gc.setForeground(Colours.accent());
            gc.drawRoundRectangle(0, 2, 2 * size + 3, size + 3, size + 3, size + 3);
        }
        gc.setForeground(Colours.shade(this, 0.7));
        gc.drawString(
                mixed ? MIXED : text,
                2 * size + 4 + PADDING,
                (getSize().y - gc.getFontMetrics().getHeight()) / 2,
                true);
    }

    /** Narrows the clipping. On GTK a wider one would let a half-hidden box paint outside its scrolled parent. */
    private void clip(GC gc, int left, int right) {
        gc.setClipping(gc.getClipping().intersection(new Rectangle(left, 0, right - left, getSize().y)));
    }

    private void fill(GC gc, int from, int to, Color colour) {
        if (from != to) {
            Point size = getSize();
            Rectangle visible = gc.getClipping();
            clip(gc, Math.min(from, to), Math.max(from, to));
            gc.setBackground(colour);
            gc.fillRoundRectangle(0, 0, size.x, size.y, CORNER, CORNER);
            gc.setClipping(visible);
        }
    }
}
