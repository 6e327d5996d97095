package org.diorama.scene.ui.document;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.diorama.base.FileStamp;
import org.diorama.base.Progress;
import org.diorama.base.tick.Workers;
import org.diorama.model.Scenes;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.query.EditingAids;
import org.diorama.scene.ui.entity.OpenKinds;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.OpenTerrains;
import org.diorama.ui.UiThread;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;

/** Compiles a scene on a worker, and again whenever its model, its files, or the open terrains or kinds change. */
public final class Compilation {
    private static final int MILLIS_UNTIL_SLOW = 200;

    private final ChangeNotifier slowed = new ChangeNotifier();
    private final Runnable noticeSlowness = this::noticeSlowness;
    private boolean slow;
    private final SceneCompiler compiler = new SceneCompiler(this::watch);
    private final SceneDocument document;
    private final ChangeNotifier changed = new ChangeNotifier();
    private final Runnable terrainListener = this::terrainsChanged;
    private final Runnable kindsListener = this::request;
    private CompiledScene result = CompiledScene.EMPTY;

    private boolean running;
    private boolean outdated;
    private volatile boolean disposed;

    Compilation(SceneDocument document) {
        this.document = document;
        OpenTerrains.CHANGED.add(terrainListener);
        OpenKinds.CHANGED.add(kindsListener);
    }

    /**
     * Fires with each new result. During a drag, results that trail the model are shown too, so that the viewport keeps
     * moving.
     */
    public ChangeNotifier changed() {
        return changed;
    }

    /** Whether the result reflects every edit so far. */
    public boolean isCurrent() {
        return !running;
    }

    /** Runs work as soon as the result reflects every edit, which may be at once. */
    public void whenCurrent(Runnable work) {
        if (isCurrent()) {
            work.run();
            return;
        }
        changed.add(new Runnable() {
            @Override
            public void run() {
                changed.remove(this);
                whenCurrent(work);
            }
        });
    }

    /** Whether the result has been out of date for long enough that users should be told. */
    public boolean isSlow() {
        return slow;
    }

    /** Fires when {@link #isSlow} becomes true. It becomes false again with a new result. */
    public ChangeNotifier slowed() {
        return slowed;
    }

    private void noticeSlowness() {
        slow = running && !disposed;
        if (slow) {
            slowed.fire();
        }
    }

    /** Compiles again if a file that the scene uses has changed. */
    public void checkFiles() {
        Map<Path, FileStamp> files = result.files();
        Workers.INTERACTIVE.execute(() -> {
            if (FileStamp.anyChanged(files)) {
                UiThread.EXECUTOR.execute(this::request);
            }
        });
    }

    /** Compiles again. Any number of requests during a compilation lead to one more. */
    public void request() {
        outdated = running;
        if (!running && !disposed) {
            running = true;
            // Describing waits for an event of its own, so that it does not lengthen that of a large edit.
            UiThread.EXECUTOR.execute(this::start);
        }
    }

    private void start() {
        running = false;
        outdated = false;
        if (disposed) {
            return;
        }
        SceneDescription description = describe(document.aids());
        Map<Path, Terrain> terrains = OpenTerrains.snapshots();
        running = true;
        Display.getDefault().timerExec(MILLIS_UNTIL_SLOW, noticeSlowness);
        CompletableFuture<CompiledScene> compiling =
                CompletableFuture.supplyAsync(() -> compiler.compile(description, terrains), Workers.INTERACTIVE);
        compiling.whenComplete((compiled, failure) -> UiThread.EXECUTOR.execute(() -> finish(compiling)));
    }

    /** Describes the scene with the prefabs and kinds as their editors have them. */
    SceneDescription describe(EditingAids aids) {
        return SceneDescription.of(document.scene(), document.file(), aids)
                .withOpenScenes(OpenPrefabs.besides(document.file()))
                .withOpenKinds(OpenKinds.snapshots());
    }

    /** Reports a bake's failure, if it had one, and compiles again to take up what it has stored. */
    void bakeEnded(String failureTitle, @Nullable Throwable failure) {
        if (failure != null) {
            Errors.show(failureTitle, failure);
        }
        request();
    }

    CompiledScene result() {
        return result;
    }

    void dispose() {
        disposed = true;
        OpenTerrains.CHANGED.remove(terrainListener);
        OpenKinds.CHANGED.remove(kindsListener);
    }

    /** Runs on the worker. Closing the scene cancels the work. */
    private Progress watch(String name, CompletableFuture<?> ended) {
        Progress shown = Jobs.watch(name, ended);
        return Progress.of(shown::report, () -> disposed || shown.isCancelled());
    }

    private void terrainsChanged() {
        if (!Scenes.all(document.scene(), TerrainNode.class).isEmpty()) {
            request();
        }
    }

    private void finish(CompletableFuture<CompiledScene> compiling) {
        running = false;
        slow &= outdated;
        if (disposed) {
            return;
        }
        if (outdated) {
            request();
        }
        try {
            result = compiling.join();
        } catch (RuntimeException e) {
            Errors.show("Cannot show the scene", e);
            return;
        }
        changed.fire();
    }
}
