package org.diorama.gltf.obj;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import org.diorama.assets.FileBytes;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.MemoryBudget;
import org.diorama.base.Numbers;
import org.diorama.base.SavedText;

/** Walks through the statements of an OBJ or MTL file: a keyword and its words. */
final class ObjStatements {
    /** The memory that a character of the file takes, with all that is built from it. */
    private static final int BYTES_PER_CHARACTER = 8;

    /** The most words of a statement that are kept. Those beyond are only counted. */
    static final int MOST_WORDS = 10_000;

    /** White space, with the byte order mark and the no-break space that text copied from a web page has. */
    private static final String SPACES = " \t\f\u00a0";

    private final Path file;
    private final Iterator<String> lines;
    private final List<String> words = new ArrayList<>();
    private String keyword = "";
    private String spelling = "";
    private String rest = "";
    private int lineNumber;
    private int wordCount;

    ObjStatements(Path file, MemoryBudget budget) throws InputException {
        this.file = file;
        Limits.requireMemory(file, BYTES_PER_CHARACTER * file.toFile().length());
        budget.spend(file.toFile().length());
        lines = SavedText.read(file, FileBytes.of(file).read()).lines().iterator();
    }

    /** Moves to the next statement, or returns false at the end. */
    boolean next() {
        while (lines.hasNext()) {
            String line = nextLine();
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            StringBuilder joined = new StringBuilder(line);
            while (joined.charAt(joined.length() - 1) == '\\' && lines.hasNext()) {
                joined.setCharAt(joined.length() - 1, ' ');
                joined.append(nextLine());
            }
            if (split(joined.toString().strip())) {
                return true;
            }
        }
        return false;
    }

    private String nextLine() {
        lineNumber++;
        return SavedText.strip(lines.next());
    }

    private boolean split(String line) {
        StringTokenizer tokens = new StringTokenizer(line, SPACES);
        if (!tokens.hasMoreTokens()) {
            return false;
        }
        String first = tokens.nextToken();
        spelling = first;
        keyword = first.toLowerCase(Locale.ROOT);
        rest = SavedText.strip(line.substring(first.length()));
        words.clear();
        wordCount = 0;
        while (tokens.hasMoreTokens()) {
            String word = tokens.nextToken();
            if (word.startsWith("#")) {
                break;
            }
            if (++wordCount <= MOST_WORDS) {
                words.add(word);
            }
        }
        return true;
    }

    /** Returns the keyword in lower case. */
    String keyword() {
        return keyword;
    }

    /** Returns the keyword as the file spells it. */
    String spelling() {
        return spelling;
    }

    /** Returns the words after the keyword and before any comment. */
    List<String> words() {
        return words;
    }

    int wordCount() {
        return wordCount;
    }

    /** Returns all text after the keyword, for names, which may hold spaces. */
    String rest() {
        return rest;
    }

    /**
     * Returns the rest as the name of a material, in the one form by which an OBJ file and its MTL file are matched.
     */
    String name() {
        return Normalizer.normalize(rest.replace('\u00a0', ' '), Normalizer.Form.NFC);
    }

    double number(int index) throws InputException {
        if (index >= words.size()) {
            throw fault("a number is missing");
        }
        try {
            return Numbers.parse(words.get(index));
        } catch (NumberFormatException e) {
            throw fault(e.getMessage());
        }
    }

    double number(int index, double absent) throws InputException {
        return index < words.size() ? number(index) : absent;
    }

    InputException fault(String clause) {
        return new InputException(file, "in line " + lineNumber + ", " + clause);
    }
}
