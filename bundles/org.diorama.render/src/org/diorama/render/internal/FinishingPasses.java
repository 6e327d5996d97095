package org.diorama.render.internal;

import org.diorama.assets.light.HdrImage;
import org.diorama.graph.BounceVolume;
import org.diorama.graph.LightOptions;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Kernel;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Storage;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.voxel.VoxelGrid;

/** Turns the drawn light into the picture, with anti-aliasing, ambient occlusion, exposure, bloom and tone mapping. */
record FinishingPasses(Picture picture, Texture anyTexture) {
    private static final Shader RESOLVE = Shader.screen("resolve.frag");
    private static final Shader AMBIENT_OCCLUSION = Shader.screen("ambient_occlusion.frag");
    private static final Shader AMBIENT_OCCLUSION_BLUR = Shader.screen("ambient_occlusion_blur.frag");
    private static final Shader BLOOM_DOWN = Shader.screen("bloom.frag");
    private static final Shader BLOOM_FIRST = BLOOM_DOWN.with("FIRST");
    private static final Shader BLOOM_UP = BLOOM_DOWN.with("UP");
    private static final Shader TONE_MAPPING = Shader.screen("tone_mapping.frag");
    private static final Shader LINEAR = TONE_MAPPING.with("LINEAR");
    /** Bloom ends at the level with about so many rows, and so looks alike at every size. */
    private static final int COARSEST_ROWS = 12;

    void draw() {
        LightOptions settings = settings();
        double exposure = Math.pow(2, settings.exposure());
        Targets targets = picture.targets();
        if (targets.resolved() != targets.scene()) {
            Kernel resolve = Kernel.use(picture.device(), RESOLVE);
            resolve.program()
                    .setSamples("samples", targets.scene(), Format.LIGHT)
                    .setInt("sampleCount", Targets.SAMPLES)
                    .set("exposure", exposure);
            resolve.fill(targets.resolved(), Format.LIGHT);
        }
        if (occludes()) {
            drawAmbientOcclusion();
        }
        double bloom = picture.isFastDraft() ? 0 : settings.bloom();
        int levels = Math.max(2, Storage.levelsFor(picture.view().height() / COARSEST_ROWS) - 1);
        Storage glow = bloom > 0 ? drawGlow(levels, exposure) : null;
        Kernel toneMapping = use(TONE_MAPPING);
        toneMapping.program().set("exposure", exposure).set("bloom", bloom, bloom / levels);
        if (glow != null) {
            toneMapping.program().set("glow", glow);
        }
        toneMapping.fill(picture.targets().picture(), Format.COLOUR);
    }

    /** Reads back the light of the picture that was drawn, before exposure and bloom. */
    HdrImage readLinear() {
        Storage linear = Storage.flat(
                Storage.Texel.EXACT, picture.view().width(), picture.view().height(), 1);
        try {
            use(LINEAR).fill(linear);
            return linear.read();
        } finally {
            linear.free();
        }
    }

    private LightOptions settings() {
        return picture.inputs().scene().illumination().settings();
    }

    private boolean occludes() {
        return !picture.isFastDraft() && settings().ambientOcclusion();
    }

    private Kernel use(Shader shader) {
        Targets targets = picture.targets();
        Kernel kernel = Kernel.use(picture.device(), shader);
        kernel.program()
                .set("light", targets.resolved().texture(Format.LIGHT))
                .set(
                        "openness",
                        occludes() ? targets.openness().texture(Format.MASK).smooth() : anyTexture)
                .set("hasOpenness", occludes());
        return kernel;
    }

    private void drawAmbientOcclusion() {
        Device device = picture.device();
        Targets targets = picture.targets();
        BounceVolume volume = picture.inputs().scene().illumination().volume();
        double reach = volume != null && device.hasCompute()
                ? VoxelGrid.of(volume, volume.quality()).voxelSize()
                : 1e30;
        Kernel noisy = Kernel.use(device, AMBIENT_OCCLUSION);
        picture.applyDepth(picture.camera().apply(noisy.program())).set("longestReach", reach);
        noisy.fill(targets.noisyOpenness(), Format.HALF_PAIR);
        Kernel blur = Kernel.use(device, AMBIENT_OCCLUSION_BLUR);
        blur.program().set("openness", targets.noisyOpenness().texture(Format.HALF_PAIR));
        blur.fill(targets.openness(), Format.MASK);
    }

    /** Draws the glow, which is the sum of as many ever wider blurs as there are levels. */
    private Storage drawGlow(int levels, double exposure) {
        Targets targets = picture.targets();
        Storage last = targets.glow("down", 1);
        Kernel first = Kernel.use(picture.device(), BLOOM_FIRST);
        first.program().set("source", targets.resolved().texture(Format.LIGHT)).set("exposure", exposure);
        fill(first, last);
        for (int level = 2; level <= levels; level++) {
            Kernel down = Kernel.use(picture.device(), BLOOM_DOWN);
            down.program().set("source", last);
            last = fill(down, targets.glow("down", level));
        }
        for (int level = levels - 1; level >= 1; level--) {
            Kernel up = Kernel.use(picture.device(), BLOOM_UP);
            up.program().set("source", last).set("level", targets.glow("down", level));
            last = fill(up, targets.glow("up", level));
        }
        return last;
    }

    private static Storage fill(Kernel kernel, Storage image) {
        kernel.program().set("size", image.width(0), image.height(0));
        kernel.fill(image);
        return image;
    }
}
