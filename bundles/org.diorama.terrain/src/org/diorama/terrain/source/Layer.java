package org.diorama.terrain.source;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.Spline;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GroundMove;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Mask;

/**
 * One step in the making of a terrain. The maps that it stores are kept by its {@link TerrainSource}.
 *
 * @param id unique in its terrain, and unchanged by renaming and reordering. Files name entries after it, and scenes
 *     find its line by it.
 * @param values of its {@link #parameters}
 * @param points those of its line or outline, or its one place
 * @param kept those that a {@link FixedKind} holds
 */
public record Layer(
        String id,
        String name,
        LayerKind kind,
        Values values,
        Mask mask,
        List<SplinePoint> points,
        Optional<StampImage> picture,
        Landmarks kept) {
    public static final int MOST_POINTS = 2000;

    public static final Parameter<Boolean> SHOWN = Parameter.toggle("shown", "Shown", true);
    public static final Parameter<Double> OPACITY =
            Parameter.number("opacity", "Opacity", 1, 0, 1).describedAs("Fades what the layer does to the ground.");

    private static final Pattern ID = Pattern.compile("[a-z0-9-]{1,64}");

    public Layer {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException(
                    "a layer's id has 1 to 64 small letters, digits and hyphens, unlike '" + id + "'");
        } else if (points.size() > MOST_POINTS || mask.fields().size() > Mask.MOST_FIELDS) {
            throw new IllegalArgumentException("a layer has at most " + Numbers.count(MOST_POINTS) + " points and "
                    + Mask.MOST_FIELDS + " fields");
        }
        points = List.copyOf(points);
    }

    public Layer(String id, String name, LayerKind kind, Values values) {
        this(id, name, kind, values, Mask.NONE, List.of(), Optional.empty(), Landmarks.NONE);
    }

    /** Returns the parameters of every layer, and then those of a kind. */
    public static List<Parameter<?>> parameters(LayerKind kind) {
        return Stream.concat(Stream.of(SHOWN, OPACITY), kind.parameters().stream())
                .toList();
    }

    public boolean isShown() {
        return values.get(SHOWN);
    }

    /** Returns whether the layer has its full effect everywhere. */
    public boolean isPlain() {
        return mask.isEmpty() && values.get(OPACITY) == 1;
    }

    public boolean changes(Channel<?, ?> channel) {
        return kind.channels().contains(channel);
    }

    public Spline spline() {
        return kind.drawing().spline(points, values);
    }

    public List<StoredMap> storedMaps() {
        return Stream.concat(
                        kind.storedChannels(values).stream(),
                        mask.has(FieldKind.PAINTED) ? Stream.of(Channel.MASK) : Stream.empty())
                .map(channel -> new StoredMap(id, channel))
                .toList();
    }

    public Layer withId(String newId) {
        return new Layer(newId, name, kind, values, mask, points, picture, kept);
    }

    public Layer named(String newName) {
        return new Layer(id, newName, kind, values, mask, points, picture, kept);
    }

    public <T> Layer with(Parameter<T> parameter, T value) {
        return withValues(values.with(parameter, value));
    }

    public Layer withValues(Values newValues) {
        return new Layer(id, name, kind, newValues, mask, points, picture, kept);
    }

    public Layer withMask(Mask newMask) {
        return new Layer(id, name, kind, values, newMask, points, picture, kept);
    }

    public Layer withPoints(List<SplinePoint> newPoints) {
        return new Layer(id, name, kind, values, mask, newPoints, picture, kept);
    }

    public Layer withPicture(Optional<StampImage> newPicture) {
        return new Layer(id, name, kind, values, mask, points, newPicture, kept);
    }

    public Layer keeping(Landmarks landmarks) {
        return new Layer(id, name, kind, values, mask, points, picture, landmarks);
    }

    /** Returns the layer that lies on the same ground after a move. */
    public Layer moved(GroundMove move) {
        return move.equals(GroundMove.NONE)
                ? this
                : new Layer(
                        id,
                        name,
                        kind,
                        kind.moved(values, move),
                        mask.moved(move),
                        points.stream().map(move::apply).toList(),
                        picture,
                        kept.moved(move));
    }

    /** Returns the layer with each template's index replaced. */
    public Layer renumbered(IntUnaryOperator change) {
        return withValues(GroundParameters.renumbered(values, kind.parameters(), change))
                .withMask(mask.renumbered(change))
                .keeping(new Landmarks(
                        kept.routes().stream()
                                .map(route -> route.withStrip(change.applyAsInt(route.strip())))
                                .toList(),
                        kept.sheets()));
    }
}
