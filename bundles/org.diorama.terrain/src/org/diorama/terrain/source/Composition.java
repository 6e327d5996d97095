package org.diorama.terrain.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.terrain.shadow.Shadows;

/** A terrain's source together with the finished terrain that its layers give, and that terrain's shadows. */
public record Composition(TerrainSource source, Terrain terrain) {
    /** Computes the whole terrain of a source, with no shadows yet. */
    public static Composition of(TerrainSource source) {
        return compute(source, Terrain.blank(source.settings()), Optional.empty());
    }

    /** Computes the whole terrain of a source, keeping the tiles and shadows of an earlier result that still hold. */
    public static Composition of(TerrainSource source, Terrain earlier) {
        return compute(source, earlier, Optional.empty()).withShadowsMarkedSince(earlier);
    }

    /** Takes a finished terrain as its own source, without copying it. */
    public static Composition flattened(Terrain terrain) {
        return new Composition(TerrainSource.flattened(terrain), terrain);
    }

    /** Moves on to another source. Only the tiles that the change can reach are recomputed, or get stale shadows. */
    public Composition withSource(TerrainSource next) {
        return withSourceKeepingShadows(next).withShadowsMarkedSince(terrain);
    }

    /** Moves on to another source, but leaves it to {@link #withShadowsMarkedSince} to find the stale shadows. */
    public Composition withSourceKeepingShadows(TerrainSource next) {
        return next.equals(source) ? this : compute(next, terrain, Optional.of(source));
    }

    /** Takes the shadows of an earlier terrain, and marks them stale wherever the ground has since changed them. */
    public Composition withShadowsMarkedSince(Terrain earlier) {
        return terrain.castsSameShadows(earlier) ? this : new Composition(source, Shadows.markStale(earlier, terrain));
    }

    /** Returns this composition with other shadows for the same sun. */
    public Composition withOcclusion(OcclusionMap occlusion) {
        return new Composition(source, terrain.withOcclusion(occlusion));
    }

    private static Composition compute(TerrainSource source, Terrain old, Optional<TerrainSource> oldSource) {
        List<Effect<?>> effects = new ArrayList<>();
        source.layers().forEach(layer -> effects.addAll(source.effects(layer)));
        return new Composition(source, Terrain.of(source.settings(), channel -> {
            TiledMap<?> map = old.map(channel);
            if (channel == Channel.SHADOWS) {
                return channel.fits(map, source.grid()) ? map : channel.blank(source.grid());
            }
            return new ChannelStack(source, channel, effects).compute(map, oldSource);
        }));
    }
}
