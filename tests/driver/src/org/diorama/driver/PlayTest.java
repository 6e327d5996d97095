package org.diorama.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.graph.Picker;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Node;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Label;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * The wizard and Play. The game here only prints, and a script around javac stands in for Maven, so nothing is fetched.
 * The real games and the real Maven are in the acceptance test of new games.
 */
class PlayTest {
    private static final boolean HAS_JDT = Platform.getBundle("org.eclipse.jdt.launching") != null;
    private static final String GAME = """
            package game;
            import org.diorama.level.*;
            public class Game {
                public static void main(String[] args) throws Exception {
                    LiveLevel<Level> live = LiveLevel.open("level", Level::load);
                    System.out.println("started at " + Math.round(PlayStart.requested().get().position().x()));
                    while (true) {
                        live.poll().ifPresent(next -> System.out.println("Barrel: " + next.find("Barrel").isPresent()));
                        Thread.sleep(10);
                    }
                }
            }""";

    private IProject project;
    private Path folder;
    private List<String> jars;

    @BeforeEach
    void makeAGame() throws Exception {
        Bot.closeEditors();
        Bot.openWizard("new", "org.diorama.game.newGame");
        Bot.press("Finish");
        Bot.adapter(SceneDocument.class);
        project = ResourcesPlugin.getWorkspace().getRoot().getProject("My Game");
        folder = project.getLocation().toPath();
        jars = Stream.of(
                        "org.diorama.base",
                        "org.diorama.runtime",
                        "org.joml",
                        "com.fasterxml.jackson.core.jackson-core")
                .map(name -> FileLocator.getBundleFileLocation(Platform.getBundle(name)))
                .map(file -> file.orElseThrow().getAbsolutePath())
                .toList();
        Files.writeString(folder.resolve("src/main/java/game/Game.java"), GAME);
        Files.delete(folder.resolve("src/main/java/game/Player.java"));
        Bot.await(
                "the scene",
                () -> !Bot.page()
                        .getActiveEditor()
                        .getAdapter(SceneDocument.class)
                        .compiled()
                        .runtime()
                        .nodes()
                        .isEmpty());
    }

    @AfterEach
    void removeIt() throws Exception {
        Bot.run(Bot::closeDialogs);
        stop();
        Bot.run(() -> Bot.page().hideView(Bot.page().findView("org.eclipse.ui.console.ConsoleView")));
        Bot.ui(() -> Bot.page().showView("org.diorama.animation.ui.timeline"));
        Bot.closeEditors();
        project.delete(true, true, null);
    }

    @Test
    void theGameStartsAtTheCameraFollowsASaveAndIsBuiltOnlyAfterItsCodeChanges() throws Exception {
        wrapper("echo built >> builds; printf %s \"$JARS\" > target/play/classpath\n"
                + "\"$JAVAC\" -proc:none -cp \"$JARS\" -d target/classes src/main/java/game/Game.java");
        playFrom(77);
        assertEquals(HAS_JDT, running().orElseThrow().getLaunchConfiguration() != null);
        playFrom(99);
        assertEquals(List.of("built"), Files.readAllLines(folder.resolve("builds")));

        SceneDocument document = Bot.adapter(SceneDocument.class);
        Bot.run(() -> document.history()
                .edit(
                        "Rename",
                        () -> Scenes.all(document.scene(), Node.class).stream()
                                .filter(node -> node.getName().equals("Crate 1"))
                                .forEach(node -> node.setName("Barrel"))));
        Input.keys("ctrl+s");
        awaitOutput("Barrel: true");
        Input.keys("shift+F5");
        awaitOutput("Stopped.");
        assertFalse(running().isPresent());
    }

    @Test
    void aCompileErrorIsShownAndMarkedAndABuildCanBeStopped() throws Exception {
        wrapper("echo \"[ERROR] $PWD/src/main/java/game/Game.java:[4,9] ';' expected\"; exit 1");
        Input.click(Bot.toolItem("Play"));
        Bot.find(Label.class, label -> label.getText().startsWith("Game.java, line 4: ';' expected"));
        Bot.press("OK");
        IMarker[] markers = project.findMarkers("org.diorama.game.problem", false, IResource.DEPTH_INFINITE);
        assertEquals(4, markers[0].getAttribute(IMarker.LINE_NUMBER, 0));

        wrapper("echo $$ > pid; echo compiling; sleep 600");
        Input.click(Bot.toolItem("Play"));
        awaitOutput("compiling");
        long maven = Long.parseLong(Files.readString(folder.resolve("pid")).strip());
        Input.click(Bot.toolItem("End the game"));
        Bot.await("the end of the build", () -> ProcessHandle.of(maven).isEmpty());
        assertFalse(running().isPresent());
    }

    @Test
    void aJavaProjectIsBuiltByJdtAlone() throws Exception {
        assumeTrue(HAS_JDT, "It needs JDT.");
        wrapper("exit 1");
        Files.writeString(
                folder.resolve(".classpath"),
                "<classpath><classpathentry kind='src' path='src/main/java'/>"
                        + "<classpathentry kind='con' path='org.eclipse.jdt.launching.JRE_CONTAINER'/>"
                        + jars.stream()
                                .map(jar -> "<classpathentry kind='lib' path='" + jar + "'/>")
                                .collect(Collectors.joining())
                        + "<classpathentry kind='output' path='target/classes'/></classpath>");
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        IProjectDescription description = project.getDescription();
        description.setNatureIds(new String[] {"org.eclipse.jdt.core.javanature"});
        project.setDescription(description, null);
        playFrom(55);
        assertTrue(running().orElseThrow().getLaunchConfiguration().exists());

        Files.writeString(folder.resolve("src/main/java/game/Game.java"), GAME.replace("sleep", "doze"));
        Input.keys("F5");
        Bot.find(Label.class, label -> label.getText().startsWith("Game.java: The method doze"));
    }

    private static void playFrom(int x) {
        Viewport viewer = Bot.adapter(Viewport.class);
        Bot.run(() -> {
            Vector3dc feet = Picker.pickTerrain(viewer.scene(), x, 100).orElseThrow().point();
            viewer.setViewpoint(Viewpoint.lookingAt(feet.add(0, 2, 0, new Vector3d()), new Vector3d(128, 0, 128), 45));
            viewer.getControl().setFocus();
        });
        Input.keys("F5");
        awaitOutput("started at " + x);
    }

    private static void awaitOutput(String text) {
        Bot.find(StyledText.class, console -> console.getText().contains(text));
    }

    private static Optional<ILaunch> running() {
        return Stream.of(DebugPlugin.getDefault().getLaunchManager().getLaunches())
                .filter(launch -> !launch.isTerminated())
                .findFirst();
    }

    private static void stop() throws Exception {
        if (running().isPresent()) {
            running().get().terminate();
        }
    }

    private void wrapper(String script) throws IOException {
        Path javac = Path.of(System.getProperty("java.home"), "bin/javac");
        Files.writeString(
                        folder.resolve("mvnw"),
                        "#!/bin/sh\nJAVAC='" + javac + "' JARS='" + String.join(File.pathSeparator, jars) + "'\n"
                                + script)
                .toFile()
                .setExecutable(true);
    }
}
