package org.diorama.scene.ui.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.base.parameter.Values;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Property;
import org.diorama.model.scene.GroundRule;
import org.diorama.model.scene.PropLayer;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.props.GroundRules;
import org.diorama.scene.props.Props;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.field.WeightField;

/** Adds the rules of a layer of plants to Properties, and what was done to it by hand. */
public final class RuleRows {
    private static final String NONE = "";

    private RuleRows() {}

    public static void add(FormRows rows, PropLayer layer) {
        SceneGraph compiled = rows.document().compiled().runtime();
        List<String> templates =
                Props.templatesOf(layer, compiled).stream().map(Template::name).toList();
        for (GroundRule rule : layer.getRules()) {
            int index = layer.getRules().indexOf(rule);
            Optional<FieldKind> kind = GroundRules.kindOf(rule.getKind());
            rows.startSection(
                    "Rule " + (index + 1) + ": " + kind.map(FieldKind::toString).orElse(rule.getKind()));
            rows.shape().add(rule);
            for (Parameter<?> parameter : kind.map(known -> new WeightField(known, Values.DEFAULTS).parameters())
                    .orElse(List.of())) {
                if (GroundParameters.isTemplate(parameter)) {
                    addTemplate(rows, Property.of(rule, GroundRules.TEMPLATE), templates);
                } else if (index > 0 || parameter != WeightField.ADDS) {
                    rows.add(List.of(Property.of(rule, parameter)));
                }
            }
            rows.addButton(
                    rule, "Remove rule", "Remove Rule", () -> layer.getRules().remove(rule));
        }
        rows.startSection("Rules and painting");
        if (layer.getRules().size() < Mask.MOST_FIELDS) {
            List<ParameterType.Option<String>> kinds =
                    new ArrayList<>(List.of(new ParameterType.Option<>(NONE, "Choose…", NONE)));
            GroundRules.KINDS.forEach(
                    kind -> kinds.add(new ParameterType.Option<>(kind.name(), kind.toString(), kind.name())));
            rows.add(
                    new Parameter<>(
                            "rule",
                            "Add rule",
                            "Lets the layer fill only ground of some height, slope, template or other trait.",
                            "",
                            new ParameterType.Choice<>(kinds),
                            NONE),
                    List.of(layer),
                    same -> NONE,
                    (same, name) -> GroundRules.kindOf(name)
                            .ifPresent(kind ->
                                    add(layer, kind, rows.document().compiled().runtime())));
        }
        if (!layer.getStrokes().isEmpty() || !layer.getGaps().isEmpty()) {
            rows.addButton("clear", "Clear painting", "Clear Painting", () -> {
                layer.getStrokes().clear();
                layer.getGaps().clear();
            });
        }
    }

    private static void add(PropLayer layer, FieldKind kind, SceneGraph compiled) {
        Optional<Terrain> terrain = Props.terrainOf(layer, compiled);
        if (kind == FieldKind.TEMPLATE) {
            GroundRules.addTemplate(
                    layer,
                    terrain.map(ground -> ground.template(0))
                            .orElse(Template.GRASS)
                            .name(),
                    false);
        } else {
            GroundRules.add(
                    layer,
                    kind,
                    terrain.map(ground -> suggested(kind, ground.bounds())).orElse(Values.DEFAULTS));
        }
    }

    /** A rule of height starts as a tree line. */
    private static Values suggested(FieldKind kind, Bounds ground) {
        Values values = kind.suggestedValues(ground);
        return kind != FieldKind.HEIGHT
                ? values
                : values.with(FieldKind.HEIGHTS.from(), Math.floor(ground.minY() - ground.size().y))
                        .with(FieldKind.HEIGHTS.to(), Math.ceil(ground.maxY() - ground.size().y / 3));
    }

    private static void addTemplate(FormRows rows, Property<String> template, List<String> names) {
        List<ParameterType.Option<String>> options = new ArrayList<>();
        names.stream().distinct().forEach(name -> options.add(new ParameterType.Option<>(name, name, name)));
        if (!names.contains(template.get())) {
            options.add(new ParameterType.Option<>(template.get(), template.get() + " (missing)", template.get()));
        }
        rows.add(
                new Parameter<>(
                        template.parameter().id(),
                        template.parameter().label(),
                        "",
                        "",
                        new ParameterType.Choice<>(options),
                        options.get(0).value()),
                List.of(template),
                Property::get,
                Property::set);
    }
}
