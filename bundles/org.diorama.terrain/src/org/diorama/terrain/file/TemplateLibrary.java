package org.diorama.terrain.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.file.PropertiesText;

/** Reads and writes {@code *.templates}: a list of templates for use in several terrains. */
public final class TemplateLibrary {
    public static final String EXTENSION = "templates";

    private static final int VERSION = 1;

    private TemplateLibrary() {}

    public static List<Template> read(Path file) throws InputException {
        try {
            return properties(file).templates();
        } catch (IllegalArgumentException e) {
            throw InputException.of(file, e);
        }
    }

    static PropertiesText properties(Path file) throws InputException {
        try {
            Limits.requireAtMost(file, Limits.sizeOf(file), PropertiesText.MOST_BYTES, "bytes");
            return new PropertiesText(file, Files.readAllBytes(file), EXTENSION, VERSION);
        } catch (IOException | IllegalArgumentException e) {
            throw InputException.of(file, e);
        }
    }

    public static void write(Path file, List<Template> templates) throws InputException {
        SafeFiles.write(
                file,
                new PropertiesWriter(EXTENSION, VERSION)
                        .templates(templates, file)
                        .toBytes());
    }

    /** Returns the templates with a library's in place of those of the same name, and its others after them. */
    public static List<Template> merge(List<Template> templates, List<Template> library) {
        List<Template> merged = new ArrayList<>(templates);
        List<String> names = templates.stream().map(Template::name).toList();
        for (Template template : library) {
            if (names.contains(template.name())) {
                merged.set(names.indexOf(template.name()), template);
            } else {
                merged.add(template);
            }
        }
        return merged;
    }
}
