package org.diorama.bench;

import com.jme3.math.Vector2f;
import com.jme3.terrain.geomipmap.TerrainQuad;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Supplier;
import org.diorama.base.Numbers;
import org.diorama.render.internal.terrain.PagePacking;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;

/**
 * From an array of heights to a terrain that is ready to draw, on one thread.
 *
 * @param withPeer jMonkeyEngine needs a side of 2^n + 1, and over 4 GB for the next but one
 */
record OpenRow(int side, boolean withPeer) implements Row {
    static final String PEER = "jme3-terrain 3.8.1";
    static final int PATCH_SIDE = 65;

    @Override
    public Result run(Path checkout) throws Exception {
        float[] heights = Mountains.samples(side);
        PagePacking pages = new PagePacking();
        Supplier<Terrain> ours = () -> OneThread.get(() -> {
            Terrain terrain = Terrain.of(HeightField.of(side, side, GridScale.UNIT, heights));
            Row.require(pages.packAll(terrain) > 20L * heights.length, "pages are missing");
            return terrain;
        });
        Timing timing = Timing.of(withPeer ? 10 : 2, 9, run -> ours.get());
        String note = Numbers.bytes(Memory.heldBy(ours));
        Row.require(
                Arrays.equals(heights, ours.get().heights().read(new Region(0, 0, side, side))), "the heights differ");
        if (!withPeer) {
            return Result.alone("ms", timing.median(), note);
        }
        Supplier<TerrainQuad> theirs = () -> new TerrainQuad("peer", PATCH_SIDE, side, heights);
        note += " against " + Numbers.bytes(Memory.heldBy(theirs));
        Timing peer = Timing.of(2, 5, run -> {
            float middle = theirs.get().getHeightmapHeight(Vector2f.ZERO);
            Row.require(middle == heights[heights.length / 2], "the peer's heights differ");
        });
        return new Result("ms", timing.median(), peer.median(), PEER, note);
    }
}
