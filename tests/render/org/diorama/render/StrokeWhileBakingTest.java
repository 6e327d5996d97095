package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.diorama.base.parameter.Values;
import org.diorama.base.tick.Workers;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.View;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.source.Composition;
import org.junit.jupiter.api.Test;

class StrokeWhileBakingTest {
    /** It only ends a test that would otherwise hang. */
    private static final int PATIENCE_SECONDS = 120;

    @Test
    void aStrokeIsDrawnWhileEveryBakingThreadIsStuckInATile() throws Exception {
        Terrain level = Terrains.plain(Terrains.field(65, 65, (x, y) -> 0));
        TerrainDocument document =
                new TerrainDocument(Composition.flattened(level), Runnable::run, Throwable::printStackTrace);
        CompletableFuture<Void> tilesEnd = new CompletableFuture<>();
        for (int i = 0; i < 2 * Workers.COUNT; i++) {
            Workers.BACKGROUND.execute(tilesEnd::join);
        }
        try (ViewRenderer renderer = new ViewRenderer()) {
            Viewpoint view = Viewpoint.framing(level.bounds(), 1);
            byte[] before = draw(renderer, level, view);
            document.beginStroke(new Brush(Tools.RAISE, Values.DEFAULTS, 0), 32, 32);
            document.continueStroke(40, 32, 1);
            TerrainDocument.State stroke = document.settled().get(PATIENCE_SECONDS, TimeUnit.SECONDS);

            assertTrue(stroke.isMidStroke());
            assertFalse(Arrays.equals(before, draw(renderer, stroke.terrain(), view)));
        } finally {
            tilesEnd.complete(null);
            document.close();
        }
    }

    private static byte[] draw(ViewRenderer renderer, Terrain terrain, Viewpoint view) throws Exception {
        return renderer.request(View.of(SceneGraph.of(Terrains.placed(terrain)), view, 0, 64, 64))
                .get(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .pixels()
                .rgba();
    }
}
