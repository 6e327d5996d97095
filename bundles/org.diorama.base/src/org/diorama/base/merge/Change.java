package org.diorama.base.merge;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One difference between two versions.
 *
 * @param path the parts from below the root down to the one that has changed, or else the root alone
 * @param subject the global id of what the change is about, such as the node of a key, or empty
 * @param field the name of the value that changed, or of the list that was put in another order
 */
public record Change(
        Kind kind, List<Step> path, String subject, String field, Words words, Optional<Part.Portion> portion) {
    /** What happened to a part. One that is added or removed stands for all that it holds. */
    public enum Kind {
        ADDED,
        REMOVED,
        MOVED,
        CHANGED,
        REORDERED
    }

    /** A part on the way to a change. */
    public record Step(String key, String label) {}

    /** Returns the changes from one version to another, with the removals last. */
    public static List<Change> between(Version old, Version now, Vocabulary vocabulary) {
        return new ChangeFinder(old, now, vocabulary).find();
    }

    public String key() {
        return path.get(path.size() - 1).key;
    }

    public String name() {
        return path.stream().map(Step::label).collect(Collectors.joining(" > "));
    }

    /** Returns the change as a line for people. */
    public String text() {
        return name() + ": " + words.phrase();
    }

    /**
     * Returns hashes of where the change is. If the earlier version is edited and compared again, a change that shares
     * one of them is this one.
     */
    public IntStream marks() {
        int place = (key() + "\n" + field).hashCode();
        return portion.map(part -> part.cells().stream().map(cell -> place + cell * 0x9e3779b9))
                .orElseGet(() -> IntStream.of(place));
    }
}
