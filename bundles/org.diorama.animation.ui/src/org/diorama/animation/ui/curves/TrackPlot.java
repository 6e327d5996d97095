package org.diorama.animation.ui.curves;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.animation.keys.Curve;
import org.diorama.model.scene.Track;

/**
 * One track as the curve editor shows it. Its height on the common axis is (value - zero) / unit.
 *
 * @param lowest with highest, the range of its values between the first key and the last
 */
public record TrackPlot(Track track, Curve curve, double lowest, double highest, double zero, double unit) {
    private static final int SAMPLES = 100;

    /** @param isNormalised whether its range becomes that from -1 to 1 */
    static TrackPlot of(Track track, Curve curve, boolean isNormalised) {
        double start = curve.knots().get(0).time();
        double length = curve.knots().get(curve.knots().size() - 1).time() - start;
        DoubleSummaryStatistics values = DoubleStream.concat(
                        curve.knots().stream().mapToDouble(Curve.Knot::value),
                        IntStream.range(0, SAMPLES)
                                .mapToDouble(i -> curve.at(start + (length > 0 ? length : 10) * i / SAMPLES)))
                .summaryStatistics();
        double half = (values.getMax() - values.getMin()) / 2;
        return new TrackPlot(
                track,
                curve,
                values.getMin(),
                values.getMax(),
                isNormalised ? values.getMin() + half : 0,
                isNormalised && half > 1e-9 ? half : 1);
    }

    /** Returns another curve at the same scale. */
    public TrackPlot with(Curve other) {
        return new TrackPlot(track, other, lowest, highest, zero, unit);
    }

    public double height(double value) {
        return (value - zero) / unit;
    }

    public double value(double height) {
        return zero + height * unit;
    }
}
