package org.diorama.terrain.brush;

import org.diorama.base.Rgb;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.field.BrushImage;
import org.diorama.terrain.source.Worksite;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A tool with its settings.
 *
 * @param template the index of the template to paint with
 * @param image the image of a stamp or of the shape, or null for a generated mountain
 * @param inverted whether noise and stamps go down, and tints, holes and masks come off
 */
public record Brush(
        Tool tool, Values values, int template, @Nullable HeightField image, boolean inverted) {
    /** The outline of a brush. */
    public enum Shape {
        ROUND("Round"),
        SQUARE("Square"),
        RAGGED("Ragged"),
        IMAGE("Image");

        private final String label;

        Shape(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    public static final Parameter<Double> SIZE = Parameter.number("size", "Size", 60, 0.01, 1e6)
            .in("m")
            .describedAs("The width of the brush. [ and ] change it.");
    public static final Parameter<Double> STRENGTH = Parameter.number("strength", "Strength", 0.5, 0.01, 1)
            .describedAs("How fast the brush works. Shift+[ and Shift+] change it.");
    public static final Parameter<Double> FALLOFF = Parameter.number("falloff", "Falloff", 0.8, 0, 1)
            .describedAs("The share of the radius over which the brush fades. 0 is a hard edge.");
    public static final Parameter<Shape> SHAPE = Parameter.choice("shape", "Shape", Shape.ROUND);
    public static final Parameter<Double> LEVEL =
            Parameter.number("level", "Height", 0, -1e9, 1e9).in("m").describedAs("The height to reach.");
    public static final Parameter<Double> GRAIN =
            Parameter.number("grain", "Grain", 20, 0.01, 1e6).in("m").describedAs("The width of the largest bumps.");
    public static final Parameter<Double> STEP =
            Parameter.number("step", "Step", 8, 0.01, 10_000).in("m").describedAs("The height of each terrace.");
    public static final Parameter<Double> SHARPNESS = Parameter.number("sharpness", "Sharpness", 0.7, 0, 1)
            .describedAs("The share of each terrace that is level.");
    public static final Parameter<Double> STAMP_HEIGHT = Parameter.number("stampHeight", "Height", 40, -1e5, 1e5)
            .in("m")
            .describedAs("What the image's brightest point adds at full strength.");
    public static final Parameter<Double> TURN =
            Parameter.number("turn", "Turn", 0, -180, 180).in("\u00b0").describedAs("Clockwise, seen from above.");

    public static final Parameter<Rgb> COLOUR = Parameter.colour("colour", "Colour", Rgb.of(0xd8b070));

    /** The most samples that a brush spans, which bounds the work of one dab. */
    private static final int MOST_SAMPLES = 2048;

    public Brush(Tool tool, Values values, int template) {
        this(tool, values, template, null, false);
    }

    /** Returns whether the image and its {@link #TURN} have an effect. */
    public boolean usesImage() {
        return tool.printsImage() || tool.isBrush() && values.get(SHAPE) == Shape.IMAGE;
    }

    /** Returns the radius in metres, which is half the size but always enough to reach a sample. */
    public double radius(Terrain terrain) {
        double spacingX = terrain.grid().scale().spacingX();
        double spacingZ = terrain.grid().scale().spacingZ();
        int block = tool.channel().block(terrain.grid());
        return Math.max(
                Math.min(values.get(SIZE), MOST_SAMPLES * Math.min(spacingX, spacingZ)) / 2,
                0.75 * block * Math.max(spacingX, spacingZ));
    }

    public double falloff() {
        return tool.isHard() ? 0 : values.get(FALLOFF);
    }

    /** Puts the brush down at a point in metres. The first {@link Stroke#moveTo} makes the first mark. */
    public Stroke start(Worksite target, double x, double z) {
        // A stamp has the image's shape already.
        Shape shape = tool.printsImage() && values.get(SHAPE) == Shape.IMAGE ? Shape.ROUND : values.get(SHAPE);
        Footprint first = new Footprint(
                x, z, radius(target.terrain()), falloff(), shape, new BrushImage(image, values.get(TURN)));
        return tool.start(this, target, first);
    }
}
