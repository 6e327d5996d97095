package org.diorama.base.merge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.merge.Change.Kind;
import org.diorama.base.merge.Version.Place;

/** Lists the changes between two versions, and puts them into words. */
final class ChangeFinder {
    private final Version old;
    private final Version now;
    private final Vocabulary vocabulary;
    private final List<Change> changes = new ArrayList<>();

    ChangeFinder(Version old, Version now, Vocabulary vocabulary) {
        this.old = old;
        this.now = now;
        this.vocabulary = vocabulary;
    }

    List<Change> find() {
        for (String key : now.entries().keySet()) {
            if (old.has(key)) {
                comparePlaces(key);
                compareValues(key);
            } else if (standsAlone(key, now, old)) {
                String summary = summary(now, key);
                add(Kind.ADDED, now, key, "", new Words("", "", summary, "added" + inBrackets(summary)));
            }
        }
        now.order().entrySet().stream()
                .filter(list -> !Orders.agree(list.getValue(), old.order().getOrDefault(list.getKey(), List.of())))
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparing(Place::parent).thenComparing(Place::list))
                .forEach(this::addOrder);
        for (String key : old.entries().keySet()) {
            if (!now.has(key) && standsAlone(key, old, now)) {
                String summary = summary(old, key);
                add(Kind.REMOVED, old, key, "", new Words("", summary, "", "removed" + inBrackets(summary)));
            }
        }
        return changes;
    }

    /** Whether a part that only one version has comes without what holds it, and what it is attached to. */
    private static boolean standsAlone(String key, Version with, Version without) {
        Part part = with.part(key);
        return without.has(with.parentOf(key))
                && (part.identity() != Part.Identity.ATTACHED
                        || part.linkedIds().allMatch(without::has));
    }

    private void comparePlaces(String key) {
        if (!old.entries().get(key).place().equals(now.entries().get(key).place())) {
            String from = vocabulary.label(old, old.parentOf(key));
            String to = vocabulary.label(now, now.parentOf(key));
            add(Kind.MOVED, now, key, "", new Words("parent", from, to, "moved from " + from + " to " + to));
        }
    }

    private void compareValues(String key) {
        Map<String, Object> before = old.part(key).values();
        Map<String, Object> after = now.part(key).values();
        if (!before.equals(after)) {
            Stream.concat(before.keySet().stream(), after.keySet().stream())
                    .distinct()
                    .sorted()
                    .forEachOrdered(field -> compareValue(key, field));
        }
    }

    private void compareValue(String key, String field) {
        Object before = old.part(key).values().get(field);
        Object after = now.part(key).values().get(field);
        String label = vocabulary.field(now.part(key), field);
        if (before instanceof Part.Divisible whole && after != null) {
            for (Part.Portion portion : whole.differences(label, after)) {
                changes.add(new Change(
                        Kind.CHANGED, path(now, key), subject(now, key), field, portion.words(), Optional.of(portion)));
            }
        } else if (!Objects.equals(before, after)) {
            String from = text(old, key, field);
            String to = text(now, key, field);
            // A value that one side spells out and the other leaves at its default is the same.
            if (before != null && after != null
                    || !from.equals(to)
                    || before instanceof Part.Link
                    || after instanceof Part.Link) {
                add(Kind.CHANGED, now, key, field, Words.changed(label, from, to));
            }
        }
    }

    private void addOrder(Place place) {
        String label = vocabulary.field(now.part(place.parent()), place.list());
        add(
                Kind.REORDERED,
                now,
                place.parent(),
                place.list(),
                new Words("order of " + label, order(old, place), order(now, place), label + " reordered"));
    }

    private String order(Version version, Place place) {
        return Words.shortened(version.order().get(place).stream()
                .limit(40)
                .map(key -> vocabulary.label(version, key))
                .collect(Collectors.joining(", ")));
    }

    private String text(Version version, String key, String field) {
        return version.part(key).values().get(field) instanceof Part.Link link
                ? link.ids().stream()
                        .filter(version::has)
                        .map(id -> vocabulary.label(version, id))
                        .collect(Collectors.joining(", "))
                : vocabulary.value(version.part(key), field);
    }

    private String summary(Version version, String key) {
        return Words.shortened(vocabulary.summary(version.part(key)));
    }

    private static String inBrackets(String summary) {
        return summary.isEmpty() ? "" : " (" + summary + ")";
    }

    private void add(Kind kind, Version version, String key, String field, Words words) {
        changes.add(new Change(kind, path(version, key), subject(version, key), field, words, Optional.empty()));
    }

    private List<Change.Step> path(Version version, String key) {
        List<Change.Step> path = new ArrayList<>();
        for (String at = key; path.isEmpty() || !at.equals(Version.ROOT); at = version.parentOf(at)) {
            path.add(new Change.Step(at, vocabulary.label(version, at)));
        }
        Collections.reverse(path);
        return List.copyOf(path);
    }

    private static String subject(Version version, String key) {
        Part part = version.part(key);
        if (key.equals(Version.ROOT) || part.identity() == Part.Identity.GLOBAL) {
            return key;
        }
        return part.identity() == Part.Identity.ATTACHED
                ? part.linkedIds().findFirst().orElse("")
                : subject(version, version.parentOf(key));
    }
}
