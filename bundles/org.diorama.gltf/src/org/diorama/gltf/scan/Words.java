package org.diorama.gltf.scan;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.SavedText;

/** Walks through the words of text that may have binary data after it. */
final class Words {
    private static final int LONGEST_WORD = 1000;

    private final Path file;
    private final byte[] bytes;
    private int at;
    private int line = 1;

    Words(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    /** Returns the next word in lower case, or an empty one at the end. */
    String next() throws InputException {
        for (int length = spaceLength(); length > 0; length = spaceLength()) {
            line += bytes[at] == '\n' || bytes[at] == '\r' && !follows('\r', '\n') ? 1 : 0;
            at += length;
        }
        int start = at;
        while (at < bytes.length && at - start < LONGEST_WORD && spaceLength() == 0) {
            at++;
        }
        String word = new String(bytes, start, at - start, StandardCharsets.UTF_8).toLowerCase(Locale.ROOT);
        if (word.equals(SavedText.CONFLICT)) {
            throw SavedText.conflictAt(file, line);
        }
        return word;
    }

    /** Returns the next word as a number. Programs write "nan" where they have none, and some a decimal comma. */
    double number() throws InputException {
        String word = next();
        if (word.isEmpty()) {
            throw new InputException(file, "the file ends early");
        }
        try {
            return word.endsWith("nan") ? Double.NaN : Numbers.parse(word.replace(',', '.'));
        } catch (NumberFormatException e) {
            throw fault(e.getMessage());
        }
    }

    /** Returns what is left of the line, without the white space around it. */
    String restOfLine() {
        int start = at;
        while (at < bytes.length && bytes[at] != '\n' && bytes[at] != '\r') {
            at++;
        }
        return SavedText.strip(new String(bytes, start, at - start, StandardCharsets.UTF_8));
    }

    /** Returns the bytes after this line. */
    ByteBuffer afterLine() {
        restOfLine();
        int start = Math.min(bytes.length, at + (follows('\r', '\n') ? 2 : 1));
        return ByteBuffer.wrap(bytes, start, bytes.length - start);
    }

    InputException fault(String clause) {
        return new InputException(file, "in line " + line + ", " + clause);
    }

    /** Returns the bytes of the white space that comes next, or 0. A no-break space and a byte order mark count. */
    private int spaceLength() {
        if (at >= bytes.length || bytes[at] >= 0) {
            return at < bytes.length && bytes[at] <= ' ' ? 1 : 0;
        }
        return follows(0xc2, 0xa0) ? 2 : follows(0xef, 0xbb, 0xbf) ? 3 : 0;
    }

    private boolean follows(int... expected) {
        return at + expected.length <= bytes.length
                && IntStream.range(0, expected.length).allMatch(i -> (bytes[at + i] & 255) == expected[i]);
    }
}
