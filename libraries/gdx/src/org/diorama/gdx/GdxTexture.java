package org.diorama.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.utils.Disposable;
import org.diorama.drawing.gpu.Texels;
import org.diorama.runtime.shading.Drivers;

/** A level's texture on the GPU. The engine's own classes lack its formats. */
final class GdxTexture implements Disposable {

    private final Texels texels;
    private final int target;
    private final int handle = Gdx.gl.glGenTexture();
    private int version = -1;

    GdxTexture(Texels texels) {
        this.texels = texels;
        target = texels.layers == 0 ? GL20.GL_TEXTURE_2D : GL30.GL_TEXTURE_2D_ARRAY;
    }

    static boolean isAnisotropic() {
        return GLTexture.getMaxAnisotropicFilterLevel() > 1
                && !Drivers.isSoftware(Gdx.graphics.getGLVersion().getRendererString());
    }

    /** Binds it to the active unit, with the texels' newest bytes. */
    void bind() {
        Gdx.gl.glBindTexture(target, handle);
        if (version != texels.version()) {
            version = texels.version();
            upload();
        }
    }

    @Override
    public void dispose() {
        Gdx.gl.glDeleteTexture(handle);
    }

    private void upload() {
        int[] format =
                switch (texels.format) {
                    case COLOUR -> new int[] {GL30.GL_RGBA8, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE};
                    case FLOAT -> new int[] {GL30.GL_R32F, GL30.GL_RED, GL20.GL_FLOAT};
                    case HALF_PAIR -> new int[] {GL30.GL_RG16F, GL30.GL_RG, GL30.GL_HALF_FLOAT};
                    case FLOAT_QUAD -> new int[] {GL30.GL_RGBA32F, GL20.GL_RGBA, GL20.GL_FLOAT};
                    case BITS -> new int[] {GL30.GL_R32UI, GL30.GL_RED_INTEGER, GL20.GL_UNSIGNED_INT};
                };
        if (texels.layers == 0) {
            Gdx.gl.glTexImage2D(
                    target, 0, format[0], texels.width, texels.height, 0, format[1], format[2], texels.bytes());
        } else {
            Gdx.gl30.glTexImage3D(
                    target,
                    0,
                    format[0],
                    texels.width,
                    texels.height,
                    texels.layers,
                    0,
                    format[1],
                    format[2],
                    texels.bytes());
        }
        Texels.Sampling sampling = texels.sampling;
        int near = sampling.smooth() ? GL20.GL_LINEAR : GL20.GL_NEAREST;
        Gdx.gl.glTexParameteri(target, GL20.GL_TEXTURE_MAG_FILTER, near);
        Gdx.gl.glTexParameteri(
                target, GL20.GL_TEXTURE_MIN_FILTER, sampling.mipmapped() ? GL20.GL_LINEAR_MIPMAP_LINEAR : near);
        Gdx.gl.glTexParameteri(target, GL20.GL_TEXTURE_WRAP_S, sampling.across());
        Gdx.gl.glTexParameteri(target, GL20.GL_TEXTURE_WRAP_T, sampling.down());
        if (sampling.mipmapped()) {
            Gdx.gl.glGenerateMipmap(target);
        }
        if (sampling.mipmapped() && isAnisotropic()) {
            Gdx.gl.glTexParameterf(
                    target,
                    GL20.GL_TEXTURE_MAX_ANISOTROPY_EXT,
                    Math.min(Drivers.ANISOTROPY, GLTexture.getMaxAnisotropicFilterLevel()));
        }
    }
}
