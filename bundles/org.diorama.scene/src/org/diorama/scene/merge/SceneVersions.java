package org.diorama.scene.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Version;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/** Turns a scene into a tree of parts and back. It follows the .ecore, so a new class or feature needs no code here. */
final class SceneVersions {
    private static final String TYPE = "class";

    private SceneVersions() {}

    static Part parts(Scene scene) {
        return part(scene, 0);
    }

    static EClass typeOf(Part part) {
        return (EClass)
                ScenePackage.eINSTANCE.getEClassifier((String) part.values().get(TYPE));
    }

    /** @param preferred the side whose key stays, where two have come to lie at one time */
    static Scene scene(Version version, Version preferred) {
        Map<String, EObject> made = new LinkedHashMap<>();
        Scene scene = (Scene) make(version, Version.ROOT, made);
        made.forEach((key, object) -> version.part(key).values().forEach((field, value) -> {
            EStructuralFeature feature = object.eClass().getEStructuralFeature(field);
            if (value instanceof Part.Link link && feature != null) {
                List<EObject> targets = link.ids().stream().map(made::get).toList();
                object.eSet(feature, feature.isMany() ? targets : targets.get(0));
            }
        }));
        Scenes.complete(scene);
        scene.getConductor().getTracks().removeIf(track -> track.getTarget() == null);
        Set<EObject> staying = new HashSet<>();
        made.forEach((key, object) -> {
            if (object instanceof Key
                    && preferred.has(key)
                    && Objects.equals(time(preferred, key), time(version, key))) {
                staying.add(object);
            }
        });
        for (Track track : scene.getConductor().getTracks()) {
            Map<Double, List<Key>> byTime = track.getKeys().stream()
                    .collect(Collectors.groupingBy(Key::getTime, TreeMap::new, Collectors.toList()));
            track.getKeys().clear();
            for (List<Key> keys : byTime.values()) {
                boolean isTaken = keys.stream().anyMatch(staying::contains);
                keys.stream().filter(key -> !isTaken || staying.contains(key)).forEach(track.getKeys()::add);
            }
        }
        return scene;
    }

    private static @Nullable Object time(Version version, String key) {
        return version.part(key).values().get(ScenePackage.Literals.KEY__TIME.getName());
    }

    /** @param index its place in its list */
    static Part part(EObject object, int index) {
        Map<String, Object> values = new HashMap<>(Map.of(TYPE, object.eClass().getName()));
        Map<String, List<Part>> lists = new LinkedHashMap<>();
        for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
            Optional<Tokens> tokens = Tokens.of(object, feature);
            if (tokens.isPresent()) {
                values.put(feature.getName(), tokens.get());
            } else if (!object.eIsSet(feature) || feature == ScenePackage.Literals.SCENE__OTHER_SIDE) {
                continue;
            } else if (feature instanceof EAttribute attribute) {
                values.put(
                        feature.getName(),
                        EcoreUtil.convertToString(attribute.getEAttributeType(), object.eGet(feature)));
            } else {
                List<EObject> targets = targets(object.eGet(feature));
                if (((EReference) feature).isContainment()) {
                    lists.put(
                            feature.getName(),
                            IntStream.range(0, targets.size())
                                    .mapToObj(i -> part(targets.get(i), i))
                                    .toList());
                } else {
                    values.put(
                            feature.getName(),
                            new Part.Link(targets.stream().map(EcoreUtil::getID).toList()));
                }
            }
        }
        Naming naming = Naming.of(object, index);
        return new Part(naming.identity(), naming.id(), naming.label(), values, lists);
    }

    private static List<EObject> targets(Object value) {
        return value instanceof List<?> many
                ? many.stream().map(EObject.class::cast).toList()
                : List.of((EObject) value);
    }

    private static EObject make(Version version, String key, Map<String, EObject> made) {
        Map<String, Object> values = version.part(key).values();
        EObject object = EcoreUtil.create(typeOf(version.part(key)));
        made.put(key, object);
        for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
            Object value = values.get(feature.getName());
            if (value instanceof Tokens tokens) {
                tokens.write(object, feature);
            } else if (value instanceof String text && feature instanceof EAttribute attribute) {
                object.eSet(feature, EcoreUtil.createFromString(attribute.getEAttributeType(), text));
            } else if (!version.children(key, feature.getName()).isEmpty()) {
                List<EObject> parts = version.children(key, feature.getName()).stream()
                        .map(child -> make(version, child, made))
                        .toList();
                object.eSet(feature, feature.isMany() ? parts : parts.get(0));
            }
        }
        return object;
    }
}
