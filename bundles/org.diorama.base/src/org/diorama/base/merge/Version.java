package org.diorama.base.merge;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

/**
 * One state of a document, as its parts by their keys. Versions that are made against the same base give the same part
 * the same key.
 *
 * @param order the keys in each list
 */
public record Version(Map<String, Version.Entry> entries, Map<Version.Place, List<String>> order) {
    public static final String ROOT = "";

    /** A list of a part. */
    public record Place(String parent, String list) {}

    /** A part where it stands. The lists of a merged part are empty, so ask {@link Version#children}. */
    public record Entry(Place place, Part part) {
        /** Whether the two differ in nothing but what they hold. */
        boolean isLike(Entry other) {
            return place.equals(other.place) && part.values().equals(other.part.values());
        }
    }

    private static final Version NONE = new Version(Map.of(), Map.of());

    public static Version of(Part root) {
        return NONE.next(root);
    }

    /** Returns a later state, whose parts keep the keys that they have in this one. */
    public Version next(Part root) {
        Version next = new Version(new LinkedHashMap<>(), new HashMap<>());
        next.add(ROOT, new Entry(new Place(ROOT, ""), root), this);
        return next;
    }

    public Part part(String key) {
        return entries.get(key).part;
    }

    public List<String> children(String key, String list) {
        return order.getOrDefault(new Place(key, list), List.of());
    }

    public boolean has(String key) {
        return entries.containsKey(key);
    }

    public String parentOf(String key) {
        return entries.get(key).place.parent;
    }

    private void add(String key, Entry entry, Version base) {
        entries.put(key, entry);
        entry.part.lists().forEach((list, parts) -> {
            Place place = new Place(key, list);
            List<String> old = base.children(key, list);
            int[] origins = !old.isEmpty() && parts.stream().anyMatch(Part::isFoundByLikeness)
                    ? Alignment.of(old.stream().map(base::part).toList(), parts)
                    : new int[0];
            Set<String> keys = new LinkedHashSet<>();
            Map<String, Integer> uses = new HashMap<>();
            String forerunner = "";
            for (Part part : parts) {
                int origin = origins.length == 0 ? -1 : origins[keys.size()];
                String own = origin >= 0
                        ? old.get(origin)
                        : base == NONE && part.isFoundByLikeness()
                                ? within(place) + "=" + keys.size()
                                : newKey(place, part, forerunner);
                int use = uses.merge(own, 1, Integer::sum);
                own += use > 1 ? " " + use : "";
                keys.add(own);
                forerunner = own;
                add(own, new Entry(place, part), base);
            }
            order.put(place, List.copyOf(keys));
        });
    }

    /**
     * Two sides that add the same thing give it the same key. So do two that go on differently from one point of a
     * line, which makes that a conflict and not a zigzag.
     */
    private static String newKey(Place place, Part part, String forerunner) {
        return switch (part.identity()) {
            case GLOBAL -> part.id();
            case LOCAL, ATTACHED -> within(place) + part.id();
            case LOOSE ->
                within(place) + "+" + (part.id().isEmpty() ? hash(new TreeMap<>(part.values()).toString()) : part.id());
            case SEQUENTIAL -> within(place) + "+" + hash(forerunner);
        };
    }

    private static String within(Place place) {
        return place.parent + " " + place.list + " ";
    }

    public static String hash(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }
}
