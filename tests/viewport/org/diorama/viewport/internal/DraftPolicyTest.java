package org.diorama.viewport.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.Frame;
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

    private View simulate(long nanosPerPixel, int frames) {
        for (int i = 0; i < frames; i++) {
            View view = policy.whileChanging(FULL);
            Frame.Work work = new Frame.Work(nanosPerPixel * view.width() * view.height(), 0, 0);
            policy.learn(new Frame(view, null, null, work, List.of()));
        }
        return policy.whileChanging(FULL);
    }
}
