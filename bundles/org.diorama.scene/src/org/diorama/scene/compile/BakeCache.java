package org.diorama.scene.compile;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;

/**
 * The files of one kind that a scene needs from the folder {@code .bakes} beside it. A file is named by a hash of its
 * inputs, so scenes share it. Each scene has a ledger of the files that its last few states needed, and a file is
 * deleted when the last ledger lets go of it. Any thread may use a cache.
 *
 * @param scene the absolute path of the scene's file
 * @param kind the extension of the files, without its dot
 * @param keys the names of all the files of this kind that the scene needs now, baked or not; they hold no spaces
 */
public record BakeCache(Path scene, String kind, Set<String> keys) {
    public static final String FOLDER = ".bakes";

    /** With this many states kept, undoing a few edits or closing without saving finds the files again. */
    private static final int KEPT_STATES = 4;

    /** The ledgers of this many scenes outlive them, because those may have been renamed or be on another branch. */
    private static final int KEPT_MISSING_SCENES = 4;

    /** What was baked for the files that could not be written, as in a read-only folder. */
    private static final Map<Path, SoftReference<Object>> UNSAVED = new ConcurrentHashMap<>();

    @FunctionalInterface
    public interface Writer {
        void write(Path file) throws IOException;
    }

    public BakeCache {
        keys = Set.copyOf(keys);
    }

    public Path file(String key) {
        return folder().resolve(key + "." + kind);
    }

    /** Writes one of the needed files, and keeps it. */
    public void write(String key, Writer writer) throws InputException {
        try {
            Files.createDirectories(folder());
            Path ignoreAll = folder().resolve(".gitignore");
            if (!Files.exists(ignoreAll)) {
                SafeFiles.write(ignoreAll, "*\n".getBytes(StandardCharsets.US_ASCII));
            }
            keep(Set.of(key));
            writer.write(file(key));
        } catch (IOException e) {
            throw InputException.of(file(key), e);
        }
    }

    /** Writes what was baked as {@link #write} does. If that fails, it stays in memory for {@link #load}. */
    public void store(String key, Object baked, Writer writer) {
        try {
            write(key, writer);
        } catch (InputException readOnlyOrFull) {
            UNSAVED.put(file(key), new SoftReference<>(baked));
        }
    }

    /** Returns what was baked for a key, unless its file is missing or damaged and it is not in memory either. */
    public <T> Optional<T> load(String key, Class<T> type, CompileContext.Reader<T> reader, CompileContext context) {
        try {
            return Optional.of(context.read(file(key), type, reader));
        } catch (InputException notBakedOrDamaged) {
            return Optional.ofNullable(UNSAVED.get(file(key)))
                    .map(SoftReference::get)
                    .map(type::cast);
        }
    }

    /** Returns the keys of all that is stored of this kind, whichever scene it is for. */
    public SortedSet<String> storedKeys() {
        List<Path> files = new ArrayList<>(UNSAVED.keySet());
        try {
            files.addAll(list(folder(), kind));
        } catch (IOException nothingBaked) {
            // Only what is in memory counts.
        }
        return files.stream()
                .filter(file -> file.equals(file(SafeFiles.stem(file))))
                .map(SafeFiles::stem)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Keeps those of the needed files that are there already, whichever scene they were baked for. */
    public void keepExisting() {
        keep(keys.stream().filter(key -> Files.exists(file(key))).collect(Collectors.toSet()));
    }

    /** Enters the scene's present state in its ledger, unless the newest state there has these files. */
    private void keep(Set<String> wanted) {
        synchronized (BakeCache.class) {
            try {
                List<Set<String>> states = read(ledger(scene));
                if (!(states.isEmpty() ? Set.of() : states.get(0)).containsAll(wanted)) {
                    enter(states);
                }
            } catch (IOException readOnlyOrFull) {
                // The files still serve. At worst another scene lets one go, and it is baked again.
            }
        }
    }

    private void enter(List<Set<String>> earlier) throws IOException {
        Path ledger = ledger(scene);
        Files.createDirectories(ledger.getParent());
        // A state that has only grown, as that of a fall does with each chunk, takes no further line.
        String lines = Stream.concat(Stream.of(keys), earlier.stream().filter(state -> !keys.containsAll(state)))
                .distinct()
                .limit(KEPT_STATES)
                .map(state -> String.join(" ", state))
                .collect(Collectors.joining("\n"));
        SafeFiles.write(ledger, lines.getBytes(StandardCharsets.ISO_8859_1));

        Set<String> released = new HashSet<>();
        earlier.forEach(released::addAll);
        for (Path abandoned : abandonedLedgers()) {
            read(abandoned).forEach(released::addAll);
            Files.deleteIfExists(abandoned);
        }
        for (Path other : ledgers()) {
            read(other).forEach(released::removeAll);
        }
        for (Path file : list(folder(), kind)) {
            if (released.contains(SafeFiles.stem(file))) {
                Files.deleteIfExists(file);
            }
        }
    }

    private List<Path> abandonedLedgers() throws IOException {
        Set<Path> ledgers = new HashSet<>(ledgers());
        try (Stream<Path> neighbours = Files.list(scene.getParent())) {
            Stream.concat(Stream.of(scene), neighbours).map(this::ledger).forEach(ledgers::remove);
        }
        return ledgers.stream()
                .sorted(Comparator.comparingLong(ledger -> -FileStamp.of(ledger).modifiedNanos()))
                .skip(KEPT_MISSING_SCENES)
                .toList();
    }

    /** A ledger has a line of keys for each state, the newest first. */
    private static List<Set<String>> read(Path ledger) throws IOException {
        List<Set<String>> states = new ArrayList<>();
        if (Files.exists(ledger)) {
            for (String line : Files.readAllLines(ledger, StandardCharsets.ISO_8859_1)) {
                states.add(new HashSet<>(List.of(line.split(" "))));
            }
        }
        return states;
    }

    /** A hash of the scene's name stands for it, because the name itself may leave no room for an extension. */
    private Path ledger(Path sceneFile) {
        UUID name =
                UUID.nameUUIDFromBytes(String.valueOf(sceneFile.getFileName()).getBytes(StandardCharsets.UTF_8));
        return folder().resolve("ledgers").resolve(name + "." + kind + "s");
    }

    private List<Path> ledgers() throws IOException {
        return list(ledger(scene).getParent(), kind + "s");
    }

    private static List<Path> list(Path folder, String extension) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> SafeFiles.extension(file).equals(extension))
                    .toList();
        }
    }

    private Path folder() {
        return scene.resolveSibling(FOLDER);
    }
}
