package org.diorama.acceptance;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.diorama.testing.TestData;
import org.diorama.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the update site carries. */
class SiteTest {
    private final Map<String, byte[]> site;

    SiteTest() throws IOException {
        site = Zips.entries(Files.readAllBytes(InstalledIde.site()));
    }

    @Test
    void theSiteAndEachFeatureHaveANameADescriptionAndALicence() throws IOException {
        String content = text(Zips.entries(site.get("content.jar")).get("content.xml"));
        assertTrue(content.contains("<repository name='Diorama'"));
        List<String> features = Stream.of(content.split("<unit "))
                .filter(unit -> unit.matches("(?s)id='[^']+\\.feature\\.group'.*"))
                .toList();
        assertEquals(4, features.size());
        assertFalse(content.contains("Uncategorized"));
        for (String feature : features) {
            for (String wanted : List.of(
                    "p2.name' value='Diorama",
                    "p2.provider' value='Diorama'",
                    "p2.description' value='[^'%]{40,}'",
                    "<license [^>]+>\\s*Diorama is made available under the Eclipse Public License 2.0",
                    "<copyright")) {
                assertTrue(Pattern.compile(wanted).matcher(feature).find(), wanted + " in " + feature);
            }
        }
    }

    @Test
    void eachOfOurClassesHasItsSource() throws IOException {
        int classes = 0;
        for (String jar : jars("org.diorama.")) {
            for (String entry : Zips.entries(site.get(jar)).keySet()) {
                classes += entry.matches("[^$]+\\.class") ? 1 : 0;
            }
        }
        long sources = 0;
        for (String jar : jars("org.diorama.")) {
            Set<String> entries = Zips.entries(site.get(jar)).keySet();
            sources += entries.stream()
                    .filter(entry -> entry.endsWith(".java") && !entry.startsWith("templates/"))
                    .count();
        }
        assertTrue(classes > 500);
        assertEquals(classes, sources);
    }

    @Test
    void theNoticesNameEveryBundleOfOthersAndAreInstalled() throws IOException {
        Map<String, byte[]> base =
                Zips.entries(site.get(jars("org.diorama.base_").get(0)));
        Path ide = InstalledIde.product("ide");
        for (String name : List.of("LICENSE", "NOTICES")) {
            byte[] original = Files.readAllBytes(TestData.checkout().resolve(name));
            assertArrayEquals(original, site.get(name), name);
            assertArrayEquals(original, base.get(name), name);
            assertArrayEquals(original, Files.readAllBytes(ide.resolve(name)), name);
        }
        List<String> words = List.of(text(site.get("NOTICES")).split("[\\s,()]+"));
        List<String> bundles =
                new ArrayList<>(new InstalledIde(ide).bundles("\\w.*").keySet());
        jars("").forEach(jar -> bundles.add(jar.replaceAll("plugins/|_.*", "")));
        for (String bundle : bundles) {
            assertTrue(
                    bundle.startsWith("org.diorama.")
                            || words.stream().anyMatch(word -> (bundle + ".").startsWith(word + ".")),
                    bundle + " is not in NOTICES");
        }
    }

    @ParameterizedTest
    @CsvSource({"linux, lib%s.so", "macos, lib%s.dylib", "windows, %s.dll"})
    void bothProcessorsHaveNativesOnTheClassPath(String system, String fileName) throws IOException {
        Map<String, byte[]> bundle =
                Zips.entries(site.get(jars("org.diorama.lwjgl_").get(0)));
        String classPath = text(bundle.get("META-INF/MANIFEST.MF")).replaceAll("\r?\n ", "");
        List<String> files = new ArrayList<>();
        for (String entry : bundle.keySet()) {
            if (entry.endsWith(".jar") && classPath.contains(entry)) {
                files.addAll(Zips.entries(bundle.get(entry)).keySet());
            }
        }
        for (String processor : List.of("x64", "arm64")) {
            String folder = system + "/" + processor + "/org/lwjgl/";
            assertTrue(files.contains(folder + fileName.formatted("lwjgl")), folder);
            assertTrue(files.contains(folder + "opengl/" + fileName.formatted("lwjgl_opengl")), folder);
        }
    }

    private List<String> jars(String start) {
        return site.keySet().stream()
                .filter(name -> name.startsWith("plugins/" + start) && name.endsWith(".jar"))
                .toList();
    }

    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
