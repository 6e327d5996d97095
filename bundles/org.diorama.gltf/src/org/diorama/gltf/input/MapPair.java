package org.diorama.gltf.input;

import java.util.function.IntBinaryOperator;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.Pixels;
import org.diorama.base.InputException;
import org.diorama.base.MemoryBudget;
import org.eclipse.jdt.annotation.Nullable;

/** Two maps of a file that the standard material needs as one. Where the first is absent, it counts as white. */
public record MapPair(@Nullable MaterialMap first, MaterialMap second) {
    /** Returns whether both maps lie the same way on the surface. If not, the second is laid as the first is. */
    public boolean isAligned() {
        MaterialMap lead = lead();
        return lead.uvSet() == second.uvSet() && lead.placement().equals(second.placement());
    }

    /**
     * Combines the maps into one.
     *
     * @param mix takes a pixel of each as 0xAARRGGBB, and gives the new one
     */
    public MaterialMap mixed(IntBinaryOperator mix, MemoryBudget budget) throws InputException {
        MaterialMap own = first;
        Pixels one = own == null ? Pixels.WHITE : own.pixels().decoded();
        Pixels other = second.pixels().decoded();
        int width = Math.max(one.width(), other.width());
        int height = Math.max(one.height(), other.height());
        budget.spend(4.0 * width * height);
        byte[] rgba = new byte[4 * width * height];
        for (int y = 0, at = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int argb = mix.applyAsInt(
                        one.argb(x * one.width() / width, y * one.height() / height),
                        other.argb(x * other.width() / width, y * other.height() / height));
                for (int shift = 16; shift >= -8; shift -= 8) {
                    rgba[at++] = (byte) Integer.rotateRight(argb, shift);
                }
            }
        }
        return new MaterialMap(new Pixels(width, height, rgba), lead().sampling(), lead().uvSet(), lead().placement());
    }

    private MaterialMap lead() {
        MaterialMap own = first;
        return own == null ? second : own;
    }
}
