package org.diorama.base.merge;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Remembers some changes by their {@link Change#marks marks}, so that a later comparison finds them again. */
public record Marks(Set<String> words) {
    public static Marks of(Collection<Change> changes) {
        return new Marks(changes.stream().flatMap(Marks::wordsOf).collect(Collectors.toSet()));
    }

    public static Marks parse(String text) {
        return new Marks(Stream.of(text.split("\\s+")).collect(Collectors.toSet()));
    }

    /** Returns them as one line. */
    public String text() {
        return words.stream().sorted().collect(Collectors.joining(" "));
    }

    public boolean has(Change change) {
        return wordsOf(change).anyMatch(words::contains);
    }

    public List<Change> among(List<Change> changes) {
        return changes.stream().filter(this::has).toList();
    }

    private static Stream<String> wordsOf(Change change) {
        return change.marks().mapToObj(Integer::toHexString);
    }
}
