package org.diorama.render.internal.gl;

import org.lwjgl.opengl.GL43C;

/** A shader of kernel.glsl, which fills an image pixel by pixel. It is the current program while it is used. */
public record Kernel(Device device, Program program) {
    public static final int GROUP_SIDE = 8;

    /** Makes a shader from {@link Shader#screen} current, in its compute form where the device has that. */
    public static Kernel use(Device device, Shader shader) {
        return new Kernel(
                device,
                device.use(
                        device.hasCompute() ? Shader.compute(shader.fragment()).with(shader.defines()) : shader));
    }

    public static int groups(int count, int side) {
        return (count + side - 1) / side;
    }

    public void fill(Storage image) {
        fill(image, 0, 0);
    }

    /** Fills the colour of a target that has one sample a pixel. */
    public void fill(Target target, Texture.Format format) {
        if (device.hasCompute()) {
            GL43C.glBindImageTexture(0, target.texture(format).id, 0, false, 0, GL43C.GL_WRITE_ONLY, format.stored);
            dispatch(target.width(), target.height());
        } else {
            target.bind();
            device.drawCorners(3);
        }
    }

    public void fill(Storage image, int level, int layer) {
        if (device.hasCompute()) {
            image.bindImage(0, level, layer);
            dispatch(image.width(level), image.height(level));
        } else {
            image.drawInto(level, layer);
            device.drawCorners(3);
        }
    }

    private void dispatch(int width, int height) {
        device.dispatch(program, groups(width, GROUP_SIDE), groups(height, GROUP_SIDE), 1);
    }
}
