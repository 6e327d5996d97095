package org.diorama.scene.ui.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.model.Property;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PartOverride;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.scene.prefab.InstanceParts;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.prefab.PrefabEdits;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Label;

/** Lists the overrides of an instance, or of one of its parts, each to be reverted or applied to the prefab. */
public final class OverrideRows {
    /** What follows the name of a part or a row that is overridden. */
    public static final String MARK = " •";

    private static final int MOST_ROWS = 30;

    private OverrideRows() {}

    public static void add(FormRows rows, Element selected) {
        SceneDocument document = rows.document();
        InstanceParts parts =
                document.entered().parts().filter(each -> each.holds(selected)).orElse(null);
        if (parts != null) {
            List<Element> used = Stream.concat(Stream.of(selected), selected.eCrossReferences().stream())
                    .filter(each -> each == selected || !(each instanceof Node))
                    .map(Element.class::cast)
                    .toList();
            add(
                    rows,
                    parts.instance(),
                    used.stream()
                            .flatMap(each -> parts.overridesOf(each).stream())
                            .toList());
        } else if (selected instanceof PrefabInstance instance) {
            add(rows, instance, List.copyOf(instance.getOverrides()));
        }
    }

    static boolean isOverridden(SceneDocument document, Property<?> property) {
        return property.owner() instanceof Element part
                && document.entered().parts().stream()
                        .flatMap(parts -> parts.overridesOf(part).stream())
                        .anyMatch(override -> override.getProperty().equals(property.id()));
    }

    private static void add(FormRows rows, PrefabInstance instance, List<PartOverride> overrides) {
        if (overrides.isEmpty()) {
            return;
        }
        SceneDocument document = rows.document();
        Prefab prefab = document.compiled().prefabs().get(instance.getId());
        rows.startSection("Overrides");
        for (PartOverride override : overrides.subList(0, Math.min(MOST_ROWS, overrides.size()))) {
            String label = prefab == null
                    ? override.getProperty()
                    : prefab.labelOf(override.getPart(), override.getProperty());
            rows.add(
                    List.of(override, label),
                    form -> addRow(form, label, buttons(document, instance, List.of(override))));
        }
        if (overrides.size() > 1) {
            rows.add(
                    overrides, form -> addRow(form, "All " + overrides.size(), buttons(document, instance, overrides)));
        }
    }

    private static void addRow(ParameterForm form, String text, List<Map.Entry<String, Runnable>> buttons) {
        Label label = new Label(form.getControl(), SWT.WRAP);
        label.setText(Menus.plain(text));
        form.addWide(label, () -> {});
        form.addButtons(buttons);
    }

    private static List<Map.Entry<String, Runnable>> buttons(
            SceneDocument document, PrefabInstance instance, List<PartOverride> overrides) {
        Runnable revert =
                () -> document.edit("Revert", () -> instance.getOverrides().removeAll(overrides));
        Runnable apply = () ->
                document.prefabOpener().open(instance, prefab -> apply(document, instance, overrides, prefab), false);
        return List.of(Map.entry("Revert", revert), Map.entry("Apply", apply));
    }

    /** It is a step in the history of each scene, and leaves both to be saved. */
    private static void apply(
            SceneDocument document, PrefabInstance instance, List<PartOverride> overrides, SceneDocument prefab) {
        List<PartOverride> taken = new ArrayList<>();
        prefab.history()
                .editDirectly(
                        "Apply Overrides",
                        false,
                        () -> taken.addAll(
                                PrefabEdits.apply(overrides, document.folder(), prefab.scene(), prefab.folder())));
        document.edit("Apply Overrides", () -> instance.getOverrides().removeAll(taken));
    }
}
