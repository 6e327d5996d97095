package org.diorama.terrain.merge;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Version;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.field.WeightField;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.StampImage;
import org.diorama.terrain.source.TerrainSource;

/** Turns a terrain's source into a tree of parts and back. What is computed from it is no part of either. */
public final class TerrainVersions {
    private static final String LAYERS = "layers";
    static final String TEMPLATES = "templates";
    private static final String WATERS = "waters";
    private static final String POINTS = "points";
    private static final String FIELDS = "mask";
    private static final String ATTACHMENTS = "attachments";
    static final String WHOLE = "settings";
    private static final String KIND = "kind of layer";
    private static final String NAME = "name of layer";
    private static final String PICTURE = "picture of layer";
    private static final String KEPT = "fixed lines";
    private static final String MAP = "map of ";

    private TerrainVersions() {}

    public static Part parts(TerrainSource source) {
        TerrainSettings settings = source.settings();
        Map<String, List<Part>> lists = new LinkedHashMap<>();
        lists.put(TEMPLATES, templates(settings.templates()));
        lists.put(WATERS, loose(settings.waters(), "Water", water -> Map.of(WHOLE, water)));
        lists.put(
                LAYERS,
                source.layers().stream().map(layer -> part(layer, source)).toList());
        lists.put(
                ATTACHMENTS,
                new TreeMap<>(settings.attachments())
                        .entrySet().stream()
                                .map(each -> new Part(
                                        Part.Identity.LOCAL,
                                        each.getKey(),
                                        each.getKey(),
                                        Map.of(WHOLE, ByteBuffer.wrap(each.getValue())),
                                        Map.of()))
                                .toList());
        Map<String, Object> values = Map.of(
                "size", settings.grid(),
                "inclination", settings.inclination(),
                "double sampling", settings.doubleSampling(),
                "place on the globe", settings.place(),
                "overlay", settings.overlay());
        return new Part(Part.Identity.GLOBAL, "", "Terrain", values, lists);
    }

    /** @throws IllegalArgumentException if the parts make no terrain, as with too many layers */
    public static TerrainSource source(Version version) {
        Map<String, Object> values = version.part(Version.ROOT).values();
        TerrainGrid grid = (TerrainGrid) values.get("size");
        Map<String, byte[]> attachments = new HashMap<>();
        parts(version, Version.ROOT, ATTACHMENTS)
                .forEach(part ->
                        attachments.put(part.id(), ((ByteBuffer) part.values().get(WHOLE)).array()));
        TerrainSettings settings = new TerrainSettings(
                grid,
                (Double) values.get("inclination"),
                wholes(version, Version.ROOT, TEMPLATES, Template.class),
                (Boolean) values.get("double sampling"),
                wholes(version, Version.ROOT, WATERS, Water.class),
                attachments,
                ((Optional<?>) values.get("place on the globe")).map(Georeference.class::cast),
                (Overlay) values.get("overlay"),
                Landmarks.NONE);
        return TerrainSource.of(
                settings,
                version.children(Version.ROOT, LAYERS).stream()
                        .map(key -> layer(version, key))
                        .toList(),
                key -> version.part(key.layer())
                                        .values()
                                        .get(MAP + key.channel().name())
                                instanceof Samples samples
                        ? samples.map()
                        : key.channel().blank(grid));
    }

    private static List<Part> templates(List<Template> templates) {
        return templates.stream()
                .map(each -> new Part(
                        Part.Identity.LOOSE, each.name(), "Template " + each.name(), Map.of(WHOLE, each), Map.of()))
                .toList();
    }

    private static Part part(Layer layer, TerrainSource source) {
        Map<String, Object> values = new HashMap<>(layer.values().texts());
        values.putAll(Map.of(NAME, layer.name(), KIND, layer.kind(), PICTURE, layer.picture(), KEPT, layer.kept()));
        layer.storedMaps()
                .forEach(key -> values.put(
                        MAP + key.channel().name(), new Samples(key.channel(), source.grid(), source.map(key))));
        Map<String, List<Part>> lists = new LinkedHashMap<>();
        lists.put(POINTS, loose(layer.points(), "Point", TerrainVersions::valuesOf));
        lists.put(FIELDS, loose(layer.mask().fields(), "Mask", field -> {
            Map<String, Object> own = new HashMap<>(field.values().texts());
            own.put(KIND, field.kind());
            return own;
        }));
        return new Part(Part.Identity.GLOBAL, layer.id(), layer.name(), values, lists);
    }

    private static Layer layer(Version version, String key) {
        Map<String, Object> values = new HashMap<>(version.part(key).values());
        String name = (String) values.remove(NAME);
        return new Layer(
                key,
                name,
                (LayerKind) values.get(KIND),
                texts(values),
                new Mask(parts(version, key, FIELDS)
                        .map(field -> new WeightField((FieldKind) field.values().get(KIND), texts(field.values())))
                        .toList()),
                parts(version, key, POINTS).map(point -> point(point.values())).toList(),
                ((Optional<?>) values.get(PICTURE)).map(StampImage.class::cast),
                (Landmarks) values.get(KEPT));
    }

    private static Map<String, Object> valuesOf(SplinePoint point) {
        return Map.of(
                "place", List.of(point.x(), point.z()),
                "height", point.y(),
                "width", point.width(),
                "roll", point.roll(),
                "bridge", point.isFree());
    }

    private static SplinePoint point(Map<String, Object> values) {
        List<?> place = (List<?>) values.get("place");
        return new SplinePoint(
                (Double) Objects.requireNonNull(place.get(0)),
                (Double) values.get("height"),
                (Double) Objects.requireNonNull(place.get(1)),
                (Double) values.get("width"),
                (Double) values.get("roll"),
                (Boolean) values.get("bridge"));
    }

    private static Values texts(Map<String, Object> values) {
        Map<String, String> texts = new HashMap<>();
        values.forEach((id, value) -> {
            if (value instanceof String text) {
                texts.put(id, text);
            }
        });
        return new Values(texts);
    }

    private static <T> List<Part> loose(List<T> items, String label, Function<T, Map<String, Object>> values) {
        return IntStream.range(0, items.size())
                .mapToObj(i ->
                        new Part(Part.Identity.LOOSE, "", label + " " + (i + 1), values.apply(items.get(i)), Map.of()))
                .toList();
    }

    private static Stream<Part> parts(Version version, String key, String list) {
        return version.children(key, list).stream().map(version::part);
    }

    private static <T> List<T> wholes(Version version, String key, String list, Class<T> type) {
        return parts(version, key, list)
                .map(part -> type.cast(part.values().get(WHOLE)))
                .toList();
    }
}
