package org.diorama.render.internal;

import org.diorama.assets.light.HdrImage;
import org.diorama.graph.Background;
import org.diorama.graph.BounceVolume;
import org.diorama.render.frame.DeepFrame;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.voxel.VoxelGrid;
import org.lwjgl.opengl.GL41C;

/** Turns the drawn light into the picture, with anti-aliasing, ambient occlusion, exposure, bloom and tone mapping. */
record FinishingPasses(Picture picture, Texture anyTexture) {
    private static final Shader RESOLVE = Shader.screen("resolve.frag");
    private static final Shader RESOLVE_ONE = RESOLVE.with("ONE_SAMPLE");
    private static final Shader AMBIENT_OCCLUSION = Shader.screen("ambient_occlusion.frag");
    private static final Shader AMBIENT_OCCLUSION_BLUR = Shader.screen("ambient_occlusion_blur.frag");
    private static final Shader BLOOM_DOWN = Shader.screen("bloom.frag");
    private static final Shader BLOOM_FIRST = BLOOM_DOWN.with("FIRST");
    private static final Shader BLOOM_UP = BLOOM_DOWN.with("UP");
    private static final Shader TONE_MAPPING = Shader.screen("tone_mapping.frag");
    private static final Shader LINEAR = TONE_MAPPING.with("LINEAR");
    private static final Shader DEEP = TONE_MAPPING.with("DEEP");
    private static final int CHEQUER_POINTS = 10;
    /** Bloom ends at the level with about so many rows, and so looks alike at every size. */
    private static final int COARSEST_ROWS = 12;

    /** Adds the light that was drawn to the sum of the samples. */
    void addToSum(boolean isFirst) {
        drawAmbientOcclusion();
        picture.targets().sum().bind();
        setUpResolving(picture.device().use(resolving()), 0);
        if (!isFirst) {
            GL41C.glEnable(GL41C.GL_BLEND);
            GL41C.glBlendFunc(GL41C.GL_ONE, GL41C.GL_ONE);
        }
        picture.device().drawCorners(3);
        GL41C.glDisable(GL41C.GL_BLEND);
    }

    /** Fills the picture's target with the mean of the light that was drawn and of the samples in the sum. */
    void draw(int summed) {
        if (!needsNoResolving()) {
            drawAmbientOcclusion();
            setUpResolving(picture.device().kernel(resolving()), summed).fill(light());
        }
        if (bloom() > 0) {
            drawGlow(glowLevels(), picture.exposure());
        }
        toneMapping(TONE_MAPPING).fill(picture.targets().picture().texture(Format.COLOUR));
    }

    /** Reads back the light of the picture that was drawn, before exposure and bloom. */
    HdrImage readLinear() {
        return light().read();
    }

    /** Reads back the picture that was drawn, in floats. */
    float[] read(DeepFrame.Encoding encoding) {
        Texture exact = Texture.flat(
                Format.EXACT, picture.view().width(), picture.view().height());
        try {
            return toneMapping(encoding == DeepFrame.Encoding.LINEAR ? LINEAR : DEEP)
                    .fill(exact)
                    .readRgba();
        } finally {
            exact.free();
        }
    }

    private boolean occludes() {
        return !picture.isFastDraft() && picture.illumination().settings().ambientOcclusion();
    }

    private boolean needsNoResolving() {
        return picture.isFastDraft() && !picture.background().isMatte();
    }

    private Texture light() {
        Targets targets = picture.targets();
        return (needsNoResolving() ? targets.scene() : targets.resolved()).texture(Format.LIGHT);
    }

    private double bloom() {
        return picture.isFastDraft() ? 0 : picture.illumination().settings().bloom();
    }

    private int glowLevels() {
        return Math.max(2, Texture.levelsFor(picture.view().height() / COARSEST_ROWS) - 1);
    }

    private Shader resolving() {
        return (picture.targets().scene().isMultisampled() ? RESOLVE : RESOLVE_ONE)
                .with(picture.background().isMatte() ? "MATTE" : "");
    }

    private Program setUpResolving(Program program, int summed) {
        Targets targets = picture.targets();
        return program.set("samples", targets.scene().texture(Format.LIGHT))
                .set("depths", targets.scene().texture(Format.DEPTH))
                .set("openness", occludes() ? targets.openness().smooth() : anyTexture)
                .set("hasOpenness", occludes())
                .set("exposure", picture.exposure())
                .set("isBlurred", picture.view().take().isBlurred())
                .set("matteLight", picture.matteLight())
                .set("shadowPower", picture.background().equals(Background.CLEAR) ? 1 / 2.2 : 1)
                .set("others", summed > 0 ? targets.sum().texture(Format.EXACT) : anyTexture)
                .setInt("otherCount", summed);
    }

    private Program toneMapping(Shader shader) {
        Background background = picture.background();
        double squares = CHEQUER_POINTS * picture.view().pixelsPerPoint();
        return picture.device()
                .kernel(shader.with(background.isMatte() ? "MATTE" : ""))
                .set("light", light())
                .set("exposure", picture.exposure())
                .set("bloom", bloom(), bloom() / glowLevels())
                .set("glow", bloom() > 0 ? picture.targets().glow("up", 1) : anyTexture)
                .set("isBlurred", picture.view().take().isBlurred())
                .set("isClear", background.isClear())
                .set("backdrop", background.colour().linear())
                .set("chequerSide", background.kind() == Background.Kind.CHEQUERS ? squares : 0);
    }

    private void drawAmbientOcclusion() {
        if (!occludes()) {
            return;
        }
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
    private void drawGlow(int levels, double exposure) {
        Targets targets = picture.targets();
        Device device = picture.device();
        Texture last = blur(device.kernel(BLOOM_FIRST).set("exposure", exposure), light(), targets.glow("down", 1));
        for (int level = 2; level <= levels; level++) {
            last = blur(device.kernel(BLOOM_DOWN), last, targets.glow("down", level));
        }
        for (int level = levels - 1; level >= 1; level--) {
            last = blur(
                    device.kernel(BLOOM_UP).set("level", targets.glow("down", level)), last, targets.glow("up", level));
        }
    }

    private static Texture blur(Program bloom, Texture source, Texture image) {
        return bloom.set("source", source)
                .set("size", image.width(0), image.height(0))
                .fill(image);
    }
}
