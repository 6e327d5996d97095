package org.diorama.scene.kinds;

import org.diorama.graph.Lens;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.Viewpoint;
import org.diorama.model.scene.Camera;
import org.diorama.scene.keys.ElementValues;
import org.joml.Matrix4d;

/** A camera. */
record CameraDescription(ElementValues<Camera> values) implements ContentDescription {
    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        return CompiledContent.of(
                values,
                tree.context(),
                camera -> new SceneCamera(
                        camera.getId(),
                        camera.getName(),
                        Viewpoint.of(new Matrix4d(), camera.getFieldOfView()),
                        lens(camera)));
    }

    private static Lens lens(Camera camera) {
        return camera.isDepthOfField()
                ? Lens.of(camera.getFieldOfView(), camera.getAperture(), camera.getFocusDistance())
                : Lens.PINHOLE;
    }
}
