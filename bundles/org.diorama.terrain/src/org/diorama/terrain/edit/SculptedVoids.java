package org.diorama.terrain.edit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.VoidMap;
import org.diorama.terrain.source.Composition;

/** Makes ground of the voids that a person has sculpted, since an export would otherwise leave that work out. */
final class SculptedVoids {
    private SculptedVoids() {}

    /** Returns the later state without the marks of the samples whose heights differ from the earlier one's. */
    static Composition filled(Terrain before, Composition after) {
        Terrain now = after.terrain();
        if (!now.hasVoids()) {
            return after;
        }
        List<PackedTile> tiles = new ArrayList<>(now.voids().tiles());
        for (int index = 0; index < tiles.size(); index++) {
            float[] old = before.heights().tiles().get(index).values();
            float[] sculpted = now.heights().tiles().get(index).values();
            int[] marks = old == sculpted ? new int[0] : tiles.get(index).toArray();
            int[] left = IntStream.range(0, marks.length)
                    .map(i -> old[i] == sculpted[i] ? marks[i] : 0)
                    .toArray();
            if (!Arrays.equals(marks, left)) {
                tiles.set(index, PackedTile.of(tiles.get(index).width(), left));
            }
        }
        VoidMap voids = Channel.VOIDS.mapReusing(now.voids(), now.grid(), tiles);
        return voids == now.voids() ? after : after.withSource(after.source().withVoids(voids));
    }
}
