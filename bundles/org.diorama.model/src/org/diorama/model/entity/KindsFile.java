package org.diorama.model.entity;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SafeFiles;
import org.diorama.base.parameter.Parameter;
import org.diorama.model.xml.SavedXml;

/** Finds, reads and writes the file in which a project declares its kinds of entity. */
public final class KindsFile {
    public static final String EXTENSION = "kinds";
    public static final String NAME = "entities." + EXTENSION;

    static final int VERSION = 1;

    /** The key under which a declaration's values hold the comments that stand before it, as the file has them. */
    static final Parameter<String> COMMENTS = Parameter.text("#comments", "", "");

    private static final int MOST_BYTES = 1 << 20;

    private KindsFile() {}

    /**
     * Returns the files that could hold a scene's kinds, of which the first that exists does: in its folder, and in
     * each above it up to that of its Eclipse project or its Git repository. It looks at the disk.
     */
    public static List<Path> candidates(Path sceneFile) {
        List<Path> files = new ArrayList<>();
        for (Path folder = sceneFile.toAbsolutePath().normalize().getParent();
                folder != null;
                folder = folder.getParent()) {
            files.add(folder.resolve(NAME));
            if (Stream.of(NAME, ".project", ".git").map(folder::resolve).anyMatch(Files::exists)) {
                break;
            }
        }
        return files;
    }

    public static EntityKinds read(Path file) throws InputException {
        try {
            Limits.requireAtMost(file, Limits.sizeOf(file), MOST_BYTES, "bytes");
            return KindsReader.read(file, Files.readAllBytes(file));
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    public static void write(Path file, EntityKinds kinds) throws InputException {
        SafeFiles.write(file, toBytes(kinds));
    }

    /** Returns the file's content, which has one line for each kind, field and option. */
    public static byte[] toBytes(EntityKinds kinds) {
        StringBuilder text = new StringBuilder(kinds.heading());
        text.append("<kinds version=\"" + VERSION + "\">\n");
        for (EntityKind kind : kinds.all()) {
            start(
                    text,
                    1,
                    "kind",
                    kind,
                    EntityKind.PARAMETERS.stream().map(Parameter::id).toList());
            text.append(">\n");
            for (EntityField field : kind.fields()) {
                start(text, 2, field.type().tag(), field, attributesOf(field.type()));
                text.append(field.options().isEmpty() ? "/>\n" : ">\n");
                for (EntityField.Option option : field.options()) {
                    start(text, 3, "option", option, List.of(Declared.NAME.id()));
                    text.append("/>\n");
                }
                text.append(
                        field.options().isEmpty() ? "" : "    </" + field.type().tag() + ">\n");
            }
            text.append("  </kind>\n");
        }
        text.append("</kinds>\n");
        return SavedXml.storable(text.toString()).replace("\n", kinds.lineEnd()).getBytes(StandardCharsets.UTF_8);
    }

    static List<String> attributesOf(FieldType type) {
        List<String> attributes = new ArrayList<>(List.of(Declared.NAME.id()));
        attributes.addAll(type.attributes());
        attributes.add(Declared.DESCRIPTION.id());
        return attributes;
    }

    private static void start(StringBuilder text, int depth, String tag, Declared declared, List<String> attributes) {
        String indent = "  ".repeat(depth);
        text.append(declared.values().get(COMMENTS).replaceAll("(?m)^(?=<!--)", indent));
        text.append(indent).append('<').append(tag);
        for (String attribute : attributes) {
            append(text, attribute, declared.values().texts().getOrDefault(attribute, ""));
        }
        append(text, "id", declared.id().equals(declared.name()) ? "" : declared.id());
    }

    private static void append(StringBuilder text, String attribute, String value) {
        if (!value.isEmpty()) {
            String escaped = value.replace("&", "&amp;")
                    .replace("<", "&lt;")
                    .replace("\"", "&quot;")
                    .replace("\n", "&#10;");
            text.append(' ').append(attribute).append("=\"").append(escaped).append('"');
        }
    }
}
