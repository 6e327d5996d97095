package org.diorama.gltf.obj;

import java.util.stream.IntStream;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.Pixels;
import org.diorama.base.InputException;
import org.diorama.gltf.input.MapPair;
import org.diorama.gltf.input.MeshImport;
import org.eclipse.jdt.annotation.Nullable;

/** What {@code d}, {@code Tr} and {@code map_d} say of one material. */
final class MtlOpacity {
    private static final int NEARLY_CLEAR = 32;
    private static final int NEARLY_SOLID = 223;

    double dissolve = Double.NaN;
    double transparency;

    @Nullable
    MaterialMap map;
    /** The map's {@code -imfchan}: r, g, b, m for alpha, l for brightness, or empty. */
    String channel = "";

    /** Puts the map into the alpha of the base map. It cuts holes, unless much of it is grey. */
    void applyTo(MaterialBuilder material, @Nullable MaterialMap base, MeshImport files) throws InputException {
        // Programs differ on which way Tr counts, so d comes first, and a Tr that would hide everything is passed over.
        double opacity = !Double.isNaN(dissolve) ? dissolve : transparency < 1 ? 1 - transparency : 1;
        MaterialMap own = map;
        if (own == null) {
            material.set(MaterialFactor.OPACITY, opacity).blended(opacity < 1);
            return;
        }
        MapPair pair = new MapPair(base, own);
        if (!pair.isAligned()) {
            files.warn("map_d is laid as map_Kd is, and not by its own options");
        }
        boolean shared = base != null && base.pixels().equals(own.pixels());
        String used =
                !channel.isEmpty() ? channel : shared || alphas(own.pixels()).anyMatch(a -> a < 255) ? "m" : "l";
        MaterialMap joined = base != null && shared && used.equals("m")
                ? base
                : pair.mixed((colour, alpha) -> colour & 0xffffff | level(alpha, used) << 24, files.budget());
        Pixels cover = joined.pixels();
        long partial = alphas(cover)
                .filter(alpha -> alpha > NEARLY_CLEAR && alpha < NEARLY_SOLID)
                .count();
        // Beside a map, some exporters write a d of 0.
        boolean faded = opacity > 0 && opacity < 1;
        boolean blended = faded || 4 * partial > (long) cover.width() * cover.height();
        material.map(MaterialMap.Slot.BASE, joined).set(MaterialFactor.OPACITY, faded ? opacity : 1);
        material.blended(blended).set(MaterialFactor.ALPHA_CUTOFF, blended ? 0 : 0.5);
    }

    private static IntStream alphas(Pixels pixels) throws InputException {
        byte[] rgba = pixels.decoded().rgba();
        return IntStream.range(0, rgba.length / 4).map(i -> rgba[4 * i + 3] & 255);
    }

    private static int level(int argb, String channel) {
        return switch (channel) {
            case "m" -> argb >>> 24;
            case "r" -> argb >> 16 & 255;
            case "g" -> argb >> 8 & 255;
            case "b" -> argb & 255;
            default -> ((argb >> 16 & 255) + (argb >> 8 & 255) + (argb & 255)) / 3;
        };
    }
}
