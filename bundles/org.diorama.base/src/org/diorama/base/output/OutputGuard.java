package org.diorama.base.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;

/**
 * Decides which files one run of a command or wizard may write. It never lets the run replace one of its own inputs, or
 * a file of another export. A file that the user names is otherwise the run's to replace; files whose names the run
 * chooses are written through an {@link ExportedFolder}. It looks at the disk, so it is not for the UI thread.
 */
public final class OutputGuard {
    private final List<Path> inputs;

    /**
     * Creates the guard of one run.
     *
     * @param inputs every file that the run reads, or that its source refers to
     */
    public OutputGuard(Collection<Path> inputs) {
        this.inputs = List.copyOf(inputs);
    }

    /** Returns a guard that knows further inputs. */
    public OutputGuard and(Collection<Path> more) {
        return new OutputGuard(Stream.concat(inputs.stream(), more.stream()).toList());
    }

    /** Refuses a file that the user has named, if it must not or cannot be written. Call it before the long work. */
    public void check(Path named) throws InputException {
        check(Stream.of(named));
    }

    /** Checks each of a series of files, such as a film's frames. */
    public void check(Stream<Path> named) throws InputException {
        Survey survey = survey();
        for (Path file : (Iterable<Path>) named::iterator) {
            try {
                survey.refuseInput(file);
                SafeFiles.requireWritable(file);
                Optional<ExportList> owner = survey.owners(file).stream().findFirst();
                if (owner.isPresent()) {
                    throw owner.get().refusal(file);
                }
            } catch (IOException e) {
                throw InputException.of(file, e);
            }
        }
    }

    /**
     * Refuses a file that exists, for a wizard that makes a new one. The workspace may not know yet of a file that is
     * on the disk.
     */
    public static void requireNew(Path file) throws InputException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new InputException(file, "the file exists already. Choose another name");
        }
    }

    /** Returns whether the file is an input, under any name. */
    public boolean isInput(Path file) {
        return survey().isInput(file);
    }

    Survey survey() {
        return new Survey(inputs);
    }

    /** A snapshot of the inputs and export lists that are on the disk. It reads each folder's lists once. */
    static final class Survey {
        private final Set<Object> inputs = new HashSet<>();
        private final Map<Path, List<ExportList>> lists = new HashMap<>();

        private Survey(List<Path> files) {
            files.forEach(file -> identity(file).ifPresent(inputs::add));
        }

        boolean isInput(Path file) {
            return identity(file).filter(inputs::contains).isPresent();
        }

        void refuseInput(Path file) throws InputException {
            if (isInput(file)) {
                throw new InputException(file, "it is the source, or the source uses this file. Choose another name");
            }
        }

        /** Returns the lists that name an existing file, in its folder or any above it. */
        List<ExportList> owners(Path file) throws IOException {
            List<ExportList> owners = new ArrayList<>();
            if (Files.exists(file)) {
                Path real = file.toRealPath();
                for (Path folder = real.getParent(); folder != null; folder = folder.getParent()) {
                    lists.computeIfAbsent(folder, ExportList::allIn).stream()
                            .filter(list -> list.names(real))
                            .forEach(owners::add);
                }
            }
            return owners;
        }

        /** Returns a key that all links to a file and all spellings of its path share. A missing file has none. */
        private static Optional<Object> identity(Path file) {
            try {
                Object key =
                        Files.readAttributes(file, BasicFileAttributes.class).fileKey();
                return Optional.of(key == null ? file.toRealPath() : key);
            } catch (IOException missing) {
                return Optional.empty();
            }
        }
    }
}
