package org.diorama.base;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes text that quotes a file safe to show in a dialog or a terminal. */
public final class Printable {
    /** Control characters, line separators, and the marks that reverse the text after them. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\u2028-\\u202e\\u2066-\\u2069]");

    private static final int LONGEST_LINE = 1000;

    private Printable() {}

    /**
     * Returns the text as one line, with a question mark for each character that would end it or command a terminal.
     */
    public static String line(String text) {
        return UNPRINTABLE.matcher(text).replaceAll("?");
    }

    /**
     * Returns printable text that keeps its line breaks, and leaves out the middle of a line that would flood a dialog.
     */
    public static String message(String text) {
        return text.lines().map(Printable::shortened).map(Printable::line).collect(Collectors.joining("\n"));
    }

    private static String shortened(String line) {
        return line.length() <= LONGEST_LINE
                ? line
                : line.substring(0, LONGEST_LINE / 4) + "..." + line.substring(line.length() - LONGEST_LINE / 4);
    }
}
