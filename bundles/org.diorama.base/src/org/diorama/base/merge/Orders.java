package org.diorama.base.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Compares and merges the orders of lists of keys. */
final class Orders {
    private Orders() {}

    /** Whether the keys that both lists have are in the same order. */
    static boolean agree(List<String> one, List<String> other) {
        return one.equals(other) || only(one, new HashSet<>(other)).equals(only(other, new HashSet<>(one)));
    }

    /**
     * Returns the members in the order of the side that changed it, or of the preferred one if both did. A key that
     * only one side has stays behind its forerunner there, whichever side is preferred.
     */
    static List<String> merge(List<String> base, List<String> preferred, List<String> other, Set<String> members) {
        Set<String> common = new HashSet<>(only(preferred, members));
        common.retainAll(new HashSet<>(other));
        List<String> frame = only(agree(preferred, base) && !agree(other, base) ? other : preferred, common);
        Map<String, List<List<String>>> runs = new HashMap<>();
        for (List<String> side : List.of(preferred, other)) {
            String forerunner = Version.ROOT;
            List<String> run = new ArrayList<>();
            for (String key : only(side, members)) {
                if (common.contains(key)) {
                    forerunner = key;
                    run = new ArrayList<>();
                } else {
                    if (run.isEmpty()) {
                        runs.computeIfAbsent(forerunner, none -> new ArrayList<>())
                                .add(run);
                    }
                    run.add(key);
                }
            }
        }
        Set<String> merged = new LinkedHashSet<>();
        Stream.concat(Stream.of(Version.ROOT), frame.stream()).forEach(key -> {
            merged.add(key);
            runs.getOrDefault(key, List.of()).stream()
                    .sorted(Comparator.comparing(run -> run.get(0)))
                    .forEach(merged::addAll);
        });
        merged.remove(Version.ROOT);
        return List.copyOf(merged);
    }

    private static List<String> only(List<String> keys, Set<String> wanted) {
        return keys.stream().filter(wanted::contains).toList();
    }
}
