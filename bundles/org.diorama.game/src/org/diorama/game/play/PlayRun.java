package org.diorama.game.play;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.diorama.level.PlayStart;
import org.diorama.scene.ui.export.ExportsOnSave;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IDebugEventSetListener;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.IStreamsProxy;

/** One press of Play, from the export to the end of the game. It belongs to the UI thread. */
final class PlayRun {
    private final GameProject game;
    private final Path scene;
    private final PlayStart start;
    private final GameConsole console;
    private final GameBuild build;
    private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();

    PlayRun(GameProject game, Path scene, PlayStart start, GameConsole console) {
        this.game = game;
        this.scene = scene;
        this.start = start;
        this.console = console;
        build = new GameBuild(game, console);
    }

    /** Returns a future that completes when the game has ended, or has failed to start. It never fails. */
    CompletableFuture<?> start() {
        console.clear();
        console.show();
        console.println("Playing " + scene.getFileName() + " in " + game.name());
        return step(this::export)
                .thenCompose(level -> step(() -> build(level)))
                // The build may have written the level too, or emptied its folder.
                .thenCompose(built -> step(this::export))
                .thenCompose(level -> step(() -> Jobs.run("Starting " + game.name(), progress -> launch(level))))
                .thenCompose(this::follow)
                .handleAsync(
                        (code, failure) -> end(Optional.ofNullable(code), Optional.ofNullable(failure)),
                        UiThread.EXECUTOR);
    }

    Path scene() {
        return scene;
    }

    void stop() {
        stopped.complete(true);
    }

    private <T> CompletableFuture<T> step(Supplier<CompletableFuture<T>> next) {
        return stopped.isDone() ? CompletableFuture.failedFuture(new CancellationException()) : next.get();
    }

    private CompletableFuture<Path> export() {
        CompletableFuture<Path> level = ExportsOnSave.play(scene, game.spareFolder(scene));
        stopped.thenRun(() -> level.cancel(false));
        return level;
    }

    private CompletableFuture<Path> build(Path level) {
        CompletableFuture<Path> built = Jobs.run("Building " + game.name(), progress -> {
            game.mainClass();
            build.run(scene, level, progress);
            return level;
        });
        stopped.thenRun(() -> built.cancel(false));
        return built;
    }

    private ILaunch launch(Path level) throws IOException, CoreException {
        Optional<IProject> javaProject = build.javaProject();
        game.writeOptions(
                level,
                start,
                javaProject.isPresent() ? Optional.empty() : Optional.of(game.classPath()),
                System.getProperty("os.name", ""));
        return GameLaunch.start(game, game.mainClass(), javaProject);
    }

    /** Returns the game's exit code, once it has one. */
    private CompletableFuture<Integer> follow(ILaunch launch) {
        if (launch.getProcesses().length == 0) {
            throw new CancellationException();
        }
        IProcess process = launch.getProcesses()[0];
        console.println("The game is running, and takes up each change that you save.");
        IStreamsProxy streams = process.getStreamsProxy();
        // Eclipse's debugger gives each process a console of its own.
        if (streams != null && Platform.getBundle("org.eclipse.debug.ui") == null) {
            console.follow(streams.getOutputStreamMonitor());
            console.follow(streams.getErrorStreamMonitor());
        }
        CompletableFuture<Integer> ended = new CompletableFuture<>();
        IDebugEventSetListener listener = events -> {
            try {
                if (process.isTerminated()) {
                    ended.complete(process.getExitValue());
                }
            } catch (DebugException e) {
                ended.completeExceptionally(e);
            }
        };
        DebugPlugin.getDefault().addDebugEventListener(listener);
        listener.handleDebugEvents(new DebugEvent[0]);
        stopped.thenRun(() -> Job.createSystem("Stopping " + game.name(), monitor -> {
                    launch.terminate();
                })
                .schedule());
        return ended.whenComplete((code, failure) -> DebugPlugin.getDefault().removeDebugEventListener(listener));
    }

    private boolean end(Optional<Integer> code, Optional<Throwable> failure) {
        ExportsOnSave.endPlay(scene);
        if (stopped.isDone() || failure.filter(Errors::isCancellation).isPresent()) {
            console.println("Stopped.");
        } else if (failure.isPresent()) {
            // The dialog comes after the end of this run, so that Stop is no longer offered behind it.
            UiThread.EXECUTOR.execute(() -> Errors.show("Cannot play " + scene.getFileName(), failure.get()));
        } else if (code.equals(Optional.of(0))) {
            console.println("The game has ended.");
        } else {
            console.println("The game has failed, with the exit code " + code.orElseThrow() + ".");
            console.show();
        }
        return true;
    }
}
