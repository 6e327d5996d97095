package org.diorama.terrain.file;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.TemplateParameters;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.file.Fingerprint;
import org.diorama.runtime.terrain.file.Settings;
import org.diorama.runtime.terrain.file.TemplateLibrary;
import org.diorama.runtime.terrain.file.TerrainFile;
import org.diorama.runtime.terrain.file.TerrainReader;
import org.diorama.runtime.terrain.file.TerrainWriter;

/** The image files that a terrain or a library of templates names. They are read and replaced without its tiles. */
public final class TerrainImages {
    public static final List<String> EXTENSIONS = List.of(TerrainFile.EXTENSION, TemplateLibrary.EXTENSION);

    private TerrainImages() {}

    /** The paths as they are stored, by the keys of their lines. */
    public static Map<String, String> read(Path file) throws InputException {
        Map<String, String> paths = settings(file).images();
        paths.values().removeIf(text -> !TemplateParameters.namesFile(text));
        return paths;
    }

    /** Replaces the lines of these keys, and leaves all else in the file as it is. */
    public static void replace(Path file, Map<String, String> paths) throws InputException {
        byte[] text = settings(file).withImages(paths);
        if (isLibrary(file)) {
            SafeFiles.write(file, text);
        } else {
            SafeFiles.write(file, out -> TerrainWriter.copyWithSettings(file, text, out));
        }
    }

    /**
     * Where the images have gone, unless something else tells two saved states of a terrain apart. Shadows do not
     * count.
     */
    public static Optional<Map<ImageSource, ImageSource>> moves(Terrain before, Terrain after) {
        Map<ImageSource, ImageSource> moves = new HashMap<>();
        for (int i = 0;
                i < Math.min(before.templates().size(), after.templates().size());
                i++) {
            moves.put(
                    before.templates().get(i).colour(), after.templates().get(i).colour());
            moves.put(
                    before.templates().get(i).normal(), after.templates().get(i).normal());
        }
        moves.entrySet()
                .removeIf(
                        move -> move.getKey().equals(move.getValue()) || !(move.getKey() instanceof ImageSource.File));
        boolean isAllElseEqual = before.templates().stream()
                        .map(template -> template.relinked(image -> moves.getOrDefault(image, image)))
                        .toList()
                        .equals(after.templates())
                && TerrainParameters.toValues(before).equals(TerrainParameters.toValues(after))
                && before.waters().equals(after.waters())
                && before.attachments().keySet().equals(after.attachments().keySet())
                && before.attachments().entrySet().stream()
                        .allMatch(each -> Arrays.equals(
                                each.getValue(), after.attachments().get(each.getKey())))
                && haveEqualTiles(before.heights(), after.heights())
                && haveEqualTiles(before.textures(), after.textures());
        return isAllElseEqual ? Optional.of(moves) : Optional.empty();
    }

    private static boolean haveEqualTiles(TiledMap<?> one, TiledMap<?> other) {
        return one.tiling().equals(other.tiling())
                && IntStream.range(0, one.tiling().count()).allMatch(index -> {
                    Fingerprint known = Fingerprint.known(one.tile(index));
                    return known != null && Objects.equals(known, Fingerprint.known(other.tile(index)));
                });
    }

    private static Settings settings(Path file) throws InputException {
        return isLibrary(file)
                ? TemplateLibrary.settings(file)
                : TerrainFile.open(file, zip -> TerrainReader.settings(file, zip));
    }

    private static boolean isLibrary(Path file) {
        return SafeFiles.extension(file).equals(TemplateLibrary.EXTENSION);
    }
}
