package org.diorama.base;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jdt.annotation.Nullable;

/** Refuses input that is too large, before anything is allocated for it. */
public final class Limits {
    private static final long MEGABYTE = 1 << 20;

    private Limits() {}

    /**
     * Refuses a count that is negative or above the limit.
     *
     * @param what the thing counted, in the plural, such as "pixels a side"
     */
    public static void requireAtMost(Path file, long count, long limit, String what) throws InputException {
        if (count < 0 || count > limit) {
            throw new InputException(file, "it has " + count + " " + what + ", and the limit is " + limit);
        }
    }

    /** Returns a file's length. It refuses a device or a pipe, which might never end. */
    public static long sizeOf(Path file) throws IOException {
        long size = Files.size(file);
        if (!Files.isRegularFile(file)) {
            throw new IOException("it is not a regular file");
        }
        return size;
    }

    /** Refuses what would take more than half of the heap, and names the setting that raises it. */
    public static void requireMemory(Path file, long bytes) throws InputException {
        if (!fitsInMemory(bytes)) {
            throw new InputException(file, "it " + memoryAdvice(bytes));
        }
    }

    public static boolean fitsInMemory(long bytes) {
        return bytes <= Runtime.getRuntime().maxMemory() / 2;
    }

    /**
     * Returns whether a failure, or any that led to it, is a full heap. Libraries wrap that in exceptions of their own.
     */
    public static boolean isOutOfMemory(@Nullable Throwable failure) {
        return failure != null && (failure instanceof OutOfMemoryError || isOutOfMemory(failure.getCause()));
    }

    /** Returns what to tell the user when the heap has run out, as a clause that starts with "needs". */
    public static String fullHeapAdvice() {
        long megabytes = Runtime.getRuntime().maxMemory() / MEGABYTE;
        return "needs more than the Java heap of " + megabytes + " MB. " + heapSetting((megabytes + 511) / 512);
    }

    private static String heapSetting(long gigabytes) {
        return "Set -Xmx" + gigabytes + "g in eclipse.ini or in DIORAMA_JAVA_OPTIONS";
    }

    /** Returns the advice for work of this size that does not fit the heap, as a clause that starts with "needs". */
    public static String memoryAdvice(long bytes) {
        long gigabytes = bytes / (512 * MEGABYTE) + 1;
        return "needs about " + bytes / MEGABYTE + " MB, too much for a Java heap of "
                + Runtime.getRuntime().maxMemory() / MEGABYTE + " MB. " + heapSetting(gigabytes);
    }
}
