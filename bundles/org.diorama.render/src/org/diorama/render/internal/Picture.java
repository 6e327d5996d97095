package org.diorama.render.internal;

import org.diorama.graph.Illumination;
import org.diorama.render.frame.DepthImage;
import org.diorama.render.frame.View;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.pass.PassCamera;

/** One drawing of the scene: what it shows, from where, and the targets that hold it. */
record Picture(Device device, View view, FrameInputs inputs, PassCamera camera, Targets targets) {
    /** Returns whether speed goes before quality, as it does in a draft on a software renderer. */
    boolean isFastDraft() {
        return view.draft() && device.isSoftware();
    }

    Illumination illumination() {
        return inputs.scene().illumination();
    }

    /** Sets the uniforms of scene_depth.glsl, and the camera's. */
    Program applyDepth(Program program) {
        return camera.apply(program)
                .set("sceneDepth", targets.depth().texture(Format.DEPTH))
                .set("farPlane", camera.far())
                .set("depthToNearness", depthScale() / camera.near(), depthOffset() / camera.near());
    }

    DepthImage readDepths() {
        Target probe = targets.probe();
        targets.depth().copyTo(probe, Format.DEPTH);
        float[] depths = probe.readDepths();
        for (int i = 0; i < depths.length; i++) {
            double depth = Math.max(0, depths[i] * depthScale() + depthOffset());
            depths[i] = (float) (camera.isParallel() && depth > 0 ? camera.far() * (1 - depth) : camera.near() / depth);
        }
        return new DepthImage(probe.width(), probe.height(), depths);
    }

    /** Without clip control, OpenGL stores a depth d as (d + 1) / 2. */
    private double depthScale() {
        return device.hasClipControl() ? 1 : 2;
    }

    private double depthOffset() {
        return 1 - depthScale();
    }
}
