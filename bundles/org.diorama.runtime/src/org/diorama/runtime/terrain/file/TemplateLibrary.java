package org.diorama.runtime.terrain.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.TemplateParameters;

/** Reads and writes {@code *.templates}: a list of templates for use in several terrains. */
public final class TemplateLibrary {
    public static final String EXTENSION = "templates";

    private static final String ITEM = "template";

    private TemplateLibrary() {}

    public static List<Template> read(Path file) throws InputException {
        try {
            return templates(settings(file), file);
        } catch (IllegalArgumentException e) {
            throw InputException.of(file, e);
        }
    }

    public static Settings settings(Path file) throws InputException {
        try {
            Limits.requireAtMost(file, Limits.sizeOf(file), Settings.MOST_BYTES, "bytes");
            return new Settings(file, Files.readAllBytes(file), EXTENSION);
        } catch (IOException | IllegalArgumentException e) {
            throw InputException.of(file, e);
        }
    }

    public static void write(Path file, List<Template> templates) throws InputException {
        SafeFiles.write(
                file, add(new Settings.Writer(EXTENSION), templates, file).toBytes());
    }

    /** The templates with a library's in place of those of the same name, and its others after them. */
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

    static List<Template> templates(Settings settings, Path file) throws InputException {
        List<Template> templates = settings.list(ITEM, TemplateParameters.ALL).stream()
                .map(values -> TemplateParameters.fromValues(values, file))
                .toList();
        Limits.requireAtMost(file, templates.size(), Template.MAX_COUNT, "templates");
        if (templates.isEmpty()) {
            throw new InputException(file, "it has no templates");
        }
        return templates;
    }

    static Settings.Writer add(Settings.Writer writer, List<Template> templates, Path file) {
        return writer.list(
                ITEM,
                templates.stream()
                        .map(template -> TemplateParameters.toValues(template, file))
                        .toList());
    }
}
