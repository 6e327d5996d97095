package org.diorama.scene.ui.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;

class TileLayoutTest {
    @Test
    void theTilesInSightAndAtAPlaceAreThoseWhoseRectanglesAreThere() {
        Random random = new Random(5);
        for (int i = 0; i < 300; i++) {
            TileLayout layout = new TileLayout(random.nextInt(200), 1 + random.nextInt(900), 104, 110);
            Rectangle band = new Rectangle(0, random.nextInt(layout.height() + 50), 900, 1 + random.nextInt(300));
            assertEquals(
                    IntStream.range(0, layout.count())
                            .filter(index -> layout.tile(index).intersects(band))
                            .boxed()
                            .toList(),
                    layout.within(band.y, band.height).boxed().toList());
            int x = random.nextInt(900);
            assertEquals(
                    IntStream.range(0, layout.count())
                            .filter(index -> layout.tile(index).contains(x, band.y))
                            .findFirst()
                            .orElse(-1),
                    layout.indexAt(x, band.y));
        }
    }

    @Test
    void aLongNameBreaksBetweenWordsOrLosesItsMiddle() {
        Predicate<String> fits = text -> text.length() <= 12;
        assertEquals(List.of("wall"), TileLayout.lines("wall", fits));
        assertEquals(List.of("building_", "church_red"), TileLayout.lines("building_church_red", fits));
        assertEquals(
                List.of("building_wat", "…ll_large_red"),
                TileLayout.lines(
                        "building_watermill_large_red",
                        text -> text.replace("…", "").length() <= 12));
    }
}
