package org.diorama.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Starts the ready-made IDE by its script, from a path with spaces and accents, on each windowing system. Long runs
 * unpack the archives in dist/, and the ordinary run copies the folder that they are made from.
 */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Input is sent through an X server")
class ReadyMadeIdeTest {
    private static final String FOLDER = "Mes thèses (à lire)";
    private static final Path DIST = TestData.checkout().resolve("dist");

    private Child windowManager;
    private InstalledIde ide;

    @BeforeEach
    void unpack() throws Exception {
        windowManager = Desktop.windowManager();
        String processor = System.getProperty("os.arch").replace("amd64", "x86_64");
        ide = TestData.isLongRun() ? unpacked("linux-" + processor + ".tar.gz") : InstalledIde.copyOf("ide", FOLDER);
        ide.useScript(ide.home.resolve("diorama").toString());
        ide.addDriver();
    }

    @AfterEach
    void close() {
        windowManager.close();
    }

    @Test
    void theCommandLineRunsThroughALinkAndInTheCLocale() throws Exception {
        Path link = Files.createSymbolicLink(ide.home.resolveSibling("link"), ide.home.resolve("diorama"));
        ide.useScript(link.toString());
        ide.environment.put("LC_ALL", "C");
        assertRendersFromTheCommandLine();

        ide.environment.put("JAVA_HOME", ide.home.toString());
        assertTrue(ide.start("--help").finish(1).contains("Java 17 or later is needed"));
    }

    @Test
    void infoStartsEclipseOnlyForWarningsAndErrorsAndPrintsTheSameEitherWay() throws Exception {
        Path examples = TestData.checkout().resolve("examples");
        Path cache = ide.home.resolve("configuration/org.eclipse.osgi");
        InstalledIde inEclipse = InstalledIde.copyOf("ide", "in Eclipse");
        for (String name : List.of("valley.diorama", "actors.diorama", "highlands.tif", "meshes/mannequin.glb")) {
            String file = examples.resolve(name).toString();
            Folders.fresh(cache);
            assertEquals(inEclipse.runApplication("org.diorama.cli.main", "info", file), ide.run("info", file));
            assertEquals(List.of(), List.of(cache.toFile().list()), "Eclipse has not started for " + name);
        }

        Path voids = Files.writeString(
                ide.home.resolveSibling("voids.asc"),
                "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -9\n1 2\n3 -9\n");
        String warned = ide.run("info", voids.toString());
        assertEquals(inEclipse.runApplication("org.diorama.cli.main", "info", voids.toString()), warned);
        assertTrue(warned.contains("filled"), warned);
        assertEquals(1, ide.start("info", "missing.obj").finish(1).lines().count());
    }

    /** Root may write anywhere, so it runs the command as nobody. */
    @Test
    void theCommandLineRunsWithItsOwnFolderAndTheUsersReadOnly(@TempDir Path open) throws Exception {
        Folders.copy(InstalledIde.product("ide"), open.resolve("diorama"));
        Files.writeString(open.resolve("a.obj"), "v 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3\n");
        String asUser = System.getProperty("user.name").equals("root")
                ? "setpriv --reuid 65534 --regid 65534 --clear-groups"
                : "";
        String script = """
                rm -rf diorama/configuration/org.eclipse.osgi; mkdir home; mkdir -m 777 tmp
                chmod a+rx .; chmod -R a+rX,a-w diorama home a.obj; trap 'chmod -R u+w .' EXIT
                export HOME=$PWD/home TMPDIR=$PWD/tmp JDK_JAVA_OPTIONS=-Duser.home=$PWD/home
                %1$s diorama/diorama check a.obj && %1$s diorama/diorama info a.obj""";

        assertTrue(Child.run(open, "sh", "-c", script.formatted(asUser)).contains("triangles: 1"));
    }

    /** The desktop is told that its web browser is a script, which writes down what it is asked to open. */
    @Test
    void helpOpensTheManualInTheWebBrowser(@TempDir Path desktop) throws Exception {
        Path browser = Files.writeString(desktop.resolve("browser"), "echo \"$1\" >>" + desktop.resolve("opened"));
        Files.writeString(
                Files.createDirectory(desktop.resolve("applications")).resolve("browser.desktop"),
                "[Desktop Entry]\nType=Application\nName=Browser\nExec=sh " + browser + " %f\n");
        Files.writeString(desktop.resolve("mimeapps.list"), "[Default Applications]\ntext/html=browser.desktop\n");
        ide.environment.putAll(Map.of("XDG_DATA_HOME", desktop.toString(), "XDG_CONFIG_HOME", desktop.toString()));
        ide.runTests("workspace", List.of("AskingForHelp"), "-Ddiorama.driver.opened=" + desktop.resolve("opened"));
    }

    @Test
    void switchingTheWorkspaceAndRestartingOutweighTheOneThatWasNamed() throws Exception {
        assumeTrue(TestData.isLongRun());
        assertSwitchesWorkspace("");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void onX11(int scale) throws Exception {
        assumeTrue(scale == 2 || TestData.isLongRun());
        ide.environment.put("GDK_SCALE", String.valueOf(scale));
        TargetShooter.run(ide, 100 * scale);
    }

    /** Weston shows its output in a window of the X screen. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void onWayland(int scale, @TempDir Path sockets) throws Exception {
        assumeTrue(scale == 1 || TestData.isLongRun());
        Map<String, String> runtime = Map.of("XDG_RUNTIME_DIR", sockets.toString());
        Path settings = Files.writeString(sockets.resolve("weston.ini"), "[shell]\npanel-position=none\n");
        String command = "weston --backend=x11-backend.so --use-pixman --socket=test --idle-time=0 --config=" + settings
                + " --width=%d --height=%d --scale=%d".formatted(1580 / scale, 940 / scale, scale);
        try (Child weston = new Child(ide.home.resolveSibling("weston.txt"), runtime, List.of(command.split(" ")))) {
            weston.await("Weston", () -> Files.exists(sockets.resolve("test")));
            ide.environment.putAll(runtime);
            ide.environment.putAll(Map.of("WAYLAND_DISPLAY", "test", "GDK_BACKEND", "wayland", "DISPLAY", ""));
            TargetShooter.run(ide, 100 * scale);
        }
    }

    /** Mesa can be told to offer an old version, and its loader to find no driver. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withoutOpenGl(boolean isOld) throws Exception {
        assumeTrue(!isOld || TestData.isLongRun());
        ide.environment.putAll(
                isOld
                        ? Map.of("MESA_GL_VERSION_OVERRIDE", "3.3")
                        : Map.of("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json", "LIBGL_DRIVERS_PATH", "none"));
        ide.runTests("workspace", List.of("WithoutOpenGl"));
    }

    @Test
    void onWindowsUnderWine() throws Exception {
        String java = System.getProperty("diorama.javaForWindows", "");
        assumeFalse(java.isEmpty(), "It needs a long run, and a Java 17 for Windows.");
        ide = unpacked("windows-x86_64.zip");
        ide.addDriver();
        ide.environment.putAll(Map.of(
                "WINEPREFIX",
                TestData.checkout().resolve(".cache/wine").toString(),
                "WINEDEBUG",
                "-all",
                "WINEDLLOVERRIDES",
                "mscoree,mshtml,winemenubuilder.exe=",
                "JAVA_HOME",
                "Z:" + java.replace('/', '\\')));
        // Wine starts out as Windows 7, which SWT refuses.
        ide.useScript("wine");
        ide.run("winecfg", "-v", "win10");
        ide.useScript("wine", "cmd", "/c", "diorama\\diorama.cmd");
        assertRendersFromTheCommandLine();
        TargetShooter.run(ide, 100);
        assertSwitchesWorkspace("Z:");

        ide.environment.put("JAVA_HOME", "C:\\nowhere");
        assertTrue(ide.start("--help").finish(1).contains("Java 17 or later is needed"));
    }

    /** These cannot run here. Their scripts and Java code can, with the natives of this machine. */
    @ParameterizedTest
    @CsvSource({
        "linux-aarch64, gtk.linux.aarch64",
        "macos-x86_64, cocoa.macosx.x86_64",
        "macos-aarch64, cocoa.macosx.aarch64"
    })
    void theOtherArchivesHaveTheirOwnSwtAndRunTheCommandLine(String archive, String swt) throws Exception {
        assumeTrue(TestData.isLongRun());
        ide = unpacked(archive + ".tar.gz");
        assertEquals(
                Set.of("org.eclipse.swt." + swt),
                ide.bundles("org.eclipse.swt.\\w+\\..*").keySet());
        ide.useScript(ide.home.resolve("diorama").toString());
        assertRendersFromTheCommandLine();
    }

    /** @param drive what the IDE's system puts before a path */
    private void assertSwitchesWorkspace(String drive) throws Exception {
        String next = "après & (enfin)";
        ide.workspace(next);
        ide.environment.put(
                "JDK_JAVA_OPTIONS",
                "-Ddiorama.driver.plain=true -Ddiorama.driver.passed=switched"
                        + " -Ddiorama.driver.classes=org.diorama.driver.WorkspaceSwitch");
        ide.run("-data", drive + ide.workspace("named"));
        assertEquals(List.of("named", next, next), Files.readAllLines(ide.home.resolveSibling("starts.txt")));
    }

    private void assertRendersFromTheCommandLine() throws Exception {
        Files.writeString(ide.home.resolveSibling("un carré.obj"), "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n");
        assertTrue(ide.run("info", "un carré.obj").contains("triangles: 2"));
        ide.run("render", "un carré.obj", "un carré.png", "--size", "64x48");
        var picture = javax.imageio.ImageIO.read(
                ide.home.resolveSibling("un carré.png").toFile());
        assertEquals(64, picture.getWidth());
        assertNotEquals(picture.getRGB(1, 24), picture.getRGB(32, 24));
    }

    private static InstalledIde unpacked(String ending) throws Exception {
        Path folder = Folders.fresh(InstalledIde.FOLDER.resolve(FOLDER));
        String archive = Folders.only(DIST, "diorama-", ending).toString();
        String jar = Path.of(System.getProperty("java.home"), "bin", "jar").toString();
        Child.run(folder, ending.endsWith(".zip") ? jar : "tar", "xf", archive);
        return new InstalledIde(folder.resolve("diorama"));
    }
}
