package org.diorama.base;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads ZIP archives with the checks that {@link ZipFile} leaves out. */
public final class ZipEntries {
    private static final int LARGEST_ENTRY = 1 << 30;
    /** An archive may unpack to this much however small it is, as an elevation tile of open sea does. */
    private static final long HARMLESS_BYTES = 64 << 20;

    private static final int MOST_GROWTH = 100;
    private static final Pattern CLIMBING = Pattern.compile("(^|/)(/|\\.\\.(/|$)|[A-Za-z]:)");

    /** The ZIP format's encoding for the name of an entry that is not marked as UTF-8. */
    private static final Charset UNMARKED_NAMES = Charset.forName("IBM437");

    private ZipEntries() {}

    /** Returns the most bytes to which an archive of this length may unpack. */
    public static long mostUnpacked(long length) {
        return Math.max(HARMLESS_BYTES, MOST_GROWTH * length);
    }

    public static ZipFile open(Path file) throws IOException {
        return open(file, "it is not a ZIP archive, or it is cut short");
    }

    /**
     * Refuses a bomb, and a name that would climb out of the folder if anyone unpacked the archive or a copy.
     *
     * @param notZip the reason given for a file that is no archive
     */
    public static ZipFile open(Path file, String notZip) throws IOException {
        long size = Limits.sizeOf(file);
        ZipFile zip = openUnchecked(file, notZip);
        try {
            double unpacked = 0;
            for (ZipEntry entry : Collections.list(zip.entries())) {
                unpacked += Math.max(0, entry.getSize());
                if (CLIMBING.matcher(entry.getName().replace('\\', '/')).find()) {
                    throw new InputException(file, "its entry " + entry.getName() + " leads out of the archive");
                }
            }
            if (unpacked > mostUnpacked(size)) {
                throw new InputException(
                        file,
                        "its " + Numbers.bytes(size) + " would unpack to " + Numbers.bytes((long) unpacked)
                                + ", so it is damaged or a ZIP bomb");
            }
            return zip;
        } catch (InputException | IllegalArgumentException e) {
            zip.close();
            throw e instanceof InputException known
                    ? known
                    : new InputException(file, "its list of entries is damaged", e);
        }
    }

    private static ZipFile openUnchecked(Path file, String notZip) throws IOException {
        try {
            return new ZipFile(file.toFile(), UNMARKED_NAMES);
        } catch (ZipException e) {
            throw new InputException(file, notZip, e);
        }
    }

    public static byte[] read(Path file, ZipFile zip, ZipEntry entry) throws IOException {
        Limits.requireAtMost(file, entry.getSize(), LARGEST_ENTRY, "bytes in " + entry.getName());
        Limits.requireMemory(file, 2 * entry.getSize());
        String damage = "its entry " + entry.getName() + " is damaged";
        byte[] content;
        try (InputStream in = zip.getInputStream(entry)) {
            content = in.readNBytes((int) entry.getSize());
        } catch (IOException e) {
            throw new InputException(file, damage, e);
        }
        CRC32 sum = new CRC32();
        sum.update(content);
        if (content.length != entry.getSize() || sum.getValue() != entry.getCrc()) {
            throw new InputException(file, damage);
        }
        return content;
    }
}
