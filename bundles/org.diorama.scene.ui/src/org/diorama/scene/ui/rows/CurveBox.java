package org.diorama.scene.ui.rows;

import java.util.function.Supplier;
import org.diorama.animation.Easing;
import org.diorama.ui.Colours;
import org.diorama.ui.form.Field;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.joml.Vector2d;

/** Draws an easing. The handles of a Bezier curve can be dragged. */
final class CurveBox extends Canvas {
    private static final int HANDLE_RADIUS = 4;

    private final Supplier<Easing> easing;
    private int dragged = -1;
    private boolean continuing;

    CurveBox(Composite parent, Supplier<Easing> easing, Field.Setter<Easing.Bezier> setter) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        this.easing = easing;
        setData("label", "Curve picture");
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> {
            dragged = event.button == 1 && hasHandles() ? layout(easing.get()).nearestHandle(event.x, event.y) : -1;
            continuing = false;
        });
        addListener(SWT.MouseMove, event -> {
            if (dragged >= 0) {
                Easing.Bezier moved = layout(easing.get()).withHandleAt(dragged, event.x, event.y);
                if (!moved.equals(easing.get().bezier())) {
                    setter.set(moved, continuing);
                    continuing = true;
                }
            }
        });
        addListener(SWT.MouseUp, event -> dragged = -1);
    }

    @Override
    @NonNullByDefault({})
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        return new Point(Math.max(widthHint, 100), hasHandles() ? 170 : 100);
    }

    private boolean hasHandles() {
        return easing.get().curve() == Easing.Curve.BEZIER;
    }

    private CurveLayout layout(Easing shown) {
        return new CurveLayout(shown, getSize().x, getSize().y);
    }

    private void paint(GC gc) {
        CurveLayout layout = layout(easing.get());
        gc.setAntialias(SWT.ON);
        gc.setBackground(Colours.shade(this, 0.06));
        gc.fillRoundRectangle(0, 0, layout.width(), layout.height(), 6, 6);
        gc.setForeground(Colours.shade(this, 0.2));
        for (double line = 0; line <= 1; line += 0.5) {
            gc.drawLine((int) layout.x(line), (int) layout.y(0), (int) layout.x(line), (int) layout.y(1));
            gc.drawLine((int) layout.x(0), (int) layout.y(line), (int) layout.x(1), (int) layout.y(line));
        }
        Path curve = new Path(getDisplay());
        curve.moveTo((float) layout.x(0), (float) layout.y(0));
        for (int step = 1; step <= 2 * layout.width(); step++) {
            double time = step / (2.0 * layout.width());
            curve.lineTo(
                    (float) layout.x(time), (float) layout.y(layout.easing().apply(time)));
        }
        gc.setForeground(Colours.accent());
        gc.setLineWidth(2);
        gc.drawPath(curve);
        curve.dispose();
        gc.setLineWidth(1);
        gc.setForeground(Colours.shade(this, 0.6));
        gc.setBackground(Colours.shade(this, 0.9));
        for (int index = 0; index < 2 && hasHandles(); index++) {
            Vector2d end = layout.place(index, index);
            Vector2d handle = layout.handle(index);
            gc.drawLine((int) end.x, (int) end.y, (int) handle.x, (int) handle.y);
            gc.fillOval(
                    (int) handle.x - HANDLE_RADIUS,
                    (int) handle.y - HANDLE_RADIUS,
                    2 * HANDLE_RADIUS + 1,
                    2 * HANDLE_RADIUS + 1);
        }
    }
}
