package org.diorama.base;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Reads UTF-8 text files as people's editors save them. */
public final class SavedText {
    /** The text with which the first line of a merge conflict starts. */
    public static final String CONFLICT = "<<<<<<<";

    /** What the decoder puts in place of bytes that are not UTF-8. */
    public static final String UNDECODABLE = "\ufffd";

    private SavedText() {}

    /**
     * Decodes the bytes of a file. It refuses a text that is undecodable from its start, as UTF-16 is, and one in which
     * a merge has left a conflict. Stray bytes further on pass, since programs write comments in any encoding.
     */
    public static String read(Path file, byte[] bytes) throws InputException {
        String text = decode(bytes);
        if (text.startsWith(UNDECODABLE)) {
            throw notUtf8(file);
        }
        for (int at = text.indexOf(CONFLICT); at >= 0; at = text.indexOf(CONFLICT, at + 1)) {
            if (at == 0 || text.charAt(at - 1) == '\n' || text.charAt(at - 1) == '\r') {
                throw conflictAt(file, text.substring(0, at + 1).lines().count());
            }
        }
        return text;
    }

    /** Returns the text without the white space around it, no-break spaces included. */
    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isSpace(char character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character);
    }

    public static InputException conflictAt(Path file, long line) {
        return new InputException(file, "line " + line + " starts a merge conflict. Resolve it first");
    }

    public static InputException notUtf8(Path file) {
        return new InputException(file, "it is not UTF-8 text. Save it in that encoding");
    }

    /** Decodes UTF-8, and leaves out the byte order mark. */
    public static String decode(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8).replace("\ufeff", "");
    }
}
