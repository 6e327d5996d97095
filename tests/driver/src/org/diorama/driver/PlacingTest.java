package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.assets.Pixels;
import org.diorama.base.Vec3;
import org.diorama.graph.Viewpoint;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Node;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Builds with a kit from the Assets view, and types no number. */
class PlacingTest {
    /** A wall of 2.3 by 2 by 0.2 m, with its origin in the middle of its foot. No step of a grid suits it. */
    private static final String WALL = """
            v -1.15 0 -0.1
            v 1.15 0 -0.1
            v -1.15 2 -0.1
            v 1.15 2 -0.1
            v -1.15 0 0.1
            v 1.15 0 0.1
            v -1.15 2 0.1
            v 1.15 2 0.1
            f 1 3 4 2
            f 5 6 8 7
            f 1 2 6 5
            f 3 7 8 4
            f 1 5 7 3
            f 2 4 8 6
            """;

    private SceneDocument document;
    private Viewport viewer;
    private Control tiles;

    @AfterEach
    void showTheTimelineAgain() {
        Bot.run(() -> Bot.page().hideView(Bot.page().findView("org.diorama.ui.uses")));
        ui(() -> Bot.page().showView("org.diorama.animation.ui.timeline"));
    }

    @Test
    void wallsAreDraggedInStampedSnappedRepeatedMeasuredAndFoundAgain() throws Exception {
        IProject project = Bot.freshProject("Kit");
        Path folder = project.getLocation().toPath();
        Files.writeString(folder.resolve("wall.obj"), WALL);
        Files.writeString(folder.resolve("broken.obj"), "nonsense");
        SceneFile.write(folder.resolve("house.diorama"), Scenes.empty());
        Bot.open(project.getFile("house.diorama"));
        document = Bot.adapter(SceneDocument.class);
        viewer = Bot.adapter(Viewport.class);
        ui(() -> Bot.page().showView("org.diorama.ui.assets"));
        tiles = Bot.field("Assets");
        awaitTip("broken.obj\nIt cannot be read.*");
        Files.writeString(folder.resolve("broken.obj"), WALL);
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        awaitTip("broken.obj");
        typeInto("Search assets", "wal");
        Bot.run(() -> viewer.setViewpoint(Viewpoint.lookingAt(new Vector3d(3, 10, 14), new Vector3d(3, 0, 0), 45)));

        stamp();
        snapByAVertex();
        repeatAndMeasure();
        find();
    }

    private void stamp() {
        Input.click(at(0, 0, 4));
        Input.keys("y");
        Input.dragAndDrop(firstTile(), at(0.2, 0, -0.2));
        awaitWall(0, new Vec3(0, 0, 0));

        Input.doubleClick(firstTile());
        awaitHint("Click to place wall");
        await("the viewport's focus", viewer.getControl()::isFocusControl);
        Input.click(at(2.5, 0, 0.02));
        awaitWall(1, new Vec3(2.3, 0, 0));
        Input.keys("r");
        Input.click(at(-3.2, 0, 3.1));
        awaitWall(2, new Vec3(-3, 0, 3));
        assertEquals(new Vec3(0, 90, 0), ui(() -> wall(2).getRotation()));
        Input.keys("Escape");
        awaitHint("Middle button");
    }

    /** Puts the far top corner of the turned wall on the near one of the first, and its pivot on another. */
    private void snapByAVertex() {
        Bot.settledScreen(viewer);
        Input.holding("v", () -> {
            hover(at(-3.1, 2, 1.85));
            Input.drag(at(-3.1, 2, 1.85), at(-1.15, 2, 0.1));
            awaitWall(2, new Vec3(-1.05, 0, 1.25));
        });
        Input.keys("d");
        awaitHint("Drag the pivot");
        Input.holding("v", () -> {
            hover(at(-0.95, 0, 2.4));
            Input.click(at(-0.95, 0, 2.4));
            awaitWall(2, new Vec3(-0.95, 0, 2.4));
        });
        assertEquals(
                0,
                ui(() -> document.atPlayhead()
                        .find(wall(2).getId())
                        .orElseThrow()
                        .bounds()
                        .centre()
                        .distance(-1.05, 1, 1.25)),
                1e-5);
        Input.keys("ctrl+z", "ctrl+z");
        awaitWall(2, new Vec3(-3, 0, 3));
    }

    private void repeatAndMeasure() {
        Input.keys("w");
        Input.click(at(2.3, 1.5, 0.1));
        await("the second wall", () -> document.selection().equals(List.of(wall(1))));
        Input.keys("ctrl+d");
        awaitWall(2, new Vec3(2.3, 0, 0));
        Input.drag(at(4, 0, 0), at(6.4, 0, 0));
        awaitWall(2, new Vec3(4.6, 0, 0));
        Input.keys("shift+r");
        awaitWall(3, new Vec3(6.9, 0, 0));

        Input.keys("shift+m");
        awaitHint("Drag or click twice");
        Input.drag(at(-1.15, 0, 0.1), at(8.05, 2, 0.1));
        awaitHint("9.415 m · X 9.2  Y 2  Z 0");
        Input.keys("w");
    }

    /** The scene has not been saved, so its file names no wall. */
    private void find() {
        typeInto("Filter nodes", "t:mesh 4");
        Input.keys("Return");
        await("the match", () -> document.selection().equals(List.of(wall(2))));
        Tree outline = ui(Bot.row("wall 4")::getParent);
        assertEquals(1, ui(outline::getItemCount));

        Input.contextMenu(firstTile(), "u");
        Input.doubleClick(Bot.cell("wall 2", 0));
        await("the user", () -> document.selection().equals(List.of(wall(1))));
    }

    private Node wall(int index) {
        return document.scene().getNodes().get(index);
    }

    private void awaitWall(int index, Vec3 position) {
        await(
                "wall " + index + " at " + position,
                () -> document.scene().getNodes().size() > index
                        && wall(index).getPosition().equals(position)
                        && document.compilation().isCurrent());
    }

    private void awaitTip(String pattern) {
        await("the first tile's tooltip", () -> {
            Input.move(firstTile());
            Input.xdotool("mousemove_relative 1 1");
            return String.valueOf(tiles.getToolTipText()).matches(pattern);
        });
    }

    private static void typeInto(String label, String text) {
        Text field = (Text) Bot.field(label);
        // A search field of GTK misreports its own place on the screen.
        Input.click(ui(() -> field.getParent().toDisplay(field.getLocation().x + 40, field.getLocation().y + 12)));
        await("the focus in " + label, field::isFocusControl);
        Input.type(text);
        await(text + " in " + label, () -> field.getText().equals(text));
    }

    private static void awaitHint(String start) {
        Bot.find(Label.class, label -> label.getText().startsWith(start));
    }

    /** Rests the mouse on a vertex until the green square, 6 points to each side, marks it. */
    private static void hover(Point place) {
        Input.move(place);
        await("the mark on the vertex", () -> {
            Pixels screen = Bot.screen();
            return IntStream.rangeClosed(4, 8)
                    .map(right -> 4 * (place.y * screen.width() + place.x + right))
                    .anyMatch(at -> (screen.rgba()[at + 1] & 255) - (screen.rgba()[at] & 255) > 120);
        });
    }

    private Point firstTile() {
        return ui(() -> tiles.toDisplay(50, 40));
    }

    private Point at(double x, double y, double z) {
        return Bot.onScreen(viewer, new Vector3d(x, y, z));
    }
}
