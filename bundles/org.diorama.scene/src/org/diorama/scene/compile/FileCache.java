package org.diorama.scene.compile;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.eclipse.jdt.annotation.Nullable;

/** Reads files of one kind, and reads each again only when it or a file that it refers to has changed. */
public final class FileCache<T> {
    @FunctionalInterface
    public interface Reader<T> {
        T read(Path file) throws InputException;
    }

    private record Entry<T>(@Nullable T content, @Nullable InputException failure, Map<Path, FileStamp> stamps) {}

    private final Memo<Path, Entry<T>> entries = new Memo<>();
    private final Function<T, List<Path>> referredFiles;
    private final Map<Path, FileStamp> seen;

    /** @param seen receives the stamp of every file that a result depends on */
    public FileCache(Map<Path, FileStamp> seen, Function<T, List<Path>> referredFiles) {
        this.seen = seen;
        this.referredFiles = referredFiles;
    }

    public T get(Path file, Reader<T> reader) throws InputException {
        Entry<T> entry = entries.get(file, () -> read(file, reader));
        boolean checked = seen.entrySet().containsAll(entry.stamps().entrySet());
        if (!checked && FileStamp.anyChanged(entry.stamps())) {
            entries.forget(file);
            entry = entries.get(file, () -> read(file, reader));
        }
        seen.putAll(entry.stamps());
        T content = entry.content();
        if (content == null) {
            InputException failure = entry.failure();
            throw failure == null ? new InputException(file, "it holds nothing") : failure;
        }
        return content;
    }

    public void endCompilation() {
        entries.endCompilation();
    }

    private Entry<T> read(Path file, Reader<T> reader) {
        Map<Path, FileStamp> stamps = new HashMap<>(Map.of(file, FileStamp.of(file)));
        try {
            T content = reader.read(file);
            referredFiles.apply(content).forEach(other -> stamps.computeIfAbsent(other, FileStamp::of));
            return new Entry<>(content, null, stamps);
        } catch (InputException e) {
            return new Entry<>(null, e, stamps);
        }
    }
}
