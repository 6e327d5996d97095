package org.diorama.scene.keys;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.scene.plugin.Effectors;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Matrix4d;

/** Questions about a model's tracks, whether they play or not, and the setting of keys. */
public final class KeyTracks {
    private KeyTracks() {}

    /** Returns a node's position, rotation and scale. */
    public static List<Property<Object>> transformOf(Node node) {
        return Features.TRANSFORM.stream()
                .map(feature -> Property.of(node, feature))
                .toList();
    }

    /** Finds a feature, a morph weight or an effector's setting by the name that tracks give it. */
    static Optional<Property<Object>> find(EObject owner, String id) {
        return Property.find(owner, id)
                .or(() -> Effectors.settingsOf(owner).stream()
                        .filter(setting -> setting.id().equals(id))
                        .findFirst());
    }

    /** Returns the properties of an object that can have keys. */
    public static List<Property<Object>> keyableOf(EObject owner) {
        return Stream.concat(
                        Property.keyableOf(owner).stream(),
                        Effectors.settingsOf(owner).stream().filter(Property::isKeyable))
                .toList();
    }

    public static boolean isTransform(Property<Object> property) {
        return property.owner() instanceof Node node && transformOf(node).contains(property);
    }

    /** Returns a property's tracks, of which it has one for each keyed component. */
    public static List<Track> of(Property<?> property) {
        return conductor(property.owner()).getTracks().stream()
                .filter(track ->
                        track.getTarget() == property.owner() && property.id().equals(track.getProperty()))
                .toList();
    }

    /** Returns the tracks of the elements at or under the roots. */
    public static List<Track> under(Scene scene, List<? extends EObject> roots) {
        Set<EObject> all = new HashSet<>(roots);
        return scene.getConductor().getTracks().stream()
                .filter(track -> Stream.<EObject>iterate(track.getTarget(), Objects::nonNull, EObject::eContainer)
                        .anyMatch(all::contains))
                .toList();
    }

    /** Returns nothing if the track has no target, or names something that cannot be keyed there. */
    public static Optional<Property<Object>> property(Track track) {
        return Optional.ofNullable(track.getTarget())
                .flatMap(target -> find(target, track.getProperty()))
                .filter(property -> property.isKeyable() && fits(track, property));
    }

    /** Whether a keyable property has the component that the track names. */
    static boolean fits(Track track, Property<Object> property) {
        return track.getComponent() >= 0 && track.getComponent() < Components.of(property.get()).length;
    }

    /** Groups tracks by their properties, and leaves out those that name none. */
    static Map<Property<Object>, List<Track>> byProperty(List<Track> all) {
        Map<Property<Object>, List<Track>> tracks = new LinkedHashMap<>();
        for (Track track : all) {
            if (track.getTarget() != null) {
                find(track.getTarget(), track.getProperty())
                        .ifPresent(property -> tracks.computeIfAbsent(property, none -> new ArrayList<>())
                                .add(track));
            }
        }
        return tracks;
    }

    /** Returns the name of the track's property, as Properties shows it. */
    public static String label(Track track) {
        return property(track).map(property -> property.parameter().label()).orElse(track.getProperty());
    }

    /** Whether the track's property is either on or off. */
    public static boolean isSwitch(Track track) {
        return property(track)
                .filter(property -> property.get() instanceof Boolean)
                .isPresent();
    }

    /** Returns X, Y or Z for the track of a vector, R, G or B for that of a colour, and otherwise an empty text. */
    public static String componentLabel(Track track) {
        return property(track)
                .map(property -> property.get() instanceof Rgb ? "RGB" : property.get() instanceof Vec3 ? "XYZ" : "")
                .filter(letters -> !letters.isEmpty())
                .map(letters -> letters.substring(track.getComponent(), track.getComponent() + 1))
                .orElse("");
    }

    /** Adds a key that lies on a track's curve, unless it has one at that time, and returns the key. */
    public static Key keyOnCurve(Track track, double time) {
        return keyAt(track, time).orElseGet(() -> {
            double value = TrackCurves.of(track)
                    .map(curve -> curve.at(time) - curve.noiseAt(time))
                    .orElse(0.0);
            Key key = addKey(track, time);
            key.setValue(NodeSpace.rounded(value));
            return key;
        });
    }

    /** Returns the value that a key gives its whole property, as text. */
    public static String valueText(Key key) {
        return property((Track) key.eContainer())
                .map(property -> property.parameter()
                        .type()
                        .format(KeyedValue.of(property, of(property)).at(key.getTime())))
                .orElse(Numbers.exact(key.getValue()));
    }

    public static boolean hasTrack(Property<?> property) {
        return !of(property).isEmpty();
    }

    /** Returns the keys of all of a property's components at a time. */
    public static List<Key> keysAt(Property<?> property, double time) {
        return of(property).stream()
                .flatMap(track -> keyAt(track, time).stream())
                .toList();
    }

    /** Keys the value that each of one scene's properties shows at the time. */
    public static void setKeys(List<Property<Object>> properties, double time) {
        if (properties.isEmpty()) {
            return;
        }
        Conductor conductor = conductor(properties.get(0).owner());
        SceneKeys playing = SceneKeys.of(conductor);
        Map<Property<Object>, List<Track>> existing = byProperty(conductor.getTracks());
        boolean solo = Lanes.hasSolo(conductor);
        for (Property<Object> property : new LinkedHashSet<>(properties)) {
            Object shown = playing.value(property, time);
            setKey(completed(property, existing.getOrDefault(property, List.of()), solo), time, shown);
        }
    }

    /** Adds or changes a key for each component, with any track that is missing, and returns the keys. */
    public static List<Key> setKey(Property<Object> property, double time, Object value) {
        return setKey(completed(property, of(property), Lanes.hasSolo(conductor(property.owner()))), time, value);
    }

    /**
     * Returns a track for each of a property's components, and adds those that are missing. Callers that key many
     * properties look their tracks up at once, and ask only once whether any lane is solo.
     */
    private static List<Track> completed(Property<Object> property, List<Track> tracks, boolean solo) {
        return IntStream.range(0, Components.of(property.get()).length)
                .mapToObj(component -> trackOf(property, tracks, component, solo))
                .toList();
    }

    private static Track trackOf(Property<Object> property, List<Track> tracks, int component, boolean solo) {
        return tracks.stream()
                .filter(each -> each.getComponent() == component)
                .findFirst()
                .orElseGet(() -> addTrack(property, component, solo));
    }

    static Key setKey(Property<Object> property, int component, double time, double value) {
        return setKey(
                trackOf(property, of(property), component, Lanes.hasSolo(conductor(property.owner()))), time, value);
    }

    private static List<Key> setKey(List<Track> components, double time, Object value) {
        double[] numbers = Components.of(value);
        return components.stream()
                .map(track -> setKey(track, time, numbers[track.getComponent()]))
                .toList();
    }

    /** Removes a key, and with the last key its track. */
    public static void remove(Key key) {
        if (key.eContainer() instanceof Track track) {
            track.getKeys().remove(key);
            if (track.getKeys().isEmpty()) {
                EcoreUtil.remove(track);
            }
        }
    }

    /** Keys a camera that nothing carries at a viewpoint in the world. */
    public static void keyView(Camera camera, Viewpoint view, double time) {
        keyView(camera, view, SceneKeys.of(camera).spaceAt(time), time);
    }

    /** Keys a camera at a viewpoint in the world. It turns the short way from how the space has it. */
    public static void keyView(Camera camera, Viewpoint view, NodeSpace space, double time) {
        Matrix4d world = new Matrix4d().translation(view.position()).rotate(view.orientation());
        space.localFor(camera, world).ifPresent(local -> {
            setKey(Property.of(camera, ScenePackage.Literals.NODE__POSITION), time, local.position());
            setKey(Property.of(camera, ScenePackage.Literals.NODE__ROTATION), time, local.rotation());
            Property<Object> lens = Property.of(camera, ScenePackage.Literals.CAMERA__FIELD_OF_VIEW);
            if (hasTrack(lens) || Components.differ(view.fieldOfView(), lens.get())) {
                keyChange(lens, of(lens), Lanes.hasSolo(conductor(camera)), time, view.fieldOfView());
            }
        });
    }

    /** Sets a key. If it is the property's first, the property's present value is keyed at the start as well. */
    static void keyChange(Property<Object> property, List<Track> tracks, boolean solo, double time, Object value) {
        List<Track> components = completed(property, tracks, solo);
        if (time > 0 && tracks.isEmpty()) {
            setKey(components, 0, property.get());
        }
        setKey(components, time, value);
    }

    private static Key setKey(Track track, double time, double value) {
        Key key = keyAt(track, time).orElseGet(() -> addKey(track, time));
        // The property is to show the value, so the key leaves room for what the track's noise adds to it.
        double noise = track.getNoise() > 0
                ? TrackCurves.of(track).map(curve -> curve.noiseAt(time)).orElse(0.0)
                : 0;
        key.setValue(NodeSpace.rounded(value - noise));
        return key;
    }

    /** An object that is in no scene has an empty conductor. */
    static Conductor conductor(EObject object) {
        return EcoreUtil.getRootContainer(object) instanceof Scene scene
                ? scene.getConductor()
                : SceneFactory.eINSTANCE.createConductor();
    }

    private static Optional<Key> keyAt(Track track, double time) {
        return track.getKeys().stream()
                .filter(key -> KeyTimes.isSameTime(key.getTime(), time))
                .findFirst();
    }

    private static Track addTrack(Property<Object> property, int component, boolean solo) {
        Track track = SceneFactory.eINSTANCE.createTrack();
        track.setTarget((Element) property.owner());
        track.setProperty(property.id());
        track.setComponent(component);
        track.setSolo(solo);
        conductor(property.owner()).getTracks().add(track);
        return track;
    }

    /** The new key is interpolated like the one before it. */
    private static Key addKey(Track track, double time) {
        Key key = SceneFactory.eINSTANCE.createKey();
        key.setTime(KeyTimes.tidyTime(time));
        List<Key> keys = track.getKeys();
        int index = (int) keys.stream().filter(other -> other.getTime() < time).count();
        if (!keys.isEmpty()) {
            Key before = keys.get(Math.max(0, index - 1));
            key.setInterpolation(before.getInterpolation());
            key.setEnds(before.getEnds());
            key.setPower(before.getPower());
            key.setSteps(before.getSteps());
        } else if (isSwitch(track)) {
            key.setInterpolation(Interpolation.STEP);
        }
        keys.add(index, key);
        return key;
    }
}
