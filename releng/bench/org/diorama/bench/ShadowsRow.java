package org.diorama.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.shadow.ShadowBaker;
import org.diorama.terrain.shadow.Shadows;

/**
 * The occlusion map of a terrain, on one thread. On a large one the peer marches random runs of samples, and its time
 * is scaled.
 */
record ShadowsRow(Source source, int mostRuns) implements Row {
    private static final int MOST_MARCHED = 70_000;
    private static final int RUN = 100;

    interface Source {
        Terrain read(Path checkout) throws Exception;
    }

    /** @param times how many times as many samples, by mirroring the ground at its edges */
    static ShadowsRow ofPublic(String file, int times) {
        return new ShadowsRow(
                checkout -> {
                    Terrain read = TerrainImport.read(
                                    Row.data(checkout).resolve(file), ReadOptions.DEFAULT, Progress.NONE)
                            .terrain();
                    Terrain larger = Terrain.of(mirrored(read.heights(), times));
                    return larger.withOcclusion(
                            larger.occlusion().withPath(read.occlusion().path()));
                },
                9);
    }

    static ShadowsRow of(Landform ground, int side) {
        return new ShadowsRow(checkout -> Terrain.of(ground.of(side)), 1);
    }

    @Override
    public Result run(Path checkout) throws Exception {
        Terrain stale = source.read(checkout);
        HeightField heights = stale.heights();
        double inclination = stale.occlusion().inclination();
        int area = heights.tiling().all().area();
        int runs = Numbers.clamp(5_000_000 / area, 1, mostRuns);
        Terrain[] baked = {stale};
        Timing timing =
                Timing.of(runs, runs, run -> baked[0] = OneThread.get(() -> Shadows.bake(stale, Progress.NONE)));

        int[] samples = IntStream.range(0, Math.min(area, MOST_MARCHED))
                .map(i -> area <= MOST_MARCHED ? i : (int) (SeededRandom.unit(1, i / RUN) * (area - RUN)) + i % RUN)
                .toArray();
        int width = heights.width();
        int[] marched = new int[samples.length];
        TidyMarch march = new TidyMarch(heights, inclination);
        Timing peer =
                Timing.of(1, 3, run -> Arrays.setAll(marched, i -> march.at(samples[i] % width, samples[i] / width)));
        long wrong = IntStream.range(0, samples.length)
                .filter(i -> marched[i] != baked[0].occlusion().get(samples[i] % width, samples[i] / width))
                .count();
        Row.require(wrong <= samples.length / 1000, wrong + " pixels are wrong");
        long memory = Memory.heldBy(
                () -> List.of(new ShadowBaker(heights, stale.occlusion().path()), Shadows.bake(stale, Progress.NONE)));
        return new Result(
                "ms",
                timing.median(),
                peer.median() * area / samples.length,
                "a tidy march",
                wrong + " of " + Numbers.count(samples.length) + " pixels differ; " + Numbers.bytes(memory));
    }

    private static HeightField mirrored(HeightField heights, int times) {
        int side = (int) Math.round(heights.width() * Math.sqrt(times));
        int last = heights.width() - 1;
        return HeightField.ofRows(side, side, heights.scale(), (y, row) -> {
            for (int x = 0; x < side; x++) {
                row[x] = heights.get(last - Math.abs(x % (2 * last) - last), last - Math.abs(y % (2 * last) - last));
            }
        });
    }
}
