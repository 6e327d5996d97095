package org.diorama.assets.interior;

import java.util.stream.IntStream;
import org.diorama.assets.Pixels;
import org.diorama.assets.texture.GeneratedTexture;

/** Generated pictures of rooms. Making one takes some tens of milliseconds. */
public enum RoomStyle {
    HOMES(0xe8dcc8, 0xd9c4a0, 0xb8c8c0, 0xe6e2da, 0xc89878, 0xa8b8cc),
    OFFICES(0xe4e6e8, 0xd0d6dc, 0xe8e4dc, 0xb8c4cc),
    SHOPS(0xf4f0e8, 0xe8d8b8, 0xd8e4e0, 0xe0c0b0);

    private static final int SIDE = 1024;

    private final int[] paints;

    RoomStyle(int... paints) {
        this.paints = paints;
    }

    public Pixels ceiling() {
        Sketch sketch = new Sketch(SIDE, 0);
        sketch.fill(this == HOMES ? 0xd8d4cc : 0xb4b6b8);
        if (this == HOMES) {
            for (int ring = 0; ring < 24; ring++) {
                double size = 0.7 - 0.026 * ring;
                sketch.oval(0.5 - size / 2, 0.5 - size / 2, size, size, 0xd8d4cc + 0x010101 * (ring * ring / 14));
            }
        } else {
            for (int i = 0; i < 9; i++) {
                sketch.shade(i / 8.0 - 0.002, 0, 0.004, 1, 0.2);
                sketch.shade(0, i / 8.0 - 0.002, 1, 0.004, 0.2);
                sketch.box(0.13 + i % 2 * 0.5, 0.14 + i % 3 * 0.31, 0.24, 0.09, 0xffffff);
            }
        }
        return sketch.pixels();
    }

    public Pixels floor(int frames) {
        return new Sketch(SIDE, 0).atlas(frames, 1, 0, sketch -> {
            if (this == OFFICES) {
                sketch.fill(0x68727e);
                IntStream.range(0, 32)
                        .forEach(i -> sketch.shade((2 * i + i / 4 % 2) % 8 / 8.0, i / 4 / 8.0, 0.125, 0.125, 0.1));
            } else {
                sketch.tile((this == HOMES ? GeneratedTexture.PLANKS : GeneratedTexture.CONCRETE).colour(), 3, 3);
            }
        });
    }

    /** @param isBack a back wall has more on it than a side wall */
    public Pixels walls(int columns, int rows, boolean isBack) {
        return new Sketch(SIDE, 0).atlas(columns, rows, 100 * ordinal() + (isBack ? 0 : 5000), sketch -> {
            sketch.fill(sketch.oneOf(paints));
            sketch.box(0, 0, 1, 0.05, 0xf0ece4);
            Furnishings things = new Furnishings(sketch);
            int door = isBack ? sketch.oneOf(0, 2, -1) : -1;
            for (int bay = 0; bay < 3; bay++) {
                double x = 0.06 + 0.31 * bay;
                double choice = sketch.random(0, isBack ? 1 : 1.6);
                if (bay == door) {
                    things.door(x);
                } else if (choice < (this == SHOPS ? 1.2 : 0.35)) {
                    things.shelves(x);
                } else if (choice < 0.9) {
                    things.picture(x, this == OFFICES);
                }
            }
        });
    }

    public Pixels furniture(int columns, int rows) {
        return new Sketch(SIDE, 0x504438).atlas(columns, rows, 100 * ordinal() + 9000, sketch -> {
            Furnishings things = new Furnishings(sketch);
            boolean largeOnLeft = sketch.random(0, 1) < 0.5;
            double large = largeOnLeft ? sketch.random(0.06, 0.16) : sketch.random(0.4, 0.48);
            double small = largeOnLeft ? sketch.random(0.68, 0.8) : sketch.random(0.08, 0.2);
            if (this == HOMES && sketch.random(0, 1) < 0.65) {
                things.sofa(large);
            } else {
                things.table(large, this == OFFICES);
            }
            switch (sketch.oneOf(0, 1, this == HOMES ? 2 : 1, 3)) {
                case 0 -> things.plant(small);
                case 1 -> things.person(small);
                case 2 -> things.lamp(small);
                default -> things.table(small - 0.12, this == OFFICES);
            }
        });
    }
}
