package org.diorama.base;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Locale;

/** Writes files so that each is, at every moment, the old one or the new one, whole. */
public final class SafeFiles {
    /** Writes a file's bytes. It may close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private SafeFiles() {}

    public static void write(Path file, byte[] bytes) throws InputException {
        write(file, out -> out.write(bytes));
    }

    /**
     * Writes to a temporary file, flushes it to the disk and moves it into place. Links, permissions and, where the
     * system allows, the group and owner are kept.
     */
    public static void write(Path file, Content content) throws InputException {
        try {
            requireWritable(file);
            boolean replaces = Files.exists(file);
            Path target = replaces ? file.toRealPath() : file.toAbsolutePath();
            Path temporary = TemporaryFiles.nameIn(target.getParent());
            try {
                writeAndFlush(temporary, content);
                if (replaces) {
                    copyAccess(target, temporary);
                }
                TemporaryFiles.moveOver(temporary, target);
            } finally {
                TemporaryFiles.discard(temporary);
            }
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /** Refuses a file that {@link #write} would refuse, without writing anything. */
    public static void requireWritable(Path file) throws InputException {
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file)) {
            throw new InputException(file, "it is a folder, not a file");
        } else if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new InputException(file, "it is not a regular file");
        } else if (Files.exists(file) && !Files.isWritable(file)) {
            throw new InputException(file, "the file is read-only");
        } else if (!Files.isDirectory(folder)) {
            throw new InputException(file, "its folder does not exist");
        } else if (!Files.isSymbolicLink(file) && !Files.isWritable(folder)) {
            throw new InputException(file, "permission is denied");
        }
    }

    /** Deletes a file if it exists, and waits a moment for another program to let go of it. */
    public static void delete(Path file) throws IOException {
        BusyFiles.retry(() -> Files.deleteIfExists(file));
    }

    /** Deletes the temporary files that killed processes have left in a folder. */
    public static void tidy(Path folder) {
        TemporaryFiles.sweep(folder);
    }

    /** Returns the file's extension in lower case and without its dot, or an empty string. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** Returns the file's name without its extension. */
    public static String stem(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        view.setPermissions(old.permissions());
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException notAllowed) {
            // Only a member may give a file to a group, and only the administrator to another user.
        }
    }

    private static void writeAndFlush(Path file, Content content) throws IOException {
        try (FileChannel channel = TemporaryFiles.create(file)) {
            DiskStream disk = new DiskStream(channel);
            try (OutputStream out = new BufferedOutputStream(disk, 1 << 20)) {
                content.writeTo(out);
            } finally {
                disk.throwAnyFailure();
            }
            channel.force(true);
        }
    }
}
