package org.diorama.terrain.source;

import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Parallel;

/**
 * One edit of a layer of sculpted heights. Tools see the sum of that layer, the layers below it, and the noise, stamps
 * and sculpting above it up to the first road, river or pad. So Flatten flattens what is seen, and never fights a road.
 */
public final class Sculpture {
    private final Worksite target;
    private final StoredMap key;
    private final HeightField own;
    private final HeightField ground;
    private HeightField lastSeen;
    private HeightField edited;

    Sculpture(Worksite target, Layer layer) {
        this.target = target;
        key = new StoredMap(layer.id(), Channel.HEIGHTS);
        own = Channel.HEIGHTS.cast(target.source().map(key));
        ground = target.composition().stages().stream()
                .dropWhile(stage -> !stage.layer().id().equals(layer.id()))
                .filter(stage -> stage.layer().changes(Channel.HEIGHTS))
                .takeWhile(stage -> stage.layer().kind().tier() == LayerKind.Tier.RELIEF)
                .reduce((lower, upper) -> upper)
                .orElseThrow()
                .after();
        lastSeen = ground;
        edited = own;
    }

    private Sculpture(Worksite target, StoredMap key, HeightField own) {
        this.target = target;
        this.key = key;
        this.own = own;
        ground = own;
        lastSeen = own;
        edited = own;
    }

    /**
     * Returns an edit that shows only the layer's own heights, which is quicker for a tool that merely adds to them.
     */
    public Sculpture alone() {
        return new Sculpture(target, key, own);
    }

    /** Returns the heights as they were when the edit began. */
    public HeightField ground() {
        return ground;
    }

    /**
     * Returns the source in which the ground has become other heights. Only tiles that differ from the last call's take
     * time.
     */
    public TerrainSource with(HeightField next) {
        boolean isDirect = ground == own && !target.isFiltered();
        edited = isDirect
                ? next
                : edited.withTiles(Parallel.byIndex(next.changedSince(lastSeen), Progress.NONE, index -> {
                    float[] before = ground.tile(index).values();
                    float[] after = next.tile(index).values();
                    float[] weights = target.weights(index);
                    float[] values = own.tile(index).values().clone();
                    for (int i = 0; i < values.length; i++) {
                        values[i] += (after[i] - before[i]) * weights[i];
                    }
                    return own.tile(index).withValues(values);
                }));
        lastSeen = next;
        return target.source().withMap(key, edited);
    }
}
