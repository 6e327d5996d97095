package org.diorama.bench;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.diorama.base.Numbers;
import org.diorama.base.SeededRandom;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.render.RenderThread;
import org.diorama.render.ViewRenderer;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.SceneParts;
import org.joml.Vector3d;

/**
 * Boxes that are each a node, in the sun with their shadows, seen by a camera that circles them at 1080p, read back.
 */
record FrameNodes(int count) implements Row {
    @Override
    public Result run(Path checkout) throws Exception {
        Scene model = SceneParts.newScene();
        ShapeMesh box = SceneParts.addShape(model, "Box", ShapeKind.BOX, Vec3.ONE);
        int side = (int) Math.ceil(Math.sqrt(count));
        for (int i = 0; i < count; i++) {
            MeshNode node = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Box " + i);
            node.setMesh(box);
            node.setPosition(new Vec3(2 * (i % side) - side, 3 * SeededRandom.unit(1, i), 2 * (i / side) - side));
            node.setRotation(new Vec3(0, 90 * SeededRandom.unit(2, i), 0));
            model.getNodes().add(node);
        }
        SceneGraph scene = new SceneCompiler()
                .compile(SceneDescription.of(model, checkout.resolve("target/nodes.diorama")), Map.of())
                .runtime();
        RenderThread.Graphics graphics = RenderThread.graphics();
        int frames = graphics.isSoftware() ? 3 : 400;
        try (ViewRenderer renderer = new ViewRenderer()) {
            AtomicInteger drawn = new AtomicInteger();
            Frame[] last = new Frame[1];
            Timing timing = Timing.of(frames, frames, run -> {
                Vector3d eye = new Vector3d(0, 1.5 * side, 2.6 * side).rotateY(0.005 * drawn.getAndIncrement());
                last[0] =
                        renderer.render(View.of(scene, Viewpoint.lookingAt(eye, new Vector3d(), 45), 0, WIDTH, HEIGHT));
            });
            Row.require(last[0].work().triangles() > 11L * count, "not all boxes are in view");
            return Result.alone(
                    "ms",
                    timing.median(),
                    timing.describeFrames(graphics.name()) + "; heap " + Numbers.bytes(Memory.used()));
        }
    }
}
