package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.diorama.testing.Game;
import org.diorama.testing.TestData;

/** Exports and draws scenes by the command line, and compares pictures. */
final class Shots {
    static final int WIDTH = 320;
    static final int HEIGHT = 180;

    /** Pictures are compared in squares of this side, since leaves and ripples differ from pixel to pixel. */
    private static final int BLOCK = 4;

    private Shots() {}

    static Game start(String engine) throws IOException {
        return new Game(TestData.checkout(), engine, WIDTH, HEIGHT, 4);
    }

    static Path scene(Path file, String elements) throws IOException {
        return Files.writeString(file, """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="1">%s</diorama:Scene>""".formatted(elements));
    }

    static Path export(Path scene, Path folder) {
        run("export", scene, folder, "--preset", "level");
        return folder;
    }

    static BufferedImage ofEditor(Path scene, String camera, double time, Path file) throws IOException {
        run("render", scene, file, "--camera", camera, "--time", time, "--size", WIDTH + "x" + HEIGHT);
        return ImageIO.read(file.toFile());
    }

    static BufferedImage of(Game game, Path file) throws IOException {
        game.tell("shot", file);
        return ImageIO.read(file.toFile());
    }

    /** Returns the mean difference of the squares' red, green and blue, out of 255. */
    static double difference(BufferedImage one, BufferedImage other) {
        double sum = 0;
        for (int i = 0; i < 3 * WIDTH * HEIGHT / BLOCK / BLOCK; i++) {
            int x = i / 3 % (WIDTH / BLOCK) * BLOCK;
            int y = i / 3 / (WIDTH / BLOCK) * BLOCK;
            sum += Math.abs(mean(one, x, y, i % 3) - mean(other, x, y, i % 3));
        }
        return sum * BLOCK * BLOCK / (3 * WIDTH * HEIGHT);
    }

    /** Returns a channel in the middle of a picture, where 0 is red. */
    static double middle(BufferedImage image, int channel) {
        return mean(image, (WIDTH - BLOCK) / 2, (HEIGHT - BLOCK) / 2, channel);
    }

    private static double mean(BufferedImage image, int x, int y, int channel) {
        return Arrays.stream(image.getRGB(x, y, BLOCK, BLOCK, null, 0, BLOCK))
                .map(rgb -> rgb >> 16 - 8 * channel & 255)
                .average()
                .orElseThrow();
    }

    static void run(Object... arguments) {
        StringWriter log = new StringWriter();
        String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        assertEquals(0, Diorama.run(words, new PrintWriter(log), new PrintWriter(log)), log::toString);
    }
}
