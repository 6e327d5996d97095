package org.diorama.scene.keys;

import java.util.ArrayList;
import java.util.List;
import org.diorama.animation.keys.Curve;
import org.diorama.base.parameter.ParameterType;
import org.diorama.model.Property;
import org.diorama.model.scene.Track;

/**
 * The value of one property over time. It holds no model object.
 *
 * @param curves one for each component
 */
public record KeyedValue(Class<?> type, List<Curve> curves) {
    /** A component that has no track keeps the property's own value. Keys are held to the property's range. */
    static KeyedValue of(Property<Object> property, List<Track> tracks) {
        return of(property, property.get(), tracks);
    }

    /** @param unkeyed takes the place of the property's own value */
    static KeyedValue of(Property<Object> property, Object unkeyed, List<Track> tracks) {
        Class<?> type = unkeyed.getClass();
        ParameterType<Object> range = property.parameter().type();
        double[] least = Components.of(range.constrain(Components.value(type, i -> -Double.MAX_VALUE)));
        double[] most = Components.of(range.constrain(Components.value(type, i -> Double.MAX_VALUE)));
        double[] own = Components.of(unkeyed);
        List<Curve> curves = new ArrayList<>();
        for (int i = 0; i < own.length; i++) {
            int component = i;
            curves.add(tracks.stream()
                    .filter(track -> track.getComponent() == component
                            && !track.getKeys().isEmpty())
                    .findFirst()
                    .map(track -> type == Boolean.class
                            ? TrackCurves.ofSwitch(track)
                            : TrackCurves.of(track, least[component], most[component]))
                    .orElseGet(() -> Curve.constant(own[component])));
        }
        return new KeyedValue(type, List.copyOf(curves));
    }

    public Object at(double time) {
        return Components.value(type, component -> curves.get(component).at(time));
    }
}
