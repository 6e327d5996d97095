package org.diorama.base;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The empty file that tells a running game to leave a folder alone. It lies beside an export's list from before the
 * first change until after the last, so it outlasts an export that is killed, until that is repeated.
 */
public final class UnfinishedExport {
    public static final String EXTENSION = "unfinished";

    private UnfinishedExport() {}

    public static Path markOf(Path list) {
        return list.resolveSibling(list.getFileName() + "." + EXTENSION);
    }

    public static boolean isIn(Path folder) {
        try (DirectoryStream<Path> marks = Files.newDirectoryStream(folder, ".diorama-*." + EXTENSION)) {
            return marks.iterator().hasNext();
        } catch (IOException | DirectoryIteratorException noFolder) {
            return false;
        }
    }
}
