package org.diorama.acceptance;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Installs the update site into a bare IDE, and uses it there. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Input is sent through an X server")
class InstalledIdeTest {
    private static InstalledIde ide;
    private static Child windowManager;

    @BeforeAll
    static void install() throws IOException, InterruptedException {
        windowManager = Desktop.windowManager();
        ide = InstalledIde.copyOf("bare", "installed");
        ide.direct(
                "-repository",
                InstalledIde.address(InstalledIde.site()),
                "-installIU",
                InstalledIde.FEATURE + ",org.diorama.physics.feature.feature.group");
        ide.addDriver();
    }

    @AfterAll
    static void close() {
        windowManager.close();
    }

    /** The journey has a workspace and a restart of its own. Most of the driver's other tests share one run. */
    @TestFactory
    List<DynamicTest> inTheIde() throws IOException {
        String only = System.getProperty("diorama.test.only", "");
        List<DynamicTest> tests = new ArrayList<>();
        if ("Journey".contains(only)) {
            tests.add(dynamicTest("from installing to baking, and a restart", () -> {
                ide.runTests("journey", List.of("Journey"));
                ide.runTests("journey", List.of("JourneyAfterRestart"));
            }));
        }
        if ("ExportRestart".contains(only)) {
            tests.add(dynamicTest("an export catches up after a restart", () -> {
                ide.runTests("exports", List.of("ExportRestart$Before"));
                Path mesh = ide.home.resolveSibling("exports/Game/m.obj");
                Files.writeString(mesh, Files.readString(mesh).replace("v 1 0 0", "v 20 0 0"));
                ide.runTests("exports", List.of("ExportRestart$After"));
            }));
        }
        if (only.equals("PlayTest") || only.isEmpty() && TestData.isLongRun()) {
            tests.add(dynamicTest("Play where JDT is installed", () -> {
                InstalledIde withJdt = InstalledIde.copyOf("ide", "jdt");
                withJdt.addDriver();
                withJdt.addJdt();
                withJdt.runTests("play", List.of("PlayTest"));
            }));
        }
        if (only.equals("UiLatency") || only.equals("EditNodes")) {
            String figures = "-Ddiorama.driver.figures=" + ide.home.resolveSibling("figures.txt");
            tests.add(dynamicTest("the benchmark", () -> ide.runTests("latency", List.of(only), "-Xmx8g", figures)));
        }
        List<String> others = Folders.walk(InstalledIde.testClasses().resolve("org/diorama/driver")).stream()
                .map(file -> file.getFileName().toString().replace(".class", ""))
                .filter(name -> name.endsWith("Test") && name.contains(only))
                .sorted()
                .toList();
        // Each tutorial starts, as its reader does, in a workspace of its own.
        others.stream()
                .collect(Collectors.groupingBy(
                        name -> name.endsWith("TutorialTest") ? name : "editors", TreeMap::new, Collectors.toList()))
                .forEach((run, classes) -> tests.add(dynamicTest(run, () -> ide.runTests(run, classes))));
        assertFalse(tests.isEmpty(), "No test's name holds " + only);
        return tests;
    }
}
