package org.diorama.ui.form;

import java.util.function.Predicate;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** A number that can be typed, stepped with the arrow keys, or dragged sideways: finely while Shift is held. */
final class NumberBox extends TextBox {
    private static final int DRAG_THRESHOLD = 3;

    private final NumberScale scale;
    private final Field.Editor<Double> editor;
    private double value;
    /** The value under the pointer before it is rounded to a step. */
    private double dragged;

    private int lastX;
    private boolean pressed;
    private boolean dragging;

    NumberBox(Composite parent, Parameter<?> parameter, NumberScale scale, Field.Editor<Double> editor) {
        super(parent, parameter, text -> editor.edit(Arithmetic.change(text, scale.unit()), false));
        this.scale = scale;
        this.editor = editor;
        setSuffix(scale.suffix());
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_SIZEWE));
        addListener(SWT.MouseDown, event -> {
            pressed = event.button == 1;
            dragging = false;
            dragged = value;
            lastX = event.x;
        });
        addListener(SWT.MouseMove, this::drag);
        addListener(SWT.MouseUp, event -> pressed = false);
        addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_UP || event.keyCode == SWT.ARROW_DOWN) {
                set(scale.stepped(value, event.keyCode == SWT.ARROW_UP ? 1 : -1), false);
            }
        });
    }

    void setValue(double shown) {
        value = shown;
        setFilled(scale.fraction(0), scale.fraction(shown));
        setText(scale.format(shown));
    }

    /** Drops decimals before it cuts the text off, since a number that is cut off reads as another number. */
    @Override
    String fitted(Predicate<String> fits) {
        return Stream.concat(Stream.of(text()), Stream.of(2, 1, 0).map(decimals -> Numbers.rounded(value, decimals)))
                .filter(fits)
                .findFirst()
                .orElseGet(() -> super.fitted(fits));
    }

    @Override
    boolean isClick() {
        return !dragging;
    }

    @Override
    String textToEdit() {
        return scale.formatFully(value);
    }

    private void drag(Event event) {
        if (pressed && (dragging || Math.abs(event.x - lastX) >= DRAG_THRESHOLD)) {
            boolean fine = (event.stateMask & SWT.SHIFT) != 0;
            dragged = scale.dragged(dragged, (event.x - lastX) * (fine ? 0.1 : 1), getSize().x);
            lastX = event.x;
            boolean continuing = dragging;
            dragging = true;
            set(scale.rounded(dragged, fine), continuing);
        }
    }

    private void set(double next, boolean continuing) {
        editor.edit(own -> next, continuing);
    }
}
