package org.diorama.viewport.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.graph.Background;
import org.diorama.graph.Filming;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.Take;
import org.diorama.render.frame.View;
import org.junit.jupiter.api.Test;

class DraftPolicyTest {
    private static final View FULL = View.of(SceneGraph.EMPTY, Viewpoint.framing(Bounds.EMPTY, 1), 0, 1000, 1000);

    private final DraftPolicy policy = new DraftPolicy();

    @Test
    void aSlowRendererGetsTheSizeThatItCanDrawInTime() {
        View view = simulate(125, 20);
        assertTrue(view.draft());
        assertEquals(Math.sqrt(45e6 / 125), view.width(), 50);
    }

    @Test
    void aVerySlowRendererSharpensInTwoSteps() {
        View sharp = policy.atRest(FULL, simulate(900, 5));
        assertEquals(FULL.asDraft(1), sharp);
        assertEquals(FULL, policy.atRest(FULL, sharp));
    }

    @Test
    void aFastRendererRecoversFromASlowFirstFrame() {
        simulate(2000, 1);
        assertFalse(simulate(2, 2).draft());
    }

    @Test
    void samplesDoubleForAsLongAsThereIsTime() {
        View finished = FULL.withTake(
                Take.of(new Filming(Filming.Effort.BEST, 0, 30, Background.SURROUNDINGS), SceneGraph.EMPTY, null, 0));
        simulate(2, 1);
        assertEquals(List.of(1, 5, 9, 17, 33, 65), steps(finished));
        simulate(2500, 1);
        assertEquals(List.of(1, 5, 9), steps(finished));
    }

    private List<Integer> steps(View finished) {
        return Stream.iterate(
                        FULL,
                        Objects::nonNull,
                        shown -> policy.further(finished, shown).orElse(null))
                .map(view -> view.take().wanted())
                .toList();
    }

    private View simulate(long nanosPerPixel, int frames) {
        for (int i = 0; i < frames; i++) {
            View view = policy.whileChanging(FULL);
            Frame.Work work = new Frame.Work(nanosPerPixel * view.width() * view.height(), 0, 0);
            policy.learn(new Frame(view, null, null, work, List.of()));
        }
        return policy.whileChanging(FULL);
    }
}
