package org.diorama.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.diorama.base.SafeFiles;
import org.diorama.base.output.ExportedFolder;
import org.diorama.base.output.FolderUpdate;
import org.diorama.base.output.OutputGuard;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An export here is two files that bear its number, so half of one shows as two numbers. */
class LiveLevelTest {
    private static final Duration SHORT = Duration.ofMillis(200);

    @TempDir
    Path root;

    @AfterEach
    void clearProperties() {
        List.of(LiveLevel.PROPERTY, LiveLevel.PROPERTY + ".cave", PlayStart.PROPERTY)
                .forEach(System::clearProperty);
    }

    @Test
    void aSlowExportIsHandedOverOnlyOnceItIsWhole() throws Exception {
        plan(1, () -> {}).apply();
        try (LiveLevel<String> live = LiveLevel.open(folder().toString(), LiveLevelTest::both)) {
            assertEquals("1 1", live.current());
            plan(2, () -> {
                        pause(400);
                        assertEquals(Optional.empty(), live.poll());
                    })
                    .apply();
            assertEquals("2 2", await(live::poll));
            assertEquals("2 2", live.current());
            assertEquals(Optional.empty(), live.poll());
        }
    }

    @Test
    void whatALoaderReadAcrossAnExportIsClosedAndReadAgain() throws Exception {
        plan(1, () -> {}).apply();
        List<String> closed = new CopyOnWriteArrayList<>();
        record Held(String text, List<String> closed) implements AutoCloseable {
            @Override
            public void close() {
                closed.add(text);
            }
        }
        try (LiveLevel<Held> live = LiveLevel.open(folder().toString(), folder -> {
            String first = Files.readString(folder.resolve("level.json"));
            if (first.equals("1")) {
                plan(2, () -> {}).apply();
            }
            return new Held(first + " " + Files.readString(folder.resolve("meshes/a")), closed);
        })) {
            assertEquals("2 2", live.current().text());
            assertEquals(List.of("1 2"), closed);
        }
    }

    @Test
    void anExportThatWasCutShortIsReportedUntilItIsRepeated() throws Exception {
        plan(1, () -> {}).apply();
        LevelLocation place = LevelLocation.find(folder().toString());
        try (LiveLevel<String> live = new LiveLevel<>(place, LiveLevelTest::both, SHORT).watched()) {
            FolderUpdate killed = plan(2, () -> {
                throw new IllegalStateException();
            });
            assertThrows(IllegalStateException.class, killed::apply);
            assertEquals("2 1", both(folder()));

            String reason = folder() + ": an export into it was cut short. Export again";
            assertEquals(reason, await(live::problem).getMessage());
            assertEquals(
                    reason,
                    assertThrows(IOException.class, () -> new LiveLevel<>(place, LiveLevelTest::both, SHORT))
                            .getMessage());
            assertEquals(Optional.empty(), live.poll());

            plan(2, () -> {}).apply();
            assertEquals("2 2", await(live::poll));
        }
    }

    @Test
    void repeatingAnExportDeletesWhatAKilledOneLeft() throws Exception {
        plan(1, () -> {}).apply();
        FolderUpdate killed = plan(2, () -> {
            throw new IllegalStateException();
        });
        assertThrows(IllegalStateException.class, killed::apply);
        Path left = Files.createFile(folder().resolve(".diorama-" + UUID.randomUUID() + "-1.tmp"));
        plan(1, () -> {}).apply();
        assertFalse(Files.exists(left));
    }

    @Test
    void aDamagedLevelLeavesTheOldOneInPlace() throws Exception {
        Path file = Files.createDirectory(folder()).resolve("level.json");
        String sound = "{\"format\": \"diorama-level\", \"version\": 3, \"duration\": %d, \"nodes\": []}";
        Files.writeString(file, sound.formatted(1));
        try (LiveLevel<Level> live = LiveLevel.open(folder().toString(), Level::load)) {
            Files.writeString(file, "{\"format\": ");
            assertTrue(await(live::problem).getMessage().startsWith(file.toString()));
            assertEquals(Optional.empty(), live.poll());
            assertEquals(1, live.current().duration());

            Files.writeString(file, sound.formatted(20));
            assertEquals(20, await(live::poll).duration());
            assertFalse(live.problem().isPresent());
        }
    }

    @Test
    void aLevelIsFoundInAJarAndOnTheClassPath() throws Exception {
        Path jar = root.resolve("a game.jar");
        pack(jar, "1");
        try (LiveLevel<String> live = LiveLevel.open(jar.toString(), LiveLevelTest::both)) {
            assertEquals("1 1", live.current());
            pack(jar, "22");
            assertEquals("22 22", await(live::poll));
        }
        plan(3, () -> {}).apply();
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader game =
                new URLClassLoader(new URL[] {jar.toUri().toURL(), root.toUri().toURL()}, null)) {
            Thread.currentThread().setContextClassLoader(game);
            assertEquals("22 22", once("worlds/cave"));
            assertEquals("3 3", once("/out/"));
            assertTrue(assertThrows(IOException.class, () -> once("mine"))
                    .getMessage()
                    .endsWith("mine: there is no level here, and no mine/level.json on the class path"));
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    @Test
    void playRedirectsOneLevelOrAllAndSaysWhereToStart() throws Exception {
        plan(1, () -> {}).apply();
        System.setProperty(LiveLevel.PROPERTY + ".cave", folder().toString());
        assertEquals("1 1", once("cave"));
        assertThrows(IOException.class, () -> once("menu"));
        System.setProperty(LiveLevel.PROPERTY, folder().toString());
        assertEquals("1 1", once("menu"));

        assertEquals(Optional.empty(), PlayStart.requested());
        System.setProperty(PlayStart.PROPERTY, "1, 2.5, -3, 0, 0, -2");
        PlayStart start = new PlayStart(new Vector3d(1, 2.5, -3), new Vector3d(0, 0, -1));
        assertEquals(Optional.of(start), PlayStart.requested());
        assertEquals("1.0,2.5,-3.0,0.0,0.0,-1.0", start.toProperty());
        for (String bad : List.of("", "1,2,3", "1,2,3,0,0,0", "NaN,2,3,1,0,0", "a,b,c,d,e,f")) {
            System.setProperty(PlayStart.PROPERTY, bad);
            assertThrows(IllegalArgumentException.class, PlayStart::requested);
        }
    }

    private Path folder() {
        return root.resolve("out");
    }

    /** @param halfWay runs when the first file is in place and the second is not */
    private FolderUpdate plan(int number, Runnable halfWay) throws IOException {
        byte[] bytes = String.valueOf(number).getBytes(StandardCharsets.UTF_8);
        AtomicBoolean planned = new AtomicBoolean();
        Map<String, SafeFiles.Content> files = new TreeMap<>();
        files.put("level.json", out -> out.write(bytes));
        files.put("meshes/a", out -> {
            if (planned.get()) {
                halfWay.run();
            }
            out.write(bytes);
        });
        var owner = new ExportedFolder.Owner("level", root.resolve("a.diorama"), List.of("level-a"));
        FolderUpdate update =
                new ExportedFolder(new OutputGuard(List.of()), folder(), owner).plan(files, Set.of(), Set.of());
        planned.set(true);
        return update;
    }

    private void pack(Path jar, String number) throws IOException {
        Path next = root.resolve("next.jar");
        try (FileSystem zip = FileSystems.newFileSystem(next, Map.of("create", "true"))) {
            Files.writeString(
                    Files.createDirectories(zip.getPath("worlds/cave/meshes")).resolve("a"), number);
            Files.writeString(zip.getPath("worlds/cave/level.json"), number);
        }
        Files.move(next, jar, StandardCopyOption.REPLACE_EXISTING);
    }

    private static String once(String location) throws IOException {
        try (LiveLevel<String> live = LiveLevel.open(location, LiveLevelTest::both)) {
            return live.current();
        }
    }

    private static String both(Path folder) throws IOException {
        return Files.readString(folder.resolve("level.json")) + " " + Files.readString(folder.resolve("meshes/a"));
    }

    private static <T> T await(Supplier<Optional<T>> question) {
        Optional<T> answer = question.get();
        for (; answer.isEmpty(); answer = question.get()) {
            pause(10);
        }
        return answer.get();
    }

    private static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
