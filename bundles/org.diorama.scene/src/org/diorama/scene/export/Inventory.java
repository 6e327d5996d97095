package org.diorama.scene.export;

import java.util.Comparator;
import java.util.List;
import org.diorama.base.Rgb;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.Rendering;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.BackgroundKind;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.ColliderKind;
import org.diorama.model.scene.Colliding;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Influence;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.SoundClip;
import org.diorama.model.scene.Track;
import org.diorama.scene.formation.Formations;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.sound.SoundClips;

/**
 * The names of what a scene model holds and its compiled form does not show, for the list of what an export loses.
 *
 * @param excluded the topmost excluded nodes
 * @param colliding the included nodes for which a shape of collider was chosen
 * @param keyedValues the keyed properties other than transforms, visibility, constraints, morph weights and those of
 *     effectors and fields, which are part of the pieces' motion
 * @param muted tracks and clips
 * @param timeMarkers the Timeline's markers that carry no event
 * @param events those of the others, in the order of their times
 * @param background with the backdrop, its colour, what pictures have behind the scene
 */
public record Inventory(
        List<String> excluded,
        List<String> colliding,
        List<String> keyedValues,
        List<String> muted,
        List<String> timeMarkers,
        List<Event> events,
        BackgroundKind background,
        Rgb backdrop) {
    /** @param marker the name of the marker that carries it */
    public record Event(double time, String name, String marker) {}

    static Inventory of(Scene scene) {
        Conductor conductor = scene.getConductor();
        return new Inventory(
                Scenes.all(scene, Node.class).stream()
                        .filter(node -> !node.isVisible()
                                && !Formations.isScaffolding(node)
                                && !(node.eContainer() instanceof Node parent && !Scenes.isShown(parent)))
                        .map(Node::getName)
                        .toList(),
                Scenes.all(scene, Node.class).stream()
                        .filter(node -> node instanceof Colliding own
                                && own.getCollider() != ColliderKind.AUTOMATIC
                                && own.getCollider() != ColliderKind.NONE
                                && Scenes.isShown(node))
                        .map(Node::getName)
                        .toList(),
                new SceneKeys(conductor, lane -> !lane.isMuted())
                        .properties().stream()
                                .filter(property ->
                                        !KeyTracks.isTransform(property) && !(property instanceof Property.OfMorph))
                                .filter(property ->
                                        !property.id().equals(ScenePackage.Literals.NODE__DISPLAYED.getName()))
                                .filter(property -> !(property.owner() instanceof Influence) && !isConstraint(property))
                                .map(property -> ((Element) property.owner()).getName() + ": "
                                        + property.parameter().label())
                                .toList(),
                Lanes.all(conductor).stream()
                        .filter(Lane::isMuted)
                        .map(Inventory::nameOf)
                        .distinct()
                        .toList(),
                conductor.getMarkers().stream()
                        .filter(marker -> marker.getEvent().isBlank())
                        .map(Marker::getName)
                        .toList(),
                conductor.getMarkers().stream()
                        .filter(marker -> !marker.getEvent().isBlank())
                        .map(marker -> new Event(marker.getTime(), marker.getEvent(), marker.getName()))
                        .sorted(Comparator.comparingDouble(Event::time))
                        .toList(),
                Rendering.settings(scene).getBackground(),
                Rendering.settings(scene).getBackdrop());
    }

    private static boolean isConstraint(Property<Object> property) {
        return property instanceof Property.OfFeature own && Features.isConstraint(own.feature());
    }

    private static String nameOf(Lane lane) {
        if (lane instanceof Track track && track.getTarget() != null) {
            return track.getTarget().getName() + ": " + KeyTracks.label(track);
        } else if (lane instanceof Clip clip && clip.getAnimator() != null) {
            return clip.getAnimator().getName();
        } else if (lane instanceof ActorClip clip && clip.eContainer() instanceof Element actor) {
            return actor.getName() + ": " + clip.getAction();
        } else if (lane instanceof SoundClip sound) {
            return SoundClips.name(sound);
        }
        return lane.eClass().getName();
    }
}
