package org.diorama.animation.ui.paint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.diorama.animation.keys.Curve;
import org.diorama.animation.ui.curves.CurveSheet;
import org.diorama.animation.ui.curves.TrackPlot;
import org.diorama.animation.ui.curves.ValueAxis;
import org.diorama.animation.ui.rows.Preview;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Handles;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Lane;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Paints the curve editor's grid, curves, keys and handles.
 *
 * @param area right of the names and below the ruler
 */
record CurvePainter(
        TimelineGraphics graphics,
        TimelineLayout layout,
        Rectangle area,
        CurveSheet sheet,
        Set<EObject> selected,
        Predicate<Lane> playing,
        Preview preview) {
    /** About so many points are worked out for all curves together. */
    private static final int POINTS = 4000;

    /** With more keys than this, they are drawn small and plain. */
    private static final int FEW_KEYS = 300;

    void paintGrid() {
        ValueAxis axis = sheet.axis();
        for (double tick : axis.ticks()) {
            graphics.fill(graphics.shade(tick == 0 ? 0.25 : 0.09), area.x, axis.y(tick), area.width, 1);
        }
    }

    void paint() {
        boolean isCrowded = sheet.plots().stream()
                        .mapToInt(plot -> plot.track().getKeys().size())
                        .sum()
                > FEW_KEYS;
        sheet.plots().forEach(plot -> paintCurve(previewed(plot)));
        if (preview.moving().isEmpty()) {
            sheet.handles().forEach(this::paintHandle);
        }
        sheet.plots().forEach(plot -> paintKeys(plot, isCrowded));
        for (double tick : sheet.axis().ticks()) {
            String label = Numbers.rounded(tick, 6);
            graphics.text(
                    graphics.shade(0.6),
                    label,
                    area.x + area.width - graphics.width(label) - 6,
                    sheet.axis().y(tick) - 18,
                    18);
        }
        if (sheet.leftOut() > 0) {
            String note = Numbers.count(sheet.leftOut()) + " more curves. Click a name to see its own.";
            graphics.text(graphics.shade(0.7), note, area.x + 24, area.y, layout.rowHeight());
        }
    }

    /** Returns a plot whose knots have followed the drag. Their slopes follow once the model does. */
    private TrackPlot previewed(TrackPlot plot) {
        if (preview.moving().isEmpty()) {
            return plot;
        }
        Curve curve = plot.curve();
        List<Curve.Knot> knots = new ArrayList<>(curve.knots());
        for (int i = 0; i < knots.size(); i++) {
            Key key = plot.track().getKeys().get(i);
            Curve.Knot knot = knots.get(i);
            if (preview.moving().contains(key)) {
                knots.set(
                        i,
                        new Curve.Knot(
                                preview.time(key, knot.time()),
                                knot.value() + preview.rise() * plot.unit(),
                                knot.slopeIn() / preview.factor(),
                                knot.slopeOut() / preview.factor(),
                                knot.next()));
            }
        }
        knots.sort(Comparator.comparingDouble(Curve.Knot::time));
        return plot.with(new Curve(knots, curve.before(), curve.after(), curve.noise(), curve.least(), curve.most()));
    }

    /** Beyond its keys a curve is pale. */
    private void paintCurve(TrackPlot plot) {
        List<Curve.Knot> knots = plot.curve().knots();
        int right = area.x + area.width;
        int first = Numbers.clamp(layout.x(knots.get(0).time()), area.x, right);
        int last = Numbers.clamp(layout.x(knots.get(knots.size() - 1).time()), area.x, right);
        Color colour = colour(plot);
        paintStretch(plot, Math.max(area.x, layout.x(0)), first, graphics.tint(colour, 0.45));
        paintStretch(plot, last, right, graphics.tint(colour, 0.45));
        graphics.gc.setLineWidth(sheet.plots().size() <= 12 ? 2 : 1);
        paintStretch(plot, first, last, colour);
        graphics.gc.setLineWidth(1);
    }

    private void paintStretch(TrackPlot plot, int left, int right, Color colour) {
        if (left < right) {
            int step = Math.max(1, sheet.plots().size() * area.width / POINTS);
            Path path = new Path(graphics.gc.getDevice());
            float before = y(plot, left);
            path.moveTo(left, before);
            for (int x = left + step; x < right; x += step) {
                float y = y(plot, x);
                // A level stretch needs only its ends.
                if (y != before || y != y(plot, x + step)) {
                    path.lineTo(x, y);
                }
                before = y;
            }
            path.lineTo(right, y(plot, right));
            graphics.gc.setForeground(colour);
            graphics.gc.drawPath(path);
            path.dispose();
        }
    }

    private float y(TrackPlot plot, int x) {
        return (float) sheet.axis().exactY(plot.height(plot.curve().at(layout.timeAt(x))));
    }

    private void paintKeys(TrackPlot plot, boolean isCrowded) {
        Color own = colour(plot);
        int lastX = Integer.MIN_VALUE;
        int lastY = 0;
        for (Key key : plot.track().getKeys()) {
            int x = layout.x(preview.time(key, key.getTime()));
            int y = sheet.axis()
                    .y(plot.height(key.getValue()) + (preview.moving().contains(key) ? preview.rise() : 0));
            boolean isChosen = selected.contains(key);
            if (x < area.x - 6 || x > area.x + area.width + 6 || x < lastX + 3 && Math.abs(y - lastY) < 3) {
                continue;
            } else if (isCrowded) {
                graphics.fill(isChosen ? graphics.key : own, x - 2, y - 2, 4, 4);
            } else {
                graphics.key(key.getInterpolation(), x, y, 7, graphics.shade(isChosen ? 1 : 0));
                graphics.key(key.getInterpolation(), x, y, 6, isChosen ? graphics.key : own);
            }
            lastX = x;
            lastY = y;
        }
    }

    /** An automatic handle is hollow, an aligned one round and a free one square. */
    private void paintHandle(CurveSheet.Handle handle) {
        int x = layout.x(handle.tip().time());
        int y = sheet.axis().y(handle.plot().height(handle.tip().value()));
        Key key = handle.key();
        if (Math.max(x, layout.x(key.getTime())) > 0 && Math.min(x, layout.x(key.getTime())) < layout.width()) {
            graphics.gc.setForeground(graphics.shade(0.7));
            graphics.gc.drawLine(
                    layout.exactX(key.getTime()),
                    sheet.axis().y(handle.plot().height(key.getValue())),
                    layout.exactX(handle.tip().time()),
                    y);
            graphics.key(
                    key.getHandles() == Handles.FREE ? Interpolation.STEP : Interpolation.EASED,
                    x,
                    y,
                    5,
                    graphics.shade(0.9));
            if (key.getHandles() == Handles.AUTOMATIC) {
                graphics.key(Interpolation.EASED, x, y, 3, graphics.shade(0));
            }
        }
    }

    private Color colour(TrackPlot plot) {
        return playing.test(plot.track()) ? graphics.curve(plot.track()) : graphics.shade(0.35);
    }
}
