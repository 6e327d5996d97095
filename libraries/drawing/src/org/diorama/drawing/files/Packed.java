package org.diorama.drawing.files;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.diorama.base.InputException;
import org.diorama.base.Limits;

/** Reads the files of a level that are a length and a zlib stream of so many bytes. */
public final class Packed {
    private Packed() {}

    /** Returns the little-endian bytes. */
    public static ByteBuffer read(Path file) throws IOException {
        try (InputStream packed = new BufferedInputStream(Files.newInputStream(file));
                InputStream in = new InflaterInputStream(packed)) {
            int length = Integer.reverseBytes(new DataInputStream(packed).readInt());
            Limits.requireMemory(file, 2 * Integer.toUnsignedLong(length));
            byte[] bytes = in.readNBytes(length);
            if (bytes.length < length || in.read() >= 0) {
                throw new InputException(file, "it is not as long as it says");
            }
            return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        } catch (ZipException | EOFException e) {
            throw new InputException(file, "the file is damaged", e);
        }
    }
}
