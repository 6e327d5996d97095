package org.diorama.driver;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Shell;

/** A new game whose code needs no engine, and whose Maven is a script, so that it plays without a network. */
record PlainGame(IProject project, List<String> jars) {
    /** A script that does what Play asks of Maven. */
    static final String COMPILE = "printf %s \"$JARS\" > target/play/classpath\n"
            + "\"$JAVAC\" -proc:none -cp \"$JARS\" -d target/classes src/main/java/game/Game.java";

    /** Goes through the wizard, and replaces the code by a class game.Game. */
    static PlainGame create(String source) throws IOException {
        Shell wizard = Bot.openWizard("new", "org.diorama.game.newGame");
        Bot.press("Finish");
        Bot.await("the wizard to close", wizard::isDisposed);
        Bot.adapter(SceneDocument.class);
        PlainGame game = new PlainGame(
                usualProject(),
                Stream.of(
                                "org.diorama.base",
                                "org.diorama.runtime",
                                "org.joml",
                                "com.fasterxml.jackson.core.jackson-core")
                        .map(name -> FileLocator.getBundleFileLocation(Platform.getBundle(name)))
                        .map(file -> file.orElseThrow().getAbsolutePath())
                        .toList());
        Files.writeString(game.folder().resolve("src/main/java/game/Game.java"), source);
        Files.delete(game.folder().resolve("src/main/java/game/Player.java"));
        return game;
    }

    /** Ends and deletes the game, if there is one. */
    static void remove() throws CoreException {
        Bot.run(Bot::closeDialogs);
        if (running().isPresent()) {
            running().get().terminate();
        }
        Bot.run(() -> Bot.page().hideView(Bot.page().findView("org.eclipse.ui.console.ConsoleView")));
        Bot.closeEditors();
        Bot.prepareWindow();
        Bot.ui(() -> Bot.page().showView("org.diorama.animation.ui.timeline"));
        usualProject().delete(true, true, null);
    }

    static void awaitOutput(String text) {
        Bot.find(StyledText.class, console -> console.getText().contains(text));
    }

    static Optional<ILaunch> running() {
        return Stream.of(DebugPlugin.getDefault().getLaunchManager().getLaunches())
                .filter(launch -> !launch.isTerminated())
                .findFirst();
    }

    Path folder() {
        return project.getLocation().toPath();
    }

    void wrapper(String script) throws IOException {
        Path javac = Path.of(System.getProperty("java.home"), "bin/javac");
        Files.writeString(
                        folder().resolve("mvnw"),
                        "#!/bin/sh\nJAVAC='" + javac + "' JARS='" + String.join(File.pathSeparator, jars) + "'\n"
                                + script)
                .toFile()
                .setExecutable(true);
    }

    private static IProject usualProject() {
        return ResourcesPlugin.getWorkspace().getRoot().getProject("My Game");
    }
}
