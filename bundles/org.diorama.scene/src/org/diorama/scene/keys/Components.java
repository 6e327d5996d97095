package org.diorama.scene.keys;

import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;

/**
 * Converts between a keyable value, which is a number, a vector, a colour or a switch, and the numbers of its tracks.
 */
final class Components {
    private Components() {}

    static double[] of(Object value) {
        if (value instanceof Rgb colour) {
            return new double[] {colour.red(), colour.green(), colour.blue()};
        } else if (value instanceof Boolean isOn) {
            return new double[] {isOn ? 1 : 0};
        }
        return value instanceof Vec3 vector ? vector.toArray() : new double[] {(Double) value};
    }

    static Object value(Class<?> type, IntToDoubleFunction component) {
        if (type == Rgb.class) {
            IntUnaryOperator channel = i -> (int) Numbers.clamp(Math.round(component.applyAsDouble(i)), 0.0, 255.0);
            return new Rgb(channel.applyAsInt(0), channel.applyAsInt(1), channel.applyAsInt(2));
        } else if (type == Boolean.class) {
            return component.applyAsDouble(0) >= 0.5;
        }
        return type == Vec3.class
                ? new Vec3(component.applyAsDouble(0), component.applyAsDouble(1), component.applyAsDouble(2))
                : Double.valueOf(component.applyAsDouble(0));
    }

    /** Whether two values differ by more than rounding does. */
    static boolean differ(Object value, Object other) {
        double[] first = of(value);
        double[] second = of(other);
        return IntStream.range(0, first.length)
                        .mapToDouble(i -> Math.abs(first[i] - second[i]))
                        .sum()
                > 5e-6;
    }
}
