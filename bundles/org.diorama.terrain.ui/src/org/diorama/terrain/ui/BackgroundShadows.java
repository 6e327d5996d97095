package org.diorama.terrain.ui;

import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import org.diorama.render.GpuShadows;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.shadow.ShadowBake;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;

/** Bakes a document's stale shadow tiles whenever its ground is at rest. A cancelled bake waits for the next edit. */
final class BackgroundShadows {
    private static final int REORDER_MILLIS = 500;

    private final TerrainDocument document;
    private final Function<Terrain, IntToDoubleFunction> priority;
    private final GpuShadows gpu = new GpuShadows();
    private @Nullable ShadowBake bake;
    private @Nullable Terrain basis;
    private boolean stopped;

    /**
     * Starts to follow a document.
     *
     * @param priority ranks a terrain's tiles, and gives the most urgent the lowest number
     */
    BackgroundShadows(TerrainDocument document, Function<Terrain, IntToDoubleFunction> priority) {
        this.document = document;
        this.priority = priority;
        document.addListener(this::follow);
    }

    void stop() {
        stopped = true;
        cancel();
        gpu.close();
    }

    void follow() {
        Terrain terrain = document.state().terrain();
        Terrain baked = basis;
        if (stopped || baked != null && terrain.castsSameShadows(baked)) {
            return;
        }
        cancel();
        if (!document.state().isMidStroke() && !terrain.occlusion().isFresh()) {
            start(terrain);
        }
    }

    private void cancel() {
        ShadowBake running = bake;
        basis = null;
        if (running != null) {
            running.cancel();
        }
    }

    private void followView(ShadowBake running, Terrain terrain) {
        Display.getCurrent().timerExec(REORDER_MILLIS, () -> {
            if (!running.done().isDone()) {
                running.reorder(priority.apply(terrain));
                followView(running, terrain);
            }
        });
    }

    private void start(Terrain terrain) {
        basis = terrain;
        Jobs.track("Baking terrain shadows", progress -> {
                    ShadowBake started = new ShadowBake(
                            terrain,
                            priority.apply(terrain),
                            tile -> document.refineShadows(terrain, tile::applyTo),
                            progress,
                            bake,
                            gpu);
                    bake = started;
                    UiThread.ticker().add(started);
                    followView(started, terrain);
                    return started.done();
                })
                .thenCompose(done -> document.settled())
                .whenCompleteAsync(
                        (settled, failure) -> {
                            if (failure != null && !Errors.isCancellation(failure)) {
                                Errors.show("Cannot bake the shadows", failure);
                            } else if (failure == null && basis == terrain) {
                                // A stroke that was cancelled before the listeners heard of it leaves the same ground
                                // with stale tiles.
                                basis = null;
                                follow();
                            }
                        },
                        UiThread.EXECUTOR);
    }
}
