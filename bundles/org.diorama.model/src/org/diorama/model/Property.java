package org.diorama.model;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.diorama.base.parameter.Parameter;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.Setting;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.NonNull;

/**
 * One value of one object that a person can edit: an attribute or reference of its class, or a setting of a generator.
 * Forms and keys reach values only through this.
 */
public sealed interface Property<T> {
    static Property<Object> of(EObject owner, EStructuralFeature feature) {
        return new OfFeature(owner, feature);
    }

    static <T> Property<T> of(Generator owner, Parameter<T> setting) {
        return new OfSetting<>(owner, setting);
    }

    /** Returns the editable features of an object, in the order of the .ecore. */
    static List<Property<Object>> allOf(EObject owner) {
        return Features.editable(owner.eClass()).stream()
                .map(feature -> of(owner, feature))
                .toList();
    }

    /** Returns the properties of an object that can have keys. */
    static List<Property<Object>> keyableOf(EObject owner) {
        return Features.keyed(owner.eClass()).stream()
                .map(feature -> of(owner, feature))
                .filter(Property::isKeyable)
                .toList();
    }

    /** Finds a feature of an object by the name that files give it. */
    static Optional<Property<Object>> find(EObject owner, String id) {
        return Optional.ofNullable(owner.eClass().getEStructuralFeature(id)).map(feature -> of(owner, feature));
    }

    EObject owner();

    /** The name under which files store it. */
    String id();

    Parameter<T> parameter();

    /** Returns the owner's own value, whatever keys it has. */
    T get();

    void set(@NonNull T value);

    /** Whether the property can have keys. */
    boolean isKeyable();

    record OfFeature(EObject owner, EStructuralFeature feature) implements Property<Object> {
        @Override
        public String id() {
            return feature.getName();
        }

        @Override
        public Parameter<Object> parameter() {
            return Features.parameter(owner, feature);
        }

        @Override
        public Object get() {
            return Objects.requireNonNullElse(owner.eGet(feature), Features.NONE);
        }

        @Override
        public void set(Object value) {
            owner.eSet(feature, feature instanceof EReference && Features.NONE.equals(value) ? null : value);
        }

        /** A formation's transform is not keyable, because its places are baked into its animators. */
        @Override
        public boolean isKeyable() {
            return Features.keyed(owner.eClass()).contains(feature)
                    && !(Features.TRANSFORM.contains(feature) && Scenes.onlyShapesFormations((Node) owner));
        }
    }

    record OfSetting<T>(Generator owner, Parameter<T> parameter) implements Property<T> {
        @Override
        public String id() {
            return parameter.id();
        }

        /** The default stands in for a text that cannot be read, which the compiler reports as a problem. */
        @Override
        public T get() {
            try {
                return Scenes.settings(owner).get(parameter);
            } catch (IllegalArgumentException unreadable) {
                return parameter.defaultValue();
            }
        }

        @Override
        public void set(@NonNull T value) {
            Setting setting = owner.getSettings().stream()
                    .filter(candidate -> candidate.getKey().equals(id()))
                    .reduce((first, last) -> last)
                    .orElseGet(SceneFactory.eINSTANCE::createSetting);
            setting.setKey(id());
            setting.setValue(parameter.type().format(value));
            owner.getSettings().add(setting);
        }

        @Override
        public boolean isKeyable() {
            return false;
        }
    }
}
