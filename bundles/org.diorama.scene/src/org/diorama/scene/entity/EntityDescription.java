package org.diorama.scene.entity;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.graph.Entity;
import org.diorama.model.Links;
import org.diorama.model.StoredValue;
import org.diorama.model.entity.Declared;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.entity.FieldType;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.FieldValue;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Link;
import org.diorama.model.scene.Node;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.compile.ProjectKinds;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a node stores as an entity, copied from the model.
 *
 * @param kind the id of its kind
 * @param values by the ids of their fields
 * @param notSplines the ids of the fields that refer to something that is known to be no spline
 */
public record EntityDescription(String kind, Map<String, StoredValue> values, Set<String> notSplines) {
    /** One thing that is wrong with a field, as a sentence that does not name the node. */
    public record Fault(String fieldId, String message, boolean isError) {}

    /** @param files those that it names, as the scene stores their paths */
    private record Typed(Entity entity, List<Problem> problems, List<String> files) {}

    public static Optional<EntityDescription> of(Node node) {
        if (node.getEntityKind().isEmpty()) {
            return Optional.empty();
        }
        Map<String, StoredValue> values = new LinkedHashMap<>();
        Set<String> notSplines = new HashSet<>();
        for (FieldValue field : node.getFields()) {
            values.put(field.getKey(), StoredValue.of(field));
            if (field.getLink() != null && !canBeSpline(field.getLink())) {
                notSplines.add(field.getKey());
            }
        }
        return Optional.of(new EntityDescription(node.getEntityKind(), values, notSplines));
    }

    /** Whether a node's description can change with another node. */
    public static boolean dependsOnOthers(Node node) {
        return node.getFields().stream()
                .anyMatch(field -> field.getLink() != null && field.getLink().getTarget() instanceof Generator);
    }

    public static boolean isSpline(@Nullable Node node) {
        return node instanceof Generator generator && generator.getKind().equals(SplineGenerator.ID);
    }

    private static boolean canBeSpline(Link link) {
        return link.getTarget() == null
                || isSpline(link.getTarget())
                || !link.getWithin().isEmpty();
    }

    /** Returns what is wrong with the values, as far as that shows without other files and nodes. */
    public List<Fault> faults(EntityKind declared) {
        List<Fault> faults = new ArrayList<>();
        values.forEach((id, value) -> {
            EntityField field = declared.field(id).orElse(null);
            if (field != null) {
                value.faultAs(field)
                        .or(() -> Optional.of("must be a spline")
                                .filter(same -> field.type() == FieldType.SPLINE && notSplines.contains(id)))
                        .ifPresent(fault -> faults.add(new Fault(id, field.name() + " " + fault, true)));
            } else if (!value.equals(StoredValue.EMPTY)) {
                faults.add(new Fault(id, id + " has a value, but is no field of " + declared.name(), false));
            }
        });
        return faults;
    }

    /** Returns the {@link #faults} as problems of a node, or the problem that its kind is not to be had. */
    public List<Problem> problems(String id, String name, ProjectKinds project) {
        EntityKind declared = project.kinds().find(kind).orElse(null);
        if (!project.failure().isEmpty()) {
            return project.problem().stream().toList();
        } else if (declared == null) {
            String cause = project.file().isPresent()
                    ? "which " + KindsFile.NAME + " does not declare"
                    : "but the project has no " + KindsFile.NAME + " beside or above the scene";
            return List.of(Problem.error(id, "'" + name + "' is of the kind '" + kind + "', " + cause));
        }
        return faults(declared).stream()
                .map(fault -> new Problem(id, "'" + name + "': " + fault.message, fault.isError))
                .toList();
    }

    /** Returns the entity with a value for every field, and reports what is wrong with its values. */
    public Entity compile(String id, String name, CompileContext context) {
        ProjectKinds project = context.kinds();
        Path folder = context.sceneFile().getParent();
        Typed typed = context.cached(
                Typed.class, new Inputs(this, id, name, project, folder), () -> typed(id, name, project, folder));
        if (project.failure().isEmpty()) {
            typed.problems.forEach(context::report);
        }
        typed.files.forEach(path -> context.open(id, path, file -> {
            if (!context.stamp(file).exists()) {
                throw new InputException(file, "the file does not exist");
            }
            return file;
        }));
        return typed.entity;
    }

    private Typed typed(String id, String name, ProjectKinds project, Path folder) {
        Optional<EntityKind> declared = project.kinds().find(kind);
        Map<String, Object> fields = new LinkedHashMap<>();
        List<String> files = new ArrayList<>();
        for (EntityField field : declared.map(EntityKind::fields).orElse(List.of())) {
            StoredValue stored = values.get(field.id());
            Object value = stored == null ? field.parameter().defaultValue() : stored.as(field);
            String text = value.toString();
            if (field.type() == FieldType.FILE && !text.isEmpty()) {
                files.add(text);
                Path root = project.file().orElseThrow().getParent();
                text = RelativePaths.rebased(text, folder, root);
            }
            fields.put(
                    field.name(),
                    switch (field.type()) {
                        case NUMBER, WHOLE, SWITCH, TEXT, COLOUR -> value;
                        case CHOICE ->
                            Declared.find(field.options(), text).orElseThrow().name();
                        case FILE -> new Entity.File(text);
                        case SPLINE, NODE ->
                            new Entity.Reference(
                                    text.equals(Links.DANGLING) ? "" : text, field.type() == FieldType.SPLINE);
                    });
        }
        return new Typed(
                new Entity(declared.map(EntityKind::name).orElse(kind), Collections.unmodifiableMap(fields)),
                problems(id, name, project),
                files);
    }

    /** A description and the kinds are the same objects until they change, so their content is not compared. */
    private record Inputs(EntityDescription entity, String id, String name, ProjectKinds kinds, Path folder) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Inputs old
                    && old.entity == entity
                    && old.kinds == kinds
                    && old.id.equals(id)
                    && old.name.equals(name)
                    && old.folder.equals(folder);
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(entity);
        }
    }
}
