package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.util.List;
import org.diorama.assets.Pixels;
import org.diorama.base.Vec3;
import org.diorama.model.scene.Node;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.graphics.Point;
import org.junit.jupiter.api.Test;

/**
 * Shows a magenta ball in one place after another, and waits for a click on it from a program that sees only the
 * screen. That proves drawing, scale and the mouse on any windowing system: docked, detached and docked again.
 */
class TargetPractice {
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
              <meshes xsi:type="diorama:ShapeMesh" id="m" shape="sphere"/>
              <materials xsi:type="diorama:StandardMaterial" id="p" colour="#000000" emissive="#c000c0"/>
              <nodes xsi:type="diorama:MeshNode" id="ball" name="Ball" mesh="m" material="p" position="0 99 0"/>
              <nodes xsi:type="diorama:Camera" id="c" name="Camera" position="0 0 7"/>
            </diorama:Scene>""";

    private SceneDocument document;
    private Viewport viewer;

    @Test
    void theBallIsHitDockedDetachedAndDockedAgain() throws Exception {
        IFile file = Bot.freshProject("Ball").getFile("ball.diorama");
        Files.writeString(file.getLocation().toPath(), SCENE);
        Bot.open(file);
        document = Bot.adapter(SceneDocument.class);
        viewer = Bot.adapter(Viewport.class);
        awaitHit("docked", 1.2, 1.2);

        var site = ui(() -> Bot.page().getActiveEditor().getSite());
        MPart part = ui(() -> site.getService(MPart.class));
        MElementContainer<MUIElement> stack = part.getParent();
        Bot.run(() -> site.getService(EModelService.class).detach(part, 60, 40, 600, 420));
        await(
                "a window of its own",
                () -> viewer.getControl().getShell() != Bot.window().getShell());
        awaitHit("detached", -1.2, -1.2);

        Bot.run(() -> {
            stack.getChildren().add(part);
            stack.setSelectedElement(part);
            Bot.window().getService(EPartService.class).activate(part);
        });
        await(
                "the main window",
                () -> viewer.getControl().getShell() == Bot.window().getShell());
        awaitHit("docked again", -1.2, 1.2);
    }

    private void awaitHit(String state, double x, double y) {
        Node ball = ui(() -> document.scene().getNodes().get(0));
        Bot.run(() -> {
            document.history().edit("Move", () -> ball.setPosition(new Vec3(x, y, 0)));
            document.select(List.of());
        });
        await("a click on the ball " + state, () -> document.selection().contains(ball));
        await("a full frame " + state, viewer::isSettled);
        Bot.run(() -> {
            int zoom = Integer.getInteger("diorama.zoom");
            Point size = viewer.getControl().getSize();
            Pixels frame = viewer.lastFrame().orElseThrow();
            assertEquals(new Point(size.x * zoom / 100, size.y * zoom / 100), new Point(frame.width(), frame.height()));
        });
    }
}
