package org.diorama.scene.ui.export;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.diorama.base.Progress;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.diorama.ui.file.EditedFile;
import org.diorama.ui.file.FileQuestions;
import org.diorama.ui.file.OpenFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;

/**
 * Keeps the exports that scenes ask for on save in line with their saved files, however those change: by a save, by
 * another program, or while the IDE was closed. It belongs to the UI thread.
 */
public final class ExportsOnSave {
    /** The delay after a change in the workspace, which lets a switch of branches finish. */
    private static final int MILLIS_AFTER_CHANGE = 500;

    private static final StaleExports STALE = new StaleExports();
    private static final Runnable CHECK = ExportsOnSave::check;

    /** The files that have been saved since the last check. */
    private static final Set<Path> SAVED = new HashSet<>();

    /** The exports that Play waits for, which come before all others. */
    private static final Queue<Supplier<CompletableFuture<?>>> URGENT = new ArrayDeque<>();

    private static boolean isWatching;
    private static boolean isBusy;
    private static boolean checksAgain;

    private ExportsOnSave() {}

    /** @param file a scene, or a file such as a terrain that scenes may use */
    public static void saved(Path file) {
        SAVED.add(file);
        STALE.hurry();
        watch();
        check();
    }

    /**
     * Exports a scene as a level now, and after each change until {@link #endPlay}.
     *
     * @param spareFolder serves unless the scene exports a level on save
     * @return the level's folder
     */
    public static CompletableFuture<Path> play(Path scene, Path spareFolder) {
        STALE.beginPlay(scene, spareFolder);
        CompletableFuture<Path> level = new CompletableFuture<>();
        URGENT.add(() -> Jobs.run(
                        "Exporting " + scene.getFileName(),
                        progress -> STALE.exportPlayed(
                                scene,
                                Progress.of(progress::report, () -> progress.isCancelled() || level.isCancelled())))
                .thenApply(level::complete)
                .exceptionally(level::completeExceptionally));
        watch();
        check();
        return level;
    }

    public static void endPlay(Path scene) {
        STALE.endPlay(scene);
    }

    /** Starts to follow changes, and catches up with those that were missed. Later calls do nothing. */
    public static void watch() {
        if (isWatching) {
            return;
        }
        isWatching = true;
        ResourcesPlugin.getWorkspace()
                .addResourceChangeListener(
                        event -> UiThread.EXECUTOR.execute(ExportsOnSave::checkSoon), IResourceChangeEvent.POST_CHANGE);
        // The workspace does not know of files outside it, and may not have been refreshed.
        PlatformUI.getWorkbench().getDisplay().addFilter(SWT.Activate, event -> {
            if (event.widget instanceof Shell) {
                checkSoon();
            }
        });
        checkSoon();
    }

    private static void checkSoon() {
        PlatformUI.getWorkbench().getDisplay().timerExec(MILLIS_AFTER_CHANGE, CHECK);
    }

    private static void check() {
        if (isBusy || PlatformUI.getWorkbench().isClosing()) {
            checksAgain = true;
            return;
        }
        isBusy = true;
        if (!URGENT.isEmpty()) {
            URGENT.remove().get().thenRun(() -> {
                isBusy = false;
                check();
            });
            return;
        }
        Set<Path> saved = Set.copyOf(SAVED);
        SAVED.clear();
        List<Path> open = OpenScenes.files();
        CompletableFuture<List<StaleExports.Found>> stale = new CompletableFuture<>();
        Job job = Job.createSystem("Looking for exports", monitor -> {
            try {
                stale.complete(STALE.find(open, saved));
            } finally {
                stale.complete(List.of());
            }
        });
        stale.thenAcceptAsync(scenes -> exportEach(scenes.iterator()), UiThread.EXECUTOR);
        job.schedule();
    }

    private static void exportEach(Iterator<StaleExports.Found> scenes) {
        if (!scenes.hasNext() || PlatformUI.getWorkbench().isClosing()) {
            isBusy = false;
            if (checksAgain) {
                checksAgain = false;
                check();
            }
            return;
        }
        StaleExports.Found scene = scenes.next();
        String name = String.valueOf(scene.file().getFileName());
        Jobs.run("Exporting " + name, progress -> STALE.export(scene.file(), progress))
                .whenComplete((done, failure) -> {
                    Set<Path> inputs = STALE.inputsOfFailed(scene.file());
                    exportEach(scenes);
                    // The Problems view has it either way, and only a save makes the user expect an answer.
                    if (failure != null && scene.followsSave()) {
                        report(name, inputs, failure);
                    }
                });
    }

    /** The editor shows unsaved kinds and prefabs, and an export reads the saved ones, so only that may fail. */
    private static void report(String name, Set<Path> inputs, Throwable failure) {
        List<EditedFile<?>> unsaved = OpenFile.all().stream()
                .filter(file -> file instanceof EditedFile<?> && file.isDirty() && inputs.contains(file.path()))
                .<EditedFile<?>>map(file -> (EditedFile<?>) file)
                .toList();
        String title = "Saved, but cannot export " + name;
        if (unsaved.isEmpty() || Errors.isCancellation(failure)) {
            Errors.show(title, failure);
        } else if (FileQuestions.confirm(
                title,
                "An export reads the saved files, and there are unsaved edits in "
                        + unsaved.stream().map(OpenFile::name).collect(Collectors.joining(", ")) + ".\n\n"
                        + Errors.explain(failure),
                "Save and Export")) {
            unsaved.forEach(EditedFile::save);
        }
    }
}
