package org.diorama.scene.merge;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Version;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Turns a scene into a tree of parts and back. It follows the .ecore, so a new class or feature needs no code here. */
public final class SceneVersions {
    private static final String TYPE = "class";

    private SceneVersions() {}

    public static Part parts(Scene scene) {
        return part(scene, 0);
    }

    public static Scene scene(Version version) {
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
        scene.getConductor()
                .getTracks()
                .forEach(track -> ECollections.sort(track.getKeys(), Comparator.comparingDouble(Key::getTime)));
        return scene;
    }

    private static Part part(EObject object, int index) {
        Map<String, Object> values = new HashMap<>(Map.of(TYPE, object.eClass()));
        Map<String, List<Part>> lists = new LinkedHashMap<>();
        for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
            Optional<Tokens> tokens = Tokens.of(object, feature);
            if (tokens.isPresent()) {
                values.put(feature.getName(), tokens.get());
            } else if (!object.eIsSet(feature)) {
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
        EObject object = EcoreUtil.create((EClass) values.get(TYPE));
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
