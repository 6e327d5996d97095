package org.diorama.base.merge;

import java.util.regex.Pattern;
import org.diorama.base.Numbers;

/**
 * A change as people read it: in a table of the two sides, or as a phrase.
 *
 * @param label what has changed in a part, or empty if the part has come or gone
 * @param before with after, what each side has there. It may be empty.
 */
public record Words(String label, String before, String after, String phrase) {
    private static final Pattern LONG_NUMBER = Pattern.compile("-?\\d{1,15}\\.\\d{4,}(?![\\dEe])");
    private static final int LONGEST_TEXT = 80;

    /** Words a change of a value, with long numbers and texts shortened as far as the two then still differ. */
    public static Words changed(String label, String before, String after) {
        boolean staysDistinct = !shortened(before).equals(shortened(after));
        String from = cut(staysDistinct ? shortened(before) : before);
        String to = cut(staysDistinct ? shortened(after) : after);
        return new Words(
                label,
                from,
                to,
                label + " changed" + (from.equals(to) ? "" : " from " + shown(from) + " to " + shown(to)));
    }

    static String shortened(String text) {
        return cut(
                LONG_NUMBER.matcher(text).replaceAll(number -> Numbers.rounded(Double.parseDouble(number.group()), 3)));
    }

    private static String cut(String text) {
        String line = text.replaceAll("\\R", " ");
        return line.codePointCount(0, line.length()) <= LONGEST_TEXT
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST_TEXT - 3)) + "...";
    }

    private static String shown(String value) {
        return value.isEmpty() ? "nothing" : value;
    }
}
