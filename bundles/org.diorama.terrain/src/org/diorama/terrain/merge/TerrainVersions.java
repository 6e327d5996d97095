package org.diorama.terrain.merge;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Rgb;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Version;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.WaterParameters;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.field.WeightField;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.StampImage;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.TerrainValues;

/** Turns a terrain's source into a tree of parts and back. What is computed from it is no part of either. */
final class TerrainVersions {
    static final String TEMPLATES = "templates";
    static final String WATERS = "waters";
    static final String PLACE = "place";

    // A layer's settings stand beside these under their ids, which have no spaces.
    static final String KIND = "its kind";
    private static final String NAME = "its name";
    private static final String PICTURE = "its picture";
    private static final String KEPT = "fixed lines";
    private static final String MAPS = "its maps";

    private static final String LAYERS = "layers";
    private static final String POINTS = "points";
    private static final String FIELDS = "mask";
    private static final String ATTACHMENTS = "attachments";
    private static final String CONTENT = "content";

    private TerrainVersions() {}

    static Part parts(TerrainSource source) {
        return parts(source, source.settings().templates());
    }

    /** @param templates those to list, in place of the source's own */
    static Part parts(TerrainSource source, List<Template> templates) {
        TerrainSettings settings = source.settings();
        Map<String, List<Part>> lists = new LinkedHashMap<>();
        lists.put(TEMPLATES, templates(templates));
        lists.put(
                WATERS,
                numbered(
                        settings.waters(), Part.Identity.LOOSE, "Water", water -> of(WATERS, TerrainValues.of(water))));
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
                                        Map.of(CONTENT, ByteBuffer.wrap(each.getValue())),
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
    static TerrainSource source(Version version) {
        return source(
                version,
                parts(version, Version.ROOT, TEMPLATES)
                        .map(TerrainVersions::template)
                        .toList());
    }

    /** @param templates those to use, in place of the version's own */
    static TerrainSource source(Version version, List<Template> templates) {
        Map<String, Object> values = version.part(Version.ROOT).values();
        TerrainGrid grid = (TerrainGrid) values.get("size");
        Map<String, byte[]> attachments = new HashMap<>();
        parts(version, Version.ROOT, ATTACHMENTS)
                .forEach(part ->
                        attachments.put(part.id(), ((ByteBuffer) part.values().get(CONTENT)).array()));
        TerrainSettings settings = new TerrainSettings(
                grid,
                (Double) values.get("inclination"),
                templates,
                (Boolean) values.get("double sampling"),
                parts(version, Version.ROOT, WATERS)
                        .map(water -> WaterParameters.fromValues(texts(water.values())))
                        .toList(),
                attachments,
                ((Optional<?>) values.get("place on the globe")).map(Georeference.class::cast),
                (Overlay) values.get("overlay"),
                Landmarks.NONE);
        return TerrainSource.of(
                settings,
                version.children(Version.ROOT, LAYERS).stream()
                        .map(key -> layer(version, key))
                        .toList(),
                key -> ((Samples) version.part(key.layer()).values().get(MAPS)).map(key.channel()));
    }

    static List<Part> templates(List<Template> templates) {
        return templates.stream()
                .map(each -> new Part(
                        Part.Identity.LOOSE,
                        each.name(),
                        "Template " + each.name(),
                        Map.of(
                                "name", each.name(),
                                "colour", each.colour(),
                                "normal map", each.normal(),
                                "tint", each.tint(),
                                "tiling", each.tiling(),
                                "roughness", each.roughness(),
                                "height map", each.heightMap(),
                                "roughness map", each.roughnessMap()),
                        Map.of()))
                .toList();
    }

    static Template template(Part part) {
        Map<String, Object> values = part.values();
        return new Template(
                (String) values.get("name"),
                (ImageSource) values.get("colour"),
                (ImageSource) values.get("normal map"),
                (Rgb) values.get("tint"),
                (Double) values.get("tiling"),
                (Double) values.get("roughness"),
                (ImageSource) values.get("height map"),
                (ImageSource) values.get("roughness map"));
    }

    private static Part part(Layer layer, TerrainSource source) {
        Map<Channel<?, ?>, TiledMap<?>> maps = new HashMap<>();
        layer.storedMaps().forEach(key -> maps.put(key.channel(), source.map(key)));
        List<String> names =
                source.settings().templates().stream().map(Template::name).toList();
        Map<String, Object> values = of(layer.kind(), layer.values());
        values.putAll(Map.of(NAME, layer.name(), PICTURE, layer.picture(), KEPT, layer.kept()));
        values.put(MAPS, new Samples(source.grid(), maps, names));
        Map<String, List<Part>> lists = new LinkedHashMap<>();
        lists.put(POINTS, numbered(layer.points(), Part.Identity.SEQUENTIAL, "Point", TerrainVersions::valuesOf));
        lists.put(
                FIELDS,
                numbered(
                        layer.mask().fields(), Part.Identity.LOOSE, "Mask", field -> of(field.kind(), field.values())));
        return new Part(Part.Identity.GLOBAL, layer.id(), layer.name(), values, lists);
    }

    private static Map<String, Object> of(Object kind, Values settings) {
        Map<String, Object> values = new HashMap<>(settings.texts());
        values.put(KIND, kind);
        return values;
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
                PLACE,
                new Part.Spot(point.x(), point.z()),
                "lift",
                point.y(),
                "width",
                point.width(),
                "banking",
                point.roll(),
                "bridge",
                point.isFree());
    }

    private static SplinePoint point(Map<String, Object> values) {
        Part.Spot place = (Part.Spot) values.get(PLACE);
        return new SplinePoint(
                place.x(),
                (Double) values.get("lift"),
                place.z(),
                (Double) values.get("width"),
                (Double) values.get("banking"),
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

    private static <T> List<Part> numbered(
            List<T> items, Part.Identity identity, String label, Function<T, Map<String, Object>> values) {
        return IntStream.range(0, items.size())
                .mapToObj(i -> new Part(identity, "", label + " " + (i + 1), values.apply(items.get(i)), Map.of()))
                .toList();
    }

    private static Stream<Part> parts(Version version, String key, String list) {
        return version.children(key, list).stream().map(version::part);
    }
}
