package org.diorama.scene.keys;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.diorama.animation.keys.KeyCurve;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.ParameterType;
import org.diorama.model.Features;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Track;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Converts the values of keyable properties between the model's types, a key's text and a curve's three numbers. */
public final class KeyTimes {
    /** The latest time of a key, clip or marker, in seconds. */
    public static final double LATEST = 86_400;

    private record Parsed(List<Object> source, KeyCurve curve) {}

    /** Every edit and every compilation asks for all curves, and few of them have changed. */
    private static final Map<Track, Parsed> PARSED = Collections.synchronizedMap(new WeakHashMap<>());

    private KeyTimes() {}

    /** A time as files keep it. */
    public static double tidyTime(double seconds) {
        return Math.round(Numbers.clamp(seconds, 0, LATEST) * 1e6) / 1e6;
    }

    /** Likewise, and on a frame if it is all but on one, so that rounding does not add up over many moves. */
    public static double tidyTime(double seconds, int frameRate) {
        double frame = Math.rint(seconds * frameRate) / frameRate;
        return tidyTime(Math.abs(frame - seconds) < 1e-5 ? frame : seconds);
    }

    public static boolean isSameTime(double time, double other) {
        return Math.abs(time - other) <= KeyCurve.SAME_TIME;
    }

    /** @throws IllegalArgumentException if a key has a wrong time or value */
    static KeyCurve curve(Track track, EStructuralFeature feature) {
        List<Object> source = new ArrayList<>(List.of(feature));
        for (Key key : track.getKeys()) {
            Collections.addAll(source, key.getTime(), key.getValue(), key.getInterpolation());
        }
        return PARSED.compute(
                        track,
                        (same, known) -> known != null && known.source.equals(source)
                                ? known
                                : new Parsed(source, parse(track, feature)))
                .curve;
    }

    private static KeyCurve parse(Track track, EStructuralFeature feature) {
        ParameterType<Object> type =
                Features.parameter(track.getTarget(), feature).type();
        List<KeyCurve.Knot> knots = new ArrayList<>();
        for (Key key : track.getKeys()) {
            if (!(key.getTime() >= 0 && key.getTime() <= LATEST)) {
                throw new IllegalArgumentException(key.getTime() + " is not a time from 0 to 86400");
            }
            Object value = type.constrain(type.parse(Objects.toString(key.getValue(), "")));
            knots.add(new KeyCurve.Knot(
                    key.getTime(),
                    numbers(value),
                    KeyCurve.Blend.valueOf(key.getInterpolation().name())));
        }
        knots.sort(Comparator.comparingDouble(KeyCurve.Knot::time));
        return new KeyCurve(knots);
    }

    static Vec3 numbers(Object value) {
        if (value instanceof Rgb colour) {
            return new Vec3(colour.red(), colour.green(), colour.blue());
        }
        return value instanceof Double number ? new Vec3(number, 0, 0) : (Vec3) value;
    }

    static Object value(Vec3 numbers, Class<?> type) {
        if (type == Rgb.class) {
            return new Rgb((int) Math.round(numbers.x()), (int) Math.round(numbers.y()), (int) Math.round(numbers.z()));
        }
        return type == Vec3.class ? numbers : Double.valueOf(numbers.x());
    }

    /** Six decimals, which keeps the noise of interpolation out of the file. */
    static String text(Object value) {
        if (value instanceof Vec3 vector) {
            return text(vector.x()) + " " + text(vector.y()) + " " + text(vector.z());
        }
        return value instanceof Double number ? Numbers.rounded(number, 6) : value.toString();
    }

    /** Whether two values differ by more than rounding does. */
    static boolean differ(Object value, Object other) {
        Vec3 a = numbers(value);
        Vec3 b = numbers(other);
        return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()) + Math.abs(a.z() - b.z()) > 5e-6;
    }
}
