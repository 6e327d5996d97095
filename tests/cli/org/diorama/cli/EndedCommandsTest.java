package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.tick.Workers;
import org.diorama.scene.film.Ffmpeg;
import org.diorama.testing.ChildJvm;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Commands in a process of their own, which is stopped, killed or given too little memory. */
@Timeout(120)
class EndedCommandsTest {
    private static final Path HOUSE = TestData.checkout().resolve("examples/house.diorama");

    @TempDir
    Path folder;

    @TempDir
    Path scratch;

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot ask a process to end there")
    void anExportThatIsAskedToEndLeavesNoWorkFiles() throws Exception {
        Process child = start("512m", "export", HOUSE, folder.resolve("site"), "--preset", "web");
        awaitScratch(child);
        child.destroy();
        assertNotEquals(0, child.waitFor());
        assertEquals(List.of(), namesIn(scratch));
        assertEquals(List.of(), namesIn(folder));
    }

    @Test
    void whatAKilledExportLeftGoesWithTheNext() throws Exception {
        Process child = start("512m", "export", HOUSE, folder.resolve("site"), "--preset", "web");
        awaitScratch(child);
        child.destroyForcibly().waitFor();
        Path empty = Files.writeString(folder.resolve("a.diorama"), Call.sceneOf(""));
        assertEquals(
                0,
                start("512m", "export", empty, folder.resolve("game"), "--preset", "level")
                        .waitFor());
        assertEquals(List.of(), namesIn(scratch));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aCrashDuringAVideoLeavesNothing() throws Exception {
        assumeTrue(Ffmpeg.find().isPresent());
        Path empty = Files.writeString(folder.resolve("a.diorama"), Call.sceneOf(""));
        Process child =
                start("512m", "render", empty, folder.resolve("a.mp4"), "--size", "32x32", "--frames", "0:999999");
        while (child.isAlive()
                && (child.children().findAny().isEmpty() || !namesIn(scratch).isEmpty())) {
            Thread.sleep(10);
        }
        ProcessHandle encoder = child.children().findAny().orElseThrow();
        child.destroyForcibly().waitFor();
        encoder.destroyForcibly();
        assertEquals(List.of("a.diorama"), namesIn(folder));
        assertEquals(List.of(), namesIn(scratch));
    }

    @Test
    void texturesThatTogetherExceedTheHeapAreCheckedAndDrawn() throws Exception {
        StringBuilder elements = new StringBuilder("<meshes xsi:type='diorama:ShapeMesh' id='box' name='Box'/>");
        ImageFiles.writePng(new Pixels(1024, 1024, new byte[4 << 20]), folder.resolve("first.png"));
        for (int i = 0; i < 40; i++) {
            Files.copy(folder.resolve("first.png"), folder.resolve(i + ".png"));
            elements.append("""
                    <materials xsi:type="diorama:StandardMaterial" id="m%1$d" name="M" texture="%1$d.png"/>
                    <nodes xsi:type="diorama:MeshNode" id="n%1$d" name="N" mesh="box" material="m%1$d"/>
                    """.formatted(i));
        }
        Path scene = Files.writeString(folder.resolve("a.diorama"), Call.sceneOf(elements.toString()));
        for (Process child : List.of(
                start("128m", "check", scene),
                start("128m", "render", scene, folder.resolve("a.png"), "--size", "32x32"))) {
            String said = new String(child.getInputStream().readAllBytes());
            assertEquals(0, child.waitFor(), said);
            assertFalse(said.contains("heap"), said);
        }
    }

    @Test
    void aWorkerThatFillsTheHeapEndsTheCommandThatWaitsForIt() throws Exception {
        assertEndsForMemory(start("128m"));
    }

    private static void assertEndsForMemory(Process child) throws Exception {
        String said = new String(child.getInputStream().readAllBytes());
        assertEquals(1, child.waitFor(), said);
        assertTrue(said.contains("Set -Xmx1g") && !said.contains("damaged") && !said.contains("\tat "), said);
    }

    private Process start(String heap, Object... arguments) throws IOException {
        ProcessBuilder builder = ChildJvm.of(EndedCommandsTest.class, heap, arguments);
        builder.command().add(1, "-Djava.io.tmpdir=" + scratch);
        return builder.start();
    }

    private void awaitScratch(Process child) throws InterruptedException {
        while (namesIn(scratch).stream().noneMatch(name -> name.endsWith(".work"))) {
            assertTrue(child.isAlive());
            Thread.sleep(5);
        }
    }

    /** Without the folder into which LWJGL unpacks its libraries. */
    private static List<String> namesIn(Path place) {
        return Stream.of(place.toFile().list())
                .filter(name -> !name.startsWith("lwjgl"))
                .toList();
    }

    /** Runs a command as the application does. With no arguments, it waits for a worker that asks for too much. */
    public static void main(String[] args) throws InterruptedException {
        PrintWriter err = new PrintWriter(System.err, true);
        Diorama.endOnFullHeap(err);
        if (args.length == 0) {
            CountDownLatch done = new CountDownLatch(1);
            Workers.BACKGROUND.execute(() -> {
                System.out.println(new long[1 << 28].length);
                done.countDown();
            });
            done.await();
        }
        System.exit(Diorama.run(args, new PrintWriter(System.out), err));
    }
}
