package org.diorama.scene.film;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;

/**
 * A file of finished frames, to which each is appended as its number, its length and its deflated bytes. A crash costs
 * at most the last. It never touches a file of another kind that has its name.
 */
final class FrameJournal {
    private static final String MAGIC = "Diorama frames ";
    private static final int HEAD = 2 * Integer.BYTES;

    private record Entry(long offset, int length) {}

    private final Path file;
    private final byte[] header;
    private final Map<Integer, Entry> entries = new HashMap<>();

    /** Where the next frame goes, or 0 if the file must be started anew. */
    private long end;

    /** @param stamp stands for the film's source and settings */
    FrameJournal(Path file, String stamp) {
        this.file = file;
        header = (MAGIC + stamp + "\n").getBytes(StandardCharsets.US_ASCII);
    }

    /** Finds the frames that an earlier run with the same stamp has left. */
    void read() throws InputException {
        if (!startsWith(header)) {
            return;
        }
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            for (end = header.length; end + HEAD <= in.length(); end = in.getFilePointer()) {
                in.seek(end);
                int number = in.readInt();
                Entry entry = new Entry(end + HEAD, in.readInt());
                if (entry.length <= 0 || entry.offset + entry.length > in.length()) {
                    break;
                }
                entries.put(number, entry);
                in.seek(entry.offset + entry.length);
            }
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    boolean has(int number) {
        return entries.containsKey(number);
    }

    /**
     * Returns a frame, unless it is missing or damaged.
     *
     * @param size of a frame, in bytes
     */
    Optional<byte[]> get(int number, int size) {
        Entry entry = entries.get(number);
        if (entry == null) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(entry.offset);
            try (InputStream inflated = new InflaterInputStream(new BufferedInputStream(in))) {
                // Asking for more makes it come to its checksum.
                return Optional.of(inflated.readNBytes(size + 1)).filter(frame -> frame.length == size);
            }
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    void add(int number, byte[] frame) throws InputException {
        if (end == 0 && Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isOwn()) {
            return;
        }
        try {
            if (end == 0) {
                SafeFiles.write(file, header);
                end = header.length;
            }
            byte[] packed = deflated(frame);
            try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
                out.setLength(end);
                out.seek(end);
                out.write(ByteBuffer.allocate(HEAD)
                        .putInt(number)
                        .putInt(packed.length)
                        .array());
                out.write(packed);
                end = out.getFilePointer();
            }
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    void delete() throws InputException {
        try {
            if (isOwn()) {
                SafeFiles.delete(file);
            }
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private boolean isOwn() {
        return startsWith(MAGIC.getBytes(StandardCharsets.US_ASCII));
    }

    private boolean startsWith(byte[] start) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(start, in.readNBytes(start.length));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static byte[] deflated(byte[] frame) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(packed, deflater, 1 << 16)) {
            out.write(frame);
        } finally {
            deflater.end();
        }
        return packed.toByteArray();
    }
}
