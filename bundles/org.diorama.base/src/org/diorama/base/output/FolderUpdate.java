package org.diorama.base.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;
import org.diorama.base.UnfinishedExport;

/** What one run changes in an {@link ExportedFolder}. Its constructor refuses every change that would lose a file. */
public final class FolderUpdate {
    /** The content of a file that is known to be as the export last left it, and so need not be read. */
    public record Unchanged(Path file) implements SafeFiles.Content {
        @Override
        public void writeTo(OutputStream out) throws IOException {
            Files.copy(file, out);
        }
    }

    private final OutputGuard.Survey survey;
    private final ExportList earlier;
    private final Path folder;
    private final SortedMap<String, Set<String>> digests = new TreeMap<>();
    private final Map<Path, SafeFiles.Content> writes = new LinkedHashMap<>();
    private final Set<Path> folders = new HashSet<>();
    private final List<Path> deletions = new ArrayList<>();
    private final List<Path> backups = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    FolderUpdate(
            OutputGuard.Survey survey, ExportList earlier, Map<String, SafeFiles.Content> files, Set<String> adaptable)
            throws IOException {
        this.survey = survey;
        this.earlier = earlier;
        folder = earlier.file().getParent();
        for (var file : files.entrySet()) {
            planFile(file.getKey(), file.getValue(), adaptable.contains(file.getKey()));
        }
        if (earlier.digests().isEmpty() && writes.isEmpty()) {
            refuseTwin(files.keySet());
        }
        for (String path : earlier.digests().keySet()) {
            if (!files.containsKey(path)) {
                planLeftover(path);
            }
        }
        if (!backups.isEmpty()) {
            notes.add("What this replaces of an export by Diorama 0.1 is kept in " + ExportedFolder.BACKUP
                    + ", in case you had changed it.");
        }
    }

    /** Returns the number of files that the update writes. */
    public int written() {
        return writes.size();
    }

    /** Returns sentences for the user about the files that the update leaves alone. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    public void apply() throws InputException {
        try {
            Files.createDirectories(folder);
            Path mark = UnfinishedExport.markOf(earlier.file());
            if (Files.exists(mark)) {
                // This run may write nothing into the folder where the last was cut short.
                folders.forEach(SafeFiles::tidy);
            }
            if (!writes.isEmpty() || !deletions.isEmpty()) {
                SafeFiles.write(mark, new byte[0]);
            }
            for (Path file : backups) {
                Path copy = freeName(folder.resolve(ExportedFolder.BACKUP).resolve(folder.relativize(file)));
                write(copy, out -> Files.copy(file, out));
            }
            // The old and the new content are both listed first, so that a run that is cut short can be repeated.
            SortedMap<String, Set<String>> both = new TreeMap<>(earlier.digests());
            digests.forEach((path, next) -> both.merge(path, next, FolderUpdate::either));
            save(both);
            for (var file : writes.entrySet()) {
                write(file.getKey(), file.getValue());
            }
            for (Path file : deletions) {
                SafeFiles.delete(file);
            }
            save(digests);
            SafeFiles.delete(mark);
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    /** Returns the path itself, or else the first with a number after it that is not taken. */
    static Path freeName(Path wanted) {
        Path free = wanted;
        for (int number = 2; Files.exists(free, LinkOption.NOFOLLOW_LINKS); number++) {
            free = wanted.resolveSibling(wanted.getFileName() + "." + number);
        }
        return free;
    }

    private void planFile(String path, SafeFiles.Content content, boolean isAdaptable) throws IOException {
        Path file = ExportedFolder.inside(folder, path);
        folders.add(file.getParent());
        Set<String> known = earlier.digests().get(path);
        if (content instanceof Unchanged && known != null && known.size() == 1) {
            digests.put(path, known);
            return;
        }
        String next = ExportList.digest(content);
        digests.put(path, Set.of(next));
        if (!Files.exists(file)) {
            requireRoomFor(file);
            writes.put(file, content);
            return;
        }
        String present = digestOf(file);
        if (present.equals(next)) {
            return;
        }
        survey.refuseInput(file);
        Optional<ExportList> other = otherOwner(file, present);
        if (other.isPresent()) {
            throw other.get().refusal(file);
        } else if (known == null) {
            throw new InputException(
                    file, "this export did not write it, and will not replace it. Move it, or choose another folder");
        } else if (known.isEmpty() && !isAdaptable || known.contains(present)) {
            SafeFiles.requireWritable(file);
            backups.addAll(known.isEmpty() ? List.of(file) : List.of());
            writes.put(file, content);
        } else if (isAdaptable || known.contains(next)) {
            notes.add(path + " stays, with any changes of yours. Delete it to have it written anew.");
        } else {
            throw new InputException(
                    file,
                    "it was changed after it was exported, and this export needs to replace it. Move or delete it,"
                            + " and export again");
        }
    }

    /**
     * Refuses a new export whose files all belong to another already, as those of a scene's copy do. Sharing them would
     * only keep the original's export from changing.
     */
    private void refuseTwin(Set<String> paths) throws IOException {
        for (String path : paths) {
            Path file = ExportedFolder.inside(folder, path);
            Optional<ExportList> owner = survey.owners(file).stream().findFirst();
            if (owner.isPresent()) {
                throw owner.get().refusal(file);
            }
        }
    }

    private void planLeftover(String path) throws IOException {
        Path file;
        try {
            file = ExportedFolder.inside(folder, path);
        } catch (InputException notOfThisFolder) {
            return;
        }
        folders.add(file.getParent());
        if (!Files.isRegularFile(file) || survey.isInput(file)) {
            return;
        }
        String present = digestOf(file);
        Set<String> known = earlier.digests().get(path);
        if (otherOwner(file, present).isPresent()) {
            return;
        } else if (known.isEmpty() || known.contains(present)) {
            backups.addAll(known.isEmpty() ? List.of(file) : List.of());
            deletions.add(file);
        } else {
            notes.add(path + " is no longer part of the export. It stays, since you have changed it.");
        }
    }

    /** Returns another export that lists the file, unless this one alone has written what is there now. */
    private Optional<ExportList> otherOwner(Path file, String present) throws IOException {
        Path real = file.toRealPath();
        return survey.owners(file).stream()
                .filter(list -> !list.file().equals(earlier.file()))
                .filter(list -> list.wrote(real, present) || !earlier.wrote(real, present))
                .findFirst();
    }

    private static void requireRoomFor(Path file) throws InputException {
        Path above = file.getParent();
        if (!Files.exists(above)) {
            requireRoomFor(above);
        } else if (Files.isDirectory(above)) {
            SafeFiles.requireWritable(file);
        } else {
            throw new InputException(above, "it is not a folder");
        }
    }

    /** Returns a file's digest. A folder or a device gets an empty one, which equals no content's. */
    private static String digestOf(Path file) throws IOException {
        return Files.isRegularFile(file) ? ExportList.digest(out -> Files.copy(file, out)) : "";
    }

    /**
     * Returns the union of two sets of digests. An entry of 0.1 stays without digests until its file has been replaced.
     */
    private static Set<String> either(Set<String> old, Set<String> next) {
        Set<String> both = new TreeSet<>(old);
        both.addAll(old.isEmpty() ? Set.of() : next);
        return both;
    }

    private void save(SortedMap<String, Set<String>> entries) throws IOException {
        new ExportList(earlier.file(), earlier.kind(), earlier.source(), entries).save();
    }

    private static void write(Path file, SafeFiles.Content content) throws IOException {
        Files.createDirectories(file.getParent());
        SafeFiles.write(file, content);
    }
}
