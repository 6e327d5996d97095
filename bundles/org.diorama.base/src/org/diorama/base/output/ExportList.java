package org.diorama.base.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.base.Digests;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.base.SavedText;
import org.diorama.base.UnfinishedExport;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A {@code .diorama-*} file, which lists the files in a folder that belong to one export. Its first line is {@code #
 * KIND of SOURCE}, and each further one a file's digest and path. A list of Diorama 0.1 has only the paths.
 *
 * @param file where the list lies, with links resolved
 * @param kind the kind of export, such as a preset's id; empty in a list of 0.1
 * @param source the exported file, relative to the folder; empty in a list of 0.1
 * @param digests for each path, the digests of all that the export has written there and may have left; none in a list
 *     of 0.1
 */
record ExportList(Path file, String kind, String source, SortedMap<String, Set<String>> digests) {
    static final String PREFIX = ".diorama-";

    private static final long MOST_BYTES = 64 << 20;
    private static final Pattern HEAD = Pattern.compile("# (.+?) of (.+)");
    private static final Pattern ENTRY = Pattern.compile("([0-9a-f]{64}) (.+)");

    /**
     * Returns the lists in a folder. A list that cannot be read owns nothing, which leaves its files foreign to every
     * export.
     */
    static List<ExportList> allIn(Path realFolder) {
        List<ExportList> lists = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(realFolder, PREFIX + "*")) {
            for (Path file : files) {
                // Opening a temporary file would drop this process's lock on it.
                if (!Set.of("tmp", "work", UnfinishedExport.EXTENSION).contains(SafeFiles.extension(file))) {
                    read(file).ifPresent(lists::add);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            return List.of();
        }
        lists.sort(Comparator.comparing(ExportList::file));
        return lists;
    }

    private static Optional<ExportList> read(Path file) {
        String text;
        try {
            Limits.requireAtMost(file, Limits.sizeOf(file), MOST_BYTES, "bytes");
            text = SavedText.decode(Files.readAllBytes(file));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
        String kind = "";
        String source = "";
        SortedMap<String, Set<String>> digests = new TreeMap<>();
        for (String line : text.lines().map(SavedText::strip).toList()) {
            Matcher head = HEAD.matcher(line);
            Matcher entry = ENTRY.matcher(line);
            if (head.matches()) {
                kind = head.group(1);
                source = head.group(2);
            } else if (entry.matches()) {
                digests.computeIfAbsent(entry.group(2), path -> new TreeSet<>()).add(entry.group(1));
            } else if (!line.isEmpty()) {
                digests.putIfAbsent(line, new TreeSet<>());
            }
        }
        return Optional.of(new ExportList(file, kind, source, digests));
    }

    /**
     * Returns the SHA-256 of the content with each CRLF taken as LF, since Git changes these in text files on Windows.
     */
    static String digest(SafeFiles.Content content) throws IOException {
        MessageDigest sum = Digests.sha256();
        content.writeTo(new OutputStream() {
            private boolean holdsReturn;

            @Override
            public void write(int value) {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            @NonNullByDefault({})
            public void write(byte[] bytes, int offset, int length) {
                int start = offset;
                for (int at = offset; at < offset + length; at++) {
                    if (holdsReturn && bytes[at] != '\n') {
                        sum.update((byte) '\r');
                    }
                    holdsReturn = bytes[at] == '\r';
                    if (holdsReturn) {
                        sum.update(bytes, start, at - start);
                        start = at + 1;
                    }
                }
                sum.update(bytes, start, offset + length - start);
            }
        });
        return HexFormat.of().formatHex(sum.digest());
    }

    boolean names(Path realFile) {
        return digests.containsKey(RelativePaths.from(file.getParent(), realFile));
    }

    /** Returns whether the export wrote that content there. */
    boolean wrote(Path realFile, String digest) {
        return digests.getOrDefault(RelativePaths.from(file.getParent(), realFile), Set.of())
                .contains(digest);
    }

    /** Returns the source file, unless it has been moved, renamed or deleted. */
    Optional<Path> existingSource() {
        try {
            return Optional.of(RelativePaths.find(file.getParent(), source)).filter(Files::isRegularFile);
        } catch (InputException notALocalPath) {
            return Optional.empty();
        }
    }

    InputException refusal(Path owned) {
        String owner = existingSource()
                .map(found -> "the export of " + found)
                .orElse("the export that " + file.getFileName() + " lists");
        return new InputException(owned, "it belongs to " + owner + ". Choose another place, or delete it first");
    }

    /** Writes the list if it differs from its file. An empty list deletes its file. */
    void save() throws IOException {
        StringBuilder text = new StringBuilder("# " + kind + " of " + source + "\n");
        digests.forEach((path, known) -> {
            known.forEach(digest -> text.append(digest + " " + path + "\n"));
            text.append(known.isEmpty() ? path + "\n" : "");
        });
        if (digests.isEmpty()) {
            SafeFiles.delete(file);
        } else if (!read(file).equals(Optional.of(this))) {
            SafeFiles.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
        }
    }
}
