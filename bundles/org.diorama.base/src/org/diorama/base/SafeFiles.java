package org.diorama.base;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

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
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
                flushFolder(target.getParent());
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

    /** Makes the move outlast a power cut. */
    private static void flushFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder. The file is whole either way.
        }
    }

    private static void writeAndFlush(Path file, Content content) throws IOException {
        try (FileChannel channel = TemporaryFiles.create(file)) {
            DiskStream disk = new DiskStream(channel);
            try (OutputStream out = new BufferedOutputStream(disk, 1 << 16)) {
                content.writeTo(out);
            } finally {
                disk.throwAnyFailure();
            }
            channel.force(true);
        }
    }

    /** Remembers that the disk refused a write, which a library may swallow or put into words of its own. */
    private static final class DiskStream extends OutputStream {
        private final OutputStream out;
        private @Nullable IOException failure;

        DiskStream(FileChannel channel) {
            out = Channels.newOutputStream(channel);
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        @NonNullByDefault({})
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                failure = e;
                throw e;
            }
        }

        void throwAnyFailure() throws IOException {
            IOException known = failure;
            if (known != null) {
                throw known;
            }
        }
    }
}
