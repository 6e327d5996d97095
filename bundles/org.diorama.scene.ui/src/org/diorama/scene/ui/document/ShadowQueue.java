package org.diorama.scene.ui.document;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.diorama.graph.SceneGraph;
import org.diorama.render.GpuShadows;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.light.ShadowBakes;
import org.diorama.scene.light.ShadowBakes.Need;
import org.diorama.terrain.shadow.Shadows;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;

/** Bakes terrains' shadows for a scene's sun, by itself and one at a time. Swept shadows stand in meanwhile. */
final class ShadowQueue {
    /** How long after the last change a bake starts, so that none starts during a drag or a stroke. */
    private static final int PAUSE_MILLIS = 700;

    private final Compilation compilation;
    private final Supplier<Path> sceneFile;
    private final Runnable startNext = this::startNext;
    /**
     * The inputs of the bakes that were started. None is started twice, so a cancelled bake stays so until its input
     * changes.
     */
    private final Set<Need.Input> tried = new HashSet<>();
    /** The last complete shadows of each node, so that after a stroke only the tiles that it reaches are baked. */
    private final Map<String, Terrain> complete = new HashMap<>();

    private List<Need> missing = List.of();
    private CompletableFuture<?> baking = CompletableFuture.completedFuture(null);
    private Need.@Nullable Input bakingInput;

    ShadowQueue(Compilation compilation, Supplier<Path> sceneFile) {
        this.compilation = compilation;
        this.sceneFile = sceneFile;
        compilation.changed().add(this::sceneChanged);
    }

    void cancel() {
        follow(List.of());
    }

    private void sceneChanged() {
        List<Need> needs = ShadowBakes.needs(compilation.result().runtime());
        complete.keySet()
                .retainAll(needs.stream().map(need -> need.ground().id()).toList());
        needs.stream()
                .filter(need -> !need.isMissing() && need.terrain().occlusion().isFresh())
                .forEach(need -> complete.put(need.ground().id(), need.terrain()));
        follow(needs.stream().filter(Need::isMissing).toList());
    }

    private void follow(List<Need> needs) {
        missing = needs;
        tried.retainAll(needs.stream().map(Need::input).toList());
        if (!tried.contains(bakingInput)) {
            baking.cancel(false);
        }
        Display.getDefault().timerExec(needs.isEmpty() ? -1 : PAUSE_MILLIS, startNext);
    }

    private void startNext() {
        for (Need need : missing) {
            if (baking.isDone() && tried.add(need.input())) {
                bake(need);
            }
        }
    }

    private void bake(Need need) {
        SceneGraph scene = compilation.result().runtime();
        Path file = sceneFile.get();
        String id = need.ground().id();
        Terrain stale = complete.containsKey(id) ? Shadows.markStale(complete.get(id), need.terrain()) : need.terrain();
        bakingInput = need.input();
        baking = Jobs.track("Baking terrain shadows", progress -> {
            GpuShadows gpu = new GpuShadows();
            return Shadows.bake(stale, UiThread.ticker(), gpu, progress)
                    .thenAcceptAsync(baked -> ShadowBakes.store(scene, file, baked))
                    .whenComplete((nothing, failure) -> gpu.close());
        });
        baking.whenComplete((nothing, failure) -> compilation.bakeEnded("Cannot bake the terrain shadows", failure));
    }
}
