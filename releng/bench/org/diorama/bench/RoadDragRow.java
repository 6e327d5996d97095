package org.diorama.bench;

import java.nio.file.Path;
import java.util.Locale;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.layer.Branches;
import org.diorama.terrain.layer.PointEdits;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;

/**
 * One move of a road's point in an open document, until its heights and its paint are ready. The peer computes all
 * layers afresh.
 */
record RoadDragRow(int side) implements Row {
    private static final int MOVES = 100;

    @Override
    public Result run(Path checkout) throws Exception {
        // The same ground lies under the road at every size.
        HeightField ground = Mountains.around(side, 2048);
        TerrainSource source = EightLayers.over(ground);
        Timing full = Timing.of(1, 3, run -> Composition.of(source));
        TerrainDocument document =
                new TerrainDocument(Composition.of(source), Runnable::run, Throwable::printStackTrace);
        SplinePoint start =
                source.layer(EightLayers.ROAD).orElseThrow().points().get(EightLayers.MIDDLE_POINT);
        document.beginStroke(
                "Move Point",
                before -> (x, z, seconds) -> Branches.reshaped(
                        source,
                        EightLayers.ROAD,
                        road -> PointEdits.moved(road, EightLayers.MIDDLE_POINT, x, z, before.terrain())),
                start.x(),
                start.z());
        Timing moves = Timing.of(MOVES, MOVES, run -> {
            document.continueStroke(start.x() + 30 * Math.sin(run / 10.0), start.z() + 30 * Math.cos(run / 10.0), 0);
            document.settled().join();
        });
        Composition moved = document.settled().join().composition();
        document.close();
        EightLayers.requireWhole(moved);
        String note = String.format(
                Locale.ROOT,
                "a road of %.0f m; 90th percentile %.1f ms",
                moved.terrain().landmarks().strips().get(0).course().length(),
                moves.percentile(90));
        return new Result("ms", moves.median(), full.median(), "a full recompute", note);
    }
}
