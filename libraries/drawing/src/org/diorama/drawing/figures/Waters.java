package org.diorama.drawing.figures;

import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.diorama.drawing.gpu.Attribute;
import org.diorama.drawing.gpu.Look;
import org.diorama.drawing.gpu.Piece;
import org.diorama.drawing.gpu.Program;
import org.diorama.drawing.gpu.Shape;
import org.diorama.drawing.gpu.Values;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.WaterSheet;

/** One body of a terrain's water. */
final class Waters extends Figure {
    /** A sea is square rings around the camera, each four times as wide as the last. One square would be too coarse. */
    private static final int RINGS = 10;

    private Waters(Shape shape, Bounds bounds, Look look) {
        super(
                shape.split().keySet().stream()
                        .map(part -> new Piece(part, look, once(), false))
                        .toList(),
                bounds);
    }

    @Override
    public void play(double time, double windTime) {
        pieces().forEach(piece -> piece.look().values.set("sceneTime", windTime));
    }

    /** @param heights the values of heights.glsl */
    static Stream<Figure> of(Terrain terrain, Values heights) {
        Stream<Figure> planes = terrain.waters().stream().map(water -> {
            Shape shape = water.isSea() ? rings((float) water.level()) : rectangle(water);
            Bounds bounds = rectangle(water.bounded(terrain.bounds(), Water.SEA_MARGIN)).bounds;
            return new Waters(
                    shape, bounds, look(water.isSea() ? "SEA" : "LAKE", water.colour(), water.clarity(), heights));
        });
        Stream<Figure> sheets = terrain.landmarks().sheets().stream().map(sheet -> {
            WaterSheet.Look look = sheet.look();
            return new Waters(
                    sheet(sheet),
                    sheet.bounds(),
                    look(look.flows() ? "RIVER" : "LAKE", look.colour(), look.clarity(), heights));
        });
        return Stream.concat(planes, sheets);
    }

    private static Look look(String form, Rgb colour, double clarity, Values heights) {
        return new Look(
                "Water",
                new Program("water.vert", "water.frag", Set.of(form)),
                form.equals("RIVER") ? Look.Layer.RIVER : Look.Layer.WATER,
                true,
                new Values()
                        .setAll(heights)
                        .set("waterColour", colour.linear().toArray())
                        .set("clarity", clarity)
                        .set("sceneTime", 0.0));
    }

    private static Shape rectangle(Water water) {
        float[] corners = new float[12];
        for (int corner = 0; corner < 4; corner++) {
            corners[3 * corner] = (float) (water.x() + corner % 2 * water.sizeX());
            corners[3 * corner + 1] = (float) water.level();
            corners[3 * corner + 2] = (float) (water.z() + corner / 2 * water.sizeZ());
        }
        return new Shape(Map.of(Attribute.POSITION, corners), new int[] {0, 2, 3, 0, 3, 1});
    }

    private static Shape rings(float level) {
        float[] corners = new float[12 * RINGS];
        for (int corner = 0; corner < 4 * RINGS; corner++) {
            float reach = corner < 4 ? 0 : 1 << 2 * (corner / 4 - 1);
            corners[3 * corner] = corner % 4 < 2 ? reach : -reach;
            corners[3 * corner + 1] = level;
            corners[3 * corner + 2] = corner % 4 % 3 == 0 ? reach : -reach;
        }
        int[] indices = IntStream.range(0, 4 * (RINGS - 1))
                .flatMap(at -> {
                    int next = at - at % 4 + (at + 1) % 4;
                    return IntStream.of(at, at + 4, next + 4, at, next + 4, next);
                })
                .toArray();
        return new Shape(Map.of(Attribute.POSITION, corners), indices);
    }

    private static Shape sheet(WaterSheet sheet) {
        int count = sheet.corners().length / WaterSheet.STRIDE;
        float[] streams = new float[4 * count];
        for (int corner = 0; corner < count; corner++) {
            System.arraycopy(sheet.corners(), WaterSheet.STRIDE * corner + 3, streams, 4 * corner, 4);
        }
        return new Shape(
                Map.of(Attribute.POSITION, sheet.positions(), Attribute.TANGENT, streams),
                IntStream.range(0, count).toArray());
    }
}
