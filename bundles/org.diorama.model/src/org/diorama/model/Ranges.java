package org.diorama.model;

import java.nio.file.Path;
import java.util.Locale;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Keeps values in the ranges that the .ecore gives, so that no later code has to check one. */
public final class Ranges {
    private Ranges() {}

    /** Moves each of the object's own values that is out of its range to the nearest that is allowed. */
    public static void constrain(EObject object) {
        Features.editable(object.eClass()).forEach(feature -> constrain(object, feature));
    }

    /** Moves one value to the nearest that is allowed, if it is out of its range. */
    public static void constrain(EObject object, EStructuralFeature feature) {
        if (isOutOfRange(object, feature)) {
            Property<Object> property = Property.of(object, feature);
            property.set(allowed(property));
        }
    }

    /** Refuses a scene with a value that no editor would have written. */
    static void check(Path file, Scene scene) throws InputException {
        for (EObject object : Scenes.all(scene, EObject.class)) {
            for (EStructuralFeature feature : Features.editable(object.eClass())) {
                if (isOutOfRange(object, feature)) {
                    throw new InputException(file, describe(object, feature));
                }
            }
        }
    }

    private static boolean isOutOfRange(EObject object, EStructuralFeature feature) {
        if (!(feature instanceof EAttribute)
                || !object.eIsSet(feature)
                || feature.getEAnnotation(Features.SOURCE) == null) {
            return false;
        }
        Property<Object> property = Property.of(object, feature);
        return !isSame(allowed(property), property.get());
    }

    /** Compares numbers as numbers, for which -0 is 0. */
    private static boolean isSame(Object one, Object other) {
        if (one instanceof Vec3 a && other instanceof Vec3 b) {
            return a.x() == b.x() && a.y() == b.y() && a.z() == b.z();
        }
        return one instanceof Double a && other instanceof Double b ? a.doubleValue() == b : one.equals(other);
    }

    private static Object allowed(Property<Object> property) {
        Object value = property.parameter().type().constrain(property.get());
        boolean isNoNumber = value instanceof Double number && !Double.isFinite(number)
                || value instanceof Vec3 vector && !Double.isFinite(vector.x() + vector.y() + vector.z());
        return isNoNumber ? property.parameter().defaultValue() : value;
    }

    private static String describe(EObject object, EStructuralFeature feature) {
        EObject named = object instanceof Element ? object : object.eContainer();
        String owner = named instanceof Element element
                ? "'" + element.getName() + "'"
                : "a " + object.eClass().getName().toLowerCase(Locale.ROOT);
        return "the " + feature.getName() + " of " + owner + " is " + object.eGet(feature) + ", and must be from "
                + bound(feature, "min") + " to " + bound(feature, "max");
    }

    private static String bound(EStructuralFeature feature, String key) {
        return Numbers.exact(Features.number(feature, key));
    }
}
