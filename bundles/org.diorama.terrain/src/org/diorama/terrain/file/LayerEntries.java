package org.diorama.terrain.file;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.source.PointParameters;
import org.diorama.terrain.source.StoredMap;

/** The names under which a terrain file and a draft store layers. */
final class LayerEntries {
    // These are keys in the properties. All but the first follow a layer's prefix.
    static final String LAYER = "layer";
    static final String ID = "id";
    static final String NAME = "name";
    static final String KIND = "kind";
    static final String TILES = "tiles";
    static final String VALUE = "value.";
    static final String SPARSE = "sparse";
    static final String POINTS = "points";
    static final String MASK = "mask";
    static final String PICTURE = "picture.";

    private static final List<Parameter<?>> POINT = List.of(
            GroundParameters.X,
            PointParameters.LIFT,
            GroundParameters.Z,
            PointParameters.WIDTH,
            PointParameters.BANKING,
            PointParameters.BRIDGE);

    private LayerEntries() {}

    /** Returns the name of the entry that holds a tile of a layer's picture. */
    static String pictureEntry(String layer, Tiling tiling, int index) {
        return "layers/" + layer + "/picture/" + TerrainArchive.entryName(Channel.HEIGHTS, tiling, index);
    }

    /** Returns the points as one line: commas between them, and spaces between the six values of each. */
    static String format(List<SplinePoint> points) {
        return points.stream()
                .map(PointParameters::of)
                .map(values -> POINT.stream()
                        .map(parameter -> values.texts().get(parameter.id()))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining(", "));
    }

    /** Reads what {@link #format} writes, or throws an {@link IllegalArgumentException}. */
    static List<SplinePoint> parsePoints(String text) {
        return Stream.of(text.split(","))
                .filter(point -> !point.isBlank())
                .map(point -> {
                    String[] words = point.strip().split("\\s+");
                    if (words.length != POINT.size()) {
                        throw new IllegalArgumentException("a point of a layer lacks some of its values");
                    }
                    return PointParameters.fromValues(new Values(IntStream.range(0, words.length)
                            .boxed()
                            .collect(Collectors.toMap(i -> POINT.get(i).id(), i -> words[i]))));
                })
                .toList();
    }

    /** Returns the name of the entry that holds a tile of a layer's own map. */
    static String entryName(StoredMap key, Tiling tiling, int index) {
        return "layers/" + key.layer() + "/" + TerrainArchive.entryName(key.channel(), tiling, index);
    }
}
