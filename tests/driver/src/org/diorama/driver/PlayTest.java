package org.diorama.driver;

import static org.diorama.driver.PlainGame.awaitOutput;
import static org.diorama.driver.PlainGame.running;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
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
import org.eclipse.core.runtime.Platform;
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
    private PlainGame game;

    @BeforeEach
    void makeAGame() throws Exception {
        Bot.closeEditors();
        game = PlainGame.create(GAME);
        project = game.project();
        folder = game.folder();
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
        PlainGame.remove();
    }

    @Test
    void theGameStartsAtTheCameraFollowsASaveAndIsBuiltOnlyAfterItsCodeChanges() throws Exception {
        game.wrapper("echo built >> builds; " + PlainGame.COMPILE);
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
        game.wrapper("echo \"[ERROR] $PWD/src/main/java/game/Game.java:[4,9] ';' expected\"; exit 1");
        Input.click(Bot.toolItem("Play"));
        Bot.find(Label.class, label -> label.getText().startsWith("Game.java, line 4: ';' expected"));
        Bot.press("OK");
        IMarker[] markers = project.findMarkers("org.diorama.game.problem", false, IResource.DEPTH_INFINITE);
        assertEquals(4, markers[0].getAttribute(IMarker.LINE_NUMBER, 0));

        game.wrapper("echo $$ > pid; echo compiling; sleep 600");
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
        game.wrapper("exit 1");
        Files.writeString(
                folder.resolve(".classpath"),
                "<classpath><classpathentry kind='src' path='src/main/java'/>"
                        + "<classpathentry kind='con' path='org.eclipse.jdt.launching.JRE_CONTAINER'/>"
                        + game.jars().stream()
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
            Vector3dc feet =
                    Picker.pickTerrain(viewer.scene(), x, 100).orElseThrow().point();
            viewer.setViewpoint(Viewpoint.lookingAt(feet.add(0, 2, 0, new Vector3d()), new Vector3d(128, 0, 128), 45));
            viewer.getControl().setFocus();
        });
        Input.keys("F5");
        awaitOutput("started at " + x);
    }
}
