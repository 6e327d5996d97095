package org.diorama.render.internal;

import org.diorama.render.frame.View;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.FrameCache;
import org.diorama.render.internal.gl.ResourceSlot;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.gl.VertexArray;
import org.diorama.render.internal.light.ScreenLight;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.render.internal.voxel.ConeGather;

/** The framebuffers for frames of one size and quality. Each is made when first asked for. */
final class Targets extends CompoundResource {
    static final int SAMPLES = 4;
    private static final int PROBE_SIDE = 256;

    /** The size and quality of the frames that a set of targets serves. */
    record Size(int width, int height, boolean draft) {
        static Size of(View view) {
            return new Size(view.width(), view.height(), view.draft());
        }
    }

    private final Size size;
    private final FrameCache<String, Target> made = own(new FrameCache<>());

    private final FrameCache<String, Texture> images = own(new FrameCache<>());
    private final FrameCache<float[], VertexArray> washes = own(new FrameCache<>());
    private final ResourceSlot<Texture> gathered = own(new ResourceSlot<>());
    private final ResourceSlot<ConeGather> coneGather = own(new ResourceSlot<>());

    Targets(Size size) {
        this.size = size;
    }

    /** Returns the target in which the scene is drawn, in linear light. */
    Target scene() {
        return get("scene", 1, size.draft ? 1 : SAMPLES, Format.LIGHT, Format.DEPTH);
    }

    /** Returns the scene's light with one value a pixel, premultiplied by its cover. */
    Target resolved() {
        return get("resolved", 1, 1, Format.LIGHT);
    }

    /** Returns the sum of a picture's samples, without the central one. */
    Target sum() {
        return get("sum", 1, 1, Format.EXACT);
    }

    /** Returns the depth of the samples that are not central. Overlays go on reading that of the central one. */
    Target sampleDepth() {
        return get("sample depth", 1, 1, Format.DEPTH);
    }

    /** Returns a copy of the scene's light, for glass to bend and blur. */
    Target behind() {
        return get("behind", 1, 1, Format.LIGHT);
    }

    /** Returns the depth of the opaque surfaces. */
    Target depth() {
        return get("depth", 1, 1, Format.DEPTH);
    }

    /** Returns a small copy of the depth, to read back. */
    Target probe() {
        return get("probe", (Math.max(size.width, size.height) - 1) / PROBE_SIDE + 1, 1, Format.DEPTH);
    }

    Target mirror() {
        return get("mirror", 2, 1, Format.LIGHT, Format.DEPTH);
    }

    Texture noisyOpenness() {
        return image("noisy openness", 2, Format.HALF_PAIR);
    }

    /** Returns the share of the sky's light that ambient occlusion leaves. */
    Texture openness() {
        return image("openness", 2, Format.MASK);
    }

    /** Returns the tone-mapped picture, as it is shown. */
    Target picture() {
        return get("picture", 1, 1, Format.COLOUR);
    }

    Target selection() {
        return get("selection", 1, 1, Format.MASK);
    }

    /** Returns the picture with its overlays. */
    Target overlaid() {
        return get("overlaid", 1, 1, Format.COLOUR);
    }

    /** Returns the washes that lie over these frames, on the GPU. */
    FrameCache<float[], VertexArray> washes() {
        return washes;
    }

    /** Returns a level of a bloom pyramid, in which each level is half as wide as the one before. */
    Texture glow(String pyramid, int level) {
        return image(pyramid + level, 1 << level, Format.LIGHT).smooth();
    }

    ScreenLight screenLight(PassCamera camera, int shadowLayers) {
        int layers = ScreenLight.FIRST_SHADOW_LAYER + shadowLayers;
        return new ScreenLight(
                camera,
                image("surfaces", 1, Format.EXACT),
                image("scratch", 1, Format.LIGHT),
                gathered.get(layers, () -> Texture.array(Format.LIGHT, size.width, size.height, layers)));
    }

    ConeGather coneGather(Device device) {
        return coneGather.get(device, () -> new ConeGather(device, size.width, size.height));
    }

    private Texture image(String name, int shrink, Format format) {
        return images.get(
                name, key -> Texture.flat(format, (size.width - 1) / shrink + 1, (size.height - 1) / shrink + 1));
    }

    private Target get(String name, int shrink, int samples, Format... formats) {
        return made.get(
                name,
                key -> new Target((size.width - 1) / shrink + 1, (size.height - 1) / shrink + 1, samples, formats));
    }
}
