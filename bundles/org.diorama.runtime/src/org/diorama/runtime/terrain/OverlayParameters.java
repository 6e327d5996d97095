package org.diorama.runtime.terrain;

import java.nio.file.Path;
import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;

/** An overlay as named values, for forms and files. */
public final class OverlayParameters {
    /** The extensions of the images that can be laid over the ground or painted into it. */
    public static final List<String> IMAGES = List.of("png", "jpg", "jpeg", "tif", "tiff", "webp", "tga", "bmp");

    private static final double FAR = 1e12;
    private static final double SMALLEST = 1e-12;

    public static final Parameter<String> IMAGE =
            Parameter.file("image", "Image", IMAGES).describedAs("An aerial photograph, a map or any colour image.");
    public static final Parameter<Double> OPACITY =
            Parameter.number("opacity", "Opacity", 1, 0, 1).describedAs("Below 1, the paint shows through.");
    public static final Parameter<Double> X =
            Parameter.number("x", "West edge", 0, -FAR, FAR).in("m");
    public static final Parameter<Double> Z =
            Parameter.number("z", "North edge", 0, -FAR, FAR).in("m");
    public static final Parameter<Double> SIZE_X =
            Parameter.number("sizeX", "Width", 1, SMALLEST, FAR).in("m");
    public static final Parameter<Double> SIZE_Z =
            Parameter.number("sizeZ", "Length", 1, SMALLEST, FAR).in("m");
    public static final Parameter<Double> TURN = Parameter.number("turn", "Turn", 0, -180, 180)
            .in("\u00b0")
            .describedAs("Turns the image clockwise around its top left corner.");

    public static final List<Parameter<?>> ALL = List.of(IMAGE, OPACITY, X, Z, SIZE_X, SIZE_Z, TURN);

    private OverlayParameters() {}

    /** Returns the overlay that the values describe. Their image's path is relative to the given file. */
    public static Overlay fromValues(Values values, Path file) {
        if (!(TemplateParameters.parse(values.get(IMAGE), file) instanceof ImageSource.File image)) {
            return Overlay.NONE;
        }
        return new Overlay(
                image,
                new ImageFrame(values.get(X), values.get(Z), values.get(SIZE_X), values.get(SIZE_Z), values.get(TURN)),
                values.get(OPACITY));
    }
}
