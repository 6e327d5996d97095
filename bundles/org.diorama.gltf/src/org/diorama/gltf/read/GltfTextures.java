package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.GltfConstants;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.diorama.assets.Attribute;
import org.diorama.assets.FileBytes;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.base.InputException;
import org.diorama.gltf.input.MeshImport;
import org.eclipse.jdt.annotation.Nullable;

/** Reads the textures of a glTF file, and opens each of their images once. */
final class GltfTextures {
    private final GlTF gltf;
    private final GltfData data;
    private final MeshImport files;
    private final Map<Integer, Optional<Pixels>> images = new HashMap<>();

    GltfTextures(GlTF gltf, GltfData data, MeshImport files) {
        this.gltf = gltf;
        this.data = data;
        this.files = files;
    }

    /** Reads a reference to a texture inside an extension, which JglTF leaves untyped. */
    @Nullable
    MaterialMap map(Map<?, ?> extension, String name) throws InputException {
        if (!(extension.get(name) instanceof Map<?, ?> properties)) {
            return null;
        }
        TextureInfo info = new TextureInfo();
        info.setIndex((Integer) properties.get("index"));
        info.setTexCoord((Integer) properties.get("texCoord"));
        if (properties.get("extensions") instanceof Map<?, ?> extensions) {
            extensions.forEach((key, value) -> info.addExtensions((String) key, value));
        }
        return map(info);
    }

    @Nullable
    MaterialMap map(@Nullable TextureInfo info) throws InputException {
        if (info == null) {
            return null;
        }
        var texture = data.element(gltf.getTextures(), info.getIndex(), "texture");
        Pixels pixels = imageOf(texture);
        if (pixels == null) {
            return null;
        }
        Map<?, ?> transform = GltfExtensions.of(info, GltfExtensions.TEXTURE_TRANSFORM);
        double set = GltfExtensions.number(transform, "texCoord", code(info.getTexCoord()));
        if (set > 1) {
            files.warn("a texture on the UV set TEXCOORD_" + (int) set + " is left out");
            return null;
        }
        List<?> offset = transform.get("offset") instanceof List<?> given ? given : List.of(0, 0);
        List<?> scale = transform.get("scale") instanceof List<?> given ? given : List.of(1, 1);
        MaterialMap.Placement placement = new MaterialMap.Placement(
                number(offset.get(0)),
                number(offset.get(1)),
                GltfExtensions.number(transform, "rotation", 0),
                number(scale.get(0)),
                number(scale.get(1)));
        Sampling sampling = texture.getSampler() == null
                ? Sampling.BEST
                : sampling(data.element(gltf.getSamplers(), texture.getSampler(), "sampler"));
        return new MaterialMap(pixels, sampling, set == 1 ? Attribute.SECOND_UV : Attribute.UV, placement);
    }

    private static Sampling sampling(Sampler sampler) {
        boolean smooth = code(sampler.getMagFilter()) != GltfConstants.GL_NEAREST;
        int shrinking = code(sampler.getMinFilter());
        boolean mipmapped = shrinking != GltfConstants.GL_NEAREST && shrinking != GltfConstants.GL_LINEAR;
        return new Sampling(smooth, mipmapped, smooth && mipmapped, wrap(sampler.getWrapS()), wrap(sampler.getWrapT()));
    }

    private static Sampling.Wrap wrap(@Nullable Integer code) {
        return Arrays.stream(Sampling.Wrap.values())
                .filter(wrap -> wrap.code() == code(code))
                .findFirst()
                .orElse(Sampling.Wrap.REPEAT);
    }

    private static int code(@Nullable Integer value) {
        return value == null ? 0 : value;
    }

    private static double number(Object json) {
        return ((Number) json).doubleValue();
    }

    /** Returns the texture's PNG or JPEG, or without one the image that an extension gives it. */
    private @Nullable Pixels imageOf(Texture texture) throws InputException {
        Integer source = texture.getSource();
        for (String extension : GltfExtensions.OTHER_IMAGES) {
            source = source != null
                    ? source
                    : (Integer) GltfExtensions.of(texture, extension).get("source");
        }
        if (source == null) {
            files.warn(GltfExtensions.UNREAD_IMAGES.entrySet().stream()
                    .filter(unread -> GltfExtensions.has(texture, unread.getKey()))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse("a texture that has no image is left out"));
            return null;
        }
        if (!images.containsKey(source)) {
            images.put(source, open(data.element(gltf.getImages(), source, "image"), source));
        }
        return images.get(source).orElse(null);
    }

    private Optional<Pixels> open(Image image, int index) {
        String uri = image.getUri();
        try {
            Optional<FileBytes> inside = uri == null
                    ? Optional.of(data.buffers().stored(image.getBufferView()))
                    : data.buffers().embedded(uri);
            return inside.isPresent()
                    ? Optional.of(files.image(inside.get()))
                    : files.texture(files.file(), GltfBuffers.fileName(Objects.requireNonNull(uri)));
        } catch (InputException e) {
            files.warn("image " + index + " is left out: " + e.reason());
            return Optional.empty();
        }
    }
}
