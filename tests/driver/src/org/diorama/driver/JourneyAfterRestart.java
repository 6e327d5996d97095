package org.diorama.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.Viewport;
import org.junit.jupiter.api.Test;

/** The workspace that {@link Journey} left, in a new process. */
class JourneyAfterRestart {
    @Test
    void theSceneIsRestoredWithItsBakes() {
        SceneDocument document = Bot.adapter(SceneDocument.class);
        Bot.await("the scene", () -> document.compiled().animators().size() == 2);
        assertEquals(List.of(), Bot.ui(() -> document.compiled().stale()));
        JourneyScene.assertPose(document, 7, 0.0005);
        assertTrue(Bot.ui(Bot.row("Chairs")::getText).endsWith("(2,000)"), "the Outline is filled before any click");
        Bot.await("the playhead where it was", () -> document.playback().time() > 0);
        Bot.run(() -> document.playback().seek(0));
        Viewport viewer = Bot.adapter(Viewport.class);
        assertTrue(Journey.showsChairs(viewer, Bot.onScreen(viewer, JourneyScene.centre(0))));
    }
}
