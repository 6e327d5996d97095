package org.diorama.ui.draft;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.diorama.base.FileStamp;
import org.diorama.base.SafeFiles;
import org.diorama.ui.StateFolder;

/**
 * The unsaved edits of one file, kept as a folder in the workspace's metadata. A draft is valid only while it has its
 * label, which is written last and deleted first. Every method that touches the disk belongs off the UI thread.
 */
public record Draft(String name) {
    /**
     * @param file what was being edited
     * @param basis the version of that file to which the edits were made
     */
    public record Label(Path file, FileStamp basis, Instant written) {}

    /** A draft that no editor of this process is keeping, because an earlier run left it behind. */
    public record Orphan(Draft draft, Label label) {}

    private static final String LABEL = "draft.properties";
    private static final int MOST_LABEL_BYTES = 1 << 16;
    private static final Set<String> IN_USE = ConcurrentHashMap.newKeySet();

    static Draft create() {
        Draft draft = new Draft(UUID.randomUUID().toString());
        draft.claim();
        return draft;
    }

    /** Returns the drafts that earlier runs have left, the newest first. Those that never got a label are deleted. */
    public static List<Orphan> orphans() throws IOException {
        List<Orphan> found = new ArrayList<>();
        for (Path folder : list(root())) {
            Draft draft = new Draft(folder.getFileName().toString());
            if (!IN_USE.contains(draft.name)) {
                if (Files.exists(folder.resolve(LABEL))) {
                    draft.label().ifPresent(label -> found.add(new Orphan(draft, label)));
                } else {
                    draft.delete();
                }
            }
        }
        found.sort(Comparator.comparing((Orphan orphan) -> orphan.label().written())
                .reversed());
        return found;
    }

    /** Returns the folder into which the editor writes the draft's content. */
    public Path folder() {
        return root().resolve(name);
    }

    public void delete() throws IOException {
        if (Files.isDirectory(folder())) {
            Files.deleteIfExists(folder().resolve(LABEL));
            for (Path file : list(folder())) {
                Files.deleteIfExists(file);
            }
            Files.deleteIfExists(folder());
        }
    }

    /** Marks the draft as in use, so that this process does not offer it again. */
    void claim() {
        IN_USE.add(name);
    }

    void label(Path file, FileStamp basis) throws IOException {
        Properties lines = new Properties();
        lines.setProperty("version", "1");
        lines.setProperty("file", file.toString());
        lines.setProperty("modifiedNanos", Long.toString(basis.modifiedNanos()));
        lines.setProperty("size", Long.toString(basis.size()));
        SafeFiles.write(folder().resolve(LABEL), out -> lines.store(out, null));
    }

    /** Reads the label. The result is empty if it is damaged, or was written by a later release. */
    private Optional<Label> label() {
        Path file = folder().resolve(LABEL);
        Properties lines = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            lines.load(new ByteArrayInputStream(in.readNBytes(MOST_LABEL_BYTES)));
            Path edited = Path.of(lines.getProperty("file", ""));
            FileStamp basis = new FileStamp(
                    Long.parseLong(lines.getProperty("modifiedNanos")), Long.parseLong(lines.getProperty("size")));
            return "1".equals(lines.getProperty("version")) && edited.isAbsolute()
                    ? Optional.of(new Label(
                            edited, basis, Files.getLastModifiedTime(file).toInstant()))
                    : Optional.empty();
        } catch (IOException | IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    private static Path root() {
        return StateFolder.resolve("drafts");
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        } catch (NoSuchFileException none) {
            return List.of();
        }
    }
}
