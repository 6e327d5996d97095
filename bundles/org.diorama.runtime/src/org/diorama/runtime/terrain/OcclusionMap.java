package org.diorama.runtime.terrain;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/**
 * Says for each sample when the sun reaches it. A value holds four boundaries along the sun's path, from 0 at sunrise
 * to 255 at sunset, with the first in the lowest byte. The sample is lit from the first to the second and from the
 * third to the fourth. A stale tile holds an outdated result or a preview, and is still drawn.
 */
public final class OcclusionMap extends PackedMap {
    public static final int ALWAYS_LIT = 0xFFFFFF00;
    public static final int ALWAYS_DARK = 0xFFFFFFFF;
    public static final double DEFAULT_INCLINATION = 60;

    private final SunPath path;
    private final BitSet stale;

    private OcclusionMap(Tiling tiling, SunPath path, List<PackedTile> tiles, BitSet stale) {
        super(tiling, tiles);
        this.path = path;
        this.stale = stale;
    }

    /** Returns a map that is lit everywhere, with every tile stale. */
    public static OcclusionMap unbaked(Tiling tiling, double inclination) {
        List<PackedTile> lit = tiling.repeat(size -> PackedTile.uniform(size.width(), size.depth(), ALWAYS_LIT));
        return ofTiles(tiling, inclination, lit).allStale();
    }

    /**
     * Computes a map with no stale tile.
     *
     * @param valueAt gives the value at (x, y), on several threads at once
     */
    public static OcclusionMap of(Tiling tiling, double inclination, IntBinaryOperator valueAt) {
        return ofTiles(tiling, inclination, computedTiles(tiling, valueAt));
    }

    /** Returns a map of the given tiles, none of which is stale. */
    public static OcclusionMap ofTiles(Tiling tiling, double inclination, List<PackedTile> tiles) {
        return new OcclusionMap(tiling, SunPath.of(inclination), checkedCopy(tiling, tiles), new BitSet());
    }

    /** Returns one of the four boundaries in a value, counted from 0. */
    public static int boundary(int value, int which) {
        return value >>> 8 * which & 255;
    }

    /** Returns whether a sample with this value is lit at an angle along the sun's path, from 0 to 255. */
    public static boolean isLit(int value, double angle) {
        return angle >= boundary(value, 0) && angle < boundary(value, 1)
                || angle >= boundary(value, 2) && angle < boundary(value, 3);
    }

    /** Returns the angle of the sun's path from +Z in degrees, so 90 passes overhead. */
    public double inclination() {
        return path.inclination();
    }

    public SunPath path() {
        return path;
    }

    public boolean isStale(int tile) {
        return stale.get(tile);
    }

    public boolean isFresh() {
        return stale.isEmpty();
    }

    /** Returns a copy of the set of stale tiles. */
    public BitSet staleTiles() {
        return (BitSet) stale.clone();
    }

    /** Returns this map with exactly the given tiles stale. */
    public OcclusionMap withStale(BitSet tiles) {
        return new OcclusionMap(tiling(), path, tiles(), tiles.get(0, tiling().count()));
    }

    public OcclusionMap allStale() {
        BitSet all = new BitSet();
        all.set(0, tiling().count());
        return withStale(all);
    }

    /**
     * Returns this map with some tiles replaced.
     *
     * @param areStale true for previews, false for final tiles
     */
    public OcclusionMap withTiles(Map<Integer, PackedTile> replacements, boolean areStale) {
        BitSet flags = staleTiles();
        replacements.keySet().forEach(index -> flags.set(index, areStale));
        return new OcclusionMap(tiling(), path, replacing(replacements), flags);
    }

    /** Returns this map for a sun of the given inclination. If that is another path, every tile becomes stale. */
    public OcclusionMap withInclination(double degrees) {
        return withPath(SunPath.of(degrees));
    }

    public OcclusionMap withPath(SunPath other) {
        return other.equals(path) ? this : new OcclusionMap(tiling(), other, tiles(), stale).allStale();
    }
}
