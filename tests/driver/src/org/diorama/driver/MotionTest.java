package org.diorama.driver;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.diorama.graph.MeshObject;
import org.diorama.model.Scenes;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Taking a model apart, and effectors, through the menus and Properties. */
class MotionTest {
    private static final String SCENE = """
            <?xml version="1.0" encoding="UTF-8"?>
            <diorama:Scene xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI"
                xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="2">
              <meshes xsi:type="diorama:ShapeMesh" id="cube" name="Cube"/>
              <nodes xsi:type="diorama:MeshNode" id="crate" name="Crate" mesh="cube" position="4 0.5 0"/>
              <nodes xsi:type="diorama:Animator" id="piece" name="Piece" mesh="cube" start="single">
                <children xsi:type="diorama:Generator" id="single" name="Single" kind="single" position="1 2 0"/>
                <children xsi:type="diorama:Effector" id="twist" name="Twister" kind="org.diorama.driver.twist"
                    shape="everywhere"/>
              </nodes>
            </diorama:Scene>
            """;

    private SceneDocument document;

    @BeforeEach
    void open() throws CoreException {
        IFile file = Bot.freshProject("Motion").getFile("a.diorama");
        file.create(SCENE.getBytes(StandardCharsets.UTF_8), true, false, null);
        Bot.open(file);
        document = Bot.adapter(SceneDocument.class);
        Bot.await("the animator", () -> document.compiled().instances() == 1);
    }

    @Test
    void anotherPlugInsEffectorShowsItsSettingAndMovesThePieces() {
        Bot.run(() ->
                document.select(List.of(Scenes.find(document.scene(), "twist").orElseThrow())));
        Input.fill("Twist", "45");
        Bot.await("a quarter turn", () -> {
            Transforms pose = new Transforms(1);
            document.compiled().runtime().animators().get(0).pose(0, pose);
            return Math.abs(pose.plane(2)[0] + 1) < 1e-5;
        });
    }

    @Test
    void aMeshIsTakenApartInOneStepThatCanBeUndone() {
        Input.contextMenu(Bot.cell("Crate", 0), "r", "b");
        Bot.await("the shards", () -> document.compiled().instances() > 30);
        Bot.run(document.history()::undo);
        Bot.await("the crate", () -> document.compiled().runtime().find("crate").orElse(null) instanceof MeshObject);
    }
}
