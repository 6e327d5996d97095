package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.diorama.base.UnfinishedExport;
import org.diorama.scene.film.Ffmpeg;
import org.diorama.testing.ChildJvm;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Kills a process that does a {@link Job}. The reference is each version, made undisturbed in an empty folder. */
class KilledJobsTest {
    private final Map<Integer, Map<String, String>> undisturbed = new HashMap<>();

    @TempDir
    Path folder;

    @TempDir
    Path scratch;

    private Job job;
    private Random random;

    @ParameterizedTest
    @EnumSource
    void eachFileIsOldOrNewAndTheNextRunGivesWhatAnUndisturbedOneDoes(Job chosen) throws Exception {
        job = chosen;
        assumeTrue(job != Job.VIDEO || Ffmpeg.find().isPresent(), "ffmpeg is not on the PATH");
        random = new Random(job.ordinal());
        int kills = !TestData.isLongRun() ? 1 : Integer.getInteger("diorama.test.kills", job == Job.SAVE ? 200 : 15);
        int midWrite = 0;
        int next = 0;
        for (int kill = 0; kill <= kills; kill++) {
            ProcessBuilder builder = ChildJvm.of(Job.class, "512m", job, folder, next);
            builder.command().add(1, "-Djava.io.tmpdir=" + Files.createDirectories(scratch.resolve("tmp")));
            Process child = builder.redirectErrorStream(false)
                    .redirectError(scratch.resolve("errors").toFile())
                    .start();
            try (BufferedReader output = child.inputReader()) {
                long start = System.nanoTime();
                assertEquals("done " + next, output.readLine(), Files.readString(scratch.resolve("errors")));
                long nanos = System.nanoTime() - start;
                assertFinished(next, "before kill " + kill);
                if (kill < kills) {
                    child.getOutputStream().write('\n');
                    child.getOutputStream().flush();
                    awaitMoment(child, kill % 2 == 0, nanos);
                    kill(child);
                    int done = output.lines()
                            .map(line -> Integer.parseInt(line.replace("done ", "")))
                            .reduce(next, Math::max);
                    assertOldOrNew(done, "after kill " + kill);
                    midWrite += workFiles().isEmpty() ? 0 : 1;
                    // The user tries again, goes back, or goes on.
                    next = (done + List.of(1, 1, 0, 2).get(random.nextInt(4))) % Saver.VERSIONS;
                }
            } finally {
                kill(child);
            }
        }
        if (TestData.isLongRun()) {
            System.out.println(job + ": " + midWrite + " of " + kills + " kills fell in the middle of a write");
            assertTrue(midWrite >= kills / 10);
        }
    }

    /**
     * Waits until some writes have begun, or else for a share of a time.
     *
     * @param nanos what the first version took, with the start of the process
     */
    private void awaitMoment(Process child, boolean awaitsWrite, long nanos) {
        if (awaitsWrite) {
            Set<Path> seen = new HashSet<>();
            for (int writes = random.nextInt(1, 30); seen.size() < writes && child.isAlive(); ) {
                seen.addAll(workFiles());
            }
        } else {
            LockSupport.parkNanos((long) (random.nextDouble() * nanos / 4));
        }
        assertTrue(child.isAlive(), "it has ended by itself");
    }

    /** Unlike the process's own method, the handle's leaves the output to be read. */
    private static void kill(Process child) throws InterruptedException {
        child.toHandle().destroyForcibly();
        child.waitFor();
    }

    private void assertFinished(int version, String when) throws IOException {
        Map<String, String> found = job.results(folder);
        // The cache also keeps what earlier versions needed.
        found.keySet()
                .removeIf(path ->
                        path.startsWith(".bakes/") && !reference(version).containsKey(path));
        assertEquals(List.of(), differences(reference(version), found), when);
        // Those in the cache stay until something is baked again.
        assertEquals(
                List.of(),
                workFiles().stream()
                        .filter(file -> !file.startsWith(folder.resolve(".bakes")))
                        .toList(),
                when);
    }

    private void assertOldOrNew(int done, String when) throws IOException {
        Map<String, String> old = reference(done);
        Map<String, String> next = reference(done + 1);
        Map<String, String> passing = job.passingStates(scratch.resolve("passing"));
        Map<String, String> found = job.results(folder);
        for (String path : differences(old, found)) {
            boolean isNew = Objects.equals(next.get(path), found.get(path));
            boolean isOtherBake = path.startsWith(".bakes/")
                    && !(found.containsKey(path) && (old.containsKey(path) || next.containsKey(path)));
            // An export's list and mark, and the frames of a video, are what the next run goes on from.
            boolean isNote = path.matches(".*/\\.diorama-.*|.*\\.frames");
            boolean isPassing = passing.containsKey(path) && passing.get(path).equals(found.get(path));
            assertTrue(isNew || isOtherBake || isNote || isPassing, path + " " + when);
        }
        if (!UnfinishedExport.isIn(folder.resolve(Job.OUT))) {
            assertTrue(List.of(exported(old), exported(next)).contains(exported(found)), "an unmarked mixture " + when);
        }
    }

    private Map<String, String> reference(int version) {
        return undisturbed.computeIfAbsent(
                version % Saver.VERSIONS,
                wanted -> assertDoesNotThrow(() -> {
                    Path own = Files.createDirectory(scratch.resolve("version" + wanted));
                    job.run(own, wanted);
                    return job.results(own);
                }));
    }

    private static Map<String, String> exported(Map<String, String> results) {
        return new TreeMap<>(results).subMap(Job.OUT + "/", Job.OUT + "0");
    }

    private static List<String> differences(Map<String, String> one, Map<String, String> other) {
        return Stream.concat(one.keySet().stream(), other.keySet().stream())
                .distinct()
                .filter(path -> !Objects.equals(one.get(path), other.get(path)))
                .toList();
    }

    private List<Path> workFiles() {
        return workFilesIn(folder.toFile()).map(File::toPath).toList();
    }

    /** Files come and go meanwhile, which a walk of the JDK's would not forgive. */
    private static Stream<File> workFilesIn(File place) {
        File[] inside = place.listFiles();
        return place.getName().endsWith(".tmp")
                ? Stream.of(place)
                : inside == null ? Stream.empty() : Stream.of(inside).flatMap(KilledJobsTest::workFilesIn);
    }
}
