package org.diorama.scene.game;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.level.Level;
import org.diorama.level.LevelEvent;
import org.diorama.level.LevelNode;
import org.diorama.level.Spline;
import org.diorama.model.entity.Declared;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.entity.FieldType;

/** Writes one Java class with a constant for each name in a level, and a record for each kind of entity. */
public final class LevelCode {
    // These keep within what a class file can hold.
    private static final int MOST_NAMES = 20_000;
    private static final int MOST_LETTERS = 20_000;
    private static final int MOST_FIELDS = 120;
    private static final int MOST_OPTIONS = 1000;

    private static final List<String> IMPORTS = List.of(
            "java.nio.file.Path",
            "java.util.List",
            "java.util.Optional",
            "org.diorama.level.Entity",
            "org.diorama.level.Level",
            "org.diorama.level.LevelNode",
            "org.diorama.level.Spline");

    /** The types that the class mentions, which none of its own may hide. */
    private static final List<String> TYPES = Stream.concat(
                    IMPORTS.stream().map(LevelCode::simple),
                    Stream.of("Nodes", "Splines", "Events", "Prefabs", "String", "Class", "IllegalArgumentException"))
            .toList();

    private static final String HELPERS = """

                static Entity entityOf(LevelNode node, String kind) {
                    return node.entity()
                            .filter(entity -> entity.kind().equals(kind))
                            .orElseThrow(() -> new IllegalArgumentException("'" + node.name() + "' is no " + kind));
                }

                static <T> T optionOf(Class<T> choice, String name, String... names) {
                    int index = List.of(names).indexOf(name);
                    if (index < 0) {
                        throw new IllegalArgumentException("The option '" + name + "' is newer than this build");
                    }
                    return choice.getEnumConstants()[index];
                }
            }
            """;

    private static final String READERS = """

                    public static final String KIND = %2$s;

                    /** Reads the entity of a node, and refuses one of another kind. */
                    public static %1$s of(LevelNode node) {
                        %3$sentityOf(node, KIND);
                        return new %1$s(
                                %4$s);
                    }

                    /** Returns all of this kind, in the order of the outline. */
                    public static List<%1$s> all(Level level) {
                        return level.entities(KIND).stream().map(node -> of(node)).toList();
                    }

                    /** Returns the first of this kind with a name. */
                    public static Optional<%1$s> find(Level level, String name) {
                        return all(level).stream().filter(each -> each.node().name().equals(name)).findFirst();
                    }
                }
            """;

    private final Path scene;
    private final StringBuilder code = new StringBuilder();

    private LevelCode(Path scene) {
        this.scene = scene;
    }

    /** Returns whether the class can have this name, which includes its package. */
    public static boolean isClassName(String name) {
        return JavaText.isQualifiedName(name)
                && !TYPES.contains(simple(name))
                && !List.of("var", "yield", "record", "sealed", "permits").contains(simple(name));
    }

    /**
     * Returns the source, in ASCII. It changes only when a name or a kind does.
     *
     * @param scene the file that errors name
     */
    public static String of(String className, Level level, EntityKinds kinds, Path scene) throws InputException {
        LevelCode writer = new LevelCode(scene);
        writer.begin(className);
        writer.constants("Nodes", level.nodes().stream().map(LevelNode::name));
        writer.constants("Splines", level.splines().stream().map(Spline::name));
        writer.constants("Events", level.events().stream().map(LevelEvent::name));
        writer.constants("Prefabs", level.nodes().stream().flatMap(node -> node.prefab().stream()));
        List<String> taken = new ArrayList<>(TYPES);
        taken.add(simple(className));
        Map<String, String> records = JavaText.identifiers(writer.names(kinds.all()), JavaText::type, taken);
        for (EntityKind kind : kinds.all()) {
            String type = records.get(kind.name());
            writer.record(
                    kind, type, Stream.concat(taken.stream(), Stream.of(type)).toList());
        }
        return JavaText.ascii(writer.code + HELPERS);
    }

    private static String simple(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    private void begin(String className) {
        code.append("// Diorama writes this file anew when the scene changes. Do not edit it.\n");
        if (className.contains(".")) {
            code.append("package " + className.substring(0, className.lastIndexOf('.')) + ";\n");
        }
        code.append("\n");
        IMPORTS.forEach(type -> code.append("import " + type + ";\n"));
        code.append("\n/** The names in a level, and the kinds of entity of its project. */\n")
                .append("public final class " + simple(className) + " {\n")
                .append("    private " + simple(className) + "() {}\n");
    }

    private void constants(String group, Stream<String> all) throws InputException {
        List<String> names = checked(all.distinct().sorted().toList());
        Limits.requireAtMost(scene, names.size(), MOST_NAMES, "different names for one Java class");
        code.append("\n    public static final class " + group + " {\n");
        JavaText.identifiers(names, JavaText::constant, List.of())
                .forEach((name, constant) -> code.append(
                        "        public static final String " + constant + " = " + JavaText.literal(name) + ";\n"));
        code.append(names.isEmpty() ? "" : "\n").append("        private " + group + "() {}\n    }\n");
    }

    private void record(EntityKind kind, String type, List<String> takenTypes) throws InputException {
        Limits.requireAtMost(scene, kind.fields().size(), MOST_FIELDS, "fields in a kind for one Java record");
        Map<String, String> variables = JavaText.identifiers(names(kind.fields()), JavaText::variable, List.of("node"));
        List<EntityField> choices = kind.fields().stream()
                .filter(field -> field.type() == FieldType.CHOICE)
                .toList();
        Map<String, String> enums = JavaText.identifiers(names(choices), JavaText::type, takenTypes);
        List<String> components = new ArrayList<>(List.of("LevelNode node"));
        List<String> values = new ArrayList<>(List.of("node"));
        code.append("\n    /**\n     * ")
                .append(JavaText.comment(kind.description().isBlank() ? kind.name() : kind.description()))
                .append("\n     *\n     * @param node that is this entity\n");
        for (EntityField field : kind.fields()) {
            String variable = variables.get(field.name());
            Access access = access(field, enums.getOrDefault(field.name(), ""));
            components.add(access.type + " " + variable);
            values.add(access.value);
            code.append(("     * @param " + variable + " " + JavaText.comment(field.description())).stripTrailing())
                    .append("\n");
        }
        code.append("     */\n    public record " + type + "(" + String.join(", ", components) + ") {");
        for (EntityField choice : choices) {
            Limits.requireAtMost(scene, choice.options().size(), MOST_OPTIONS, "options in a choice for one Java enum");
            code.append("\n        public enum " + enums.get(choice.name()) + " { ")
                    .append(String.join(
                            ", ",
                            JavaText.identifiers(names(choice.options()), JavaText::constant, List.of())
                                    .values()))
                    .append(" }\n");
        }
        code.append(READERS.formatted(
                type,
                JavaText.literal(kind.name()),
                kind.fields().isEmpty() ? "" : "Entity entity = ",
                String.join(",\n" + " ".repeat(20), values)));
    }

    /** A field's Java type, and the expression that reads it. */
    private record Access(String type, String value) {}

    private static Access access(EntityField field, String enumName) {
        String of = "(" + JavaText.literal(field.name()) + ")";
        return switch (field.type()) {
            case NUMBER -> new Access("double", "entity.number" + of);
            case WHOLE -> new Access("int", "entity.whole" + of);
            case SWITCH -> new Access("boolean", "entity.isOn" + of);
            case TEXT -> new Access("String", "entity.text" + of);
            case COLOUR -> new Access("int", "entity.colour" + of);
            case FILE -> new Access("Optional<Path>", "entity.file" + of);
            case SPLINE -> new Access("Optional<Spline>", "entity.spline" + of);
            case NODE -> new Access("Optional<LevelNode>", "entity.node" + of);
            case CHOICE ->
                new Access(
                        enumName,
                        field.options().stream()
                                .map(option -> JavaText.literal(option.name()))
                                .distinct()
                                .collect(Collectors.joining(
                                        ", ", "optionOf(" + enumName + ".class, entity.text" + of + ", ", ")")));
        };
    }

    private List<String> names(List<? extends Declared> declared) throws InputException {
        return checked(declared.stream().map(Declared::name).toList());
    }

    private List<String> checked(List<String> names) throws InputException {
        for (String name : names) {
            Limits.requireAtMost(scene, name.length(), MOST_LETTERS, "letters in a name for a Java constant");
        }
        return names;
    }
}
