package org.diorama.bench;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.viewport.internal.FramePainting;

/**
 * The UI thread's processor time for showing a new frame through the plain canvas. FramePainting does the work, on an X
 * screen of its own. GTK is told to draw in the process, as it does on Wayland, and not in the X server.
 */
record PaintFrameRow(int width, int height) implements Row {
    @Override
    public Result run(Path checkout) throws Exception {
        if (!System.getProperty("os.name").equals("Linux")) {
            throw new NoHardware("it needs an X server");
        }
        ProcessBuilder painting = new ProcessBuilder(
                        "xvfb-run",
                        "-a",
                        "-s",
                        "-screen 0 " + width + "x" + height + "x24",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        FramePainting.class.getName(),
                        String.valueOf(width),
                        String.valueOf(height))
                .redirectError(checkout.resolve("target/paint-frame.log").toFile());
        painting.environment().putAll(Map.of("GDK_BACKEND", "x11", "GDK_RENDERING", "image", "GDK_SCALE", "1"));
        Process process = painting.start();
        String line = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Row.require(process.waitFor() == 0, "see target/paint-frame.log");
        double[] millis = Stream.of(line.strip().split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        String note = String.format(
                Locale.ROOT,
                "%.1f ms on a worker; a draft of half the size takes %.1f ms, against %.1f",
                millis[1],
                millis[2],
                millis[4]);
        return new Result("ms", millis[0], millis[3], "an SWT image made in each paint", note);
    }
}
