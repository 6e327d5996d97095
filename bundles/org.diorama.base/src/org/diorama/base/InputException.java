package org.diorama.base;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.eclipse.jdt.annotation.Nullable;

/** A file that cannot be used. The message names the file and the cause, and is shown to users as it is. */
public final class InputException extends IOException {
    private static final long serialVersionUID = 1L;

    private final String fileName;
    private final String reason;

    /**
     * Creates the refusal of a file.
     *
     * @param reason what is wrong, as a clause in lower case, such as "the file ends early"
     */
    public InputException(Path file, String reason) {
        this(file, reason, null);
    }

    public InputException(Path file, String reason, @Nullable Throwable cause) {
        super(file + ": " + worded(reason, cause), cause);
        fileName = String.valueOf(file.getFileName());
        this.reason = worded(reason, cause);
    }

    /**
     * Returns the reason to show, which names a full heap if that was the cause. A decoder that ran out of memory would
     * otherwise call a sound file damaged.
     */
    private static String worded(String reason, @Nullable Throwable cause) {
        return Limits.isOutOfMemory(cause) ? "it " + Limits.fullHeapAdvice() : Printable.message(reason);
    }

    public String fileName() {
        return fileName;
    }

    /** Returns the message without the file's name. */
    public String reason() {
        return reason;
    }

    /** Puts a failure met while reading or writing the file into words. */
    public static InputException of(Path file, Exception failure) {
        return failure instanceof InputException known
                ? known
                : new InputException(file, describe(file, failure), failure);
    }

    /** Returns the refusal of a file that a later release wrote. */
    public static InputException newerFormat(Path file, int version, int newestKnown) {
        return new InputException(
                file,
                "it has format version " + version + ", and this Diorama reads up to version " + newestKnown
                        + ". Update Diorama to open it");
    }

    private static String describe(Path file, Exception failure) {
        if (Files.isDirectory(file)) {
            return "it is a folder, not a file";
        } else if (failure instanceof NoSuchFileException) {
            Path folder = file.toAbsolutePath().getParent();
            return Files.isDirectory(folder) ? "the file does not exist" : "its folder does not exist";
        } else if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        } else if (failure instanceof EOFException) {
            return "the file ends early";
        } else if (failure instanceof FileSystemException system && system.getReason() != null) {
            return system.getReason();
        }
        String message = failure.getMessage();
        return message == null || message.isBlank() ? "the file is damaged" : message;
    }
}
