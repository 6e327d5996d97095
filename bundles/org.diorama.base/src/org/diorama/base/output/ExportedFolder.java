package org.diorama.base.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Printable;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;

/**
 * The files that one export keeps in a folder which it shares with the user and with other exports. An {@link
 * ExportList} holds their digests, so the export replaces and deletes only what it wrote itself, as it wrote it.
 */
public final class ExportedFolder {
    /**
     * The folder that receives the files of 0.1 that are replaced or deleted, since nothing tells whether the user
     * changed them.
     */
    public static final String BACKUP = ExportList.PREFIX + "backup";

    /**
     * Identifies an export. Two runs are of the same export if they have the same kind and source.
     *
     * @param kind the kind of export, such as a preset's id
     * @param listNames the name for its list, followed by any other names that 0.1 gave the list
     */
    public record Owner(String kind, Path source, List<String> listNames) {}

    private final OutputGuard guard;
    private final Path folder;
    private final Owner owner;

    /** Refuses a place where no folder can be. */
    public ExportedFolder(OutputGuard guard, Path folder, Owner owner) throws InputException {
        this.guard = guard;
        this.folder = resolved(folder);
        this.owner = owner;
        Path existing = existingPart(this.folder);
        if (!Files.isDirectory(existing)) {
            throw new InputException(existing, "it is not a folder");
        }
    }

    /** Returns the paths of all files under a folder, sorted. */
    public static List<String> filesIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> RelativePaths.from(root, file))
                    .sorted()
                    .toList();
        }
    }

    /** Resolves a path, and refuses one that leads out of the folder. */
    public static Path inside(Path root, String path) throws InputException {
        Path file = RelativePaths.resolve(root, path);
        if (!file.startsWith(root) || file.equals(root)) {
            throw new InputException(root, "'" + path + "' is not a file inside this folder");
        }
        return file;
    }

    /** Returns whether this export has been written here before, by this Diorama or by 0.1. */
    public boolean exists() {
        return ExportList.allIn(folder).stream().anyMatch(list -> isOwn(list) || mayBeOwnOfVersion1(list));
    }

    /**
     * Works out how to bring the folder into line with a run, and refuses if that would lose anything. It writes
     * nothing.
     *
     * @param files the run's contents by their paths; each is asked for more than once
     * @param adaptable paths that users make their own, such as a page. Such a file is never replaced if the user may
     *     have changed it
     * @param unlisted paths that the caller knows 0.1 to have written without listing them
     */
    public FolderUpdate plan(Map<String, SafeFiles.Content> files, Set<String> adaptable, Set<String> unlisted)
            throws InputException {
        List<ExportList> lists = ExportList.allIn(folder);
        Optional<ExportList> earlier = lists.stream()
                .filter(this::isOwn)
                .findFirst()
                .or(() -> lists.stream()
                        .filter(list -> mayBeOwnOfVersion1(list) || hasLostItsSource(list))
                        .filter(list -> !Collections.disjoint(list.digests().keySet(), files.keySet()))
                        .findFirst());
        SortedMap<String, Set<String>> digests = new TreeMap<>();
        unlisted.forEach(path -> digests.put(path, Set.of()));
        earlier.ifPresent(list -> digests.putAll(list.digests()));
        Path list = earlier.map(ExportList::file).orElseGet(this::freeListFile);
        try {
            return new FolderUpdate(
                    guard.survey(), new ExportList(list, owner.kind(), source(), digests), files, adaptable);
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    private boolean isOwn(ExportList list) {
        return list.kind().equals(owner.kind())
                && (list.source().equals(source())
                        || list.existingSource()
                                .filter(new OutputGuard(List.of(owner.source()))::isInput)
                                .isPresent());
    }

    private boolean mayBeOwnOfVersion1(ExportList list) {
        String name = list.file().getFileName().toString().substring(ExportList.PREFIX.length());
        return list.kind().isEmpty() && owner.listNames().contains(name);
    }

    /** Returns whether the list's source is gone. A source that is moved or renamed takes over its old export. */
    private boolean hasLostItsSource(ExportList list) {
        return list.kind().equals(owner.kind()) && list.existingSource().isEmpty();
    }

    private String source() {
        return Printable.line(RelativePaths.from(folder, resolved(owner.source())));
    }

    private Path freeListFile() {
        return FolderUpdate.freeName(
                folder.resolve(ExportList.PREFIX + owner.listNames().get(0)));
    }

    /** Returns the absolute path, with the links resolved in as much of it as exists. */
    private static Path resolved(Path path) {
        Path absolute = path.toAbsolutePath();
        Path existing = existingPart(absolute);
        try {
            Path real = existing.toRealPath();
            for (int i = existing.getNameCount(); i < absolute.getNameCount(); i++) {
                real = real.resolve(absolute.getName(i));
            }
            return real.normalize();
        } catch (IOException unreadable) {
            return absolute.normalize();
        }
    }

    private static Path existingPart(Path absolute) {
        return Files.exists(absolute) || absolute.getParent() == null ? absolute : existingPart(absolute.getParent());
    }
}
