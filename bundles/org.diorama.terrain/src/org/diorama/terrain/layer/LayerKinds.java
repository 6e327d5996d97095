package org.diorama.terrain.layer;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.FixedKind;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.MapKind;
import org.diorama.terrain.source.TerrainSource;

/** The kinds of layer. */
public final class LayerKinds {
    public static final LayerKind NOISE = new NoiseKind();
    public static final LayerKind STAMP = new StampKind();
    public static final LayerKind RULE = new RuleKind();
    public static final LayerKind PAD = new PadKind();
    public static final LayerKind ROAD = new RoadKind();
    public static final LayerKind RIVER = new RiverKind();
    public static final LayerKind LAKE = new LakeKind();
    public static final LayerKind LINE = new LineKind();
    public static final LayerKind CUT_OUT = new CutOutKind();

    /** Those that a terrain file may name, in the order of the editor's menu. */
    public static final List<LayerKind> ALL = List.of(
            MapKind.SCULPT,
            NOISE,
            STAMP,
            RULE,
            MapKind.PAINT,
            MapKind.TINT,
            ROAD,
            RIVER,
            LAKE,
            PAD,
            LINE,
            CUT_OUT,
            MapKind.HOLES,
            MapKind.VOIDS,
            FixedKind.FIXED);

    private LayerKinds() {}

    /**
     * Adds a new layer that suits the terrain. A rule always gets paint above it, so that painting by hand goes on
     * showing. A road is made like the last one, and the first brings the template for its strip.
     */
    public static TerrainSource add(Composition terrain, LayerKind kind, String id) {
        TerrainSource source = terrain.source();
        Optional<Layer> lastRoad = source.layers().stream()
                .filter(layer -> layer.kind() == ROAD && kind == ROAD)
                .reduce((lower, upper) -> upper);
        List<Template> templates = source.settings().templates();
        if (kind == ROAD
                && lastRoad.isEmpty()
                && indexOf(Template.ROAD, terrain.terrain()) < 0
                && templates.size() < Template.MAX_COUNT) {
            source = source.withTemplates(
                    Stream.concat(templates.stream(), Stream.of(Template.ROAD)).toList());
        }
        Layer layer = kind.suited(
                new Layer(id, kind.label(), kind, Values.DEFAULTS),
                terrain.terrain().withTemplates(source.settings().templates()));
        TerrainSource added = source.adding(lastRoad.map(last ->
                        layer.withValues(last.values()).with(Layer.SHOWN, true).with(Drawing.CLOSED, false))
                .orElse(layer));
        boolean lacksPaint = kind == RULE
                && added.layers().stream()
                        .dropWhile(each -> !each.id().equals(id))
                        .noneMatch(each -> each.kind() == MapKind.PAINT);
        return lacksPaint ? added.adding(MapKind.PAINT.emptyLayer().withId(TerrainSource.newId(MapKind.PAINT))) : added;
    }

    /**
     * Returns the index of the first template that has the colour image of a built-in one, or else a negative number.
     */
    static int indexOf(Template builtIn, Terrain terrain) {
        return terrain.templates().stream().map(Template::colour).toList().indexOf(builtIn.colour());
    }
}
