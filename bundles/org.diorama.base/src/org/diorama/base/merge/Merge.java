package org.diorama.base.merge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.diorama.base.merge.Version.Entry;
import org.diorama.base.merge.Version.Place;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Joins what two sides have changed in a common base. Where they disagree, the preferred side wins. So the conflicts
 * are the {@link Change changes} between the results for either preference, and without any the two are equal.
 */
public final class Merge {
    private final Version base;
    private final Version preferred;
    private final Version other;
    private final Map<String, Entry> merged = new LinkedHashMap<>();

    /** What the other side deleted, and the preferred one still needs. */
    private final Set<String> revived = new HashSet<>();

    /** What each part holds on the preferred side, once that is needed. */
    private final Map<String, List<String>> held = new HashMap<>();

    private Merge(Version base, Version preferred, Version other) {
        this.base = base;
        this.preferred = preferred;
        this.other = other;
    }

    public static Version of(Version base, Version preferred, Version other) {
        return new Merge(base, preferred, other).run();
    }

    /** Returns a version with some of the changes that lead to another, and with whatever those need. */
    public static Version taking(Version own, Version source, Collection<Change> changes) {
        Map<String, Entry> entries = new LinkedHashMap<>(own.entries());
        Map<Place, List<String>> order = new HashMap<>(own.order());
        Set<String> added = new HashSet<>();
        for (Change change : changes) {
            String key = change.key();
            switch (change.kind()) {
                case ADDED -> added.add(key);
                case REMOVED -> entries.remove(key);
                case MOVED ->
                    entries.computeIfPresent(
                            key,
                            (same, old) -> new Entry(source.entries().get(key).place(), old.part()));
                case CHANGED ->
                    entries.computeIfPresent(key, (same, old) -> with(old, change.field(), taken(old, source, change)));
                case REORDERED -> order.remove(new Place(key, change.field()));
            }
        }
        Merge merge = new Merge(own, source, own);
        merge.merged.putAll(entries);
        added.forEach(merge::revive);
        merge.reviveWhatIsNeeded();
        // A link whose target is taken away is cut, and never turned to a target that was not chosen.
        merge.dropWhatDangles(key -> false);
        return merge.ordered((place, members) -> {
            List<String> theirs = source.order().getOrDefault(place, List.of());
            List<String> ours = own.order().getOrDefault(place, List.of());
            return order.containsKey(place)
                    ? Orders.merge(List.of(), ours, theirs, members)
                    : Orders.merge(List.of(), theirs, ours, members);
        });
    }

    private static @Nullable Object taken(Entry own, Version source, Change change) {
        return change.portion().isPresent()
                ? change.portion().get().take().apply(own.part().values().get(change.field()))
                : source.part(change.key()).values().get(change.field());
    }

    private Version run() {
        preferred.entries().forEach((key, entry) -> {
            if (other.has(key)) {
                merged.put(
                        key,
                        both(base.entries().get(key), entry, other.entries().get(key)));
            } else if (!base.has(key)) {
                merged.put(key, entry);
            }
        });
        other.entries().forEach((key, entry) -> {
            if (!base.has(key)) {
                merged.putIfAbsent(key, entry);
            }
        });
        preferred.entries().forEach((key, entry) -> {
            if (!merged.containsKey(key) && !entry.isLike(base.entries().get(key))) {
                revive(key);
            }
        });
        reviveWhatIsNeeded();
        dropWhatDangles(preferred::has);
        return ordered((place, members) -> Orders.merge(
                base.order().getOrDefault(place, List.of()),
                preferred.order().getOrDefault(place, List.of()),
                other.order().getOrDefault(place, List.of()),
                members));
    }

    private static Entry both(@Nullable Entry base, Entry preferred, Entry other) {
        if (preferred.isLike(other) || base != null && other.isLike(base)) {
            return preferred;
        }
        Map<String, Object> old = base == null ? Map.of() : base.part().values();
        Map<String, Object> values = new HashMap<>(preferred.part().values());
        Map<String, Object> theirs = other.part().values();
        Set<String> fields = new HashSet<>(values.keySet());
        fields.addAll(theirs.keySet());
        for (String field : fields) {
            Object own = values.get(field);
            Object their = theirs.get(field);
            // Two parts that were added under one key have no base, and what one leaves out it wants at its default.
            if (base != null && Objects.equals(own, old.get(field))) {
                values.compute(field, (same, none) -> their);
            } else if (own instanceof Part.Divisible portions && their != null) {
                values.put(field, portions.merged(old.get(field), their));
            }
        }
        boolean hasStayed = base != null && preferred.place().equals(base.place());
        boolean isUnchanged = preferred.part().values().equals(old);
        return new Entry(
                (hasStayed ? other : preferred).place(),
                (isUnchanged ? other : preferred).part().withValues(values));
    }

    /**
     * Brings back what the preferred side has and the other lacks, from the topmost such part above a key downwards.
     */
    private void revive(String key) {
        String top = key;
        while (!merged.containsKey(preferred.parentOf(top))) {
            top = preferred.parentOf(top);
        }
        reviveFrom(top);
    }

    private void reviveFrom(String key) {
        if (merged.putIfAbsent(key, preferred.entries().get(key)) == null) {
            revived.add(key);
        }
        if (held.isEmpty()) {
            preferred
                    .order()
                    .forEach((place, keys) -> held.computeIfAbsent(place.parent(), none -> new ArrayList<>())
                            .addAll(keys));
        }
        held.getOrDefault(key, List.of()).stream()
                .filter(child -> !other.has(child))
                .forEach(this::reviveFrom);
    }

    /** Revives what holds a part or is linked from one, and what went only because a revived part went. */
    private void reviveWhatIsNeeded() {
        for (int before = -1; before < merged.size(); ) {
            before = merged.size();
            List.copyOf(merged.values()).stream()
                    .flatMap(entry -> Stream.concat(
                            Stream.of(entry.place().parent()), entry.part().linkedIds()))
                    .filter(key -> !merged.containsKey(key) && preferred.has(key) && !other.has(key))
                    .forEachOrdered(this::revive);
            preferred.entries().forEach((key, entry) -> {
                if (entry.part().linkedIds().anyMatch(revived::contains)) {
                    relink(key, entry.part());
                }
            });
        }
    }

    private void relink(String key, Part user) {
        if (merged.containsKey(key)) {
            user.values().forEach((field, value) -> {
                if (value instanceof Part.Link link
                        && link.ids().stream().anyMatch(revived::contains)
                        && !merged.get(key).part().values().containsKey(field)) {
                    merged.put(key, with(merged.get(key), field, link));
                }
            });
        } else if (user.identity() != Part.Identity.GLOBAL && !other.has(key)) {
            revive(key);
        }
    }

    /**
     * Takes back the other side's moves into a part that is gone or into a circle, drops what it added there, and takes
     * back its links to what is gone.
     */
    private void dropWhatDangles(Predicate<String> takesPreferredLink) {
        List<String> adrift = adrift();
        while (!adrift.isEmpty()) {
            List<String> moved = adrift.stream()
                    .filter(key -> preferred.has(key)
                            && !preferred
                                    .entries()
                                    .get(key)
                                    .place()
                                    .equals(merged.get(key).place()))
                    .toList();
            moved.forEach(key -> merged.put(
                    key,
                    new Entry(
                            preferred.entries().get(key).place(),
                            merged.get(key).part())));
            if (moved.isEmpty()) {
                adrift.forEach(merged::remove);
            }
            adrift = adrift();
        }
        merged.replaceAll((key, entry) -> {
            Entry mended = entry;
            for (var value : entry.part().values().entrySet()) {
                if (value.getValue() instanceof Part.Link link
                        && !merged.keySet().containsAll(link.ids())) {
                    Object own = takesPreferredLink.test(key)
                            ? preferred.part(key).values().get(value.getKey())
                            : null;
                    List<String> left = (own instanceof Part.Link instead ? instead : link)
                            .ids().stream().filter(merged::containsKey).toList();
                    mended = with(mended, value.getKey(), left.isEmpty() ? null : new Part.Link(left));
                }
            }
            return mended;
        });
    }

    /** Returns the keys from which no way leads up to the root. */
    private List<String> adrift() {
        Map<String, List<String>> children = new HashMap<>();
        merged.forEach((key, entry) -> children.computeIfAbsent(entry.place().parent(), none -> new ArrayList<>())
                .add(key));
        Set<String> reached = new HashSet<>(Set.of(Version.ROOT));
        for (Deque<String> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
            children.getOrDefault(open.remove(), List.of()).stream()
                    .filter(reached::add)
                    .forEach(open::add);
        }
        return merged.keySet().stream().filter(key -> !reached.contains(key)).toList();
    }

    private Version ordered(BiFunction<Place, Set<String>, List<String>> sorter) {
        Map<Place, Set<String>> members = new HashMap<>();
        merged.forEach((key, entry) -> {
            if (!key.equals(Version.ROOT)) {
                members.computeIfAbsent(entry.place(), none -> new HashSet<>()).add(key);
            }
        });
        Map<Place, List<String>> order = new HashMap<>();
        members.forEach((place, keys) -> order.put(place, sorter.apply(place, keys)));
        return new Version(merged, order);
    }

    private static Entry with(Entry entry, String field, @Nullable Object value) {
        Map<String, Object> values = new HashMap<>(entry.part().values());
        values.compute(field, (same, old) -> value);
        return new Entry(entry.place(), entry.part().withValues(values));
    }
}
