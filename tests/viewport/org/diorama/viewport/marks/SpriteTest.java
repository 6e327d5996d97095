package org.diorama.viewport.marks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.eclipse.swt.graphics.Rectangle;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class SpriteTest {
    private static final Rectangle SCREEN = new Rectangle(0, 0, 400, 300);

    @Test
    void aSlantedLineCoversItsAreaAtAnyZoom() {
        Mark line = new Mark(List.of(new Vector2d(20.3, 20), new Vector2d(100.3, 80)), 3, 0, 0xff0000);
        for (double scale : new double[] {1, 1.5, 2}) {
            double red = 0;
            for (Sprite tile : Sprite.of(List.of(line), SCREEN, scale)) {
                byte[] rgba = tile.pixels().rgba();
                for (int i = 0; i < rgba.length; i += 4) {
                    red += (rgba[i] & 255) / 255.0 * (rgba[i + 3] & 255) / 255;
                }
            }
            assertEquals(100 * 3 + Math.PI * 1.5 * 1.5, red / scale / scale, 2);
        }
    }

    @Test
    void isCutToTheScreen() {
        Mark across = new Mark(List.of(new Vector2d(-1e12, 50), new Vector2d(1e12, 50)), 3, 0, 0);
        assertEquals(
                400,
                Sprite.of(List.of(across), SCREEN, 1).stream()
                        .map(Sprite::area)
                        .reduce(Rectangle::union)
                        .orElseThrow()
                        .width);
        Mark outside = new Mark(List.of(new Vector2d(500, 50), new Vector2d(600, 50)), 3, 0, 0);
        assertTrue(Sprite.of(List.of(outside), SCREEN, 1).isEmpty());
    }
}
