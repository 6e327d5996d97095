package org.diorama.animation.formation;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.diorama.assets.solid.Silhouette;
import org.diorama.base.Bounds;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Places in the shape of a text, a drawing or an image, which stands upright in XY. They run from left to right. */
public final class SilhouetteGenerator extends BuiltInGenerator {
    /** What of a shape the places take up. */
    public enum Extent {
        OUTLINE,
        SURFACE,
        VOLUME;

        @Override
        public String toString() {
            return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
        }
    }

    public static final Parameter<Extent> FILLS = Parameter.choice("fills", "Fills", Extent.SURFACE)
            .describedAs("The shape's edges, its face in one layer, or its face in layers to its depth.");
    public static final Parameter<Double> HEIGHT = Parameter.number("shapeHeight", "Height", 2, 0.001, 1e5)
            .in("m")
            .describedAs("Of the whole shape, or in a text of a capital letter.");
    public static final Parameter<Double> DEPTH = Parameter.number("shapeDepth", "Volume depth", 0.5, 0, 1e5)
            .in("m")
            .describedAs("An outline and a surface are flat.");

    public static final SilhouetteGenerator TEXT = new SilhouetteGenerator("text", "Text");
    public static final SilhouetteGenerator SVG = new SilhouetteGenerator("svg", "SVG Drawing");
    public static final SilhouetteGenerator IMAGE = new SilhouetteGenerator("image", "Image");

    private SilhouetteGenerator(String id, String label) {
        super(id, label, List.of(FillGenerator.COUNT, FILLS, HEIGHT, DEPTH, Filling.RANDOM, Filling.FITS, TURN, SIZE));
    }

    @Override
    public long count(Values values) {
        return values.get(FillGenerator.COUNT);
    }

    @Override
    public Transforms generate(Values values, GeneratorContext context) {
        return places(values, context).transforms();
    }

    /** An image lies over the shape from the front, and over that of an image as that image does. */
    @Override
    public Places places(Values values, GeneratorContext context) {
        if (!(context.surface().orElse(null) instanceof Surface.Flat flat)) {
            throw new FormationException("has no shape");
        }
        Silhouette shape = flat.shape();
        int count = values.get(FillGenerator.COUNT);
        double height = values.get(HEIGHT);
        double depth = values.get(FILLS) == Extent.VOLUME ? values.get(DEPTH) / height : 0;
        Filling filling = values.get(FILLS) == Extent.OUTLINE
                ? Filling.around(shape, count, values, context)
                : Filling.inside(shape.extruded(depth), count, values, context);
        List<Vector3d> points = filling.points().stream()
                .sorted(Comparator.comparingDouble(Vector3d::x))
                .toList();
        Transforms places = new Filling(points, filling.spacing()).places(height, values, context);
        standUp(places, context.mesh());
        Bounds frame = shape.frame();
        float[] uvs = new float[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            uvs[2 * i] = (float) ((points.get(i).x - frame.minX()) / (frame.maxX() - frame.minX()));
            uvs[2 * i + 1] = (float) ((frame.maxY() - points.get(i).y) / (frame.maxY() - frame.minY()));
        }
        int[] colours = shape.picture().stream()
                .flatMapToInt(picture -> IntStream.range(0, points.size())
                        .map(i -> FormationInputs.argb(picture, uvs[2 * i], uvs[2 * i + 1])))
                .toArray();
        return new Places(places, places.cells(), uvs, colours, new int[0], 0).renumbered();
    }

    /** Lifts the places if the lowest pieces would reach under Y = 0. */
    private static void standUp(Transforms places, Bounds mesh) {
        float[] heights = places.plane(Transforms.POSITION + 1);
        IntStream.range(0, heights.length)
                .reduce((a, b) -> heights[b] < heights[a] ? b : a)
                .ifPresent(lowest -> {
                    float lift = (float) Math.max(
                            0,
                            -mesh.transformed(places.matrix(lowest, new Matrix4d()))
                                    .minY());
                    IntStream.range(0, heights.length).forEach(i -> heights[i] += lift);
                });
    }
}
