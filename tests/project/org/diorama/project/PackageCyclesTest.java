package org.diorama.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Asks the JDK's jdeps which of our packages use which. */
class PackageCyclesTest {
    /** EMF generates the interfaces, their implementations and their utilities so that they use each other. */
    private static final String GENERATED = "(?<=^org\\.diorama\\.model\\.scene)\\.(impl|util)$";

    /** The bundles' classes are jars under Maven, folders named bin in Eclipse, and one folder in the quick loop. */
    private static final String BUNDLE_CLASSES =
            ".*/(org\\.diorama\\.(?!tests)[^/]+(\\.jar|/bin)|target/quick/classes)";

    @Test
    void noPackageLeadsBackToItself() {
        Map<String, Set<String>> uses = packageUses();
        assertTrue(uses.get("org.diorama.cli").contains("org.diorama.base"));
        assertTrue(uses.get("org.diorama.viewer").contains("org.diorama.viewport"));
        assertEquals(Set.of(), cycles(uses), "These groups of packages use each other");
    }

    @Test
    void aCycleThroughThreePackagesIsFoundWithoutThoseAroundIt() {
        Map<String, Set<String>> uses =
                Map.of("top", Set.of("a"), "a", Set.of("b"), "b", Set.of("c", "bottom"), "c", Set.of("a"));
        assertEquals(Set.of(Set.of("a", "b", "c")), cycles(uses));
    }

    private static Map<String, Set<String>> packageUses() {
        List<String> arguments = new ArrayList<>(List.of("-verbose:package", "-e", "org\\.diorama\\..*"));
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.replace(File.separatorChar, '/').matches(BUNDLE_CLASSES))
                .forEach(arguments::add);
        StringWriter report = new StringWriter();
        PrintWriter out = new PrintWriter(report, true);
        int status = ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, arguments.toArray(String[]::new));
        assertEquals(0, status, report::toString);

        Map<String, Set<String>> uses = new TreeMap<>();
        for (String line : report.toString().lines().toList()) {
            if (line.startsWith(" ")) {
                String[] words = line.strip().split("\\s+");
                String user = words[0].replaceFirst(GENERATED, "");
                String used = words[2].replaceFirst(GENERATED, "");
                if (!user.equals(used)) {
                    uses.computeIfAbsent(user, name -> new TreeSet<>()).add(used);
                }
            }
        }
        return uses;
    }

    private static Set<Set<String>> cycles(Map<String, Set<String>> uses) {
        Map<String, Set<String>> reach = new TreeMap<>();
        uses.keySet().forEach(name -> reach.put(name, reached(uses, name, new TreeSet<>())));
        Set<Set<String>> cycles = new LinkedHashSet<>();
        reach.forEach((name, reached) -> {
            Set<String> cycle = new TreeSet<>(reached);
            cycle.removeIf(other -> !reach.getOrDefault(other, Set.of()).contains(name));
            cycles.add(cycle);
        });
        cycles.remove(Set.of());
        return cycles;
    }

    private static Set<String> reached(Map<String, Set<String>> uses, String name, Set<String> found) {
        for (String used : uses.getOrDefault(name, Set.of())) {
            if (found.add(used)) {
                reached(uses, used, found);
            }
        }
        return found;
    }
}
