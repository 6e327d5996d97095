package org.diorama.scene.game;

import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns users' names and texts into identifiers, literals and comments. Whatever they hold, it stays text. */
public final class JavaText {
    /** The keywords, and the methods of every object, which no record's component may be named after. */
    private static final Set<String> KEYWORDS = Set.of(("abstract assert boolean break byte case catch char class const"
                    + " continue default do double else enum extends false final finally float for goto if implements"
                    + " import instanceof int interface long native new null package private protected public return"
                    + " short static strictfp super switch synchronized this throw throws transient true try void"
                    + " volatile while _ clone finalize getClass hashCode notify notifyAll toString wait")
            .split(" "));

    /** The names of nested classes add up to a file's name, which has at most 255 bytes. */
    private static final int MOST_LETTERS_OF_TYPES = 24;

    private static final int MOST_LETTERS = 80;

    private JavaText() {}

    /** Returns whether this is a package's name, or a class's with its package. */
    public static boolean isQualifiedName(String name) {
        return Stream.of(name.split("\\.", -1))
                .allMatch(part -> !part.isEmpty()
                        && !KEYWORDS.contains(part)
                        && Character.isJavaIdentifierStart(part.codePointAt(0))
                        && part.codePoints().allMatch(JavaText::isVisiblePart));
    }

    /** "Player start" becomes {@code PLAYER_START}. */
    static String constant(String name) {
        return identifier(String.join("_", words(name)).toUpperCase(Locale.ROOT), MOST_LETTERS);
    }

    /** "Player start" becomes {@code PlayerStart}. */
    static String type(String name) {
        return identifier(joined(words(name)), MOST_LETTERS_OF_TYPES);
    }

    /** "Player start" becomes {@code playerStart}. */
    static String variable(String name) {
        List<String> words = words(name);
        return identifier(
                words.isEmpty() ? "" : words.get(0).toLowerCase(Locale.ROOT) + joined(words.subList(1, words.size())),
                MOST_LETTERS);
    }

    /**
     * Gives each distinct name an identifier of its own. Names that would share one all get a hash of their text after
     * it, so that removing one never hands its identifier to another.
     *
     * @param reserved identifiers that are in use, beside the keywords
     */
    static Map<String, String> identifiers(
            Collection<String> names, UnaryOperator<String> style, Collection<String> reserved) {
        Map<String, String> identifiers = new LinkedHashMap<>();
        Map<String, Integer> uses = new HashMap<>();
        // Some file systems take two classes for one if only the case of their names differs.
        reserved.forEach(word -> uses.put(word.toLowerCase(Locale.ROOT), 1));
        for (String name : names.stream().distinct().toList()) {
            String free = free(style.apply(name), reserved);
            identifiers.put(name, free);
            uses.merge(free.toLowerCase(Locale.ROOT), 1, Integer::sum);
        }
        identifiers.replaceAll((name, wanted) -> uses.getOrDefault(wanted.toLowerCase(Locale.ROOT), 0) > 1
                ? free(wanted + "_" + hash(name), reserved)
                : wanted);
        return identifiers;
    }

    private static String free(String wanted, Collection<String> reserved) {
        return KEYWORDS.contains(wanted) || reserved.contains(wanted) ? free(wanted + "_", reserved) : wanted;
    }

    public static String literal(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter < ' ' || letter == '\\') {
                // The compiler would take a Unicode escape of these for the character itself.
                literal.append(String.format(Locale.ROOT, "\\%03o", (int) letter));
            } else {
                literal.append(letter == '"' ? "\\\"" : letter);
            }
        }
        return literal.append('"').toString();
    }

    /** Returns one line of Javadoc that shows the text. */
    static String comment(String text) {
        return text.strip()
                .replaceAll("\\s+", " ")
                .codePoints()
                .mapToObj(letter -> letter < ' ' || "\\*/@<>&{}".indexOf(letter) >= 0
                        ? "&#" + letter + ";"
                        : Character.toString(letter))
                .collect(Collectors.joining());
    }

    /** Returns source code that means the same in whichever encoding it is compiled. */
    static String ascii(String source) {
        return source.chars()
                .mapToObj(unit -> unit < 0x7f ? Character.toString(unit) : String.format(Locale.ROOT, "\\u%04x", unit))
                .collect(Collectors.joining());
    }

    private static List<String> words(String name) {
        String spaced = name.codePoints()
                .mapToObj(letter ->
                        isVisiblePart(letter) && letter != '_' && letter != '$' ? Character.toString(letter) : " ")
                .collect(Collectors.joining());
        return Stream.of(spaced.split(" +|(?<=\\p{Ll})(?=\\p{Lu})"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static String joined(List<String> words) {
        return words.stream()
                .map(word -> Character.toString(Character.toUpperCase(word.codePointAt(0)))
                        + word.substring(word.offsetByCodePoints(0, 1)))
                .collect(Collectors.joining());
    }

    private static String identifier(String letters, int most) {
        String cut =
                letters.codePoints().limit(most).mapToObj(Character::toString).collect(Collectors.joining());
        return cut.isEmpty() || !Character.isJavaIdentifierStart(cut.codePointAt(0)) ? "_" + cut : cut;
    }

    private static boolean isVisiblePart(int letter) {
        return Character.isJavaIdentifierPart(letter) && !Character.isIdentifierIgnorable(letter);
    }

    private static String hash(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8))
                .toString()
                .substring(0, 8)
                .toUpperCase(Locale.ROOT);
    }
}
