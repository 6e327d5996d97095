package org.diorama.scene.ui.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.diorama.base.parameter.Parameter;
import org.diorama.graph.SceneNode;
import org.diorama.model.Overrides;
import org.diorama.model.Property;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PartOverride;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.prefab.InstanceParts;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.prefab.PrefabEdits;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.UiThread;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Label;

/** Lists what an instance, or one of its parts, changes in its prefab, each to be reverted or applied to it. */
public final class OverrideRows {
    /** What follows the name of a part or a row that is overridden. */
    public static final String MARK = " •";

    private static final int MOST_ROWS = 30;
    private static final String APPLY = "Apply Overrides";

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
            add(
                    rows,
                    instance,
                    Stream.<EObject>concat(instance.getOverrides().stream(), instance.getChildren().stream())
                            .toList());
        }
    }

    /** Returns a property's parameter, with a mark after its label if it is overridden. */
    static <T> Parameter<T> marked(Parameter<T> own, SceneDocument document, Property<?> property) {
        return isOverridden(document, property)
                ? new Parameter<>(
                        own.id(), own.label() + MARK, own.description(), own.unit(), own.type(), own.defaultValue())
                : own;
    }

    private static boolean isOverridden(SceneDocument document, Property<?> property) {
        return property.owner() instanceof Element part
                && document.entered().parts().stream()
                        .flatMap(parts -> parts.overridesOf(part).stream())
                        .anyMatch(override -> override.getProperty().equals(property.id()));
    }

    /** @param changes overrides and added children */
    private static void add(FormRows rows, PrefabInstance instance, List<? extends EObject> changes) {
        if (changes.isEmpty()) {
            return;
        }
        SceneDocument document = rows.document();
        rows.startSection("Overrides");
        // Below the others, it would slide under the mouse when the last of them goes.
        if (changes.size() > 1) {
            rows.add(changes, form -> addRow(form, "All " + changes.size(), buttons(document, instance, changes)));
        }
        for (EObject change : changes.subList(0, Math.min(MOST_ROWS, changes.size()))) {
            String label = labelOf(change, instance, document.compiled());
            rows.add(List.of(change, label), form -> addRow(form, label, buttons(document, instance, List.of(change))));
        }
    }

    private static String labelOf(EObject change, PrefabInstance instance, CompiledScene compiled) {
        if (change instanceof PartOverride override) {
            Prefab prefab = compiled.prefabs().get(instance.getId());
            // An entity's field may have been renamed since it got its id.
            String property = compiled.runtime()
                    .node(instance.getId() + Overrides.SEPARATOR + override.getPart())
                    .flatMap(SceneNode::entity)
                    .flatMap(entity -> compiled.kinds().kinds().named(entity.kind()))
                    .flatMap(kind -> kind.fields().stream()
                            .filter(field -> override.getProperty().equals(Overrides.FIELD + field.id()))
                            .findFirst())
                    .map(field -> Overrides.FIELD + field.name())
                    .orElse(override.getProperty());
            return (prefab == null ? property : prefab.labelOf(override.getPart(), property)) + valueOf(override);
        }
        return ((Node) change).getName() + ": Added";
    }

    /** A reference's id would say nothing, and nor does a number that changes while it is dragged. */
    private static String valueOf(PartOverride override) {
        if (override.getLent() != null) {
            return " is " + override.getLent().getName();
        }
        return override.getValue().equals("true")
                ? " is on"
                : override.getValue().equals("false") ? " is off" : "";
    }

    private static void addRow(ParameterForm form, String text, List<Map.Entry<String, Runnable>> buttons) {
        Label label = new Label(form.getControl(), SWT.WRAP);
        label.setText(Menus.plain(text));
        form.addWide(label, () -> {});
        form.addButtons(buttons);
    }

    private static List<Map.Entry<String, Runnable>> buttons(
            SceneDocument document, PrefabInstance instance, List<? extends EObject> changes) {
        Runnable revert = () -> document.edit("Revert", () -> SceneEdits.delete(document.scene(), changes));
        Runnable apply =
                () -> document.prefabOpener().open(instance, prefab -> apply(document, changes, prefab), false);
        return List.of(Map.entry("Revert", revert), Map.entry("Apply", apply));
    }

    /** It leaves both scenes to be saved. Undoing it in this one also does in the prefab, unless that has gone on. */
    private static void apply(SceneDocument document, List<? extends EObject> changes, SceneDocument prefab) {
        List<EObject> taken = new ArrayList<>();
        SceneHistory theirs = prefab.history();
        long before = theirs.state();
        theirs.editDirectly(
                APPLY,
                false,
                () -> taken.addAll(
                        PrefabEdits.apply(changes, document.scene(), document.file(), prefab.scene(), prefab.file())));
        long after = theirs.state();
        if (!taken.isEmpty()) {
            document.edit(APPLY, () -> PrefabEdits.remove(document.scene(), taken));
            AtomicBoolean isDone = new AtomicBoolean(true);
            document.history().attach(() -> {
                boolean undoes = isDone.getAndSet(!isDone.get());
                if (undoes && theirs.state() == after && before != after) {
                    theirs.undo();
                } else if (!undoes
                        && theirs.state() == before
                        && theirs.redoLabel().equals(Optional.of(APPLY))) {
                    theirs.redo();
                }
            });
        }
        if (taken.size() < changes.size()) {
            MessageDialog.openInformation(
                    UiThread.dialogParent(),
                    "Not Applied",
                    "An override stays if its part has gone, or if it refers to a node outside the prefab.");
        }
    }
}
