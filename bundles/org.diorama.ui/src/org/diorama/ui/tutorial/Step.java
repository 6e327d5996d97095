package org.diorama.ui.tutorial;

import java.util.List;
import java.util.stream.Stream;

/**
 * A section of docs/tutorial.md.
 *
 * @param pieces of its text, plain and bold in turn
 */
record Step(String title, List<String> pieces) {
    /** Takes paragraphs, numbered lines, bold text and code. It leaves out pictures, and keeps the words of links. */
    static List<Step> parse(String markdown) {
        return Stream.of(markdown.replace("\r", "").split("(?m)^## "))
                .skip(1)
                .map(section -> section.split("\n", 2))
                .map(parts -> new Step(parts[0], List.of(plain(parts[1]).split("\\*\\*"))))
                .toList();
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
