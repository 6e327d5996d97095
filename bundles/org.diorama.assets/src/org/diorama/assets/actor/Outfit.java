package org.diorama.assets.actor;

import java.util.List;
import java.util.Optional;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.Technique;
import org.diorama.assets.UniformValues;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.Rgb;

/**
 * The technique that dresses a character by a mask on its second UV set.
 *
 * @param mask whose pixels are corners of the RGB cube
 * @param greys the diffuse, cavity and accessibility maps, on the first UV set
 * @param logoField white inside, and half grey on the edge
 */
public record Outfit(UniformValues values, Pixels mask, List<Optional<Pixels>> greys, Pixels logoField)
        implements Technique {
    /** The mask's colours, at the index whose bits 1, 2 and 4 are their red, green and blue. */
    public static final List<String> PIECES =
            List.of("skin", "red", "green", "yellow", "blue", "magenta", "cyan", "white");

    public static final Sampling UNFILTERED =
            new Sampling(false, false, false, Sampling.Wrap.REPEAT, Sampling.Wrap.REPEAT);

    /** From the top: on the left a hand and its arm, on the right a head, and across both the trunk and the legs. */
    public static final Pixels STANDARD_MASK = mask("07", "00", "50", "20", "11", "66", "33", "44");

    private static final int MASK_SIDE = 8;

    @Override
    public String shader() {
        return "actor.frag";
    }

    @Override
    public void bind(Uniforms uniforms) {
        values.bind(uniforms);
        uniforms.set("maskMap", mask, UNFILTERED, false);
        uniforms.set("hasDiffuseMap", greys.get(0).isPresent());
        uniforms.set("diffuseMap", greys.get(0).orElseGet(GeneratedTexture.NOISE::colour), Sampling.BEST, true);
        uniforms.set("cavityMap", greys.get(1).orElse(Pixels.WHITE), Sampling.BEST, false);
        uniforms.set("accessibilityMap", greys.get(2).orElse(Pixels.WHITE), Sampling.BEST, false);
        uniforms.set("logoMap", logoField, Sampling.CLAMPED, false);
    }

    /** Returns the colour that each piece shows, in the order of {@link #PIECES}. */
    public List<Rgb> colours() {
        return PIECES.stream()
                .map(piece -> (Rgb) values.byName().get((values.isOn(piece + "Worn") ? piece : "skin") + "Colour"))
                .toList();
    }

    /** Returns the mask in those colours, for code that knows only the standard material. */
    public Pixels painted() {
        List<Rgb> colours = colours();
        byte[] rgba = mask.rgba().clone();
        for (int at = 0; at < rgba.length; at += 4) {
            Rgb colour = colours.get((rgba[at] < 0 ? 1 : 0) + (rgba[at + 1] < 0 ? 2 : 0) + (rgba[at + 2] < 0 ? 4 : 0));
            rgba[at] = (byte) colour.red();
            rgba[at + 1] = (byte) colour.green();
            rgba[at + 2] = (byte) colour.blue();
            rgba[at + 3] = -1;
        }
        return new Pixels(mask.width(), mask.height(), rgba);
    }

    /** @param rows the pieces of each row's left and right half */
    private static Pixels mask(String... rows) {
        byte[] rgba = new byte[4 * MASK_SIDE * rows.length];
        for (int i = 0; i < rgba.length; i++) {
            int piece = rows[i / 4 / MASK_SIDE].charAt(i / 4 % MASK_SIDE * 2 / MASK_SIDE) - '0';
            rgba[i] = (byte) -((piece | 8) >> i % 4 & 1);
        }
        return new Pixels(MASK_SIDE, rows.length, rgba);
    }
}
