package org.diorama.base;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedTextTest {
    private static final Path FILE = Path.of("a.txt");

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNoLine() throws IOException {
        byte[] saved = "\ufeffcaf\u00e9\r\nb\r\n".getBytes(StandardCharsets.UTF_8);
        assertEquals(
                List.of("caf\u00e9", "b"), SavedText.read(FILE, saved).lines().toList());
    }

    @Test
    void aCommentInAnotherEncodingLeavesTheOtherLinesReadable() throws IOException {
        byte[] saved = "# \u00a9 2007\nv 1 2 3".getBytes(StandardCharsets.ISO_8859_1);
        assertEquals("v 1 2 3", SavedText.read(FILE, saved).lines().toList().get(1));
    }

    @Test
    void aConflictIsFoundRightAfterAByteOrderMark() {
        byte[] saved = "\ufeff<<<<<<< HEAD\r\n".getBytes(StandardCharsets.UTF_8);
        assertEquals(
                "line 1 starts a merge conflict. Resolve it first",
                assertThrows(InputException.class, () -> SavedText.read(FILE, saved))
                        .reason());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "IBM437"})
    void theNamesInAnArchiveKeepTheirAccents(String encoding, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(file), Charset.forName(encoding))) {
            out.putNextEntry(new ZipEntry("H\u00fcgel.hgt"));
        }
        try (ZipFile zip = ZipEntries.open(file)) {
            assertEquals("H\u00fcgel.hgt", zip.entries().nextElement().getName());
        }
    }
}
