package org.diorama.base.output;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;

/** Turns the names that users give to things into names for exported files. */
public final class FileNames {
    private static final int MOST_LETTERS = 60;

    /** This length leaves room for a suffix in the 255 bytes that file systems take. */
    private static final int MOST_BYTES = 200;

    private FileNames() {}

    /**
     * Returns a name that any file system and URL can hold. It keeps the letters and digits of every script, in lower
     * case.
     *
     * @param taken the names given so far, from which it differs and to which it is added
     */
    public static String unique(String wanted, Set<String> taken) {
        String stem = Normalizer.normalize(wanted.toLowerCase(Locale.ROOT), Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        stem = stem.isEmpty() || stem.matches("con|prn|aux|nul|(com|lpt)\\p{N}") ? stem + "1" : shortened(stem);
        String name = stem;
        for (int number = 2; !taken.add(name); number++) {
            name = stem + "-" + number;
        }
        return name;
    }

    private static String shortened(String name) {
        int[] letters = name.codePoints().limit(MOST_LETTERS).toArray();
        int count = letters.length;
        while (new String(letters, 0, count).getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            count--;
        }
        return new String(letters, 0, count);
    }
}
