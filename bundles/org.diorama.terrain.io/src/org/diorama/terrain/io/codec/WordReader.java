package org.diorama.terrain.io.codec;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.SavedText;

/** Splits a large text file into words or lines, whatever its line ends. Among words, a # starts a comment. */
final class WordReader implements Closeable {
    private static final int LONGEST_WORD = 400;
    private static final int LONGEST_QUOTE = 24;
    private static final int EXACT_DIGITS = 15;
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[+-]?(nan|inf)");
    /**
     * These separate words as white space does: a byte order mark, no-break spaces, and what spreadsheets put between
     * cells.
     */
    private static final String SEPARATORS = "\ufeff\u00a0\u202f;\"";

    private final Path file;
    private final Reader reader;
    /** Whether a minus sign may start a new word, and D marks an exponent, as in Fortran's fixed columns. */
    private final boolean fortran;

    private final char[] buffer = new char[1 << 16];
    private final StringBuilder word = new StringBuilder();
    private int position;
    private int filled;
    private long consumed;
    private int previous;
    private int line = 1;
    private int wordLine = 1;

    WordReader(Path file) throws IOException {
        this(file, false);
    }

    private WordReader(Path file, boolean fortran) throws IOException {
        this.file = file;
        this.fortran = fortran;
        // Fixed columns count bytes.
        reader = new InputStreamReader(
                Files.newInputStream(file), fortran ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8);
        String mark = fortran ? "\u00ef\u00bb\u00bf" : "\ufeff";
        position += fill() && comesNext(mark) ? mark.length() : 0;
    }

    static WordReader ofFortran(Path file) throws IOException {
        return new WordReader(file, true);
    }

    /** Returns whether the text comes next. It sees only what is buffered, so it serves at the start. */
    boolean comesNext(String text) {
        return new String(buffer, position, Math.min(text.length(), filled - position)).equals(text);
    }

    /** Reads the rest of a line, or its first so many characters. The two characters of a CRLF end two lines. */
    String line(int longest) throws IOException {
        word.setLength(0);
        wordLine = line;
        for (int next = 0; word.length() < longest && (next = read()) >= 0 && next != '\n' && next != '\r'; ) {
            word.append((char) next);
        }
        return word();
    }

    boolean isAtEnd() throws IOException {
        return !fill();
    }

    /** Returns the share of the file that has been read, roughly. */
    double share(long fileLength) {
        return Math.min(1, (double) consumed / fileLength);
    }

    /** Moves to the next word, which must be a number. */
    double nextNumber() throws IOException {
        advance();
        return number();
    }

    /** Makes a part of the current line the current word, for {@link #number} and {@link #unexpected}. */
    WordReader at(String cell) {
        word.setLength(0);
        word.append(cell.replace('\u2212', '-'));
        return this;
    }

    /** Moves to the next word, and says whether there is one. */
    boolean advance() throws IOException {
        word.setLength(0);
        int next = read();
        for (boolean comment = false; next >= 0; next = read()) {
            comment = next == '#' || comment && next != '\n' && next != '\r';
            if (!comment && !separates(next)) {
                break;
            }
        }
        wordLine = line;
        for (; next >= 0 && !separates(next); next = read()) {
            if (fortran && next == '-' && !word.isEmpty() && Character.isDigit(word.charAt(word.length() - 1))) {
                position--;
                break;
            } else if (word.append(next == '\u2212' ? '-' : fortran && next == 'D' ? 'E' : (char) next)
                            .length()
                    > LONGEST_WORD) {
                throw unexpected("a number");
            }
        }
        return !word.isEmpty();
    }

    private static boolean separates(int character) {
        return character <= ' ' || (character < '+' || character > '9') && SEPARATORS.indexOf(character) >= 0;
    }

    /** Returns whether there is more to read. */
    private boolean fill() throws IOException {
        if (position == filled) {
            position = 0;
            filled = Math.max(0, reader.read(buffer));
            consumed += filled;
        }
        return filled > 0;
    }

    private int read() throws IOException {
        if (!fill()) {
            return -1;
        }
        char next = buffer[position++];
        if (next == '\r' || next == '\n' && previous != '\r') {
            line++;
        }
        previous = next;
        return next;
    }

    /** Returns the current word, which is empty at the end of the file. */
    String word() {
        return word.toString();
    }

    /** Returns the current word as a number, with a decimal point or comma. It may be NaN. */
    double number() throws InputException {
        long digits = 0;
        long scale = 0;
        int count = 0;
        boolean negative = !word.isEmpty() && word.charAt(0) == '-';
        for (int i = negative ? 1 : 0; i < word.length(); i++) {
            char next = word.charAt(i);
            if (next >= '0' && next <= '9' && ++count <= EXACT_DIGITS) {
                digits = digits * 10 + next - '0';
                scale *= 10;
            } else if (scale == 0 && (next == '.' || next == ',')) {
                scale = 1;
            } else {
                return parseSlowly();
            }
        }
        return count == 0 ? parseSlowly() : (negative ? -digits : digits) / (double) Math.max(1, scale);
    }

    private double parseSlowly() throws InputException {
        try {
            return NOT_FINITE.matcher(word).matches() ? Double.NaN : Numbers.parse(word());
        } catch (NumberFormatException e) {
            throw unexpected("a number");
        }
    }

    InputException unexpected(String expected) {
        if (word().startsWith(SavedText.CONFLICT)) {
            return SavedText.conflictAt(file, wordLine);
        } else if (word().contains(SavedText.UNDECODABLE)) {
            return SavedText.notUtf8(file);
        }
        String quote = word.substring(0, Math.min(word.length(), LONGEST_QUOTE)).replaceAll("\\p{C}", "?");
        String found = word.isEmpty() ? "the file ends" : "line " + wordLine + " has '" + quote + "'";
        return new InputException(file, found + " where " + expected + " is expected");
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
