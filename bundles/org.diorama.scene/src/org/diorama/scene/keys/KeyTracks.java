package org.diorama.scene.keys;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.diorama.animation.Angles;
import org.diorama.animation.keys.Turns;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Features;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.query.Lanes;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Questions about a model's key tracks, and the setting of keys. */
public final class KeyTracks {
    /** The features that make a node's transform. */
    public static final List<EStructuralFeature> TRANSFORM = List.of(
            ScenePackage.Literals.NODE__POSITION,
            ScenePackage.Literals.NODE__ROTATION,
            ScenePackage.Literals.NODE__SCALE);

    private static final Set<Class<?>> TYPES = Set.of(double.class, Vec3.class, Rgb.class);

    private KeyTracks() {}

    /** A formation's transform is not keyable, because its places are baked into its animators. */
    public static boolean isKeyable(EObject object, EStructuralFeature feature) {
        return object instanceof Element
                && "true".equals(EcoreUtil.getAnnotation(feature, "parameter", "keyed"))
                && TYPES.contains(feature.getEType().getInstanceClass())
                && feature.getEContainingClass().isInstance(object)
                && !Features.isIgnoredBy(object.eClass(), feature)
                && !(TRANSFORM.contains(feature) && isOnlyFormation(object));
    }

    public static boolean hasTrack(EObject object, EStructuralFeature feature) {
        return track(object, feature).isPresent();
    }

    public static boolean hasKey(EObject object, EStructuralFeature feature, double time) {
        return track(object, feature).flatMap(track -> keyAt(track, time)).isPresent();
    }

    /** What the property shows at a time: the value of its track if that plays, and otherwise its own. */
    public static Object value(EObject object, EStructuralFeature feature, double time) {
        return track(object, feature)
                .filter(Lanes::plays)
                .flatMap(track -> value(track, time))
                .orElseGet(() -> Features.get(object, feature));
    }

    /** From a node's space to the world's at a time. For anything but a node it is the identity. */
    public static Matrix4d toWorld(@Nullable EObject object, double time) {
        if (!(object instanceof Node node)) {
            return new Matrix4d();
        }
        Vec3 position = (Vec3) value(node, TRANSFORM.get(0), time);
        Vec3 scale = (Vec3) value(node, TRANSFORM.get(2), time);
        return toWorld(node.eContainer(), time)
                .translate(position.x(), position.y(), position.z())
                .rotate(Angles.toQuaternion((Vec3) value(node, TRANSFORM.get(1), time)))
                .scale(scale.x(), scale.y(), scale.z());
    }

    /** Keys the value that the property shows at the time. */
    public static void setKey(EObject object, EStructuralFeature feature, double time) {
        setKey(object, feature, time, value(object, feature, time));
    }

    /** Adds a key, with a track if there is none, or changes the key at that time. */
    public static Key setKey(EObject object, EStructuralFeature feature, double time, Object value) {
        Track track = track(object, feature).orElseGet(() -> addTrack((Element) object, feature));
        Key key = keyAt(track, time).orElseGet(() -> addKey(track, time));
        key.setValue(KeyTimes.text(value));
        return key;
    }

    public static void removeKey(EObject object, EStructuralFeature feature, double time) {
        track(object, feature).flatMap(track -> keyAt(track, time)).ifPresent(KeyTracks::remove);
    }

    /** A track goes with its last key. */
    public static void remove(Key key) {
        if (key.eContainer() instanceof Track track) {
            track.getKeys().remove(key);
            if (track.getKeys().isEmpty()) {
                EcoreUtil.remove(track);
            }
        }
    }

    /** Keys a camera at a viewpoint in the world. It turns the short way from how it was turned at that time. */
    public static void keyView(Camera camera, Viewpoint view, double time) {
        Matrix4d local = toWorld(camera.eContainer(), time)
                .invertAffine()
                .translate(view.position())
                .rotate(view.orientation());
        if (!local.isFinite()) {
            return;
        }
        Quaterniond turn = new Quaterniond();
        Transforms.decompose(local, turn, new Vector3d());
        Vec3 degrees = Turns.nearest(Angles.fromQuaternion(turn), (Vec3) value(camera, TRANSFORM.get(1), time));
        setKey(camera, TRANSFORM.get(0), time, new Vec3(local.m30(), local.m31(), local.m32()));
        setKey(camera, TRANSFORM.get(1), time, degrees);
        EStructuralFeature lens = ScenePackage.Literals.CAMERA__FIELD_OF_VIEW;
        if (hasTrack(camera, lens) || KeyTimes.differ(view.fieldOfView(), camera.getFieldOfView())) {
            keepEarlierValue(camera, lens, time);
            setKey(camera, lens, time, view.fieldOfView());
        }
    }

    /** The tracks of the elements at or under the roots. */
    public static List<Track> under(Scene scene, List<? extends EObject> roots) {
        Set<EObject> elements = new HashSet<>();
        roots.forEach(root -> elements.addAll(Scenes.all(root, Element.class)));
        return scene.getConductor().getTracks().stream()
                .filter(track -> elements.contains(track.getTarget()))
                .toList();
    }

    public static Optional<Track> track(EObject object, EStructuralFeature feature) {
        if (EcoreUtil.getRootContainer(object) instanceof Scene scene) {
            for (Track track : scene.getConductor().getTracks()) {
                if (track.getTarget() == object && feature.getName().equals(track.getFeature())) {
                    return Optional.of(track);
                }
            }
        }
        return Optional.empty();
    }

    /** Nothing if the track has no target, or names a feature that cannot be keyed there. */
    public static Optional<EStructuralFeature> feature(Track track) {
        return Optional.ofNullable(track.getTarget())
                .map(target -> target.eClass().getEStructuralFeature(Objects.toString(track.getFeature(), "")))
                .filter(feature -> isKeyable(track.getTarget(), feature));
    }

    /** The name of the track's property, as Properties shows it. */
    public static String label(Track track) {
        return feature(track)
                .map(feature -> Features.parameter(track.getTarget(), feature).label())
                .orElse(Objects.toString(track.getFeature(), ""));
    }

    public static Optional<Key> keyAt(Track track, double time) {
        return track.getKeys().stream()
                .filter(key -> KeyTimes.isSameTime(key.getTime(), time))
                .findFirst();
    }

    /** Before a property gets its first key after the start, keys its present value at the start. */
    static void keepEarlierValue(EObject object, EStructuralFeature feature, double time) {
        if (time > 0 && !hasTrack(object, feature)) {
            setKey(object, feature, 0);
        }
    }

    /** Nothing for a track that is reported as a problem. */
    static Optional<Object> value(Track track, double time) {
        try {
            return feature(track)
                    .map(feature -> KeyTimes.value(
                            KeyTimes.curve(track, feature).at(time),
                            feature.getEType().getInstanceClass()));
        } catch (IllegalArgumentException reportedAsAProblem) {
            return Optional.empty();
        }
    }

    private static Track addTrack(Element element, EStructuralFeature feature) {
        Conductor conductor = ((Scene) EcoreUtil.getRootContainer(element)).getConductor();
        Track track = SceneFactory.eINSTANCE.createTrack();
        track.setTarget(element);
        track.setFeature(feature.getName());
        track.setSolo(Lanes.hasSolo(conductor));
        conductor.getTracks().add(track);
        return track;
    }

    /** It is interpolated like the key before it. */
    private static Key addKey(Track track, double time) {
        Key key = SceneFactory.eINSTANCE.createKey();
        key.setTime(KeyTimes.tidyTime(time));
        List<Key> keys = track.getKeys();
        int index = (int) keys.stream().filter(other -> other.getTime() < time).count();
        if (!keys.isEmpty()) {
            key.setInterpolation(keys.get(Math.max(0, index - 1)).getInterpolation());
        }
        keys.add(index, key);
        return key;
    }

    private static boolean isOnlyFormation(EObject object) {
        return object instanceof Generator
                || object instanceof CutOut
                || object instanceof Empty && object.eContainer() instanceof Generator
                || object instanceof Group group
                        && !group.getChildren().isEmpty()
                        && group.getChildren().stream().allMatch(KeyTracks::isOnlyFormation);
    }
}
