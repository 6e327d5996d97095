package org.diorama.base;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Text files as people's editors save them. */
public final class SavedText {
    /** How the first line of a merge conflict starts. */
    public static final String CONFLICT = "<<<<<<<";

    private SavedText() {}

    /** Decodes the bytes of a file, and refuses a text in which a merge has left a conflict. */
    public static String read(Path file, byte[] bytes) throws InputException {
        String text = decode(bytes);
        for (int at = text.indexOf(CONFLICT); at >= 0; at = text.indexOf(CONFLICT, at + 1)) {
            if (at == 0 || text.charAt(at - 1) == '\n' || text.charAt(at - 1) == '\r') {
                throw conflictAt(file, text.substring(0, at + 1).lines().count());
            }
        }
        return text;
    }

    /** The text without the white space around it, no-break spaces included. */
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
        return Character.isWhitespace(character) || character == '\u00a0';
    }

    public static InputException conflictAt(Path file, long line) {
        return new InputException(file, "line " + line + " starts a merge conflict. Resolve it first");
    }

    /** Reads UTF-8 with or without a byte order mark, UTF-16 with one, and anything else as Windows-1252. */
    public static String decode(byte[] bytes) {
        if (bytes.length > 1 && (bytes[0] == -1 && bytes[1] == -2 || bytes[0] == -2 && bytes[1] == -1)) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.startsWith("\ufeff") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
