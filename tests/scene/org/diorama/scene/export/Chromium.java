package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens pages from disk in headless Chromium, which can resolve no host. */
final class Chromium {
    private static final Pattern ANSWER = Pattern.compile("\"ANSWER (\\S+)\"");

    private Chromium() {}

    /**
     * Returns the JSON that a page logs after the word ANSWER, in Base64. Anything else in the console is a failure.
     */
    static JsonNode ask(String address, Path folder, String... options) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader",
                "--enable-logging=stderr",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-gpu-watchdog",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--window-size=320,240",
                "--user-data-dir=" + folder.resolve("profile"),
                address));
        command.addAll(1, List.of(options));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        Process browser = new ProcessBuilder(command).redirectErrorStream(true).start();
        try {
            String line = CompletableFuture.supplyAsync(() -> browser.inputReader()
                            .lines()
                            .filter(each -> each.contains(":CONSOLE") && !each.contains("GPU stall due to ReadPixels"))
                            .findFirst()
                            .orElse("Chromium ended"))
                    .get(10, TimeUnit.MINUTES);
            Matcher answer = ANSWER.matcher(line);
            assertTrue(answer.find(), line);
            return new ObjectMapper().readTree(Base64.getDecoder().decode(answer.group(1)));
        } finally {
            List<ProcessHandle> helpers = browser.descendants().toList();
            browser.destroyForcibly().waitFor();
            helpers.forEach(ProcessHandle::destroyForcibly);
            helpers.forEach(helper -> helper.onExit()
                    .completeOnTimeout(helper, 5, TimeUnit.SECONDS)
                    .join());
        }
    }
}
