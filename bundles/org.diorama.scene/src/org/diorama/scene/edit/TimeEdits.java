package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.diorama.animation.keys.Curve;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Cut;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.PlayRange;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EObject;

/** Sets keys, markers and cuts, changes the loop range, and adds actors' clips. Times are in seconds. */
public final class TimeEdits {
    private TimeEdits() {}

    /**
     * Keys the objects' transforms, and whatever else of them has a track. An object that has neither, such as the sun,
     * gets a key on its first keyable property.
     */
    public static void key(List<? extends EObject> objects, double time) {
        List<Property<Object>> chosen = new ArrayList<>();
        for (EObject object : objects) {
            List<Property<Object>> keyable = KeyTracks.keyableOf(object);
            List<Property<Object>> usual = keyable.stream()
                    .filter(property -> KeyTracks.isTransform(property) || KeyTracks.hasTrack(property))
                    .toList();
            chosen.addAll(usual.isEmpty() ? keyable.stream().limit(1).toList() : usual);
        }
        KeyTracks.setKeys(chosen, time);
    }

    /** Keys a camera, or else a new one, at a view and returns it. */
    public static Camera keyCamera(Scene scene, Optional<Camera> chosen, Viewpoint view, NodeSpace space, double time) {
        Camera camera = chosen.orElseGet(() -> SceneParts.addCamera(scene, view));
        KeyTracks.keyView(camera, view, space, time);
        return camera;
    }

    /** Adds a marker, unless there is one at that time. */
    public static void addMarker(Conductor conductor, double time) {
        List<Marker> markers = conductor.getMarkers();
        if (markers.stream().noneMatch(marker -> KeyTimes.isSameTime(marker.getTime(), time))) {
            Marker marker = SceneFactory.eINSTANCE.createMarker();
            marker.setTime(time);
            marker.setName("Marker " + (markers.size() + 1));
            markers.add(marker);
        }
    }

    /**
     * Cuts to a camera at a time, and returns the cut. A scene's first cut after 0 gets one to another camera before
     * it.
     */
    public static Cut cutTo(Scene scene, Camera camera, double time) {
        List<Cut> cuts = scene.getConductor().getCuts();
        if (cuts.isEmpty() && time > 0) {
            Scenes.all(scene, Camera.class).stream()
                    .filter(other -> other != camera)
                    .findFirst()
                    .ifPresent(other -> cutTo(scene, other, 0));
        }
        cuts.removeIf(cut -> KeyTimes.isSameTime(cut.getTime(), time));
        Cut cut = SceneFactory.eINSTANCE.createCut();
        cut.setTime(KeyTimes.tidyTime(time));
        cut.setCamera(camera);
        cuts.add((int) cuts.stream().filter(other -> other.getTime() < time).count(), cut);
        return cut;
    }

    /**
     * Returns the camera that a new cut at a time goes to: a selected one, or else the one after that which shows then.
     */
    public static Optional<Camera> nextCamera(Scene scene, List<Camera> selected, double time) {
        List<Camera> all = Scenes.all(scene, Camera.class);
        List<Cut> cuts = scene.getConductor().getCuts();
        int showing = cuts.stream()
                .sorted(Comparator.comparingDouble(Cut::getTime))
                .reduce((earlier, later) -> later.getTime() <= time + Curve.SAME_TIME ? later : earlier)
                .map(cut -> all.indexOf(cut.getCamera()))
                .orElse(time > 0 ? 0 : -1);
        return selected.stream()
                .filter(camera -> cuts.isEmpty() || all.indexOf(camera) != showing)
                .findFirst()
                .or(() -> all.stream()
                        .skip((showing + 1) % Math.max(1, all.size()))
                        .findFirst());
    }

    /** Sets the loop range. An end of 0 stands for the end of the scene. */
    public static void setLoop(Conductor conductor, double start, double end) {
        conductor.setLoopStart(KeyTimes.tidyTime(start));
        conductor.setLoopEnd(KeyTimes.tidyTime(end));
    }

    /** Starts the loop range at a time. Its end stays if that is later, and otherwise becomes the end of the scene. */
    public static void startLoopAt(Conductor conductor, double time) {
        setLoop(conductor, time, conductor.getLoopEnd() > time ? conductor.getLoopEnd() : 0);
    }

    /** Ends the loop range at a time. Its start stays if that is earlier, and otherwise becomes 0. */
    public static void endLoopAt(Conductor conductor, double time) {
        setLoop(conductor, conductor.getLoopStart() < time ? conductor.getLoopStart() : 0, time);
    }

    /**
     * Moves the loop range, or one of its ends. It stays at least a frame long, and does not go before 0.
     *
     * @param from the range from which the shift is counted
     */
    public static void shiftLoop(Conductor conductor, PlayRange from, Retiming.Grip grip, double shift) {
        double rate = KeyTimes.frameRate(conductor);
        double start = from.start() + shift;
        double end = from.end() + shift;
        switch (grip) {
            case START -> conductor.setLoopStart(KeyTimes.tidyTime(Math.min(start, from.end() - 1.0 / rate), rate));
            case END -> conductor.setLoopEnd(KeyTimes.tidyTime(Math.max(end, from.start() + 1.0 / rate), rate));
            case WHOLE -> {
                conductor.setLoopStart(KeyTimes.tidyTime(start, rate));
                conductor.setLoopEnd(KeyTimes.tidyTime(end - Math.min(0, start), rate));
            }
        }
    }

    /** Adds a clip after the actor's last. It plays the animation for as many whole rounds as fill a few seconds. */
    public static void appendClip(Drawn actor, String animation, double duration) {
        ActorClip clip = SceneFactory.eINSTANCE.createActorClip();
        clip.setAction(animation);
        clip.setStart(actor.getClips().stream()
                .mapToDouble(other -> other.getStart() + other.getLength())
                .max()
                .orElse(0));
        if (duration > 0) {
            double wholeRounds = duration * Math.ceil(clip.getLength() / duration);
            clip.setLength(Math.min(Timed.LONGEST, KeyTimes.tidyTime(wholeRounds)));
        }
        actor.getClips().add(clip);
    }
}
