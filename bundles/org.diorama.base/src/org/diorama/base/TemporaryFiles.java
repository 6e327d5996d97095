package org.diorama.base;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/**
 * The files that {@link SafeFiles} writes before moving them into place. Each is locked while it is written, and the
 * system frees the lock when its process dies, which tells a leftover from another program's work in progress. A
 * process that is asked to end, as by Ctrl+C, deletes its own.
 */
final class TemporaryFiles {
    private static final String OWN_PREFIX = ".diorama-" + UUID.randomUUID() + "-";
    private static final Pattern NAME = Pattern.compile("\\.diorama-[-0-9a-f]{36,}\\.tmp");
    private static final int LARGE_FILE = 16 << 20;
    private static final AtomicLong COUNT = new AtomicLong();
    private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

    /** The temporary files of this process. The set is also the lock for them and for {@link #ending}. */
    private static final Set<Path> LIVE = new HashSet<>();

    private static boolean ending;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(TemporaryFiles::discardAll, "Diorama cleanup"));
        } catch (IllegalStateException endingAlready) {
            // The caller is itself a last action of the process, and is left to finish.
        }
    }

    private TemporaryFiles() {}

    /** Returns a new name in the folder. A process's first call for each folder deletes the leftovers there. */
    static Path nameIn(Path folder) {
        if (SWEPT.add(folder)) {
            sweep(folder);
        }
        return folder.resolve(OWN_PREFIX + COUNT.incrementAndGet() + ".tmp");
    }

    /** Creates the file, which stays locked until the channel is closed. */
    static FileChannel create(Path file) throws IOException {
        synchronized (LIVE) {
            if (ending) {
                throw new IOException("the program is ending");
            }
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            LIVE.add(file);
            lock(channel);
            return channel;
        }
    }

    /** Deletes a temporary file with its {@link WorkFile}, unless it has been moved into place. */
    static void discard(Path file) throws IOException {
        deleteTree(workOf(file));
        SafeFiles.delete(file);
        synchronized (LIVE) {
            LIVE.remove(file);
        }
    }

    private static void discardAll() {
        List<Path> files;
        synchronized (LIVE) {
            ending = true;
            files = List.copyOf(LIVE);
        }
        for (Path file : files) {
            try {
                discard(file);
            } catch (IOException inUse) {
                // The next process that writes into this folder deletes it.
            }
        }
    }

    /**
     * Deletes a file or a whole folder. It follows no link, and keeps up with a thread that is still adding and moving
     * files.
     */
    private static void deleteTree(Path root) throws IOException {
        while (Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(root)) {
                for (Path file : files) {
                    deleteTree(file);
                }
                SafeFiles.delete(root);
            } catch (DirectoryNotEmptyException | NoSuchFileException changedMeanwhile) {
                continue;
            }
        }
        SafeFiles.delete(root);
    }

    /** Returns the path of the {@link WorkFile} that lasts as long as a temporary file. */
    static Path workOf(Path file) {
        return file.resolveSibling(file.getFileName() + ".work");
    }

    /**
     * Moves a finished file into place. The system is slow to free a large file, and puts that off while the file is
     * open. So the old file is held open during the move, and another thread closes it.
     */
    static void moveOver(Path file, Path target) throws IOException {
        boolean slowToFree = Files.isReadable(target) && Files.size(target) > LARGE_FILE;
        if (!slowToFree) {
            move(file, target);
            return;
        }
        FileChannel old = FileChannel.open(target);
        try {
            Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
            flushFolder(target.getParent());
        } catch (IOException inUse) {
            // Windows and some shared folders do not replace an open file.
            old.close();
            move(file, target);
        }
        new Thread(() -> release(old), "Diorama disk").start();
    }

    private static void move(Path file, Path target) throws IOException {
        BusyFiles.retry(() -> Files.move(file, target, StandardCopyOption.ATOMIC_MOVE));
        flushFolder(target.getParent());
    }

    /** Makes the move outlast a power cut. */
    private static void flushFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder. The file is whole either way.
        }
    }

    private static void release(FileChannel replaced) {
        try {
            replaced.close();
        } catch (IOException harmless) {
            // Nothing was written through it.
        }
    }

    static void sweep(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, TemporaryFiles::isForeign)) {
            files.forEach(TemporaryFiles::deleteIfLeft);
        } catch (IOException | DirectoryIteratorException unlisted) {
            SWEPT.remove(folder);
        }
    }

    /** Returns whether this is another process's temporary file. Opening one of our own would drop its lock. */
    private static boolean isForeign(Path file) {
        String name = file.getFileName().toString();
        return NAME.matcher(name).matches()
                && !name.startsWith(OWN_PREFIX)
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static void deleteIfLeft(Path file) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            if (lock(channel)) {
                discard(file);
            }
        } catch (IOException notOurs) {
            // Another user's file stays, and is no reason for a save to fail.
        }
    }

    /**
     * Tries to lock the file, and returns whether it did. On a file system without locks it fails, so leftovers stay
     * there.
     */
    private static boolean lock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException | OverlappingFileLockException unlockable) {
            return false;
        }
    }
}
