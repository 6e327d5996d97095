package org.diorama.animation.ui.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.OptionalDouble;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class TimelineLayoutTest {
    private final TimelineLayout layout = new TimelineLayout(1000, 20, false, 0, 50, 3);

    @Test
    void zoomingKeepsTheTimeUnderThePointer() {
        assertEquals(layout.timeAt(600), layout.zoomed(3, 600).timeAt(600), 1e-9);
    }

    @Test
    void fittingShowsBothEnds() {
        TimelineLayout fitted = layout.fitted(20, 123);
        assertEquals(List.of(226, 984), List.of(fitted.x(20), fitted.x(123)));
    }

    @Test
    void rowsScrollUnderTheHeader() {
        assertEquals(List.of(2, 3, 4), List.of(layout.rowAt(28), layout.rowAt(29), layout.rowAt(49)));
        assertEquals(49, layout.top(4));
        assertEquals(65, layout.with(1000, true, 3).top(4));
    }

    @Test
    void revealingPansOnlyWhenTheTimeIsOutOfView() {
        assertSame(layout, layout.revealing(15));
        int x = layout.revealing(100).x(100);
        assertTrue(x > 226 && x < 400, "at " + x);
    }

    @Test
    void theRulerLabelsRoundSecondsOrRoundFrames() {
        assertEquals(List.of("0 s", "2 s", "4 s"), labels(new Ruler(false, 24), layout));
        assertEquals(List.of("0", "50", "100"), labels(new Ruler(true, 24), layout));
        assertEquals(
                List.of("0", "1", "2"),
                labels(new Ruler(true, 24), layout.fitted(0, 0.2).zoomed(9, 226)));
    }

    @Test
    void eitherEndSnapsToAnEdgeAndOtherwiseTheFirstToAFrame() {
        Snapper snapper = new Snapper(new Ruler(false, 10), new TreeSet<>(List.of(3.33)));
        List<Double> clip = List.of(0.0, 2.0);
        assertEquals(3.33, snapper.snap(clip, 3.4, 50).shift(), 1e-9);
        assertEquals(1.33, snapper.snap(clip, 1.27, 50).shift(), 1e-9);
        assertEquals(new Snapper.Snapped(7.3, OptionalDouble.empty()), snapper.snap(clip, 7.27, 50));
    }

    private static List<String> labels(Ruler ruler, TimelineLayout shown) {
        return ruler.ticks(shown).stream().limit(3).map(ruler::label).toList();
    }
}
