package org.diorama.scene.formation;

import java.util.Collection;
import java.util.List;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.formation.Formation;
import org.diorama.model.scene.Scene;
import org.diorama.scene.Place;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.keys.KeysDescription;
import org.diorama.scene.material.Look;
import org.diorama.scene.query.EditingAids;

/** The animators, still copies and generators of a scene model, copied into plain records. */
public record InstancesDescription(List<AnimatorItem> animators, List<StillItem> copies, List<StillItem> generators) {
    /** @param plays false if it is muted */
    public record AnimatorItem(
            Place place, Look look, FlightPlan animator, double delay, double sampleRate, boolean plays) {}

    public record StillItem(Place place, Look look, Formation formation) {}

    public static InstancesDescription of(
            Scene scene, EditingAids aids, KeysDescription keys, Collection<Problem> problems) {
        return new InstancesReader(scene, aids, keys, problems).read();
    }
}
