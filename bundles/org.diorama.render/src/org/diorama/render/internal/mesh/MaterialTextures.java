package org.diorama.render.internal.mesh;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.image.CutOutMips;
import org.diorama.base.InputException;
import org.diorama.base.tick.Workers;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.FrameCache;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.gl.Texture.Format;

/**
 * Keeps the images of materials on the GPU while frames use them. One that lies in a file is decoded for the upload,
 * and its pixels are then let go.
 */
final class MaterialTextures extends CompoundResource {
    /** So many images are decoded side by side, and held until they are uploaded. */
    private static final int AT_ONCE = Math.min(4, Workers.COUNT);

    /** @param cutoff the alpha below which it cuts holes, or 0 */
    record Image(Pixels pixels, Sampling sampling, boolean isColour, double cutoff) {
        static Image of(Material material, MaterialMap.Slot slot, MaterialMap map) {
            double cutoff = material.get(MaterialFactor.ALPHA_CUTOFF);
            boolean cuts = slot == MaterialMap.Slot.BASE
                    && map.sampling().mipmapped()
                    && !material.blended()
                    && material.get(MaterialFactor.OPACITY) == 1;
            // Steps keep a keyed cutoff from making a new texture for every frame.
            return new Image(
                    map.pixels(),
                    map.sampling(),
                    slot.isColour(),
                    cuts && cutoff < 1 ? Math.rint(20 * cutoff) / 20 : 0);
        }
    }

    /** @param complaint why the pixels are a stand-in, or empty */
    private record Decoded(List<Pixels> chain, String complaint) {}

    private final Device device;
    private final FrameCache<Image, Texture> textures = own(new FrameCache<>());
    private final Map<Image, String> complaints = new HashMap<>();

    MaterialTextures(Device device) {
        this.device = device;
    }

    /** Keeps images through the next {@link #sweep}, and uploads those that are new. */
    void keep(Collection<Image> images) {
        List<Image> missing =
                images.stream().filter(image -> !textures.has(image)).distinct().toList();
        for (int first = 0; first < missing.size(); first += AT_ONCE) {
            List<Image> some = missing.subList(first, Math.min(missing.size(), first + AT_ONCE));
            List<Decoded> decoded =
                    some.parallelStream().map(MaterialTextures::decode).toList();
            for (int i = 0; i < some.size(); i++) {
                Decoded own = decoded.get(i);
                textures.get(some.get(i), image -> upload(image, own));
            }
        }
        images.forEach(this::get);
    }

    Texture get(Image image) {
        return textures.get(image, absent -> upload(image, decode(image)));
    }

    /** Frees what no frame uses, and gives notice of the images in use that could not be read. */
    void sweep() {
        textures.sweep();
        complaints.keySet().removeIf(image -> !textures.has(image));
        complaints.values().forEach(device::notice);
    }

    private static Decoded decode(Image image) {
        try {
            Pixels pixels = image.pixels.decoded();
            return new Decoded(image.cutoff > 0 ? CutOutMips.of(pixels, image.cutoff) : List.of(pixels), "");
        } catch (InputException e) {
            return new Decoded(
                    List.of(image.isColour ? Pixels.MISSING : Pixels.WHITE),
                    "A texture in " + e.fileName() + " cannot be drawn: " + e.reason() + ".");
        }
    }

    private Texture upload(Image image, Decoded decoded) {
        if (!decoded.complaint.isEmpty()) {
            complaints.put(image, decoded.complaint);
        }
        Texture texture = Texture.of(image.isColour ? Format.SRGB : Format.COLOUR, decoded.chain, image.sampling);
        return image.sampling.anisotropic() ? device.sharpened(texture) : texture;
    }
}
