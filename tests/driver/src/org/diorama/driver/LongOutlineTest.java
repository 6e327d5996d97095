package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.model.scene.Node;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The Outline of a scene with more siblings than it lists side by side. */
class LongOutlineTest {
    private static final int COUNT = 1100;

    private SceneDocument document;
    private List<Node> boxes;
    private Tree tree;

    @BeforeEach
    void open() throws Exception {
        Bot.open(ManyBoxes.write(COUNT));
        document = Bot.adapter(SceneDocument.class);
        boxes = ui(() -> List.copyOf(document.scene().getNodes()));
        tree = ui(Bot.row("1,001 to 1,100")::getParent);
    }

    @Test
    void aSelectedNodeIsRevealedAndCanBeLockedHiddenRenamedAndDragged() {
        for (int index : new int[] {5, 1050, 650}) {
            Bot.run(() -> document.select(List.of(boxes.get(index))));
            awaitHighlighted("Box " + (index + 1));
        }
        assertEquals(
                1,
                ui(() ->
                        Stream.of(tree.getItems()).filter(TreeItem::getExpanded).count()));

        Node box = boxes.get(650);
        Input.click(Bot.cell("Box 651", 1));
        await("the lock", box::isLocked);
        Input.click(Bot.cell("Box 650", 2));
        await(
                "the eye",
                () -> document.aids().hidden().equals(Set.of(boxes.get(649).getId())));
        Input.click(Bot.cell("Box 651", 0));
        await("the selection", () -> document.selection().equals(List.of(box)));
        Input.keys("F2");
        await("typing", () -> Bot.display().getFocusControl() instanceof Text);
        Input.type("Crate");
        Input.keys("Return");
        // A press where the last click was would make a double click.
        Point crate = Bot.cell("Crate", 0);
        Input.dragAndDrop(new Point(crate.x + 12, crate.y), Bot.cell("Box 650", 0));
        await("the new parent", () -> box.eContainer() == boxes.get(649));
        Bot.row("1,001 to 1,099");
        awaitHighlighted("Crate");
    }

    @Test
    void aRangeStandsForItsNodesAndCtrlTakesOneOut() {
        Input.click(Bot.cell("201 to 400", 0));
        await("its nodes", () -> document.selection().equals(boxes.subList(200, 400)));

        Input.keys("ctrl+a");
        await("all", () -> document.selection().size() == COUNT && tree.getSelectionCount() == 6);
        Point range = Bot.cell("1 to 200", 0);
        Input.holding("ctrl", () -> Input.click(range));
        await("the rest", () -> document.selection().equals(boxes.subList(200, COUNT)));

        // One node of each range is selected, and most of those are out of sight.
        List<Node> scattered =
                IntStream.range(0, 6).mapToObj(i -> boxes.get(200 * i)).toList();
        Bot.run(() -> document.select(scattered));
        await("three ranges", () -> tree.getSelectionCount() == 3);
        Point first = Bot.cell("Box 1", 0);
        Input.holding("ctrl", () -> Input.click(first));
        await("the others", () -> document.selection().equals(scattered.subList(1, 6)));
    }

    private void awaitHighlighted(String name) {
        await(
                name,
                () -> Stream.of(tree.getSelection())
                        .map(TreeItem::getText)
                        .toList()
                        .equals(List.of(name)));
    }
}
