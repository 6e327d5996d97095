package org.diorama.assets;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;

/** The file in which something baked for a mesh is kept: a version and then numbers, compressed with their checksum. */
public final class CacheFile {
    @FunctionalInterface
    public interface Writer {
        void write(DataOutputStream out) throws IOException;
    }

    @FunctionalInterface
    public interface Reader<T> {
        T read(DataInputStream in) throws IOException;
    }

    private CacheFile() {}

    public static void write(Path file, int version, Writer body) throws InputException {
        SafeFiles.write(file, stream -> {
            try (var out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(stream)))) {
                out.writeInt(version);
                body.write(out);
            }
        });
    }

    public static <T> T read(Path file, int version, Reader<T> body) throws InputException {
        try (InputStream raw = Files.newInputStream(file);
                var in = new DataInputStream(new BufferedInputStream(new GZIPInputStream(raw)))) {
            if (in.readInt() != version) {
                throw new InputException(file, "another version of Diorama wrote it");
            }
            T content = body.read(in);
            // Reaching the end checks the checksum.
            if (in.read() >= 0) {
                throw new InputException(file, "the file is damaged");
            }
            return content;
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }
}
