package org.diorama.model;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.FieldType;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.GroundRule;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Setting;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.NonNull;

/**
 * One value of one object that a person can edit: an attribute or reference of its class, a setting of a generator, an
 * effector or a rule, a morph weight, or an entity's field. Forms and keys reach values only through this.
 */
public sealed interface Property<T> {
    static Property<Object> of(EObject owner, EStructuralFeature feature) {
        return new OfFeature(owner, feature);
    }

    static <T> Property<T> of(Generator owner, Parameter<T> setting) {
        return new OfSetting<>(owner, setting);
    }

    static <T> Property<T> of(GroundRule owner, Parameter<T> setting) {
        return new OfSetting<>(owner, setting);
    }

    @SuppressWarnings("unchecked") // Keys and forms only hand back values of the parameter's own type.
    static Property<Object> of(Effector owner, Parameter<?> setting) {
        return new OfSetting<>(owner, (Parameter<Object>) setting);
    }

    static Property<Object> of(Node owner, EntityField field) {
        return new OfField(owner, field);
    }

    /** Returns what a node adds to the weight of its mesh's morph target with this name. */
    static Property<Object> morph(Drawn owner, String name) {
        return new OfMorph(owner, name);
    }

    /** Returns the morph weights that an object has set. */
    static List<Property<Object>> morphsOf(EObject owner) {
        return owner instanceof Drawn drawn
                ? drawn.getMorphs().stream()
                        .map(weight -> morph(drawn, weight.getKey()))
                        .toList()
                : List.of();
    }

    /** Returns the editable features of an object, in the order of the .ecore. */
    static List<Property<Object>> allOf(EObject owner) {
        return Features.editable(owner.eClass()).stream()
                .map(feature -> of(owner, feature))
                .toList();
    }

    /** Returns the properties of an object that can have keys. */
    static List<Property<Object>> keyableOf(EObject owner) {
        return Stream.concat(
                        Features.keyed(owner.eClass()).stream().map(feature -> of(owner, feature)),
                        morphsOf(owner).stream())
                .filter(Property::isKeyable)
                .toList();
    }

    /** Finds a feature or a morph weight of an object by the name that files give it. */
    static Optional<Property<Object>> find(EObject owner, String id) {
        if (owner instanceof Drawn drawn && id.startsWith(OfMorph.PREFIX)) {
            return Optional.of(morph(drawn, id.substring(OfMorph.PREFIX.length())));
        }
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

        /**
         * A formation has nothing to see, and its transform is not keyable, because its places are baked into its
         * animators.
         */
        @Override
        public boolean isKeyable() {
            return Features.keyed(owner.eClass()).contains(feature)
                    && !((Features.TRANSFORM.contains(feature) || feature == ScenePackage.Literals.NODE__DISPLAYED)
                            && Scenes.onlyShapesFormations((Node) owner));
        }
    }

    record OfMorph(Drawn owner, String name) implements Property<Object> {
        private static final String PREFIX = "morph:";
        private static final Parameter<Double> WEIGHT = Parameter.number("", "", 0, -1, 1);

        @Override
        public String id() {
            return PREFIX + name;
        }

        @Override
        @SuppressWarnings("unchecked") // Its values are only ever doubles.
        public Parameter<Object> parameter() {
            ParameterType<?> type = WEIGHT.type();
            return new Parameter<>(
                    id(),
                    name,
                    "It is added to the weight that the file or a clip gives.",
                    "",
                    (ParameterType<Object>) type,
                    0.0);
        }

        /** A text that is no number counts as 0. */
        @Override
        public Object get() {
            try {
                return WEIGHT.type()
                        .constrain(Scenes.lastOf(owner.getMorphs(), name)
                                .map(weight -> Numbers.parse(weight.getValue()))
                                .orElse(0.0));
            } catch (NumberFormatException unreadable) {
                return 0.0;
            }
        }

        @Override
        public void set(Object value) {
            if (!value.equals(get())) {
                Scenes.store(owner.getMorphs(), name, Numbers.exact((Double) value));
            }
        }

        @Override
        public boolean isKeyable() {
            return true;
        }
    }

    record OfField(Node owner, EntityField field) implements Property<Object> {
        @Override
        public String id() {
            return Overrides.FIELD + field.id();
        }

        @Override
        public Parameter<Object> parameter() {
            return field.parameter();
        }

        public Optional<StoredValue> stored() {
            return Scenes.lastOf(owner.getFields(), field.id()).map(StoredValue::of);
        }

        @Override
        public Object get() {
            return stored().map(value -> value.as(field)).orElseGet(parameter()::defaultValue);
        }

        /** The default is not stored, so that it follows the kind. An override cannot say so of a text. */
        @Override
        public void set(Object value) {
            if (value.equals(parameter().defaultValue()) && (field.type() != FieldType.TEXT || value.equals(""))) {
                owner.getFields().removeIf(each -> each.getKey().equals(field.id()));
            } else {
                new StoredValue(StoredValue.formOf(field), parameter().type().format(value)).storeIn(owner, field.id());
            }
        }

        @Override
        public boolean isKeyable() {
            return false;
        }
    }

    /** @param owner a generator, an effector or a rule */
    record OfSetting<T>(EObject owner, Parameter<T> parameter) implements Property<T> {
        private List<Setting> settings() {
            if (owner instanceof Effector effector) {
                return effector.getSettings();
            }
            return owner instanceof GroundRule rule ? rule.getSettings() : ((Generator) owner).getSettings();
        }

        @Override
        public String id() {
            return "setting:" + parameter.id();
        }

        /** The default stands in for a text that cannot be read, which the compiler reports as a problem. */
        @Override
        public T get() {
            try {
                return Scenes.values(settings()).get(parameter);
            } catch (IllegalArgumentException unreadable) {
                return parameter.defaultValue();
            }
        }

        @Override
        public void set(@NonNull T value) {
            Scenes.store(settings(), parameter.id(), parameter.type().format(value));
        }

        @Override
        public boolean isKeyable() {
            ParameterType<T> type = parameter.type();
            return owner instanceof Effector
                    && (type instanceof ParameterType.Decimal
                            || type instanceof ParameterType.Vector
                            || type instanceof ParameterType.Colour);
        }
    }
}
