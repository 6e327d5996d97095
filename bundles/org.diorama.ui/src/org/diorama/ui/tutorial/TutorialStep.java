package org.diorama.ui.tutorial;

import java.util.List;
import java.util.stream.Stream;

/**
 * A section of a tutorial in docs.
 *
 * @param pieces the runs of its text, which are plain and bold in turn
 */
record TutorialStep(String title, List<String> pieces) {
    /**
     * Splits the tutorial into its sections. It understands paragraphs, numbered lines, bold text and code; it leaves
     * out pictures, and keeps the words of links.
     */
    static List<TutorialStep> parse(String markdown) {
        return Stream.of(markdown.replace("\r", "").split("(?m)^## "))
                .skip(1)
                .map(section -> section.split("\n", 2))
                .map(parts -> of(parts[0], parts[1]))
                .toList();
    }

    static TutorialStep of(String title, String markdown) {
        return new TutorialStep(title, List.of(plain(markdown).split("\\*\\*")));
    }

    private static String plain(String text) {
        return text.replaceAll("(?m)^!\\[.*", "")
                .replaceAll("\\[([^]]+)]\\([^)]+\\)", "$1")
                .replace("`", "")
                .strip()
                .replaceAll("(?<!\n)\n(?!\n|\\d+\\. ) *", " ")
                .replaceAll("\n+", "\n");
    }
}
