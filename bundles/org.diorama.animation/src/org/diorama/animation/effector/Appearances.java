package org.diorama.animation.effector;

import java.util.Arrays;
import org.diorama.animation.field.Block;
import org.diorama.base.Rgb;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.motion.Paint;

/** The effectors that change how instances look. */
public final class Appearances {
    public static final Parameter<Rgb> COLOUR = Parameter.colour("colour", "Colour", Rgb.of(0x3dd6ff));
    public static final Parameter<Double> COVER = Parameter.number("cover", "Cover", 1, 0, 1)
            .describedAs("How much of a piece's colour is " + "replaced. At 0 it only gets the glow.");
    public static final Parameter<Double> GLOW =
            Parameter.number("glow", "Glow", 0, 0, 100).describedAs("It is added to the piece's own.");

    private Appearances() {}

    static void colour(Pass pass) {
        Block block = pass.block;
        float[][] paint = block.pose.paint();
        block.add(paint[Paint.GLOW], pass.number(GLOW), pass.weights());
        block.rescale(pass.weights(), pass.number(COVER), 0);
        for (int plane = 0; plane <= Paint.COVER; plane++) {
            Arrays.fill(
                    block.spare[0], plane == Paint.COVER ? 1 : (float) Rgb.toLinear(pass.number(COLOUR, plane) / 255));
            block.approach(paint[plane], block.spare[0], pass.weights());
        }
    }

    static void hide(Pass pass) {
        for (int i = 0; i < pass.block.count(); i++) {
            if (pass.weights()[i] >= 0.5f) {
                pass.block.pose.collapse(i);
            }
        }
    }
}
