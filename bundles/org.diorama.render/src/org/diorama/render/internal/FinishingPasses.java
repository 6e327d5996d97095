package org.diorama.render.internal;

import org.diorama.assets.light.HdrImage;
import org.diorama.graph.BounceVolume;
import org.diorama.graph.LightOptions;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;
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
        LightOptions settings = picture.illumination().settings();
        double exposure = Math.pow(2, settings.exposure());
        Targets targets = picture.targets();
        if (targets.resolved() != targets.scene()) {
            picture.device()
                    .kernel(RESOLVE)
                    .set("samples", targets.scene().texture(Format.LIGHT))
                    .setInt("sampleCount", Targets.SAMPLES)
                    .set("exposure", exposure)
                    .fill(targets.resolved().texture(Format.LIGHT));
        }
        if (occludes()) {
            drawAmbientOcclusion();
        }
        double bloom = picture.isFastDraft() ? 0 : settings.bloom();
        int levels = Math.max(2, Texture.levelsFor(picture.view().height() / COARSEST_ROWS) - 1);
        Texture glow = bloom > 0 ? drawGlow(levels, exposure) : null;
        Program toneMapping = use(TONE_MAPPING).set("exposure", exposure).set("bloom", bloom, bloom / levels);
        if (glow != null) {
            toneMapping.set("glow", glow);
        }
        toneMapping.fill(targets.picture().texture(Format.COLOUR));
    }

    /** Reads back the light of the picture that was drawn, before exposure and bloom. */
    HdrImage readLinear() {
        Texture linear = Texture.flat(
                Format.EXACT, picture.view().width(), picture.view().height());
        try {
            return use(LINEAR).fill(linear).read();
        } finally {
            linear.free();
        }
    }

    private boolean occludes() {
        return !picture.isFastDraft() && picture.illumination().settings().ambientOcclusion();
    }

    private Program use(Shader shader) {
        Targets targets = picture.targets();
        return picture.device()
                .kernel(shader)
                .set("light", targets.resolved().texture(Format.LIGHT))
                .set("openness", occludes() ? targets.openness().smooth() : anyTexture)
                .set("hasOpenness", occludes());
    }

    private void drawAmbientOcclusion() {
        Device device = picture.device();
        Targets targets = picture.targets();
        BounceVolume volume = picture.illumination().volume();
        double reach = volume != null && device.hasCompute()
                ? VoxelGrid.of(volume, volume.quality()).voxelSize()
                : 1e30;
        Texture noisy = picture.applyDepth(device.kernel(AMBIENT_OCCLUSION))
                .set("longestReach", reach)
                .fill(targets.noisyOpenness());
        device.kernel(AMBIENT_OCCLUSION_BLUR).set("openness", noisy).fill(targets.openness());
    }

    /** Draws the glow, which is the sum of as many ever wider blurs as there are levels. */
    private Texture drawGlow(int levels, double exposure) {
        Targets targets = picture.targets();
        Device device = picture.device();
        Texture light = targets.resolved().texture(Format.LIGHT);
        Texture last = blur(device.kernel(BLOOM_FIRST).set("exposure", exposure), light, targets.glow("down", 1));
        for (int level = 2; level <= levels; level++) {
            last = blur(device.kernel(BLOOM_DOWN), last, targets.glow("down", level));
        }
        for (int level = levels - 1; level >= 1; level--) {
            last = blur(
                    device.kernel(BLOOM_UP).set("level", targets.glow("down", level)), last, targets.glow("up", level));
        }
        return last;
    }

    private static Texture blur(Program bloom, Texture source, Texture image) {
        return bloom.set("source", source)
                .set("size", image.width(0), image.height(0))
                .fill(image);
    }
}
