package org.diorama.scene.keys;

import java.util.List;
import java.util.Optional;
import org.diorama.animation.Easing;
import org.diorama.animation.keys.Beyond;
import org.diorama.animation.keys.Curve;
import org.diorama.animation.keys.CurveBuilder;
import org.diorama.animation.keys.CurveBuilder.Segment;
import org.diorama.animation.keys.CurveBuilder.Tangents;
import org.diorama.animation.keys.Noise;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Extrapolation;
import org.diorama.model.scene.Handles;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Track;

/** Copies a model's tracks into curves. */
public final class TrackCurves {
    private TrackCurves() {}

    /** Returns the curve that a track plays, or nothing if it has no keys or names nothing that can be keyed. */
    public static Optional<Curve> of(Track track) {
        return KeyTracks.property(track)
                .filter(property -> !track.getKeys().isEmpty())
                .map(property ->
                        KeyedValue.of(property, List.of(track)).curves().get(track.getComponent()));
    }

    /** Returns the curve of a track that has keys, held to a range. */
    static Curve of(Track track, double least, double most) {
        CurveBuilder curve = new CurveBuilder();
        for (Key key : track.getKeys()) {
            curve.add(
                    key.getTime(),
                    Numbers.clamp(key.getValue(), least, most),
                    segment(key),
                    easing(key),
                    tangents(key));
        }
        // Each component has a noise of its own, or a shaking node would only move along a diagonal.
        Noise noise = track.getNoise() > 0
                ? new Noise(
                        track.getNoise(), track.getNoiseFrequency(), 3L * track.getNoiseSeed() + track.getComponent())
                : Noise.NONE;
        return new Curve(curve.knots(), beyond(track.getBefore()), beyond(track.getAfter()), noise, least, most);
    }

    /**
     * Returns the curve of a track that has keys and is either on or off. It steps, whatever its keys say, and has no
     * noise.
     */
    static Curve ofSwitch(Track track) {
        CurveBuilder curve = new CurveBuilder();
        track.getKeys().forEach(key -> curve.add(key.getTime(), key.getValue() >= 0.5 ? 1 : 0, Segment.STEP));
        return new Curve(curve.knots(), beyond(track.getBefore()), beyond(track.getAfter()), Noise.NONE, 0, 1);
    }

    private static Beyond beyond(Extrapolation kind) {
        return Beyond.valueOf(kind.name());
    }

    private static Segment segment(Key key) {
        return switch (key.getInterpolation()) {
            case STEP -> Segment.STEP;
            case LINEAR -> Segment.LINEAR;
            case SMOOTH -> Segment.SMOOTH;
            default -> Segment.EASED;
        };
    }

    private static Optional<Easing> easing(Key key) {
        return switch (key.getInterpolation()) {
            case STEP, LINEAR, SMOOTH, EASED -> Optional.empty();
            default ->
                Optional.of(new Easing(
                        key.getInterpolation() == Interpolation.STAIRS
                                ? Easing.Curve.STEP
                                : Easing.Curve.valueOf(key.getInterpolation().name()),
                        Easing.Ends.valueOf(key.getEnds().name()),
                        key.getPower(),
                        key.getSteps(),
                        Easing.Bezier.DEFAULT));
        };
    }

    private static Optional<Tangents> tangents(Key key) {
        return key.getHandles() == Handles.AUTOMATIC
                ? Optional.empty()
                : Optional.of(new Tangents(
                        key.getHandles() == Handles.FREE ? key.getSlopeIn() : key.getSlope(),
                        key.getSlope(),
                        key.getReachIn(),
                        key.getReachOut()));
    }
}
