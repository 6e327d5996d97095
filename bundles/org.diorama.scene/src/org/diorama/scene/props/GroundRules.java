package org.diorama.scene.props;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.model.Property;
import org.diorama.model.scene.GroundRule;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.SceneFactory;
import org.diorama.runtime.terrain.Template;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.WeightField;

/** Relates the rules of a layer of plants to the fields of a terrain. */
public final class GroundRules {
    /** A scene names a template, since its index changes when the terrain loses another. */
    public static final Parameter<String> TEMPLATE =
            Parameter.text(GroundParameters.TEMPLATE.id(), "Template", Template.GRASS.name());

    /** The kinds of field that a rule can have. The brush takes the place of a painted mask. */
    public static final List<FieldKind> KINDS = Stream.of(FieldKind.values())
            .filter(kind -> kind != FieldKind.PAINTED)
            .toList();

    private GroundRules() {}

    public static Optional<FieldKind> kindOf(String name) {
        return KINDS.stream().filter(kind -> kind.name().equalsIgnoreCase(name)).findFirst();
    }

    /** Adds a rule with some values, and returns it. */
    public static GroundRule add(PropLayer layer, FieldKind kind, Values values) {
        GroundRule rule = SceneFactory.eINSTANCE.createGroundRule();
        rule.setKind(kind.name().toLowerCase(Locale.ROOT));
        new TreeMap<>(values.texts())
                .forEach((id, text) ->
                        Property.of(rule, Parameter.text(id, "", "")).set(text));
        layer.getRules().add(rule);
        return rule;
    }

    /**
     * Adds a rule for the ground that has a template.
     *
     * @param widens whether it adds that ground to the ground of the rules before it, if there are any
     */
    public static GroundRule addTemplate(PropLayer layer, String name, boolean widens) {
        Values values = Values.DEFAULTS.with(TEMPLATE, name);
        return add(
                layer,
                FieldKind.TEMPLATE,
                widens && !layer.getRules().isEmpty() ? values.with(WeightField.ADDS, true) : values);
    }

    /** @throws IllegalArgumentException if the rule cannot be used, with a clause that says why */
    static WeightField field(Planting.Rule rule, List<Template> templates) {
        FieldKind kind = kindOf(rule.kind())
                .orElseThrow(
                        () -> new IllegalArgumentException("has a rule of the unknown kind '" + rule.kind() + "'"));
        Values values = rule.values();
        if (kind == FieldKind.TEMPLATE) {
            String wanted = values.get(TEMPLATE).strip();
            List<String> names = templates.stream().map(Template::name).toList();
            values = values.with(
                    GroundParameters.TEMPLATE,
                    IntStream.range(0, names.size())
                            .filter(i -> names.get(i).equalsIgnoreCase(wanted))
                            .findFirst()
                            .orElseThrow(() -> new IllegalArgumentException("has a rule for the template '" + wanted
                                    + "', and the terrain has " + String.join(", ", names))));
        }
        WeightField field = new WeightField(kind, values);
        for (Parameter<?> parameter : field.parameters()) {
            try {
                values.get(parameter);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "has a rule with a wrong value for " + parameter.id() + ": " + e.getMessage(), e);
            }
        }
        return field;
    }
}
