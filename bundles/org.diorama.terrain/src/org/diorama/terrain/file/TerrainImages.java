package org.diorama.terrain.file;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.TemplateParameters;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.file.PropertiesText;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.diorama.terrain.source.TerrainSource;

/** The image files that a terrain or a library of templates names. They are read and replaced without its tiles. */
public final class TerrainImages {
    public static final List<String> EXTENSIONS = List.of(TerrainFile.EXTENSION, TemplateLibrary.EXTENSION);

    private TerrainImages() {}

    /** Returns the paths of the image files as they are stored, by the keys of their lines. */
    public static Map<String, String> read(Path file) throws InputException {
        PropertiesText properties = properties(file);
        Map<String, String> paths = new TreeMap<>();
        PropertiesText.IMAGE_LINE
                .matcher(properties.source())
                .results()
                .forEach(line -> paths.put(keyOf(line), properties.text(keyOf(line))));
        paths.values()
                .removeIf(text ->
                        text.isEmpty() || text.toLowerCase(Locale.ROOT).startsWith(TemplateParameters.BUILT_IN));
        return paths;
    }

    /** Replaces the lines of these keys, and leaves all else in the file as it is. */
    public static void replace(Path file, Map<String, String> paths) throws InputException {
        byte[] text = PropertiesText.IMAGE_LINE
                .matcher(properties(file).source())
                .replaceAll(line -> Matcher.quoteReplacement(
                        paths.containsKey(keyOf(line))
                                ? PropertiesWriter.format(line.group(1), paths.get(keyOf(line)))
                                : line.group()))
                .getBytes(StandardCharsets.UTF_8);
        if (isLibrary(file)) {
            SafeFiles.write(file, text);
        } else {
            SafeFiles.write(file, out -> {
                try (TerrainWriter writer = new TerrainWriter(out, file)) {
                    writer.writeCopy(file, text);
                }
            });
        }
    }

    /** Returns where the images have gone, if nothing else tells two saved states of a terrain apart. */
    public static Optional<Map<ImageSource, ImageSource>> moves(TerrainSource before, TerrainSource after) {
        TerrainSettings old = before.settings();
        TerrainSettings now = after.settings();
        Map<ImageSource, ImageSource> moves = new HashMap<>();
        for (int i = 0; i < Math.min(old.templates().size(), now.templates().size()); i++) {
            Iterator<ImageSource> later = now.templates().get(i).images().iterator();
            old.templates().get(i).images().forEach(image -> moves.put(image, later.next()));
        }
        moves.put(old.overlay().image(), now.overlay().image());
        moves.entrySet()
                .removeIf(
                        move -> move.getKey().equals(move.getValue()) || !(move.getKey() instanceof ImageSource.File));
        TerrainSettings moved = relinked(old, image -> moves.getOrDefault(image, image));
        boolean isAllElseEqual = moved.withAttachments(now.attachments()).equals(now)
                && old.attachments().keySet().equals(now.attachments().keySet())
                && old.attachments().entrySet().stream()
                        .allMatch(each ->
                                Arrays.equals(each.getValue(), now.attachments().get(each.getKey())))
                && before.layers().equals(after.layers())
                && before.storedMaps().stream().allMatch(key -> haveEqualTiles(before.map(key), after.map(key)));
        return isAllElseEqual ? Optional.of(moves) : Optional.empty();
    }

    /** Returns the settings with every image replaced by what the function gives. */
    public static TerrainSettings relinked(TerrainSettings settings, UnaryOperator<ImageSource> move) {
        return settings.withOverlay(settings.overlay()
                        .withImage(move.apply(settings.overlay().image())))
                .withTemplates(settings.templates().stream()
                        .map(template -> template.relinked(move))
                        .toList());
    }

    private static String keyOf(MatchResult imageLine) {
        return imageLine.group(1).toLowerCase(Locale.ROOT);
    }

    private static boolean haveEqualTiles(TiledMap<?> one, TiledMap<?> other) {
        return one.tiling().equals(other.tiling())
                && IntStream.range(0, one.tiling().count()).allMatch(index -> {
                    Fingerprint known = Fingerprint.known(one.tile(index));
                    return known != null && Objects.equals(known, Fingerprint.known(other.tile(index)))
                            || Arrays.equals(
                                    one.tile(index).bits(), other.tile(index).bits());
                });
    }

    private static PropertiesText properties(Path file) throws InputException {
        return isLibrary(file)
                ? TemplateLibrary.properties(file)
                : TerrainArchive.open(file, zip -> new TerrainArchive(file, zip).properties());
    }

    private static boolean isLibrary(Path file) {
        return SafeFiles.extension(file).equals(TemplateLibrary.EXTENSION);
    }
}
