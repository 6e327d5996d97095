package org.diorama.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Installs, updates and uninstalls the site. Long runs do so on each Eclipse with each Java that it is meant for. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Input is sent through an X server")
class InstallingTest {
    private static final String OURS =
            "org\\.diorama\\..*|org\\.joml|org\\.locationtech.*|picocli|de\\.javagl.*|com\\.fasterxml.*";
    private static final String PLAIN = "-Ddiorama.driver.plain=true";

    /**
     * @param eclipse the name of a built IDE
     * @param java the system property that names a Java's home
     */
    record Host(String eclipse, String java) {
        InstalledIde copy(String name) throws IOException {
            String javaHome = System.getProperty(java, "");
            assumeFalse(javaHome.isEmpty(), "That Java is not installed.");
            InstalledIde ide = InstalledIde.copyOf(eclipse, name + "-" + eclipse + "-" + java);
            ide.useJava(Path.of(javaHome));
            assertEquals(Map.of(), ide.bundles(OURS));
            return ide;
        }
    }

    static List<Host> hosts() {
        return TestData.isLongRun()
                ? List.of(
                        new Host("bare", "diorama.java17"),
                        new Host("bare", "diorama.java25"),
                        new Host("newer", "diorama.java25"))
                : List.of(new Host("bare", "java.home"));
    }

    @ParameterizedTest
    @MethodSource("hosts")
    void theDirectorInstallsUpdatesAndUninstalls(Host host) throws Exception {
        InstalledIde ide = host.copy("director");
        Map<String, String> bare = ide.bundles(".*\\..*");
        String older = InstalledIde.address(OlderSite.write(ide.home.getParent()));
        ide.direct("-repository", older, "-installIU", InstalledIde.FEATURE);
        assertInstalled(ide, true);

        String site = InstalledIde.address(InstalledIde.site());
        ide.direct("-repository", site, "-uninstallIU", InstalledIde.FEATURE, "-installIU", InstalledIde.FEATURE);
        assertInstalled(ide, false);
        String scene = TestData.checkout().resolve("examples/cobbles.diorama").toString();
        assertTrue(ide.runApplication("org.diorama.cli.main", "info", scene).contains("nstances"));

        ide.direct("-uninstallIU", InstalledIde.FEATURE);
        assertEquals(bare, ide.bundles(".*\\..*"));
    }

    /** The ordinary run leaves out the update and the removal. */
    @ParameterizedTest
    @MethodSource("hosts")
    void theDialogInstallsUpdatesAndUninstallsAndNothingStartsUnasked(Host host) throws Exception {
        InstalledIde ide = host.copy("dialog");
        ide.addDriver();
        try (Child windows = Desktop.windowManager()) {
            if (TestData.isLongRun()) {
                install(ide, OlderSite.write(ide.home.getParent()));
                assertInstalled(ide, true);
            }
            install(ide, InstalledIde.site());
            assertInstalled(ide, false);
            assertLoadsNoClassOfOurs(ide, "PlainWork");
            if (TestData.isLongRun()) {
                ide.runTests("journey", List.of("Journey"));
                TargetShooter.run(ide, 100);
                ide.runTests("workspace", List.of("UninstallDialog"), PLAIN);
                assertEquals(Map.of(), ide.bundles(OURS));
                ide.runTests("workspace", List.of("PlainWork"), PLAIN);
            }
            assertTrue(windows.isAlive());
        }
    }

    @Test
    void besideALargeJavaProjectNothingOfOursLoadsOrIsInTheWay() throws Exception {
        assumeTrue(TestData.isLongRun());
        InstalledIde ide = new Host("newer", "diorama.java25").copy("java");
        ide.direct("-repository", InstalledIde.address(InstalledIde.site()), "-installIU", InstalledIde.FEATURE);
        ide.addDriver();

        try (Child windows = Desktop.windowManager()) {
            assertLoadsNoClassOfOurs(ide, "JavaWork");
            assertTrue(windows.isAlive());
        }
    }

    private static void install(InstalledIde ide, Path site) throws Exception {
        ide.runTests("workspace", List.of("InstallDialog"), PLAIN, "-Ddiorama.site=" + InstalledIde.address(site));
    }

    /** Our bundles have no activators, so it is their classes that tell whether they run. */
    private static void assertLoadsNoClassOfOurs(InstalledIde ide, String work) throws Exception {
        ide.runTests("workspace", List.of(work), PLAIN, "-Xlog:class+load:file=classes.txt:none");
        List<String> loaded = Files.readAllLines(ide.home.resolveSibling("classes.txt"));
        assertTrue(loaded.stream().anyMatch(line -> line.startsWith("org.diorama.driver." + work + " ")));
        assertEquals(
                List.of(),
                loaded.stream()
                        .filter(line -> line.matches("org\\.(diorama\\.(?!driver|testing)|lwjgl|joml).*"))
                        .toList());
    }

    private static void assertInstalled(InstalledIde ide, boolean older) throws IOException {
        Map<String, String> ours = ide.bundles("org\\.diorama\\..*");
        assertTrue(ours.keySet().containsAll(List.of("org.diorama.ui", "org.diorama.lwjgl")), ours::toString);
        ours.forEach((name, version) -> assertEquals(older, version.endsWith(OlderSite.QUALIFIER), name));
    }
}
