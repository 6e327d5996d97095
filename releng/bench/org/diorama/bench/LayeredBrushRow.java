package org.diorama.bench;

import java.nio.file.Path;
import java.util.Locale;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Stroke;
import org.diorama.terrain.source.Composition;

/**
 * The dabs of {@link BrushRow} under {@link EightLayers}, with their live rules. The peer is the same dab on the bare
 * ground.
 */
record LayeredBrushRow(int side, int radius) implements Row {
    private static final int DABS = 1200;

    @Override
    public Result run(Path checkout) throws Exception {
        HeightField ground = HeightField.of(side, side, GridScale.UNIT, Mountains.samples(side));
        BrushRow row = new BrushRow(side, radius, false);
        BrushRow.Stroke bare = row.new Stroke(Composition.flattened(Terrain.of(ground)));
        BrushRow.Stroke layered = row.new Stroke(Composition.of(EightLayers.over(ground)));
        Timing peer = Timing.of(2 * DABS, DABS, run -> bare.dab());
        Timing ours = Timing.of(2 * DABS, DABS, run -> layered.dab());
        EightLayers.requireWhole(layered.document.settled().join().composition());
        bare.document.close();
        layered.document.close();
        return new Result(
                "ms",
                ours.median(),
                peer.median(),
                "the bare dab",
                String.format(Locale.ROOT, "90th percentile %.1f ms", ours.percentile(90)));
    }
}
