package org.diorama.render.internal;

import org.diorama.base.Vec3;
import org.diorama.graph.Background;
import org.diorama.graph.Illumination;
import org.diorama.render.frame.DepthImage;
import org.diorama.render.frame.View;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.pass.PassCamera;
import org.joml.Vector3d;

/**
 * One drawing of the scene: what it shows, from where, and the targets that hold it.
 *
 * @param depth gets the depth of the opaque surfaces
 */
record Picture(Device device, Sample sample, FrameInputs inputs, PassCamera camera, Targets targets, Target depth) {
    View view() {
        return sample.view();
    }
    /** Returns whether speed goes before quality, as it does in a draft on a software renderer. */
    boolean isFastDraft() {
        return view().draft() && device.isSoftware();
    }

    double exposure() {
        return Math.pow(2, illumination().settings().exposure());
    }

    Background background() {
        return view().take().background();
    }

    /**
     * Returns the light that stands in for a matte background while the scene is drawn, so that glass has something to
     * tint. What arrives of it unchanged is taken out again.
     */
    Vector3d matteLight() {
        Vec3 colour = background().colour().linear();
        return (background().kind() == Background.Kind.COLOUR
                        ? new Vector3d(colour.x(), colour.y(), colour.z())
                        : new Vector3d(0.5))
                .div(exposure());
    }

    Illumination illumination() {
        return inputs.scene().illumination();
    }

    /** Sets the uniforms of scene_depth.glsl, and the camera's. */
    Program applyDepth(Program program) {
        return camera.apply(program)
                .set("sceneDepth", depth.texture(Format.DEPTH))
                .set("farPlane", camera.far())
                .set("depthToNearness", depthScale() / camera.near(), depthOffset() / camera.near());
    }

    DepthImage readDepths() {
        Target probe = targets.probe();
        depth.copyTo(probe, Format.DEPTH);
        return readDepths(probe);
    }

    /** Reads the depths of a target that holds this picture's, at any size. */
    DepthImage readDepths(Target target) {
        float[] depths = target.readDepths();
        for (int i = 0; i < depths.length; i++) {
            double near = Math.max(0, depths[i] * depthScale() + depthOffset());
            depths[i] = (float) (camera.isParallel() && near > 0 ? camera.far() * (1 - near) : camera.near() / near);
        }
        return new DepthImage(target.width(), target.height(), depths);
    }

    /** Without clip control, OpenGL stores a depth d as (d + 1) / 2. */
    private double depthScale() {
        return device.hasClipControl() ? 1 : 2;
    }

    private double depthOffset() {
        return 1 - depthScale();
    }
}
