package org.diorama.assets.texture;

import static org.diorama.assets.texture.TextureCanvas.AREA;
import static org.diorama.assets.texture.TextureCanvas.SIZE;
import static org.diorama.assets.texture.TextureCanvas.ramp;

import org.joml.Vector2d;

/** Recipes for a square metre of a building material. */
final class BuildingTextures {
    private static final int BOARDS = 6;
    private static final int COURSES = 12;
    private static final int BRICKS_ACROSS = 4;

    private BuildingTextures() {}

    static TextureCanvas concrete() {
        TextureCanvas canvas = new TextureCanvas();
        float[] clouds = TilingNoise.fractal(61, 3, 7, 0.75);
        float[] streaks = TilingNoise.fractal(62, 18, 2, 3, 0.6);
        float[] pores = TilingNoise.fractal(63, 70, 2, 0.5);
        for (int i = 0; i < AREA; i++) {
            double pit = ramp(0.95, 1.25, pores[i]);
            canvas.height[i] = (float) (0.7 * clouds[i] + 0.1 * TilingNoise.white(64, i) - 1.2 * pit);
            canvas.blend(i, 0x9d9b96, 0xb6b4ae, ramp(-1.3, 1.3, clouds[i] + 0.35 * streaks[i]));
            canvas.shade(i, 1 + 0.03 * TilingNoise.white(65, i) - 0.28 * pit);
        }
        return canvas;
    }

    /** Paints pale grey clouds, to be tinted. */
    static TextureCanvas noise() {
        TextureCanvas canvas = new TextureCanvas();
        float[] clouds = TilingNoise.fractal(101, 6, 6, 0.6);
        for (int i = 0; i < AREA; i++) {
            canvas.height[i] = 5 * clouds[i];
            canvas.blend(i, 0x8c8c8c, 0xf4f4f4, ramp(-1.4, 1.4, clouds[i]));
        }
        return canvas;
    }

    static TextureCanvas wood() {
        TextureCanvas canvas = new TextureCanvas();
        Grain grain = new Grain();
        for (int i = 0; i < AREA; i++) {
            grain.paint(canvas, i, i);
        }
        return canvas;
    }

    static TextureCanvas planks() {
        TextureCanvas canvas = new TextureCanvas();
        Grain grain = new Grain();
        double width = (double) SIZE / BOARDS;
        for (int i = 0; i < AREA; i++) {
            int board = (int) (i / SIZE / width);
            double across = i / SIZE + 0.5 - board * width;
            int along = (i + board * 197 + (int) (40 * TilingNoise.white(74, board))) & SIZE - 1;
            grain.paint(canvas, i, TextureCanvas.at(along + 131 * board, i / SIZE + 57 * board));
            double fromEnd = Math.min(along + 0.5, SIZE - along - 0.5);
            double fromSide = Math.min(across, width - across);
            double gap = ramp(2.6, 0.4, Math.min(fromEnd + 0.5, fromSide));
            double nail = ramp(2.8, 1.4, Vector2d.length(fromEnd - 11, fromSide - 19));
            canvas.shade(i, (1 + 0.11 * TilingNoise.white(75, board)) * (1 - 0.65 * gap));
            canvas.paint(i, 0x3a342f, 0.8 * nail);
            canvas.height[i] -= (float) (2.2 * gap + 0.7 * nail);
        }
        return canvas;
    }

    static TextureCanvas bricks() {
        TextureCanvas canvas = new TextureCanvas();
        float[] wear = TilingNoise.fractal(81, 24, 4, 0.65);
        float[] soot = TilingNoise.fractal(82, 6, 6, 0.7);
        double tall = (double) SIZE / COURSES;
        int wide = SIZE / BRICKS_ACROSS;
        for (int i = 0; i < AREA; i++) {
            int course = (int) (i / SIZE / tall);
            int x = (i + course % 2 * wide / 2) & SIZE - 1;
            int brick = course * BRICKS_ACROSS + x / wide;
            double fromEnd = wide / 2.0 - Math.abs(x % wide + 0.5 - wide / 2.0);
            double fromBed = tall / 2 - Math.abs(i / SIZE + 0.5 - (course + 0.5) * tall);
            double inside = 6 - Vector2d.length(Math.max(0, 6 - fromEnd), Math.max(0, 6 - fromBed)) + 1.1 * wear[i];
            double clay = ramp(2, 3.4, inside);
            canvas.blend(i, 0x934630, 0xb56a46, 0.5 + 0.5 * TilingNoise.white(83, brick));
            canvas.paint(i, 0x5f3a32, 0.6 * ramp(0.5, 1.1, TilingNoise.white(84, brick) + 0.35 * soot[i]));
            canvas.paint(i, 0xb3aa9b, 1 - clay);
            double crease = 4 * clay * (1 - clay);
            canvas.shade(i, 1 + 0.08 * soot[i] + 0.06 * wear[i] + 0.05 * TilingNoise.white(85, i) - 0.2 * crease);
            canvas.height[i] = (float) (2.6 * ramp(1.5, 5, inside) + 0.7 * wear[i] + 0.14 * TilingNoise.white(86, i));
        }
        return canvas;
    }

    static TextureCanvas cobbles() {
        TextureCanvas canvas = new TextureCanvas();
        float[] warpX = TilingNoise.fractal(91, 7, 2, 0.4);
        float[] warpY = TilingNoise.fractal(92, 7, 2, 0.4);
        float[] rough = TilingNoise.fractal(93, 16, 5, 0.7);
        CellularNoise stones = new CellularNoise(94, 7, 8, 0.72);
        for (int i = 0; i < AREA; i++) {
            stones.find(i % SIZE + 5 * warpX[i], i / SIZE + 5 * warpY[i]);
            double inside = stones.border + 0.006 * rough[i];
            double slope = 1 - Math.max(0, Math.min(1, (inside - 0.015) / 0.3));
            double dome = 1 - slope * slope * slope;
            canvas.blend(i, 0x7c7e80, 0x988a77, 0.5 + 0.5 * TilingNoise.white(95, stones.id));
            canvas.shade(i, (0.74 + 0.3 * dome) * (1 + 0.14 * TilingNoise.white(96, stones.id)));
            canvas.paint(i, 0x453e33, ramp(0.035, 0.012, inside));
            canvas.shade(i, 1 + 0.1 * rough[i] + 0.06 * TilingNoise.white(97, i));
            canvas.height[i] = (float) (10 * dome + 0.9 * rough[i]);
        }
        return canvas;
    }

    /** Sawn timber, with the grain running across the picture. */
    private static final class Grain {
        private final float[] figure = TilingNoise.fractal(71, 1, 4, 3, 0.35);
        private final float[] fibres = TilingNoise.fractal(72, 5, 110, 3, 0.7);
        private final float[] tone = TilingNoise.fractal(73, 1, 9, 3, 0.6);

        void paint(TextureCanvas canvas, int pixel, int source) {
            double ring = 26.0 * (source / SIZE) / SIZE + 3.2 * figure[source] + 0.12 * fibres[source] + 16;
            double year = ring - (int) ring;
            double late = ramp(0.3, 0.85, year) - ramp(0.85, 1, year);
            canvas.blend(pixel, 0xa67a4c, 0xbf9562, ramp(-1, 1, tone[source]));
            canvas.paint(pixel, 0x7a5130, 0.45 * late);
            canvas.shade(pixel, 1 + 0.08 * fibres[source]);
            canvas.height[pixel] = (float) (0.25 * late + 0.2 * fibres[source]);
        }
    }
}
