package org.diorama.model.entity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.SavedText;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;

/**
 * Changes kinds so that they stay sound, and scenes keep their values: no id ever changes. What cannot be done throws
 * an {@link IllegalArgumentException} that says why.
 */
public final class KindEdits {
    /** The colours of new kinds, in turn. */
    private static final List<Integer> COLOURS = List.of(0x3fa45b, 0xe0505c, 0x9a62d8, 0xd9a521, 0x22a6b3, 0xd65aa8);

    private KindEdits() {}

    /** Returns a kind that is not among the others yet. */
    public static EntityKind newKind(String name, List<EntityKind> others) {
        Values values = named(Values.DEFAULTS, name, others)
                .with(EntityKind.COLOUR, Rgb.of(COLOURS.get(others.size() % COLOURS.size())));
        return new EntityKind(freeId(name, others), values, List.of());
    }

    /** Returns a field that is not among the others yet. A choice must then be given options. */
    public static EntityField newField(String name, FieldType type, List<EntityField> others) {
        return new EntityField(freeId(name, others), type, named(Values.DEFAULTS, name, others), List.of());
    }

    public static EntityKind copyOf(EntityKind kind, String name, List<EntityKind> others) {
        return new EntityKind(
                freeId(name, others), named(kind.values().with(KindsFile.COMMENTS, ""), name, others), kind.fields());
    }

    /** Adds a kind at its place in the alphabet, so that two branches seldom add theirs at the same line. */
    public static EntityKinds add(EntityKinds kinds, EntityKind kind) {
        List<EntityKind> all = new ArrayList<>(kinds.all());
        long before = all.stream()
                .takeWhile(other -> other.name().compareToIgnoreCase(kind.name()) < 0)
                .count();
        all.add((int) before, kind);
        return kinds.with(all);
    }

    /** Removes a kind. References that were narrowed to it then take any node. */
    public static EntityKinds remove(EntityKinds kinds, String id) {
        return kinds.with(without(kinds.all(), id).stream()
                .map(kind -> kind.withFields(kind.fields().stream()
                        .map(field -> field.values().get(EntityField.KIND).equals(id)
                                ? field.with(field.values().with(EntityField.KIND, ""))
                                : field)
                        .toList()))
                .toList());
    }

    /** Returns the values with a name that none of the others has. */
    public static Values named(Values values, String name, List<? extends Declared> others) {
        String wanted = SavedText.strip(name);
        if (wanted.isEmpty()) {
            throw new IllegalArgumentException("A name is needed");
        } else if (others.stream().anyMatch(other -> other.name().equalsIgnoreCase(wanted))) {
            throw new IllegalArgumentException("The name '" + wanted + "' is taken");
        }
        return values.with(Declared.NAME, wanted);
    }

    /** Adds the options whose names a text lists with commas. */
    public static EntityField addOptions(EntityField field, String names) {
        List<EntityField.Option> options = new ArrayList<>(field.options());
        for (String name : names.split("[,;]")) {
            if (!name.isBlank() || options.isEmpty()) {
                options.add(new EntityField.Option(freeId(name, options), named(Values.DEFAULTS, name, options)));
            }
        }
        return sound(field.withOptions(options));
    }

    /** Returns the field with another type. It keeps what that type can use. */
    public static EntityField retyped(EntityField field, FieldType type) {
        Map<String, String> texts = new HashMap<>(field.values().texts());
        texts.keySet()
                .removeIf(key -> field.type().attributes().contains(key)
                        && !type.attributes().contains(key));
        if (type == FieldType.WHOLE) {
            Stream.of(EntityField.MIN, EntityField.MAX, EntityField.DEFAULT)
                    .filter(number -> field.type() == FieldType.NUMBER
                            && !field.values().get(number).isBlank())
                    .forEach(number -> texts.put(
                            number.id(),
                            Numbers.rounded(Numbers.parse(field.values().get(number)), 0)));
        }
        return new EntityField(
                field.id(), type, new Values(texts), type == FieldType.CHOICE ? field.options() : List.of());
    }

    /** Returns the field with the nearest default that it can have, and refuses any other fault. */
    public static EntityField sound(EntityField field) {
        EntityField bare = field.with(field.values().with(EntityField.DEFAULT, ""));
        Optional<String> fault = bare.fault();
        if (fault.isPresent()) {
            throw new IllegalArgumentException("T" + fault.get().substring(1));
        } else if (field.fault().isEmpty()) {
            return field;
        }
        try {
            Parameter<Object> parameter = field.parameter();
            return field.with(
                    field.values().with(EntityField.DEFAULT, parameter.type().format(parameter.defaultValue())));
        } catch (IllegalArgumentException unreadable) {
            return bare;
        }
    }

    /** Returns the list with a declaration in place of the one that has its id, or else at the end. */
    public static <T extends Declared> List<T> put(List<T> all, T changed) {
        return Declared.find(all, changed.id()).isPresent()
                ? all.stream()
                        .map(each -> each.id().equals(changed.id()) ? changed : each)
                        .toList()
                : Stream.concat(all.stream(), Stream.of(changed)).toList();
    }

    public static <T extends Declared> List<T> without(List<T> all, String id) {
        return all.stream().filter(each -> !each.id().equals(id)).toList();
    }

    /** Returns the list with one declaration some places further on, as far as that goes. */
    public static <T extends Declared> List<T> moved(List<T> all, String id, int places) {
        List<T> moved = new ArrayList<>(all);
        int from = all.stream().map(Declared::id).toList().indexOf(id);
        moved.add(Numbers.clamp(from + places, 0, all.size() - 1), moved.remove(from));
        return moved;
    }

    /** The id is the name, unless another was called so before it was renamed. */
    private static String freeId(String name, List<? extends Declared> others) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        others.forEach(other -> taken.add(other.id()));
        String id = SavedText.strip(name);
        for (int number = 2; taken.contains(id); number++) {
            id = SavedText.strip(name) + number;
        }
        return id;
    }
}
