package org.diorama.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.condition.OS;

/** An Eclipse in a folder of its own, into which software can be installed and in which the driver's tests can run. */
final class InstalledIde {
    /** What Eclipse logs about each view of any plug-in that has been uninstalled. */
    private static final String VIEW_IS_GONE = "Removing PartDescriptorImpl";

    private static final Path REPORTS = TestData.checkout().resolve("tests/target/surefire-reports/in-the-ide");

    static final Path FOLDER = TestData.checkout().resolve("target/acceptance");
    static final String FEATURE = "org.diorama.feature.feature.group";

    final Path home;
    /** The environment variables of every later start. */
    final Map<String, String> environment = new HashMap<>();

    private final Path folder;
    private final Path bundleList;
    private List<String> script = List.of();
    private Path javaHome = Path.of(System.getProperty("java.home"));

    /** @param home where the IDE lies, in a folder that also takes its workspaces and output */
    InstalledIde(Path home) {
        this.home = home;
        folder = home.getParent();
        bundleList = home.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info");
    }

    /** Returns the folder of an IDE that the build has assembled for this machine: "ide", "bare" or "newer". */
    static Path product(String name) {
        String processor = System.getProperty("os.arch").replace("amd64", "x86_64");
        String platform =
                switch (OS.current()) {
                    case MAC -> "macosx/cocoa/%s/Eclipse.app/Contents/Eclipse";
                    case WINDOWS -> "win32/win32/%s";
                    default -> "linux/gtk/%s";
                };
        return TestData.checkout()
                .resolve(name.equals("newer") ? "releng/newer" : "releng/ide")
                .resolve("target/products/org.diorama." + name)
                .resolve(platform.formatted(processor));
    }

    /** Returns the folder of the compiled tests, among which are the driver's. */
    static Path testClasses() {
        URL folder = InstalledIde.class.getProtectionDomain().getCodeSource().getLocation();
        return Path.of(URI.create(folder.toString()));
    }

    static InstalledIde copyOf(String product, String name) throws IOException {
        Path home = Folders.fresh(FOLDER.resolve(name)).resolve("diorama");
        Folders.copy(product(product), home);
        return new InstalledIde(home);
    }

    static Path site() throws IOException {
        return Folders.only(TestData.checkout().resolve("releng/site/target"), "diorama-site-", ".zip");
    }

    static String address(Path zippedSite) {
        return "jar:" + zippedSite.toUri() + "!/";
    }

    void useJava(Path home) {
        javaHome = home;
    }

    /** Later starts go through this command, in place of Java and the launcher's jar. */
    void useScript(String... command) {
        script = List.of(command);
    }

    /** Returns the versions of the installed bundles whose names match. */
    Map<String, String> bundles(String pattern) throws IOException {
        return Files.readAllLines(bundleList).stream()
                .map(line -> line.split(","))
                .filter(fields -> fields[0].matches(pattern) && !fields[0].equals("org.diorama.driver"))
                .collect(Collectors.toMap(fields -> fields[0], fields -> fields[1]));
    }

    void direct(String... arguments) throws IOException, InterruptedException {
        runApplication("org.eclipse.equinox.p2.director", arguments);
    }

    String runApplication(String id, String... arguments) throws IOException, InterruptedException {
        List<String> all = new ArrayList<>(List.of("-application", id, "-data", "@none"));
        all.addAll(List.of(arguments));
        return run(all.toArray(String[]::new));
    }

    /** Returns the output of a run that ended well. */
    String run(String... arguments) throws IOException, InterruptedException {
        return start(arguments).finish();
    }

    Child start(String... arguments) throws IOException {
        return start("command", environment, List.of(arguments));
    }

    void addDriver() throws IOException {
        Path driver = home.resolve("plugins/org.diorama.driver");
        Folders.copy(TestData.checkout().resolve("tests/driver"), driver);
        for (String classes : List.of("org/diorama/driver", "org/diorama/testing")) {
            Folders.copy(testClasses().resolve(classes), driver.resolve(classes));
        }
        Files.copy(
                Folders.only(TestData.checkout().resolve(".cache/tools"), "junit", ".jar"),
                driver.resolve("junit.jar"));
        Files.writeString(
                bundleList,
                "org.diorama.driver,1.0.0,plugins/org.diorama.driver/,4,false\n",
                StandardOpenOption.APPEND);
    }

    /** Adds the bundles of JDT that compile and launch, and none of its views. It follows the driver. */
    void addJdt() throws IOException {

        for (Path jar : Folders.walk(TestData.checkout().resolve(".cache/tools/jdt"))) {
            if (Files.isRegularFile(jar)) {
                Files.copy(jar, home.resolve("plugins").resolve(jar.getFileName()));
                try (JarFile bundle = new JarFile(jar.toFile())) {
                    Attributes headers = bundle.getManifest().getMainAttributes();
                    String name = headers.getValue("Bundle-SymbolicName").split(";")[0];
                    String line = String.join(
                            ",", name, headers.getValue("Bundle-Version"), "plugins/" + jar.getFileName(), "4,false\n");
                    Files.writeString(bundleList, line, StandardOpenOption.APPEND);
                }
            }
        }
    }

    /** Makes a workspace in which the ready-made IDE does not open its examples. */
    Path workspace(String name) throws IOException {
        Path workspace = folder.resolve(name);
        Path settings = workspace.resolve(".metadata/.plugins/org.eclipse.core.runtime/.settings");
        Files.writeString(
                Files.createDirectories(settings).resolve("org.diorama.branding.prefs"), "startedBefore=true");
        return workspace;
    }

    /** Starts the IDE and runs classes of the driver in it. They must pass, and leave the error log empty. */
    void runTests(String workspaceName, List<String> classes, String... javaOptions)
            throws IOException, InterruptedException {
        runTests(workspaceName, classes, List.of(javaOptions), ide -> {});
    }

    /** @param meanwhile is given the running IDE */
    void runTests(String workspaceName, List<String> classes, List<String> javaOptions, Consumer<Child> meanwhile)
            throws IOException, InterruptedException {
        Path workspace = workspace(workspaceName);
        Path passed = folder.resolve("passed");
        Files.deleteIfExists(passed);
        List<String> options = new ArrayList<>(List.of(
                "-ea",
                "-Xmx2g",
                "-Djava.awt.headless=true",
                "-Ddiorama.root=" + TestData.checkout(),
                "-Ddiorama.test.long=" + TestData.isLongRun(),
                "-Ddiorama.driver.passed=" + passed,
                "-Ddiorama.driver.reports=" + REPORTS.resolve(folder.getFileName() + "-" + classes.get(0)),
                "-Ddiorama.driver.classes=org.diorama.driver." + String.join(",org.diorama.driver.", classes)));
        options.addAll(javaOptions);
        Map<String, String> variables = new HashMap<>(environment);
        variables.put("JDK_JAVA_OPTIONS", options.stream().collect(Collectors.joining("\" \"", "\"", "\"")));
        variables.put("DIORAMA_WORKSPACE", workspace.toString());
        List<String> arguments = script.isEmpty() ? List.of("-data", workspace.toString()) : List.of();
        try (Child ide = start(classes.get(0), variables, arguments)) {
            meanwhile.accept(ide);
            String output = ide.finish();
            output.lines()
                    .filter(line -> line.endsWith(" skipped"))
                    .forEach(line -> System.out.println("  in the IDE, " + line));
            assertTrue(Files.exists(passed), output);
        }
        Path log = workspace.resolve(".metadata/.log");
        boolean isRemoved = bundles("org.diorama.ui").isEmpty();
        List<String> entries = Stream.of((Files.exists(log) ? Files.readString(log) : "").split("!ENTRY"))
                .skip(1)
                .filter(entry -> !(isRemoved && entry.contains(VIEW_IS_GONE)))
                // Eclipse's Console files a page of its preferences under the debugger's, which a host may lack.
                .filter(entry -> !entry.contains("category path: org.eclipse.debug.ui.ConsolePreferencePage"))
                .toList();
        assertEquals(List.of(), entries, "the error log");
    }

    private Child start(String name, Map<String, String> variables, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(script);
        if (script.isEmpty()) {
            Path launcher = Folders.only(home.resolve("plugins"), "org.eclipse.equinox.launcher_", ".jar");
            command.addAll(List.of(javaHome.resolve("bin/java").toString(), "-jar", launcher.toString(), "-nosplash"));
        }
        command.addAll(arguments);
        return new Child(folder.resolve(name + ".txt"), variables, command);
    }
}
