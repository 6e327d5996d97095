package org.diorama.terrain.io.map;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Rgb;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.TemplateParameters;

/**
 * Makes a template of a set of ground images, which it tells apart by the words that texture libraries put in their
 * names.
 */
public final class TemplateFolder {
    private static final List<String> COLOUR =
            List.of("color", "colour", "basecolor", "basecolour", "albedo", "diffuse", "diff", "col");
    private static final List<String> NORMAL = List.of("normalgl", "gl", "normal", "nor", "nrm", "norm");
    private static final List<String> HEIGHT = List.of("height", "displacement", "disp", "bump");
    private static final List<String> ROUGHNESS = List.of("roughness", "rough", "rgh");

    /** These mark a normal map with green pointing down, which would light the bumps from the wrong side. */
    private static final List<String> DIRECT_X = List.of("dx", "normaldx", "directx");

    /** The width in metres that such sets mostly show. */
    private static final double TILING = 3;

    private TemplateFolder() {}

    /** Reads the names in a folder, or takes some files. A lone image is the colour, whatever its name. */
    public static Template read(List<Path> dropped) throws InputException {
        Path first = dropped.get(0);
        List<Path> images = (Files.isDirectory(first) ? filesIn(first) : dropped)
                .stream()
                        .filter(file -> TemplateParameters.IMAGES.contains(SafeFiles.extension(file)))
                        .map(file -> file.toAbsolutePath().normalize())
                        .sorted()
                        .toList();
        Optional<Path> colour = images.size() == 1 ? Optional.of(images.get(0)) : find(images, COLOUR);
        if (colour.isEmpty()) {
            throw new InputException(first, "it has no PNG or JPEG image with Color, Albedo or Diffuse in its name");
        }
        ImageFiles.open(colour.get());
        List<Path> others = images.stream()
                .filter(file -> !file.equals(colour.get()) && Collections.disjoint(words(file), DIRECT_X))
                .toList();
        Optional<Path> roughness = find(others, ROUGHNESS);
        return new Template(
                nameOf(colour.get()),
                source(colour),
                source(find(others, NORMAL)),
                Rgb.WHITE,
                TILING,
                roughness.isPresent() ? 1 : TemplateParameters.ROUGHNESS.defaultValue(),
                source(find(others, HEIGHT)),
                source(roughness));
    }

    private static List<Path> filesIn(Path folder) throws InputException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !file.getFileName().toString().startsWith("."))
                    .toList();
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    /**
     * Finds the image that the best of the words marks. Only the last such word of a name counts, as in
     * rough_sand_normal.
     */
    private static Optional<Path> find(List<Path> images, List<String> marks) {
        return marks.stream()
                .flatMap(mark -> images.stream().filter(file -> lastMark(file).equals(mark)))
                .findFirst();
    }

    private static String lastMark(Path file) {
        return words(file).stream()
                .filter(word -> Stream.of(COLOUR, NORMAL, HEIGHT, ROUGHNESS).anyMatch(marks -> marks.contains(word)))
                .reduce("", (earlier, later) -> later);
    }

    private static List<String> words(Path file) {
        return List.of(SafeFiles.stem(file).toLowerCase(Locale.ROOT).split("[^\\p{L}]+"));
    }

    /** Returns the name up to the size or the mark, such as Grass001 for Grass001_1K_Color. */
    private static String nameOf(Path colour) {
        String stem = SafeFiles.stem(colour);
        String name = stem.replaceFirst("(?i)[-_ ]+(\\d+k|base|" + String.join("|", COLOUR) + ")([-_ ].*)?$", "");
        return name.replace('_', ' ');
    }

    private static ImageSource source(Optional<Path> file) {
        return file.<ImageSource>map(ImageSource.File::new).orElse(ImageSource.NONE);
    }
}
