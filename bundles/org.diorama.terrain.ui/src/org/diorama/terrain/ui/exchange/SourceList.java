package org.diorama.terrain.ui.exchange;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.terrain.io.TerrainImport;

/** The text of a field that names one file, or several tiles with semicolons between them. */
final class SourceList {
    private SourceList() {}

    /** Returns the text for the files. One that lies beside the first is given by its name alone. */
    static String format(List<Path> files) {
        return IntStream.range(0, files.size())
                .mapToObj(i -> i > 0
                                && files.get(i)
                                        .resolveSibling("")
                                        .equals(files.get(0).resolveSibling(""))
                        ? files.get(i).getFileName()
                        : files.get(i))
                .map(String::valueOf)
                .collect(Collectors.joining("; "));
    }

    /** Returns the absolute paths that a text names, or none unless each has the extension of a terrain format. */
    static List<Path> parse(String text) {
        List<Path> several = paths(text.split(";"));
        return several.isEmpty() ? paths(text) : several;
    }

    private static List<Path> paths(String... names) {
        List<Path> files = new ArrayList<>();
        try {
            for (String name : names) {
                // File managers put quotes around a copied path.
                Path typed = Path.of(name.strip().replaceFirst("^([\"'])(.*)\\1$", "$2"));
                if (!name.isBlank()) {
                    files.add((files.isEmpty()
                                    ? typed.toAbsolutePath()
                                    : files.get(0).resolveSibling(typed))
                            .normalize());
                }
            }
        } catch (InvalidPathException e) {
            return List.of();
        }
        return files.stream().allMatch(TerrainImport::canRead) ? files : List.of();
    }
}
