package org.diorama.scene.ui.properties;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.model.Features;
import org.diorama.model.Presets;
import org.diorama.model.Property;
import org.diorama.model.Rendering;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.MapLayout;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.RenderSettings;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.SoundClip;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.kind.NodeUi;
import org.diorama.scene.ui.kind.NodeUis;
import org.diorama.scene.ui.rows.ActorRows;
import org.diorama.scene.ui.rows.ColliderRows;
import org.diorama.scene.ui.rows.ConstraintRows;
import org.diorama.scene.ui.rows.EntityRows;
import org.diorama.scene.ui.rows.FormRows;
import org.diorama.scene.ui.rows.LegRows;
import org.diorama.scene.ui.rows.MomentRows;
import org.diorama.scene.ui.rows.OverrideRows;
import org.diorama.scene.ui.rows.SoundRows;
import org.diorama.scene.ui.rows.UserPropertyRows;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/**
 * The rows of Properties for a selection: the features that all of it shares, then those of the clips, meshes and
 * materials that it uses.
 */
public final class PropertyRows {
    private static final String CUSTOM = "Custom";

    private final SceneDocument document;
    private final FormRows rows;

    /** @param rebuild is run when the rows have to be made again, as after folding a section */
    public PropertyRows(SceneDocument document, Runnable rebuild) {
        this.document = document;
        rows = new FormRows(document, rebuild);
        List<EObject> selection = document.selection();
        List<EObject> moments = document.moments();
        MomentRows.add(rows, moments);
        if (selection.isEmpty()) {
            if (moments.isEmpty() && document.isLoaded()) {
                addRenderSettings();
            }
            return;
        } else if (!moments.isEmpty() && selection.size() == 1 && selection.get(0) instanceof Element element) {
            rows.startSection(element.getName());
        }
        if (selection.size() > 1) {
            rows.startSection(Numbers.count(selection.size()) + " objects");
        }
        if (selection.size() == 1 && selection.get(0) instanceof ActorClip clip) {
            ActorRows.addClip(rows, clip);
            return;
        }
        addFeatures(selection, "");
        if (selection.size() == 1 && selection.get(0) instanceof SoundClip sound) {
            SoundRows.addBeats(rows, sound);
        }
        List<Node> nodes = document.selected(Node.class);
        if (nodes.size() < selection.size()) {
            return;
        }
        if (nodes.size() == 1) {
            NodeUis.of(nodes.get(0)).addSections(rows);
        }
        addUsedObjects(nodes);
        if (nodes.size() == 1) {
            OverrideRows.add(rows, nodes.get(0));
            UserPropertyRows.add(rows, nodes.get(0));
        }
    }

    /** Returns a description that is equal for two sets of rows that have the same controls for the same objects. */
    public List<Object> shape() {
        return rows.shape();
    }

    /** Whether any of the values that the rows show depends on the playhead. */
    public boolean showsTracks() {
        return rows.showsTracks();
    }

    public void addTo(ParameterForm form) {
        rows.addTo(form);
    }

    private void addRenderSettings() {
        RenderSettings settings = Rendering.settings(document.scene());
        rows.startSection("Render");
        rows.shape().add(document.scene());
        rows.add(
                Rendering.SIZE,
                List.of(document.scene()),
                scene -> Rendering.size(Rendering.settings(scene)),
                (scene, size) -> Rendering.setSize(Rendering.toEdit(scene), size));
        for (EStructuralFeature feature : Rendering.PICTURE) {
            if (Features.applies(settings, feature)) {
                rows.add(
                        Property.of(settings, feature).parameter(),
                        List.of(document.scene()),
                        scene -> Property.of(Rendering.settings(scene), feature).get(),
                        (scene, value) ->
                                Property.of(Rendering.toEdit(scene), feature).set(value));
            }
        }
    }

    /** A heading is left out unless every node has an object under it, since each row stands for all of them. */
    private void addUsedObjects(List<Node> nodes) {
        List<Map<String, EObject>> uses = nodes.stream()
                .map(node -> NodeUis.of(node).usedObjects(document.scene()))
                .toList();
        for (String heading : uses.get(0).keySet()) {
            if (uses.stream().allMatch(used -> used.containsKey(heading))) {
                addFeatures(
                        uses.stream().map(used -> used.get(heading)).distinct().toList(), heading);
            }
        }
    }

    /** @param heading goes before the titles of the sections, unless it is empty */
    private void addFeatures(List<EObject> objects, String heading) {
        Optional<NodeUi<?>> nodeUi =
                objects.get(0) instanceof Node node ? Optional.of(NodeUis.of(node)) : Optional.empty();
        rows.shape().add(objects);
        boolean presetsShown = false;
        for (EStructuralFeature feature : Features.editable(objects.get(0).eClass())) {
            boolean isName = feature == ScenePackage.Literals.ELEMENT__NAME;
            if (!objects.stream().allMatch(feature.getEContainingClass()::isInstance)
                    || isName && (objects.size() > 1 || !heading.isEmpty())) {
                continue;
            }
            if (!presetsShown && !isName) {
                presetsShown = true;
                addPresets(objects, heading);
            }
            EntityRows.addBefore(feature, rows);
            nodeUi.ifPresent(ui -> ui.addRowsBefore(feature, rows));
            if (objects.stream()
                    .allMatch(object -> Features.applies(object, feature) && !EntityRows.overrules(feature, object))) {
                rows.startSection(
                        Stream.of(heading, ActorRows.section(objects.get(0), feature))
                                .filter(part -> !part.isEmpty())
                                .distinct()
                                .collect(Collectors.joining(": ")),
                        Features.startsFolded(objects.get(0), Features.section(feature)));
                rows.addKeyable(objects.stream()
                        .map(object -> Property.of(object, feature))
                        .toList());
            }
            nodeUi.ifPresent(ui -> ui.addRowsAfter(feature, rows));
            LegRows.addAfter(feature, rows);
            ConstraintRows.addAfter(feature, rows);
            ColliderRows.addAfter(feature, rows);
        }
        if (objects.size() == 1 && objects.get(0) instanceof StandardMaterial material) {
            addLayouts(material, heading);
        }
    }

    private void addPresets(List<EObject> objects, String heading) {
        EClass type = objects.get(0).eClass();
        if (!Presets.names(type).isEmpty() && objects.stream().allMatch(type::isInstance)) {
            var options = Stream.concat(Stream.of(CUSTOM), Presets.names(type).stream())
                    .map(name -> new ParameterType.Option<>(name, name, name))
                    .toList();
            rows.startSection(heading);
            rows.add(
                    new Parameter<>("preset", "Preset", "", "", new ParameterType.Choice<>(options), CUSTOM),
                    objects,
                    object -> Presets.current(object).orElse(CUSTOM),
                    (object, name) -> Optional.of(name)
                            .filter(chosen -> !chosen.equals(CUSTOM))
                            .ifPresent(chosen -> Presets.apply(object, chosen)));
        }
    }

    /** Adds a section for each image of a material that lies in its own way. */
    private void addLayouts(StandardMaterial material, String heading) {
        for (MapLayout layout : material.getLayouts()) {
            String image = layout.getImage().equals("texture")
                    ? "Texture"
                    : Features.capitalised(layout.getImage().replace("Texture", ""));
            rows.startSection((heading.isEmpty() ? "" : heading + ": ") + image + " layout", true);
            rows.shape().add(layout);
            Property.allOf(layout).forEach(property -> rows.add(List.of(property)));
        }
    }
}
