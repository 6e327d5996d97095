package org.diorama.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EAnnotation;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** The named sets of values that a class offers: details "preset NAME" of its annotation, as "feature:value; ...". */
public final class Presets {
    private static final String PREFIX = "preset ";

    private Presets() {}

    public static List<String> names(EClass type) {
        return details(type).keySet().stream()
                .filter(key -> key.startsWith(PREFIX))
                .map(key -> key.substring(PREFIX.length()))
                .toList();
    }

    /** Sets the preset's values, and resets those that only other presets name. The rest stays. */
    public static void apply(EObject object, String name) {
        values(object.eClass(), name).forEach(object::eSet);
    }

    /** Returns the preset whose values the object has. */
    public static Optional<String> current(EObject object) {
        return names(object.eClass()).stream()
                .filter(name -> values(object.eClass(), name).entrySet().stream()
                        .allMatch(value -> value.getValue().equals(object.eGet(value.getKey()))))
                .findFirst();
    }

    private static Map<EAttribute, Object> values(EClass type, String name) {
        Map<EAttribute, Object> values = new LinkedHashMap<>();
        names(type)
                .forEach(other -> stated(type, other)
                        .keySet()
                        .forEach(attribute -> values.put(attribute, attribute.getDefaultValue())));
        values.putAll(stated(type, name));
        return values;
    }

    private static Map<EAttribute, Object> stated(EClass type, String name) {
        Map<EAttribute, Object> values = new LinkedHashMap<>();
        for (String entry : details(type).get(PREFIX + name).split(";")) {
            String[] parts = entry.strip().split(":", 2);
            EAttribute attribute = (EAttribute) type.getEStructuralFeature(parts[0]);
            values.put(attribute, EcoreUtil.createFromString(attribute.getEAttributeType(), parts[1]));
        }
        return values;
    }

    private static Map<String, String> details(EClass type) {
        Map<String, String> details = new LinkedHashMap<>();
        EAnnotation annotation = type.getEAnnotation(Features.SOURCE);
        if (annotation != null) {
            annotation.getDetails().forEach(detail -> details.put(detail.getKey(), detail.getValue()));
        }
        return details;
    }
}
