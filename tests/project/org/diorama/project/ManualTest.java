package org.diorama.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;

/** The manual's pages hold together. */
class ManualTest {
    private static final Path CHECKOUT = TestData.checkout();
    private static final Path DOCS = CHECKOUT.resolve("docs");
    private static final Path FIRST_PAGE = DOCS.resolve("README.md");

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages()) {
            for (String link : linksOf(page)) {
                Path target = targetOf(page, link);
                if (!Files.exists(target)
                        || link.contains("#") && !anchorsOf(target).contains(link.split("#")[1])) {
                    broken.add(page.getFileName() + ": " + link);
                }
            }
        }
        assertEquals(List.of(), broken);
    }

    /** Eclipse's help has only those that it lists. */
    @Test
    void theFirstPageListsEveryOther() throws IOException {
        Set<Path> unlisted = new TreeSet<>(pages());
        unlisted.removeAll(Set.of(FIRST_PAGE, CHECKOUT.resolve("README.md")));
        linksOf(FIRST_PAGE).forEach(link -> unlisted.remove(targetOf(FIRST_PAGE, link)));
        assertEquals(Set.of(), unlisted);
    }

    @Test
    void everyPictureIsShown() throws IOException {
        Set<Path> unused = new TreeSet<>(filesIn(DOCS.resolve("images")));
        for (Path page : pages()) {
            linksOf(page).forEach(link -> unused.remove(targetOf(page, link)));
        }
        assertEquals(Set.of(), unused);
    }

    @Test
    void theChangelogAndAboutNameTheVersionThatIsBuilt() throws IOException {
        String version = Files.readString(CHECKOUT.resolve("pom.xml")).split("<version>|-SNAPSHOT")[1];
        assertTrue(Files.readAllLines(CHECKOUT.resolve("CHANGELOG.md")).contains("## " + version));
        assertTrue(Files.readString(CHECKOUT.resolve("bundles/org.diorama.branding/plugin.xml"))
                .contains("\"Diorama " + version + ":"));
    }

    private static List<Path> pages() throws IOException {
        return Stream.concat(filesIn(DOCS).stream(), filesIn(CHECKOUT).stream())
                .filter(file -> file.toString().endsWith(".md"))
                .toList();
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static List<String> linksOf(Path page) throws IOException {
        return Pattern.compile("]\\(([^):]+)\\)")
                .matcher(Files.readString(page).replaceAll("(?s)```.*?```|`[^`]*`", ""))
                .results()
                .map(link -> link.group(1))
                .toList();
    }

    private static Path targetOf(Path page, String link) {
        return link.startsWith("#")
                ? page
                : page.resolveSibling(link.split("#")[0]).normalize();
    }

    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line ->
                        line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT))
                .toList();
    }
}
