package org.diorama.base;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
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

    /** Writes to a temporary file, flushes it to the disk and moves it into place. Links and permissions are kept. */
    public static void write(Path file, Content content) throws InputException {
        try {
            boolean replaces = Files.exists(file);
            if (replaces && !Files.isRegularFile(file)) {
                throw new IOException("it is not a regular file");
            } else if (replaces && !Files.isWritable(file)) {
                throw new InputException(file, "the file is read-only");
            }
            Path target = replaces ? file.toRealPath() : file.toAbsolutePath();
            Path temporary = TemporaryFiles.nameIn(target.getParent());
            try {
                writeAndFlush(temporary, content);
                if (replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                TemporaryFiles.moveOver(temporary, target);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /** The file's extension in lower case and without its dot, or an empty string. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** The file's name without its extension. */
    public static String stem(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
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
