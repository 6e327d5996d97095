package org.diorama.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.source.Composition;

/** Saving a terrain after one stroke, beside saving all of it to a new file. Both end with the bytes on the disk. */
record SaveRow(int side) implements Row {
    @Override
    public Result run(Path checkout) throws Exception {
        Terrain[] terrain = {Terrain.of(Mountains.of(side))};
        Path folder = Files.createTempDirectory(checkout.resolve("target"), "save");
        Path file = folder.resolve("a.terrain");
        try {
            Timing whole = Timing.of(1, 3, run -> {
                Files.deleteIfExists(file);
                TerrainFile.write(file, terrain[0], Progress.NONE);
            });
            var edited = Stream.iterate(stroked(terrain[0]), this::stroked)
                    .limit(3 + 7)
                    .toList()
                    .iterator();
            Timing timing = Timing.of(3, 7, run -> {
                terrain[0] = edited.next();
                TerrainFile.write(file, terrain[0], Progress.NONE);
            });
            Region all = terrain[0].heights().tiling().all();
            float[] read = TerrainFile.read(file, Progress.NONE).heights().read(all);
            Row.require(Arrays.equals(terrain[0].heights().read(all), read), "the heights differ");
            return new Result("ms", timing.median(), whole.median(), "a full save", Numbers.bytes(Files.size(file)));
        } finally {
            Files.deleteIfExists(file);
            Files.delete(folder);
        }
    }

    /** A ridge 500 samples long and 256 wide. */
    private Terrain stroked(Terrain terrain) {
        TerrainDocument document =
                new TerrainDocument(Composition.flattened(terrain), Runnable::run, Throwable::printStackTrace);
        document.beginStroke(new Brush(Tools.RAISE, Values.DEFAULTS.with(Brush.SIZE, 512.0), 0), side, side);
        document.continueStroke(side + 1000, side, 0);
        document.endStroke();
        Terrain result = document.settled().join().terrain();
        document.close();
        Row.require(
                result.heights().get(side / 2 + 250, side / 2)
                        > terrain.heights().get(side / 2 + 250, side / 2),
                "no stroke");
        return result;
    }
}
