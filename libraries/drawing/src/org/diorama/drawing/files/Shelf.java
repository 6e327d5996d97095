package org.diorama.drawing.files;

import java.io.IOException;
import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;

/** Keeps what was made of a level's files for its next export, in which most of them are the same. */
public final class Shelf {
    public interface Maker<T> {
        T make() throws IOException;
    }

    private Map<List<Object>, Object> older = new HashMap<>();
    private Map<List<Object>, Object> used = new HashMap<>();

    /**
     * Returns what was made before if the files have not changed, and otherwise makes it. A fault that the maker does
     * not explain is put down to the first file.
     *
     * @param variant tells apart what is made of the same files
     */
    public <T> T get(Class<T> type, List<Path> files, Object variant, Maker<T> maker) throws InputException {
        // A jar has another file system each time that it is opened, so paths are compared as text.
        List<Object> key = List.of(
                type,
                variant,
                files.stream().map(Path::toString).toList(),
                files.stream().map(FileStamp::of).toList());
        Object known = used.getOrDefault(key, older.get(key));
        try {
            T made = known == null ? maker.make() : type.cast(known);
            used.put(key, made);
            return made;
        } catch (IOException e) {
            throw InputException.of(files.get(0), e);
        } catch (IndexOutOfBoundsException
                | IllegalArgumentException
                | NegativeArraySizeException
                | BufferUnderflowException
                | BufferOverflowException e) {
            throw new InputException(files.get(0), "the file is damaged", e);
        }
    }

    /** Forgets all that was not asked for since the last call. */
    public void sweep() {
        older = used;
        used = new HashMap<>();
    }
}
