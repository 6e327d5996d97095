package org.diorama.base;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Converts the paths by which one file refers to another. They are stored relative, and with forward slashes. */
public final class RelativePaths {
    private RelativePaths() {}

    /** Returns the stored form of a file. It stays absolute only on another drive. */
    public static String from(Path folder, Path file) {
        Path base = folder.toAbsolutePath().normalize();
        Path target = file.toAbsolutePath().normalize();
        Path stored = base.getRoot().equals(target.getRoot()) ? base.relativize(target) : target;
        return stored.toString().replace(File.separatorChar, '/');
    }

    /**
     * Returns the absolute file that a stored path means. Backslashes count as slashes; a network address is refused.
     */
    public static Path resolve(Path folder, String stored) throws InputException {
        String path = stored.strip().replace('\\', '/');
        if (path.startsWith("//") || path.contains("://")) {
            throw new InputException(folder, "'" + stored + "' is not a local file");
        }
        try {
            return folder.resolve(path).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            throw new InputException(folder, "'" + stored + "' is not a valid path", e);
        }
    }

    /**
     * Returns the new values of those stored paths that must change, when a file or the files that it refers to are
     * moved.
     *
     * @param destination gives the new place of any file
     */
    public static <K> Map<K, String> afterMove(
            Map<K, String> stored, Path oldFolder, Path newFolder, UnaryOperator<Path> destination) {
        Map<K, String> changed = new HashMap<>();
        stored.forEach((key, path) -> {
            try {
                Path file = destination.apply(resolve(oldFolder, path));
                if (!file.equals(resolve(newFolder, path))) {
                    changed.put(key, from(newFolder, file));
                }
            } catch (InputException notALocalPath) {
                // It means no file now, and is reported as a problem.
            }
        });
        return changed;
    }

    /** Returns a stored path as it names the same file from another folder. */
    public static String rebased(String path, Path oldFolder, Path newFolder) {
        return afterMove(Map.of(path, path), oldFolder, newFolder, file -> file).getOrDefault(path, path);
    }

    /** Resolves the path of a file to read, whose name may be stored in another letter case. It looks at the disk. */
    public static Path find(Path folder, String stored) throws InputException {
        return inAnyCase(resolve(folder, stored));
    }

    /**
     * Returns the existing file whose path matches but for letter case and the composition of accents. Files made on
     * Windows and macOS refer to others in any case, and macOS may decompose accents. A file that is missing keeps its
     * name.
     */
    public static Path inAnyCase(Path file) {
        if (Files.exists(file)) {
            return file;
        }
        Path found = file.getRoot();
        for (Path name : file) {
            String[] names = Files.exists(found.resolve(name))
                    ? new String[] {name.toString()}
                    : found.toFile().list();
            Optional<String> match = Stream.of(Objects.requireNonNullElse(names, new String[0]))
                    .filter(other -> composed(other).equalsIgnoreCase(composed(name.toString())))
                    .sorted()
                    .findFirst();
            if (match.isEmpty()) {
                return file;
            }
            found = found.resolve(match.get());
        }
        return found;
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
