package org.diorama.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.diorama.testing.TestData;
import org.eclipse.osgi.util.ManifestElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.NodeList;

/** Holds the files that only Eclipse reads to those that the build reads, since no build would notice them drift. */
class EclipseProjectsTest {
    private static final Path CHECKOUT = TestData.checkout();
    private static final Path TESTS = CHECKOUT.resolve("tests");
    private static final String TO_CHECKOUT = "PARENT-2-PROJECT_LOC/";

    static List<Path> bundles() throws IOException {
        return foldersWith("bundles", "META-INF/MANIFEST.MF");
    }

    static List<Path> plugins() throws IOException {
        return Stream.concat(bundles().stream(), Stream.of(TESTS)).toList();
    }

    static List<Path> features() throws IOException {
        return foldersWith("features", "feature.xml");
    }

    @ParameterizedTest
    @MethodSource("plugins")
    void aPluginIsAProjectOfItsOwnName(Path plugin) throws Exception {
        Path project = plugin.resolve(".project");
        assertEquals(header(plugin, "Bundle-SymbolicName"), Set.copyOf(select(project, "/*/name")));
        assertEquals(
                List.of("org.eclipse.pde.PluginNature", "org.eclipse.jdt.core.javanature"),
                select(project, "//nature"));
        assertTrue(select(project, "//buildCommand/name")
                .containsAll(List.of("org.eclipse.jdt.core.javabuilder", "org.eclipse.pde.ManifestBuilder")));
    }

    @ParameterizedTest
    @MethodSource("plugins")
    void eclipseCompilesWhatTychoCompiles(Path plugin) throws Exception {
        assertEquals(buildFolders(plugin, "source.."), classPath(plugin, "src"));
        assertEquals(Set.of("bin"), classPath(plugin, "output"));
        assertTrue(classPath(plugin, "con").contains("org.eclipse.pde.core.requiredPlugins"));
        Set<String> jars = header(plugin, "Bundle-ClassPath");
        jars.remove(".");
        assertTrue(classPath(plugin, "lib").containsAll(jars));
    }

    /** A folder that Maven copies into the bundle is linked into src, from where Eclipse copies it to the classes. */
    @ParameterizedTest
    @MethodSource("bundles")
    void aBundleLinksTheSharedSettingsAndTheFoldersThatMavenAdds(Path bundle) throws Exception {
        Map<String, String> expected = new TreeMap<>(Map.of(".settings", TO_CHECKOUT + "releng/settings"));
        Path pom = bundle.resolve("pom.xml");
        if (Files.exists(pom)) {
            pairs(pom, "//resource[targetPath]", "targetPath", "directory")
                    .forEach((name, place) -> expected.put("src/" + name, place.replace("${root}/", TO_CHECKOUT)));
        }
        assertEquals(expected, pairs(bundle.resolve(".project"), "//link", "name", "locationURI"));
    }

    @ParameterizedTest
    @MethodSource("features")
    void aFeatureIsAProjectOfItsOwnName(Path feature) throws Exception {
        Path project = feature.resolve(".project");
        assertEquals(select(feature.resolve("feature.xml"), "/feature/@id"), select(project, "/*/name"));
        assertEquals(List.of("org.eclipse.pde.FeatureNature"), select(project, "//nature"));
    }

    /** Maven would pass over the tests of a folder that is not listed. */
    @Test
    void theTestsHaveEveryFolderAndRequireEveryBundle() throws Exception {
        Set<String> folders = new TreeSet<>(Set.of("driver/src"));
        foldersWith("tests", "org").forEach(folder -> folders.add(name(folder)));
        folders.remove("bin");
        assertEquals(folders, buildFolders(TESTS, "source.."));
        for (Path bundle : bundles()) {
            assertTrue(header(TESTS, "Require-Bundle").contains(name(bundle)), name(bundle));
        }
    }

    @Test
    void theLaunchFileStartsTheProductThatShips() throws Exception {
        assertEquals(
                select(CHECKOUT.resolve("releng/ide/diorama.product"), "/product/@id"),
                select(CHECKOUT.resolve("releng/ide/Diorama.launch"), "//*[@key='product']/@value"));
    }

    @Test
    void theScriptsAndTheGameLibraryUseTheVersionsOfTheTarget() throws Exception {
        Path targetFile = CHECKOUT.resolve("releng/platform/diorama.target");
        Map<String, String> target = pairs(targetFile, "//dependency", "artifactId", "version");
        target.put("junit-platform-console-standalone", target.get("junit-platform-launcher"));
        for (String module : List.of("tools", "maven", "maven/base", "maven/runtime", "maven/cli")) {
            Path pom = CHECKOUT.resolve("releng/" + module + "/pom.xml");
            pairs(pom, "(//dependency|//artifactItem)", "artifactId", "version")
                    .forEach((name, version) -> assertEquals(target.getOrDefault(name, version), version, name));
        }
    }

    private static List<Path> foldersWith(String parent, String child) throws IOException {
        try (Stream<Path> folders = Files.list(CHECKOUT.resolve(parent))) {
            return folders.filter(folder -> Files.exists(folder.resolve(child))).toList();
        }
    }

    private static String name(Path folder) {
        return folder.getFileName().toString();
    }

    private static Set<String> header(Path plugin, String name) throws Exception {
        Set<String> values = new TreeSet<>();
        try (InputStream in = Files.newInputStream(plugin.resolve("META-INF/MANIFEST.MF"))) {
            String text = ManifestElement.parseBundleManifest(in).get(name);
            if (text != null) {
                Stream.of(ManifestElement.parseHeader(name, text)).forEach(each -> values.add(each.getValue()));
            }
        }
        return values;
    }

    private static Set<String> buildFolders(Path plugin, String key) throws IOException {
        Properties build = new Properties();
        try (InputStream in = Files.newInputStream(plugin.resolve("build.properties"))) {
            build.load(in);
        }
        Set<String> folders = new TreeSet<>(List.of(build.getProperty(key, "").split("/(,|$)")));
        folders.remove("");
        return folders;
    }

    private static Set<String> classPath(Path plugin, String kind) throws Exception {
        return new TreeSet<>(select(plugin.resolve(".classpath"), "//classpathentry[@kind='" + kind + "']/@path"));
    }

    /** Returns the texts of two children of each selected element, as key and value. */
    private static Map<String, String> pairs(Path file, String elements, String key, String value) throws Exception {
        List<String> keys = select(file, elements + "/" + key);
        List<String> values = select(file, elements + "/" + value);
        Map<String, String> pairs = new TreeMap<>();
        IntStream.range(0, keys.size()).forEach(i -> pairs.put(keys.get(i), values.get(i)));
        return pairs;
    }

    private static List<String> select(Path file, String xpath) throws Exception {
        var document = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
        var nodes = (NodeList) XPathFactory.newInstance().newXPath().evaluate(xpath, document, XPathConstants.NODESET);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> nodes.item(i).getTextContent())
                .toList();
    }
}
