package org.diorama.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** One piece of work to time. To add one, implement this and name it in {@link Bench}. */
interface Row {
    /**
     * Less is better.
     *
     * @param peer null where there is none
     * @param note for people: the hardware, the spread, where the time goes
     */
    record Result(String unit, double ours, Double peer, String peerName, String note) {
        static Result alone(String unit, double ours, String note) {
            return new Result(unit, ours, null, null, note);
        }
    }

    /** Says that this machine cannot do a row's work. */
    final class NoHardware extends Exception {
        private static final long serialVersionUID = 1;

        NoHardware(String need) {
            super(need);
        }
    }

    /** Of frames, in pixels. */
    int WIDTH = 1920;

    int HEIGHT = 1080;

    /** The folder of public test files. */
    static Path data(Path checkout) {
        return checkout.resolve(System.getenv().getOrDefault("DIORAMA_TEST_DATA", "../shared/data"))
                .normalize();
    }

    /** Runs one of Blender's workloads, which lie beside that folder, and returns what it prints. */
    static String blender(Path checkout, String workload, int count) throws IOException {
        Path script = data(checkout).resolveSibling("peers").resolve(workload);
        require(Files.exists(script), "Blender's workload is not at " + script);
        Process blender = new ProcessBuilder(
                        "blender", "-b", "--factory-startup", "-P", script.toString(), "--", Integer.toString(count))
                .redirectErrorStream(true)
                .start();
        return new String(blender.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    /** Warms up, measures, and throws an {@link IllegalStateException} if our result is wrong. */
    Result run(Path checkout) throws Exception;

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
