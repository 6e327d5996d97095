package puppets;

import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.diorama.level.Level;
import org.diorama.level.Timeline;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL30;

/**
 * A game that tests and benchmarks steer. It reads a command from each line of its input, with tabs between the words,
 * and answers each with a line that starts with "=".
 */
abstract class Puppet {
    /** Its own box has this side, in metres. */
    static final float BOX = 2;

    final int width = Integer.getInteger("width", 640);
    final int height = Integer.getInteger("height", 360);

    private final List<String> heard = new ArrayList<>();

    abstract void load(String location);

    abstract Level data();

    abstract Timeline timeline();

    abstract void onReload(Runnable listener);

    /** Updates and draws a frame into the window. */
    abstract void frame(float seconds);

    abstract void lookThrough(String camera);

    abstract void lookAt(float[] eyeAndTarget);

    /** Returns the place in the world of the engine's node. */
    abstract String placeOf(String node);

    abstract int countOfKind(String kind);

    abstract void move(String node, float[] place);

    /** Shows a copy of a node at a place. */
    abstract void copy(String node, float[] place);

    /** Adds a white box with a material of the engine's own. */
    abstract void addBox(float[] place);

    /** Obeys until the input ends. */
    final void obey() throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            try {
                System.out.println("=" + answer(line.split("\t")));
            } catch (RuntimeException e) {
                System.getLogger("puppet").log(System.Logger.Level.ERROR, line, e);
                System.out.println("=" + e.toString().replace('\n', ' '));
            }
        }
    }

    private Object answer(String[] words) throws IOException {
        switch (words[0]) {
            case "load" -> {
                load(words[1]);
                timeline().pause();
                timeline().addListener(event -> heard.add(event.name()));
                onReload(() -> heard.add("reload"));
            }
            case "need" -> onReload(() -> data().find(words[1]).orElseThrow());
            case "camera" -> lookThrough(words[1]);
            case "look" -> lookAt(numbers(words, 1));
            case "seek" -> {
                timeline().seek(Double.parseDouble(words[1]));
                frame(0);
            }
            case "play" -> {
                timeline().play();
                frame(Float.parseFloat(words[1]));
                timeline().pause();
            }
            case "move" -> move(words[1], numbers(words, 2));
            case "copy" -> copy(words[1], numbers(words, 2));
            case "box" -> addBox(numbers(words, 1));
            case "shot" -> ImageIO.write(picture(), "png", new File(words[1]));
            default -> {
                return question(words);
            }
        }
        return "";
    }

    private Object question(String[] words) {
        return switch (words[0]) {
            case "place" -> placeOf(words[1]);
            case "count" -> countOfKind(words[1]);
            case "heard" -> {
                frame(0);
                yield String.join(" ", heard);
            }
            case "driver" -> GL30.glGetString(GL30.GL_RENDERER);
            case "time" -> {
                long start = System.nanoTime();
                frame(0);
                long asked = System.nanoTime();
                GL30.glFinish();
                // The milliseconds until the frame is drawn, and those until the game's thread was free.
                yield (System.nanoTime() - start) / 1e6 + " " + (asked - start) / 1e6;
            }
            default -> throw new IllegalArgumentException(words[0]);
        };
    }

    private BufferedImage picture() {
        frame(0);
        ByteBuffer rgba = BufferUtils.createByteBuffer(4 * width * height);
        GL30.glReadPixels(0, 0, width, height, GL30.GL_RGBA, GL30.GL_UNSIGNED_BYTE, rgba);
        int error = GL30.glGetError();
        if (error != GL30.GL_NO_ERROR) {
            throw new IllegalStateException("OpenGL's error " + error);
        }
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, height - 1 - i / width, Integer.reverseBytes(rgba.getInt(4 * i)) >>> 8);
        }
        return image;
    }

    private static float[] numbers(String[] words, int first) {
        float[] numbers = new float[words.length - first];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Float.parseFloat(words[first + i]);
        }
        return numbers;
    }
}
