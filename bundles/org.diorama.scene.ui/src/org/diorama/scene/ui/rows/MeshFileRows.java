package org.diorama.scene.ui.rows;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.diorama.assets.MeshAsset;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.graph.SceneObject;
import org.diorama.model.Property;
import org.diorama.model.scene.Drawn;

/** Adds what a node's mesh file lets it choose to Properties: a material variant, and the weights of morph targets. */
public final class MeshFileRows {
    private MeshFileRows() {}

    /** Adds a choice among the variants that the first node's file has, unless a material of the scene hides them. */
    public static void addVariants(FormRows rows, List<Drawn> nodes) {
        Drawn first = nodes.get(0);
        List<String> names = asset(rows, first).map(MeshAsset::variants).orElse(List.of());
        if (first.getMaterial() != null || names.isEmpty() && first.getVariant().isEmpty()) {
            return;
        }
        List<ParameterType.Option<String>> options =
                new ArrayList<>(List.of(new ParameterType.Option<>("", "Default", "")));
        names.forEach(name -> options.add(new ParameterType.Option<>(name, name, name)));
        if (!first.getVariant().isEmpty() && !names.contains(first.getVariant())) {
            options.add(new ParameterType.Option<>(
                    first.getVariant(), first.getVariant() + " (missing)", first.getVariant()));
        }
        rows.add(
                new Parameter<>(
                        "variant",
                        "Variant",
                        "One of the file's sets of materials.",
                        "",
                        new ParameterType.Choice<>(options),
                        ""),
                nodes,
                Drawn::getVariant,
                Drawn::setVariant);
    }

    /** Adds the file's morph targets, and those that it has lost but that still have a weight. */
    public static void addMorphs(FormRows rows, Drawn node) {
        Set<Property<Object>> weights = new LinkedHashSet<>();
        asset(rows, node)
                .map(MeshAsset::morphs)
                .orElse(List.of())
                .forEach(name -> weights.add(Property.morph(node, name)));
        Property.morphsOf(node).stream()
                .filter(weight -> !weight.get().equals(0.0))
                .forEach(weights::add);
        if (!weights.isEmpty()) {
            rows.startSection("Morph targets");
            weights.forEach(weight -> rows.addKeyable(List.of(weight)));
        }
    }

    private static Optional<MeshAsset> asset(FormRows rows, Drawn node) {
        return rows.document().compiled().runtime().find(node.getId()).flatMap(SceneObject::asset);
    }
}
