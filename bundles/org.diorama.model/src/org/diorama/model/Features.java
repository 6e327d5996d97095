package org.diorama.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Adapts the features that the .ecore annotates as parameters to parameter descriptors. */
public final class Features {
    /** The value of a reference's parameter when it refers to nothing. */
    public static final Object NONE = "";

    /** A node's position, rotation and scale. */
    public static final List<EStructuralFeature> TRANSFORM = List.of(
            ScenePackage.Literals.NODE__POSITION,
            ScenePackage.Literals.NODE__ROTATION,
            ScenePackage.Literals.NODE__SCALE);

    static final String SOURCE = "parameter";

    /** Loading and editing check every value against its range, so the descriptors of attributes are made once. */
    private static final Map<EStructuralFeature, Parameter<Object>> OF_ATTRIBUTES = new ConcurrentHashMap<>();

    private static final Map<EClass, List<EStructuralFeature>> EDITABLE = new ConcurrentHashMap<>();

    private static final Map<EClass, List<EStructuralFeature>> KEYED = new ConcurrentHashMap<>();

    private static final Map<EClass, List<String>> IGNORED = new ConcurrentHashMap<>();
    private static final Map<EStructuralFeature, List<String>> CONDITIONS = new ConcurrentHashMap<>();

    private Features() {}

    public static List<EStructuralFeature> editable(EClass type) {
        return EDITABLE.computeIfAbsent(
                type,
                same -> type.getEAllStructuralFeatures().stream()
                        .filter(feature -> feature.getEAnnotation(SOURCE) != null)
                        .sorted(Comparator.comparing(Features::comesLast))
                        .toList());
    }

    /** Whether a feature's class says that its rows follow those of its subclasses. */
    private static boolean comesLast(EStructuralFeature feature) {
        return detail(feature.getEContainingClass(), "comesLast").equals("true");
    }

    /**
     * Whether the feature has an effect, given the owner's other values. A condition of {@code *} takes any value that
     * is set.
     */
    public static boolean applies(EObject owner, EStructuralFeature feature) {
        List<String> condition = CONDITIONS.computeIfAbsent(
                feature, same -> List.of(detail(same, "when").split(":")));
        if (condition.size() < 2) {
            return !isIgnoredBy(owner.eClass(), feature)
                    && !(isConstraint(feature) && Scenes.onlyShapesFormations((Node) owner));
        }
        EStructuralFeature deciding = owner.eClass().getEStructuralFeature(condition.get(0));
        return (condition.get(1).equals("*")
                        ? owner.eIsSet(deciding)
                        : List.of(condition.get(1).split(" ")).contains(String.valueOf(owner.eGet(deciding))))
                && applies(owner, deciding);
    }

    /** Whether the feature is about what a node follows, rides on or looks at. */
    public static boolean isConstraint(EStructuralFeature feature) {
        return feature.getEContainingClass() == ScenePackage.Literals.NODE
                && section(feature).equals(section(ScenePackage.Literals.NODE__LOOKS_AT));
    }

    /** Whether the class says that an inherited feature has no effect on it. Constraints go with the position. */
    public static boolean isIgnoredBy(EClass type, EStructuralFeature feature) {
        return IGNORED.computeIfAbsent(
                        type, same -> List.of(detail(same, "ignores").split(" ")))
                .contains((isConstraint(feature) ? ScenePackage.Literals.NODE__POSITION : feature).getName());
    }

    /** Returns the heading under which the feature shows, or an empty string. */
    public static String section(EStructuralFeature feature) {
        return detail(feature, "section");
    }

    /** Whether a section starts out folded: a class of the owner says so, and it has all the section's defaults. */
    public static boolean startsFolded(EObject owner, String section) {
        return Stream.concat(Stream.of(owner.eClass()), owner.eClass().getEAllSuperTypes().stream())
                        .anyMatch(type ->
                                List.of(detail(type, "folded").split(",")).contains(section))
                && !section.isEmpty()
                && editable(owner.eClass()).stream()
                        .noneMatch(feature -> section(feature).equals(section) && owner.eIsSet(feature));
    }

    /** Whether the attribute holds a path relative to the scene's folder. */
    public static boolean isFile(EStructuralFeature feature) {
        return !detail(feature, "extensions").isEmpty();
    }

    /** Returns the features of a class that are annotated as keyed, and have an effect on it. */
    static List<EStructuralFeature> keyed(EClass type) {
        return KEYED.computeIfAbsent(
                type,
                same -> editable(type).stream()
                        .filter(feature -> detail(feature, "keyed").equals("true") && !isIgnoredBy(type, feature))
                        .toList());
    }

    /** Returns the feature's descriptor. A reference becomes a choice among what the owner's scene offers now. */
    static Parameter<Object> parameter(EObject owner, EStructuralFeature feature) {
        return feature instanceof EReference reference
                ? parameter(feature, targets(owner, reference))
                : OF_ATTRIBUTES.computeIfAbsent(feature, same -> parameter(feature, typeOf((EAttribute) feature)));
    }

    @SuppressWarnings("unchecked") // The type was chosen to match the class of the feature's values.
    private static Parameter<Object> parameter(EStructuralFeature feature, ParameterType<?> type) {
        return new Parameter<>(
                feature.getName(),
                detail(feature, "label"),
                detail(feature, "description"),
                detail(feature, "unit"),
                (ParameterType<Object>) type,
                Objects.requireNonNullElse(feature.getDefaultValue(), NONE));
    }

    private static ParameterType<?> typeOf(EAttribute attribute) {
        Class<?> values = attribute.getEType().getInstanceClass();
        if (attribute.getEType() instanceof EEnum choices) {
            return new ParameterType.Choice<>(choices.getELiterals().stream()
                    .map(literal -> new ParameterType.Option<>(
                            literal.getLiteral(), capitalised(literal.getLiteral()), literal.getInstance()))
                    .toList());
        } else if (values == double.class) {
            return new ParameterType.Decimal(number(attribute, "min"), number(attribute, "max"));
        } else if (values == int.class) {
            return new ParameterType.Whole(
                    (int) number(attribute, "min"), (int) number(attribute, "max"), detail(attribute, "zero"));
        } else if (values == Vec3.class) {
            return new ParameterType.Vector(number(attribute, "min"), number(attribute, "max"));
        } else if (values == boolean.class) {
            return new ParameterType.Toggle();
        } else if (values == Rgb.class) {
            return new ParameterType.Colour();
        } else if (isFile(attribute)) {
            return new ParameterType.File(
                    List.of(detail(attribute, "extensions").split(" ")));
        }
        return new ParameterType.Text();
    }

    private static ParameterType<?> targets(EObject owner, EReference reference) {
        List<ParameterType.Option<Object>> options = new ArrayList<>();
        options.add(new ParameterType.Option<>(
                "", detail(reference, "none").isEmpty() ? "None" : detail(reference, "none"), NONE));
        Class<? extends Element> type = reference.getEType().getInstanceClass().asSubclass(Element.class);
        for (Element element : Overrides.inReach(owner, type)) {
            if (element != owner && isTarget(element, detail(reference, "targets"))) {
                String within = element.eContainer() instanceof Node parent && !EcoreUtil.isAncestor(parent, owner)
                        ? parent.getName() + " / "
                        : "";
                options.add(new ParameterType.Option<>(element.getId(), within + element.getName(), element));
            }
        }
        return new ParameterType.Choice<>(options);
    }

    /** @param kinds the names of classes, "formation", "spline" or "placed"; with none, anything will do */
    private static boolean isTarget(Element element, String kinds) {
        List<String> each = List.of(kinds.split(" "));
        return kinds.isEmpty()
                || each.contains(element.eClass().getName())
                || element instanceof Generator generator && each.contains(generator.getKind())
                || kinds.equals("placed") && !isIgnoredBy(element.eClass(), ScenePackage.Literals.NODE__POSITION)
                || kinds.equals("formation") && element instanceof Node node && Scenes.isFormation(node);
    }

    /** Returns a name in camel case as words, of which the first is capitalised. */
    public static String capitalised(String word) {
        return word.isEmpty()
                ? word
                : word.substring(0, 1).toUpperCase(Locale.ROOT)
                        + word.substring(1).replaceAll("[A-Z]", " $0").toLowerCase(Locale.ROOT);
    }

    static double number(EStructuralFeature feature, String key) {
        return Double.parseDouble(detail(feature, key));
    }

    private static String detail(EModelElement annotated, String key) {
        return Objects.requireNonNullElse(EcoreUtil.getAnnotation(annotated, SOURCE, key), "");
    }
}
