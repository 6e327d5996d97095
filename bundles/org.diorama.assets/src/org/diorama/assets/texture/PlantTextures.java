package org.diorama.assets.texture;

import static org.diorama.assets.texture.TextureCanvas.AREA;
import static org.diorama.assets.texture.TextureCanvas.SIZE;
import static org.diorama.assets.texture.TextureCanvas.ramp;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/**
 * Recipes for bark, and for sprigs. A sprig grows up from the middle of the bottom edge, and stays within the kite
 * whose other corners are the middle of the top edge and the two sides at 45% of the way down.
 */
final class PlantTextures {
    private static final int TWIG = 0x4a3a28;

    private final TextureCanvas canvas = new TextureCanvas();
    private final Random random = new Random(3);

    /** Starts an empty picture. Its holes have a colour too, since filtering mixes it into the edges. */
    private PlantTextures(int colour) {
        Arrays.fill(canvas.hole, 1);
        IntStream.range(0, AREA).forEach(pixel -> canvas.paint(pixel, colour, 1));
    }

    /** Paints ridges that run down the image, with moss in places. */
    static TextureCanvas bark() {
        TextureCanvas canvas = new TextureCanvas();
        float[] ridges = TilingNoise.fractal(111, 14, 3, 4, 0.5);
        float[] flakes = TilingNoise.fractal(112, 24, 16, 4, 0.7);
        float[] moss = TilingNoise.fractal(113, 3, 6, 0.7);
        for (int i = 0; i < AREA; i++) {
            double ridge = ramp(0, 0.55, Math.abs(ridges[i] + 0.15 * flakes[i]));
            canvas.height[i] = (float) (9 * ridge + 2 * flakes[i]);
            canvas.blend(i, 0x5d4a3a, 0x8a7c6b, ramp(-1, 1.2, flakes[i]));
            canvas.paint(i, 0x6b7645, 0.5 * ramp(0.2, 1, moss[i]));
            canvas.shade(i, 0.42 + 0.58 * ridge + 0.05 * TilingNoise.white(114, i));
        }
        return canvas;
    }

    static TextureCanvas needles() {
        PlantTextures sprig = new PlantTextures(0x41632f);
        for (int twig = 0; twig < 18; twig++) {
            Vector2d from = new Vector2d(SIZE / 2.0, SIZE * (0.92 - 0.043 * twig));
            double angle = (twig % 2 * 2 - 1) * sprig.between(0.5, 0.85);
            double length = room(from, angle) * sprig.between(0.6, 1);
            for (double along = 50; along < length - 30; along += sprig.between(40, 75)) {
                Vector2d fork = toward(from, angle, along);
                double turn = angle + (sprig.random.nextBoolean() ? 0.6 : -0.6);
                sprig.shoot(fork, turn, Math.min(room(fork, turn), sprig.between(30, 60)));
            }
            sprig.shoot(from, angle, length);
        }
        sprig.shoot(new Vector2d(SIZE / 2.0, SIZE - 8), 0, SIZE - 34);
        return sprig.canvas;
    }

    static TextureCanvas leaves() {
        PlantTextures sprig = new PlantTextures(0x5f8a30);
        Vector2d foot = new Vector2d(SIZE / 2.0, SIZE - 2);
        sprig.stroke(foot, 0, SIZE - 90, share -> 3.2 - 2 * share, TWIG, TWIG, 0);
        for (int twig = 0; twig < 9; twig++) {
            Vector2d from = toward(foot, 0, SIZE * (0.16 + 0.075 * twig));
            double angle = twig == 8 ? 0 : (twig % 2 * 2 - 1) * sprig.between(0.55, 0.9);
            double length = Math.max(10, room(from, angle) - 40);
            sprig.stroke(from, angle, length, share -> 1.8 - share, TWIG, TWIG, 0);
            for (int leaf = 0; 30.0 * leaf < length; leaf++) {
                Vector2d stalk = toward(from, angle, length - 30 * leaf);
                double turn = angle + (leaf == 0 ? 0 : leaf % 2 * 2 - 1) * sprig.between(0.6, 1.1);
                double size = Math.min(room(stalk, turn) + 8, sprig.between(46, 64));
                int tip = sprig.random.nextInt(4) == 0 ? 0x93b040 : 0x6c9a35;
                sprig.stroke(
                        stalk,
                        turn,
                        size,
                        share -> 0.3 * size * StrictMath.sin(Math.PI * StrictMath.pow(share, 0.8)),
                        0x4d7a29,
                        tip,
                        0.2);
            }
        }
        return sprig.canvas;
    }

    /** Paints a twig with needles all along it. The young ones at its end are lighter. */
    private void shoot(Vector2d from, double angle, double length) {
        stroke(from, angle, length, share -> 1.6, TWIG, 0x5a5a2c, 0);
        for (int needle = 0; needle < 0.7 * length; needle++) {
            double along = needle / 0.7;
            boolean isYoung = length - along < 22;
            stroke(
                    toward(from, angle, along),
                    angle + (needle % 2 * 2 - 1) * between(0.25, 1),
                    between(11, 16),
                    share -> 1.25 - 0.6 * share,
                    isYoung ? 0x4f7534 : 0x30502a,
                    isYoung ? 0x7da145 : 0x52783a,
                    0);
        }
    }

    /**
     * Paints a straight shape whose colour runs from one to another.
     *
     * @param halfWidth in pixels, at a share of the length
     * @param fold how much darker its left half is, with a light rib between the halves
     */
    private void stroke(
            Vector2d from,
            double angle,
            double length,
            DoubleUnaryOperator halfWidth,
            int first,
            int last,
            double fold) {
        Vector2d way = toward(new Vector2d(), angle, 1);
        Vector2d to = toward(from, angle, length);
        int margin = (int) (3 + Math.max(halfWidth.applyAsDouble(0), halfWidth.applyAsDouble(0.4)));
        double brightness = between(0.8, 1.15);
        for (int y = Math.max(0, (int) Math.min(from.y, to.y) - margin);
                y < Math.min(SIZE, Math.max(from.y, to.y) + margin);
                y++) {
            for (int x = Math.max(0, (int) Math.min(from.x, to.x) - margin);
                    x < Math.min(SIZE, Math.max(from.x, to.x) + margin);
                    x++) {
                double share = ((x - from.x) * way.x + (y - from.y) * way.y) / length;
                double across = (y - from.y) * way.x - (x - from.x) * way.y;
                double cover = share > 0 && share < 1
                        ? Math.min(1, halfWidth.applyAsDouble(share) - Math.abs(across) + 0.5)
                        : 0;
                int pixel = TextureCanvas.at(x, y);
                if (cover > 0.3) {
                    double vein = ramp(1.4, 0.3, Math.abs(across))
                            + 0.5 * ramp(0.8, 1, StrictMath.sin(44 * share - 0.6 * Math.abs(across)));
                    canvas.blend(pixel, first, last, share);
                    canvas.shade(pixel, brightness * (1 + fold * (vein - (across < 0 ? 0.7 : 0))));
                }
                canvas.hole[pixel] = (float) Math.min(canvas.hole[pixel], 1 - Math.max(0, cover));
            }
        }
    }

    /** Returns how far something can grow from a point, and still leave a margin inside the kite. */
    private static double room(Vector2d from, double angle) {
        double length = 0;
        for (Vector2d at = from;
                Math.abs(at.x - SIZE / 2.0) + 14 < 0.5 * Math.min(at.y / 0.45, (SIZE - at.y) / 0.55); ) {
            length += 2;
            at = toward(from, angle, length);
        }
        return length;
    }

    /** Returns the point that lies a distance away, at an angle clockwise from up. */
    private static Vector2d toward(Vector2d from, double angle, double distance) {
        return new Vector2d(StrictMath.sin(angle), -StrictMath.cos(angle))
                .mul(distance)
                .add(from);
    }

    private double between(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }
}
