package org.diorama.scene.keys;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.animation.keys.Curve;
import org.diorama.animation.keys.Join;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Handles;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.scene.query.NodeSpace;

/** Reads and moves the handles of keys, which shape the smooth spans beside them. */
public final class KeyHandles {
    /** The tip of a handle, in seconds and in the track's own unit. */
    public record Tip(double time, double value) {}

    private KeyHandles() {}

    /**
     * Returns a key's handle on one side, or nothing if the span there is not smooth.
     *
     * @param curve that of the key's track
     */
    public static Optional<Tip> tip(Key key, boolean isAfter, Curve curve) {
        Curve.Knot knot = knot(key, curve);
        double reach =
                key.getHandles() == Handles.AUTOMATIC ? Join.THIRD : isAfter ? key.getReachOut() : key.getReachIn();
        return smoothSpan(key, isAfter)
                .map(span -> new Tip(
                        knot.time() + reach * span,
                        knot.value() + reach * span * (isAfter ? knot.slopeOut() : knot.slopeIn())));
    }

    /** Points a handle at a place, as far as that lies in its span. An automatic key becomes an aligned one. */
    public static void moveTip(Key key, boolean isAfter, Tip tip) {
        smoothSpan(key, isAfter).ifPresent(span -> {
            if (key.getHandles() == Handles.AUTOMATIC) {
                setKind(key, Handles.ALIGNED);
            }
            double reach = NodeSpace.rounded(Numbers.clamp((tip.time - key.getTime()) / span, 0.01, 1));
            double slope = NodeSpace.rounded((tip.value - key.getValue()) / (reach * span));
            if (isAfter || key.getHandles() == Handles.ALIGNED) {
                key.setSlope(slope);
            } else {
                key.setSlopeIn(slope);
            }
            if (isAfter) {
                key.setReachOut(reach);
            } else {
                key.setReachIn(reach);
            }
        });
    }

    /** Changes the kind of a key's handles. They start from where they were, unless they become automatic. */
    public static void setKind(Key key, Handles kind) {
        if (kind == Handles.AUTOMATIC) {
            Stream.of(
                            ScenePackage.Literals.KEY__SLOPE,
                            ScenePackage.Literals.KEY__SLOPE_IN,
                            ScenePackage.Literals.KEY__REACH_IN,
                            ScenePackage.Literals.KEY__REACH_OUT)
                    .forEach(key::eUnset);
        } else if (kind != key.getHandles()) {
            TrackCurves.of((Track) key.eContainer())
                    .map(curve -> knot(key, curve))
                    .ifPresent(knot -> {
                        boolean onlyArrives =
                                kind == Handles.ALIGNED && smoothSpan(key, true).isEmpty();
                        key.setSlope(NodeSpace.rounded(onlyArrives ? knot.slopeIn() : knot.slopeOut()));
                        key.setSlopeIn(kind == Handles.FREE ? NodeSpace.rounded(knot.slopeIn()) : 0);
                    });
        }
        key.setHandles(kind);
    }

    /** Returns the seconds to the neighbouring key, which are negative for the one before. */
    private static Optional<Double> smoothSpan(Key key, boolean isAfter) {
        List<Key> keys = ((Track) key.eContainer()).getKeys();
        int index = keys.indexOf(key) + (isAfter ? 1 : -1);
        if (index < 0
                || index >= keys.size()
                || (isAfter ? key : keys.get(index)).getInterpolation() != Interpolation.SMOOTH) {
            return Optional.empty();
        }
        return Optional.of(keys.get(index).getTime() - key.getTime()).filter(span -> span != 0);
    }

    private static Curve.Knot knot(Key key, Curve curve) {
        return curve.knots().get(((Track) key.eContainer()).getKeys().indexOf(key));
    }
}
