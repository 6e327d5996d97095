package org.diorama.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Manifest;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.testing.TestData;
import org.eclipse.osgi.util.ManifestElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Others compile against the API of all bundles, so fixtures/api.txt may gain lines but never lose one. */
class ApiTest {
    private static final Path BUNDLES = TestData.checkout().resolve("bundles");

    /** Each package of the API, and its bundle. */
    private static final Map<String, String> API = Map.of(
            "org.diorama.effectors",
            "org.diorama.scene",
            "org.diorama.exporters",
            "org.diorama.scene",
            "org.diorama.generators",
            "org.diorama.scene",
            "org.diorama.level",
            "org.diorama.runtime",
            "org.diorama.tick",
            "org.diorama.base",
            "org.diorama.viewer",
            "org.diorama.viewer");

    @Test
    void equalsItsRecord() throws Exception {
        List<String> recorded = Files.readAllLines(TestData.checkout().resolve("tests/viewer/fixtures/api.txt"));
        List<String> present = signatures(API.keySet());
        assertEquals(
                List.of(),
                recorded.stream().filter(line -> !present.contains(line)).toList(),
                "lost");
        assertEquals(
                "",
                present.stream().filter(line -> !recorded.contains(line)).collect(Collectors.joining("\n")),
                "not yet recorded");
    }

    @Test
    void namesNoTypeButItsOwnAndThoseOfJavaAndSwtOrJoml() throws Exception {
        for (String name : API.keySet()) {
            String library = name.endsWith(".viewer") ? "org.eclipse.swt" : "org.joml";
            for (String line : signatures(Set.of(name))) {
                String rest = line.replace(library + ".", "");
                for (String own : API.keySet()) {
                    rest = rest.replace(own + ".", "");
                }
                assertFalse(rest.matches(".*\\b(org|com|de)\\..*"), line);
            }
        }
    }

    @Test
    void everyOtherExportIsRestricted() throws Exception {
        Set<String> open = new TreeSet<>();
        for (Path bundle : list(BUNDLES)) {
            Path file = bundle.resolve("META-INF/MANIFEST.MF");
            if (!Files.exists(file)) {
                continue;
            }
            try (InputStream in = Files.newInputStream(file)) {
                String header = new Manifest(in).getMainAttributes().getValue("Export-Package");
                for (ManifestElement export : header == null
                        ? new ManifestElement[0]
                        : ManifestElement.parseHeader("Export-Package", header)) {
                    if (export.getDirective("x-friends") == null && !"true".equals(export.getDirective("x-internal"))) {
                        open.add(export.getValue());
                    }
                }
            }
        }
        assertEquals(API.keySet(), open);
    }

    /** A parameter or result needs a tag only where the sentence leaves something to say. */
    @Test
    void everyMemberHasSoundJavadoc(@TempDir Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-quiet", "-Xdoclint:all", "-Xmaxwarns", "9999"));
        arguments.addAll(List.of("-locale", "en", "-encoding", "UTF-8", "-tag", "noimplement:t:Do not implement:"));
        arguments.addAll(List.of("-d", folder.toString(), "-cp", System.getProperty("java.class.path")));
        for (String name : API.keySet()) {
            sources(name).forEach(file -> arguments.add(file.toString()));
        }
        StringWriter log = new StringWriter();
        PrintWriter out = new PrintWriter(log, true);
        int status = ToolProvider.findFirst("javadoc").orElseThrow().run(out, out, arguments.toArray(String[]::new));
        assertTrue(status == 0, log::toString);
        assertEquals(
                List.of(),
                log.toString()
                        .lines()
                        .filter(line -> line.contains("warning: ") && !line.matches(".*no @(param|return).*"))
                        .toList());
    }

    private static List<Path> sources(String name) throws IOException {
        return list(BUNDLES.resolve(API.get(name)).resolve("src").resolve(name.replace('.', '/')));
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static List<String> signatures(Set<String> packages) throws Exception {
        List<Class<?>> types = new ArrayList<>();
        for (String name : packages) {
            for (Path file : sources(name)) {
                if (!file.endsWith("package-info.java")) {
                    Class<?> type = Class.forName(
                            name + "." + file.getFileName().toString().replace(".java", ""));
                    types.add(type);
                    types.addAll(List.of(type.getDeclaredClasses()));
                }
            }
        }
        return types.stream()
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .flatMap(type -> Stream.of(
                                Stream.of(type.toGenericString()),
                                Stream.of(type.getGenericInterfaces()).map(parent -> type + " implements " + parent),
                                Stream.of(type.getDeclaredFields()).map(Field::toGenericString),
                                Stream.of(type.getDeclaredConstructors()).map(Executable::toGenericString),
                                Stream.of(type.getDeclaredMethods()).map(Executable::toGenericString))
                        .flatMap(lines -> lines))
                .filter(line -> line.matches("(public|protected|class|interface) .*"))
                .map(line -> line.replaceAll("org\\.diorama\\.viewer\\.|java\\.(lang|util)\\.", ""))
                .sorted()
                .toList();
    }
}
