package org.diorama.jme;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture.MagFilter;
import com.jme3.texture.Texture.MinFilter;
import com.jme3.texture.Texture.WrapAxis;
import com.jme3.texture.Texture.WrapMode;
import com.jme3.texture.Texture2D;
import com.jme3.texture.TextureArray;
import com.jme3.texture.image.ColorSpace;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.drawing.gpu.Copies;
import org.diorama.drawing.gpu.Texels;
import org.diorama.runtime.shading.Drivers;
import org.lwjgl.opengl.GL11;

/** The engine's textures for a level's. */
final class JmeTextures {

    private final class Copy {
        final Texture texture;
        int version;

        Copy(Texels texels) {
            texture = textureOf(texels);
            version = texels.version();
        }
    }

    final boolean isAnisotropic = !Drivers.isSoftware(String.valueOf(GL11.glGetString(GL11.GL_RENDERER)));
    final Copies<Texels, Copy> copies =
            new Copies<>(Copy::new, copy -> copy.texture.getImage().dispose());

    /** Returns the texture, which takes up the texels' newest bytes. */
    Texture of(Texels texels) {
        Copy copy = copies.of(texels);
        if (copy.version != texels.version()) {
            copy.version = texels.version();
            copy.texture.getImage().setUpdateNeeded();
        }
        return copy.texture;
    }

    private Texture textureOf(Texels texels) {
        Image.Format format =
                switch (texels.format) {
                    case COLOUR -> Image.Format.RGBA8;
                    case FLOAT -> Image.Format.R32F;
                    case HALF_PAIR -> Image.Format.RG16F;
                    case FLOAT_QUAD -> Image.Format.RGBA32F;
                    case BITS -> Image.Format.R32UI;
                };
        int size = texels.bytes().capacity() / Math.max(1, texels.layers);
        ArrayList<ByteBuffer> layers = IntStream.range(0, Math.max(1, texels.layers))
                .mapToObj(layer -> texels.bytes().slice(layer * size, size))
                .collect(Collectors.toCollection(ArrayList::new));
        Texture texture = texels.layers == 0 ? new Texture2D() : new TextureArray();
        Texels.Sampling sampling = texels.sampling;
        MinFilter sharp = sampling.smooth() ? MinFilter.BilinearNoMipMaps : MinFilter.NearestNoMipMaps;
        texture.setMagFilter(sampling.smooth() ? MagFilter.Bilinear : MagFilter.Nearest);
        texture.setMinFilter(sampling.mipmapped() ? MinFilter.Trilinear : sharp);
        texture.setAnisotropicFilter(sampling.mipmapped() && isAnisotropic ? Drivers.ANISOTROPY : 1);
        texture.setWrap(WrapAxis.S, wrap(sampling.across()));
        texture.setWrap(WrapAxis.T, wrap(sampling.down()));
        // The image comes last, or the usual filter would have asked for mipmaps of it.
        texture.setImage(new Image(format, texels.width, texels.height, texels.layers, layers, ColorSpace.Linear));
        return texture;
    }

    private static WrapMode wrap(int mode) {
        return switch (mode) {
            case Texels.Sampling.REPEAT -> WrapMode.Repeat;
            case Texels.Sampling.MIRROR -> WrapMode.MirroredRepeat;
            default -> WrapMode.EdgeClamp;
        };
    }
}
