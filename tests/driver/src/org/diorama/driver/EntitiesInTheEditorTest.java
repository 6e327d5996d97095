package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.base.Vec3;
import org.diorama.graph.Entity;
import org.diorama.graph.SceneNode;
import org.diorama.graph.Viewpoint;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.Node;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.file.FileEditor;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class EntitiesInTheEditorTest {
    private IProject project;
    private SceneDocument document;
    private Viewport viewer;
    private IEditorPart sceneEditor;
    private IEditorPart kindsEditor;
    private Node first;

    @Test
    void declaresAKindPlacesAndLinksEntitiesAndChangesItsMind() throws Exception {
        project = Bot.freshProject("Entities");
        Path folder = project.getLocation().toPath();
        SceneFile.write(folder.resolve("camp.diorama"), SceneParts.newScene());
        Bot.open(project.getFile("camp.diorama"));
        document = Bot.adapter(SceneDocument.class);
        viewer = Bot.adapter(Viewport.class);
        sceneEditor = ui(() -> Bot.page().getActiveEditor());
        await("the scene", () -> viewer.getControl().isFocusControl() && viewer.isSettled());

        declareGuards();
        placeAndLinkTwo();
        renameAndNarrow();
        saveAndClose(folder);
    }

    private void declareGuards() {
        Input.menu("Add", "y", "d");
        Bot.press("Finish");
        await(
                "the kinds",
                () -> Bot.page().getActiveEditor() instanceof FileEditor<?> other
                        && other != sceneEditor
                        && other.isLoaded());
        kindsEditor = ui(() -> Bot.page().getActiveEditor());
        Input.click(Bot.toolItem("Add Kind"));
        answer("Guard");
        Input.menu("Add Field", "w");
        answer("health");
        Input.fill("Maximum", "100");
        Input.menu("Add Field", "d");
        answer("relieves");
        Bot.field("Of kind");
    }

    /** The kinds are not saved yet. */
    private void placeAndLinkTwo() {
        Bot.run(() -> Bot.page().activate(sceneEditor));
        await(
                "the kind's fields",
                () -> document.compiled()
                        .kinds()
                        .kinds()
                        .find("Guard")
                        .filter(kind -> kind.fields().size() == 2)
                        .isPresent());
        first = addGuard("Guard", -3);
        Node second = addGuard("Guard 2", 3);
        Bot.run(() -> viewer.setViewpoint(Viewpoint.lookingAt(new Vector3d(0, 6, 10), new Vector3d(), 45)));
        Bot.run(() -> document.select(List.of(first, second)));
        Bot.catchUp();
        Input.fill("Health", "80");
        await(
                "both values",
                () -> valueOf(first, "health").equals(80)
                        && valueOf(second, "health").equals(80));

        Bot.run(() -> document.select(List.of(second)));
        Bot.field("Name");
        Point between = Bot.onScreen(viewer, new Vector3d(-1.5, 0, 0));
        Input.click(Bot.in(Bot.field("Pick relieves in the viewport or the Outline"), 0.5, 0.5));
        await("the picking", viewer::areClicksTaken);
        Pixels unlinked = Bot.settledScreen(viewer);
        Input.click(Bot.onScreen(viewer, new Vector3d(-3, 0, 0)));
        await("the reference", () -> valueOf(second, "relieves").equals(new Entity.Reference(first.getId(), false)));
        assertEquals(List.of(second), ui(document::selection));
        await("its line", () -> Bot.difference(unlinked, Bot.screen(), between, 3) > 5);
    }

    private void renameAndNarrow() {
        Bot.run(() -> Bot.page().activate(kindsEditor));
        Input.click(Bot.cell("health", 0));
        Bot.field("Maximum");
        Input.fill("Name", "life");
        await("the value under its new name", () -> valueOf(first, "life").equals(80));
        Input.fill("Maximum", "50");
        await("the problems", () -> problems().contains("'Guard': life is '80', and must be a whole number up to 50"));
        Input.keys("ctrl+z");
        await(
                "the value in range again",
                () -> problems().isEmpty() && valueOf(first, "life").equals(80));
    }

    private void saveAndClose(Path folder) throws Exception {
        Input.keys("ctrl+shift+s");
        await("the saves", () -> !kindsEditor.isDirty() && !sceneEditor.isDirty());
        assertEquals("""
                <kinds version="1">
                  <kind name="Guard" colour="#3fa45b">
                    <whole name="life" max="100" id="health"/>
                    <node name="relieves"/>
                  </kind>
                </kinds>
                """, Files.readString(folder.resolve("entities.kinds")));

        Bot.closeEditors();
        Files.writeString(folder.resolve("entities.kinds"), "<kinds version=\"1\"/>");
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        await(
                "the closed scene's problems",
                () -> problems().contains("'Guard 2' is of the kind 'Guard', which entities.kinds does not declare"));
    }

    private Node addGuard(String name, double x) {
        Input.menu("Add", "y", "Return");
        await(
                name,
                () -> document.selected(Node.class).stream()
                        .anyMatch(node -> node.getName().equals(name)));
        Node guard = ui(() -> document.selected(Node.class).get(0));
        Bot.run(() -> document.edit("Move", () -> guard.setPosition(new Vec3(x, 0, 0))));
        return guard;
    }

    private static void answer(String text) {
        Shell dialog = Bot.dialog();
        await("the question", () -> Bot.display().getFocusControl() instanceof Text);
        Input.type(text);
        Input.keys("Return");
        await("the answer", () -> dialog.isDisposed() && Bot.display().getActiveShell() != null);
        Bot.row(text);
    }

    private Object valueOf(Node node, String field) {
        return document.compiled()
                .runtime()
                .node(node.getId())
                .flatMap(SceneNode::entity)
                .map(entity -> entity.fields().get(field))
                .orElse("");
    }

    private List<String> problems() throws CoreException {
        return Stream.of(project.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE))
                .filter(marker -> marker.getResource() instanceof IFile)
                .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
                .toList();
    }
}
