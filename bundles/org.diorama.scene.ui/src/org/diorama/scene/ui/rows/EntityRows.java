package org.diorama.scene.ui.rows;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.diorama.base.parameter.Parameter;
import org.diorama.model.Links;
import org.diorama.model.Property;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.compile.ProjectKinds;
import org.diorama.scene.entity.EntityDescription;
import org.diorama.scene.entity.EntityEdits;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.entity.KindsEditor;
import org.diorama.ui.form.Field;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Adds the kind of some nodes to Properties, the fields that all of them have, and what is wrong with their values. */
public final class EntityRows {
    private static final int MOST_FAULTS = 5;

    private final FormRows rows;
    private final SceneDocument document;
    private final ProjectKinds project;
    private final List<Node> nodes;

    private EntityRows(FormRows rows, List<Node> nodes) {
        this.rows = rows;
        this.nodes = nodes;
        document = rows.document();
        project = document.compiled().kinds();
    }

    /** Adds the rows if the feature is the one that they stand before. */
    public static void addBefore(EStructuralFeature feature, FormRows rows) {
        if (feature == ScenePackage.Literals.NODE__POSITION) {
            new EntityRows(rows, rows.document().selected(Node.class)).add();
        }
    }

    /** Whether a kind decides what the feature otherwise does. */
    public static boolean overrules(EStructuralFeature feature, EObject object) {
        return feature == ScenePackage.Literals.EMPTY__SHAPE
                && !((Node) object).getEntityKind().isEmpty();
    }

    private void add() {
        Set<String> ids = nodes.stream().map(Node::getEntityKind).collect(Collectors.toCollection(LinkedHashSet::new));
        if (project.file().isEmpty() && ids.equals(Set.of(""))
                || !nodes.stream().allMatch(EntityEdits::canHaveKind)) {
            return;
        }
        addKind(ids);
        List<EntityKind> kinds =
                ids.stream().flatMap(id -> project.kinds().find(id).stream()).toList();
        rows.shape().add(kinds);
        if (kinds.size() == ids.size()) {
            List<EntityField> shared = kinds.get(0).fields().stream()
                    .filter(field -> kinds.stream().allMatch(kind -> isAlike(kind, field)))
                    .toList();
            rows.startSection(
                    shared.isEmpty() ? "" : kinds.size() == 1 ? kinds.get(0).name() + " fields" : "Shared fields");
            shared.forEach(this::addField);
            addFaults();
        } else if (!project.failure().isEmpty() && !ids.equals(Set.of(""))) {
            String note = KindsFile.NAME + " cannot be read. The values of the fields are kept.";
            rows.add(note, form -> form.addNote(note));
        }
    }

    private static boolean isAlike(EntityKind kind, EntityField field) {
        return kind.field(field.id())
                .filter(own -> own.type() == field.type()
                        && own.parameter().type().equals(field.parameter().type())
                        && own.values()
                                .get(EntityField.KIND)
                                .equals(field.values().get(EntityField.KIND)))
                .isPresent();
    }

    private void addKind(Set<String> ids) {
        Map<String, String> labels = new LinkedHashMap<>(Map.of("", "None"));
        project.kinds().all().forEach(kind -> labels.put(kind.id(), kind.name()));
        ids.forEach(id -> labels.putIfAbsent(id, id + " (unknown)"));
        Parameter<String> parameter = OverrideRows.marked(
                        ConstraintRows.choice("Entity", labels),
                        document,
                        Property.of(nodes.get(0), ScenePackage.Literals.NODE__ENTITY_KIND))
                .describedAs(project.kinds()
                        .find(nodes.get(0).getEntityKind())
                        .map(EntityKind::description)
                        .orElse(""));
        rows.add(
                parameter,
                form -> form.add(
                        rows.field(
                                parameter,
                                nodes,
                                Node::getEntityKind,
                                (node, id) -> EntityEdits.setKind(
                                        node, id, document.compiled().kinds().kinds())),
                        "…",
                        "Edit the kinds",
                        () -> KindsEditor.open(document.compiled().kinds(), document.file())));
    }

    private void addField(EntityField field) {
        List<Property<Object>> properties = nodes.stream()
                .map(node -> Property.of(
                        node,
                        project.kinds()
                                .find(node.getEntityKind())
                                .flatMap(kind -> kind.field(field.id()))
                                .orElse(field)))
                .toList();
        if (!field.type().isLink()) {
            rows.addKeyable(properties);
            return;
        }
        LinkTargets targets = new LinkTargets(document, field);
        Function<Property<Object>, String> getter = property -> Links.plain((String) property.get());
        Parameter<String> parameter = OverrideRows.marked(
                ConstraintRows.choice(
                                field.parameter().label(),
                                targets.listedFor(nodes.get(0), getter.apply(properties.get(0))))
                        .describedAs(field.description()),
                document,
                properties.get(0));
        Field<String> edited = rows.field(parameter, properties, getter, this::link);
        rows.add(
                parameter,
                form -> form.add(
                        edited,
                        "Pick",
                        "Pick " + field.name() + " in the viewport or the Outline",
                        () -> pick(targets, edited)));
    }

    private void pick(LinkTargets targets, Field<String> edited) {
        if (document.picking().hint().isPresent()) {
            document.picking().end();
            return;
        }
        document.picking().start("Click " + targets.wanted() + ". Escape cancels", clicked -> {
            Optional<String> target = targets.meantBy(clicked);
            target.ifPresent(path -> edited.editor().edit(old -> path, false));
            return target.isPresent();
        });
    }

    /** The parts of an entered instance are in a scene of their own, so their other links lead out of that. */
    private void link(Property<Object> property, String path) {
        boolean leadsOut = document.entered().holds(property.owner())
                && !path.isEmpty()
                && !path.equals(Links.DANGLING)
                && document.entered()
                        .find(path)
                        .filter(document.entered()::holds)
                        .isEmpty();
        property.set(leadsOut ? Links.OUTSIDE + path : path);
    }

    private void addFaults() {
        int shown = 0;
        for (Node node : nodes) {
            EntityKind kind = project.kinds().find(node.getEntityKind()).orElseThrow();
            for (EntityDescription.Fault fault :
                    EntityDescription.of(node).orElseThrow().faults(kind)) {
                if (shown++ == MOST_FAULTS) {
                    return;
                }
                String text = "⚠ " + (nodes.size() > 1 ? node.getName() + ": " : "") + fault.message();
                rows.add(text, form -> form.addNote(text));
                addRemedy(node, kind, fault);
            }
        }
    }

    /** A number out of range shows as the nearest that is allowed, which typing that would therefore not store. */
    private void addRemedy(Node node, EntityKind kind, EntityDescription.Fault fault) {
        EntityField field = kind.field(fault.fieldId()).orElse(null);
        Property<Object> property = field == null ? null : Property.of(node, field);
        List<Object> identity = List.of(node, fault);
        if (property != null && property.get() instanceof Number) {
            Parameter<Object> parameter = property.parameter();
            rows.addButton(
                    identity,
                    "Use " + parameter.type().format(property.get()),
                    "Set " + parameter.label(),
                    () -> property.set(property.get()));
        } else {
            rows.addButton(
                    identity,
                    property == null ? "Remove the value" : "Reset to default",
                    "Remove Value",
                    () -> node.getFields().removeIf(value -> value.getKey().equals(fault.fieldId())));
        }
    }
}
