package org.diorama.assets.texture;

import static org.diorama.assets.texture.TextureCanvas.AREA;
import static org.diorama.assets.texture.TextureCanvas.SIZE;
import static org.diorama.assets.texture.TextureCanvas.ramp;

import java.util.Random;

/** Recipes for natural ground. They avoid large features, which would show the repeat. */
final class GroundTextures {
    private static final int[] GREENS = {0x526d33, 0x5f7938, 0x6b843e, 0x476330, 0x788e46, 0x5b763b};
    private static final int[] STONES = {0x8a8073, 0x776a5a, 0x968b7a, 0x6a5d4e, 0x85725b};

    private GroundTextures() {}

    static TextureCanvas grass() {
        TextureCanvas canvas = new TextureCanvas();
        float[] dry = TilingNoise.fractal(1, 5, 4, 0.7);
        float[] tufts = TilingNoise.fractal(2, 20, 3, 0.6);
        float[] lean = TilingNoise.fractal(3, 12, 2, 0.6);
        for (int i = 0; i < AREA; i++) {
            canvas.blend(i, 0x2f4420, 0x4a4a2a, ramp(-0.3, 0.9, dry[i]));
        }
        Random random = new Random(4);
        for (int blade = 0; blade < 46_000; blade++) {
            int root = random.nextInt(AREA);
            double angle = 2.5 * lean[root] + 4 * random.nextDouble();
            double stepX = StrictMath.cos(angle);
            double stepY = StrictMath.sin(angle);
            boolean withered = random.nextDouble() < 0.04 + 0.2 * ramp(0, 1, dry[root]);
            int colour = withered ? 0x969456 : GREENS[random.nextInt(GREENS.length)];
            int length = 5 + random.nextInt(9);
            for (int step = 0; step < length; step++) {
                double tip = (step + 1.0) / length;
                int i = TextureCanvas.at(
                        (int) (root % SIZE + SIZE + step * stepX), (int) (root / SIZE + SIZE + step * stepY));
                canvas.paint(i, colour, 0.45 + 0.5 * tip);
                canvas.height[i] = (float) (0.9 * tip);
            }
        }
        for (int i = 0; i < AREA; i++) {
            canvas.shade(i, 1.02 + 0.09 * tufts[i]);
            canvas.height[i] += 1.2f * tufts[i];
        }
        return canvas;
    }

    static TextureCanvas rock() {
        TextureCanvas canvas = new TextureCanvas();
        float[] warpX = TilingNoise.fractal(11, 6, 5, 0.55);
        float[] warpY = TilingNoise.fractal(12, 6, 5, 0.55);
        float[] rough = TilingNoise.fractal(13, 8, 6, 0.62);
        float[] strata = TilingNoise.fractal(14, 3, 14, 5, 0.65);
        float[] stain = TilingNoise.fractal(15, 5, 6, 0.75);
        CellularNoise blocks = new CellularNoise(16, 5, 8, 1);
        CellularNoise chips = new CellularNoise(17, 15, 22, 1);
        for (int i = 0; i < AREA; i++) {
            blocks.find(i % SIZE + 16 * warpX[i], i / SIZE + 11 * warpY[i]);
            chips.find(i % SIZE + 7 * warpY[i], i / SIZE + 7 * warpX[i]);
            double open = ramp(-0.3, 0.6, stain[TextureCanvas.at(i / SIZE, i % SIZE)]);
            double crack = ramp(0.035, -0.01, blocks.border) * open;
            double facets = 22 * facet(blocks, 18) + 6 * facet(chips, 20);
            canvas.height[i] = (float) (facets + 4.5 * rough[i] + 3 * strata[i] - 3 * crack);
            canvas.blend(i, 0x6c6b68, 0x81796c, ramp(-0.8, 0.8, strata[i] + 0.5 * TilingNoise.white(22, blocks.id)));
            canvas.paint(i, 0xa5a396, 0.45 * ramp(0.35, 0.7, stain[i]));
            canvas.paint(i, 0x55564a, 0.4 * ramp(-0.35, -0.9, stain[i]));
            double speckle = 0.05 * TilingNoise.white(23, i) + 0.05 * TilingNoise.white(24, chips.id);
            canvas.shade(i, (1 + 0.13 * rough[i] + speckle) * (1 - 0.42 * crack));
        }
        return canvas;
    }

    static TextureCanvas sand() {
        TextureCanvas canvas = new TextureCanvas();
        float[] warp = TilingNoise.fractal(31, 5, 3, 0.45);
        float[] patches = TilingNoise.fractal(32, 5, 5, 0.65);
        for (int i = 0; i < AREA; i++) {
            double phase = (3.0 * (i % SIZE) + 17.0 * (i / SIZE)) / SIZE + 1.1 * warp[i] + 8;
            double saw = phase - (int) phase;
            double ripple = (ramp(0, 0.68, saw) - ramp(0.68, 1, saw) - 0.5) * (0.3 + ramp(-0.7, 0.7, patches[i]));
            canvas.height[i] = (float) (1.7 * ripple + 0.13 * TilingNoise.white(33, i) + 1.5 * patches[i]);
            canvas.blend(i, 0xbba47c, 0xcbb68f, ramp(-1, 1, patches[i] + 0.6 * ripple));
            canvas.shade(i, 1 + 0.05 * TilingNoise.white(34, i) - (TilingNoise.white(35, i) > 0.985 ? 0.2 : 0));
        }
        return canvas;
    }

    static TextureCanvas earth() {
        TextureCanvas canvas = new TextureCanvas();
        float[] damp = TilingNoise.fractal(41, 5, 5, 0.7);
        float[] clods = TilingNoise.fractal(42, 20, 5, 0.68);
        for (int i = 0; i < AREA; i++) {
            canvas.height[i] = 2.4f * clods[i] + 3 * damp[i];
            canvas.blend(i, 0x62503a, 0x7d684c, ramp(-0.9, 0.9, damp[i]));
            canvas.shade(i, 1 + 0.15 * clods[i] + 0.06 * TilingNoise.white(43, i));
        }
        Random random = new Random(44);
        for (int stone = 0; stone < 1300; stone++) {
            double size = random.nextDouble();
            pebble(canvas, random, 1.2 + 5 * size * size * size * size * size);
        }
        return canvas;
    }

    /**
     * Asphalt for a road's strip, which it spans from left to right: worn tracks, edge lines, and one dash in the
     * middle.
     */
    static TextureCanvas road() {
        TextureCanvas canvas = new TextureCanvas();
        float[] stains = TilingNoise.fractal(61, 4, 6, 0.7);
        float[] wear = TilingNoise.fractal(62, 40, 4, 0.7);
        for (int i = 0; i < AREA; i++) {
            double out = Math.abs((i % SIZE + 0.5) / SIZE - 0.5);
            double along = (double) (i / SIZE) / SIZE;
            double tracks = ramp(0.07, 0, Math.abs(Math.abs(out - 0.23) - 0.11));
            canvas.height[i] = (float) (0.25 * TilingNoise.white(63, i) + 0.4 * wear[i]);
            canvas.blend(i, 0x4c4b4b, 0x5e5c59, ramp(-1, 1, 0.6 * stains[i] + 0.7 * tracks - 0.3));
            canvas.shade(i, 1 + 0.11 * TilingNoise.white(64, i));
            double dash = ramp(0.012, 0.008, out) * ramp(0.2, 0.197, Math.abs(along - 0.5));
            double lines = Math.max(dash, ramp(0.012, 0.008, Math.abs(out - 0.45)));
            canvas.paint(i, 0xd9d6cb, lines * (0.6 + 0.3 * ramp(-0.6, 0.2, wear[i])));
            canvas.paint(i, 0x6e6250, 0.8 * ramp(0.475, 0.505, out + 0.02 * wear[i]));
        }
        return canvas;
    }

    static TextureCanvas snow() {
        TextureCanvas canvas = new TextureCanvas();
        float[] drifts = TilingNoise.fractal(51, 4, 7, 5, 0.45);
        float[] crust = TilingNoise.fractal(52, 48, 3, 0.7);
        for (int i = 0; i < AREA; i++) {
            canvas.height[i] = 6 * drifts[i] + 0.35f * crust[i];
            canvas.blend(i, 0xdfe5ee, 0xf0f2f5, ramp(-1, 0.7, drifts[i] + 0.4 * crust[i]));
            canvas.paint(i, 0xffffff, TilingNoise.white(53, i) > 0.98 ? 0.8 : 0);
        }
        return canvas;
    }

    /** Returns the height of a cell's own tilted plane, which falls to nothing at the border. */
    private static double facet(CellularNoise cells, int seed) {
        double tilt = cells.dx * TilingNoise.white(seed, cells.id) + cells.dy * TilingNoise.white(seed + 1, cells.id);
        return (0.2 + tilt) * ramp(-0.02, 0.12, cells.border);
    }

    private static void pebble(TextureCanvas canvas, Random random, double radius) {
        int centre = random.nextInt(AREA);
        int colour = STONES[random.nextInt(STONES.length)];
        double shear = random.nextDouble() - 0.5;
        double squash = 0.75 + 0.6 * random.nextDouble();
        int reach = (int) (2 * radius) + 1;
        for (int y = -reach; y <= reach; y++) {
            for (int x = -reach; x <= reach; x++) {
                double along = x + shear * y;
                double out = Math.sqrt(along * along + y * y * squash * squash) / radius;
                int i = TextureCanvas.at(centre % SIZE + x, centre / SIZE + y);
                canvas.shade(i, 1 - 0.22 * ramp(1.5, 0.9, out));
                canvas.paint(i, colour, ramp(1.05, 0.75, out));
                canvas.height[i] += (float) (0.6 * radius * Math.max(0, 1 - out * out));
            }
        }
    }
}
