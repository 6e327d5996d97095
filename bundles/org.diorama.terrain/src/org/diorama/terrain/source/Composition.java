package org.diorama.terrain.source;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.terrain.field.GroundPatch;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.field.Site;
import org.diorama.terrain.shadow.Shadows;

/**
 * A terrain's source together with the finished terrain that its layers give, and that terrain's shadows. It is
 * immutable.
 */
public final class Composition {
    private final TerrainSource source;
    private final List<Stage> stages;
    private final Terrain terrain;

    private Composition(TerrainSource source, List<Stage> stages, Terrain terrain) {
        this.source = source;
        this.stages = stages;
        this.terrain = terrain;
    }

    /** Computes the whole terrain of a source, with no shadows yet. */
    public static Composition of(TerrainSource source) {
        return compute(source, Terrain.blank(source.settings()), Optional.empty(), Progress.NONE);
    }

    /** Computes the whole terrain of a source, keeping the tiles and shadows of an earlier result that still hold. */
    public static Composition of(TerrainSource source, Terrain earlier, Progress progress) {
        return compute(source, earlier, Optional.empty(), progress).withShadowsMarkedSince(earlier);
    }

    /** Takes a finished terrain as its own source, without copying it. */
    public static Composition flattened(Terrain terrain) {
        TerrainSource source = TerrainSource.flattened(terrain);
        return new Composition(
                source, HeightStack.compute(source, List.of(), terrain.heights(), Progress.NONE), terrain);
    }

    public TerrainSource source() {
        return source;
    }

    public Terrain terrain() {
        return terrain;
    }

    /** Returns what a layer has to tell the user, or an empty text. */
    public String noteOf(String layer) {
        return stage(layer).map(stage -> stage.effect().note()).orElse("");
    }

    /** Moves on to another source. Only the tiles that the change can reach are recomputed, or get stale shadows. */
    public Composition withSource(TerrainSource next) {
        return withSourceKeepingShadows(next).withShadowsMarkedSince(terrain);
    }

    /** Moves on to another source, but leaves it to {@link #withShadowsMarkedSince} to find the stale shadows. */
    public Composition withSourceKeepingShadows(TerrainSource next) {
        return withSourceKeepingShadows(next, Progress.NONE);
    }

    public Composition withSourceKeepingShadows(TerrainSource next, Progress progress) {
        return next.equals(source)
                ? this
                : compute(
                        next,
                        terrain,
                        Optional.of(this).filter(same -> next.grid().equals(source.grid())),
                        progress);
    }

    /** Takes the shadows of an earlier terrain, and marks them stale wherever the ground has since changed them. */
    public Composition withShadowsMarkedSince(Terrain earlier) {
        return terrain.castsSameShadows(earlier)
                ? this
                : new Composition(source, stages, Shadows.markStale(earlier, terrain));
    }

    /** Returns this composition with other shadows for the same sun. */
    public Composition withOcclusion(OcclusionMap occlusion) {
        return new Composition(source, stages, terrain.withOcclusion(occlusion));
    }

    /** Returns a new array that says how fully a layer applies to each sample of a tile. */
    public float[] weightsOf(String layer, int tile) {
        Region place = source.grid().samples().region(tile);
        return stage(layer)
                .map(stage -> stage.weights(
                        new GroundPatch(stage.maskedGround(terrain.heights()), place),
                        () -> terrain.textures().atSamples(place)))
                .orElseGet(() -> new float[place.area()]);
    }

    /** Returns a new array with a mask's weight for each sample of a tile of the finished terrain. */
    public float[] weightsOf(Mask mask, int tile) {
        Region place = source.grid().samples().region(tile);
        return mask.weigh(new Site(
                new GroundPatch(terrain.heights(), place),
                () -> terrain.textures().atSamples(place),
                () -> new int[place.area()]));
    }

    List<Stage> stages() {
        return stages;
    }

    Optional<Stage> stage(String layer) {
        return stages.stream().filter(stage -> stage.layer().id().equals(layer)).findFirst();
    }

    /** Returns the coats that so many of the stages lay on a channel. */
    CoatStack coats(Channel<?, ?> channel, int count) {
        Optional<TextureMap> paint = channel == Channel.TEXTURES ? Optional.empty() : Optional.of(terrain.textures());
        return new CoatStack(channel, source.grid(), stages.subList(0, count), terrain.heights(), paint);
    }

    private static Composition compute(
            TerrainSource source, Terrain old, Optional<Composition> earlier, Progress progress) {
        TerrainGrid grid = source.grid();
        List<Stage> stages = HeightStack.compute(
                source, earlier.map(Composition::stages).orElse(List.of()), old.heights(), progress.part(0, 0.6));
        HeightField top = stages.isEmpty()
                ? Channel.HEIGHTS.blank(grid)
                : stages.get(stages.size() - 1).after();
        boolean isSame = Channel.HEIGHTS.fits(old.heights(), grid)
                && top.tiles().equals(old.heights().tiles());
        HeightField heights = isSame ? old.heights() : top;
        BiFunction<Channel<?, ?>, Optional<TextureMap>, TiledMap<?>> coated =
                (channel, paint) -> new CoatStack(channel, grid, stages, heights, paint)
                        .compute(
                                old.map(channel),
                                earlier.map(last -> last.coats(channel, last.stages.size())),
                                paint.isEmpty() ? progress.part(0.6, 1) : progress.part(1, 1));
        TextureMap textures = Channel.TEXTURES.cast(coated.apply(Channel.TEXTURES, Optional.empty()));
        Landmarks landmarks =
                stages.stream().map(stage -> stage.effect().landmarks()).reduce(Landmarks.NONE, Landmarks::and);
        Landmarks kept = landmarks.equals(old.landmarks()) ? old.landmarks() : landmarks;
        return new Composition(source, stages, Terrain.of(source.settings().withLandmarks(kept), channel -> {
            if (channel == Channel.SHADOWS) {
                return channel.fits(old.occlusion(), grid) ? old.occlusion() : channel.blank(grid);
            }
            return channel == Channel.HEIGHTS
                    ? heights
                    : channel == Channel.TEXTURES ? textures : coated.apply(channel, Optional.of(textures));
        }));
    }
}
