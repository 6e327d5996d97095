package org.diorama.terrain.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.terrain.field.GroundPatch;
import org.eclipse.jdt.annotation.Nullable;

/** Computes the heights layer by layer, and after an edit only the tiles that it reaches. */
final class HeightStack {
    private HeightStack() {}

    /**
     * Returns a stage for each layer that is shown, from the bottom up.
     *
     * @param earlier stages on the same grid, of which all that still holds is taken over
     * @param finished heights of any size, whose tiles keep their identity where they come out the same
     */
    static List<Stage> compute(TerrainSource source, List<Stage> earlier, HeightField finished, Progress progress) {
        Map<String, Stage> lastById = new HashMap<>();
        earlier.forEach(stage -> lastById.put(stage.layer().id(), stage));
        List<Stage> stages = new ArrayList<>();
        HeightField level = earlier.isEmpty()
                ? Channel.HEIGHTS.blank(source.grid())
                : earlier.get(0).below();
        HeightField heights = level;
        TerrainSettings below = source.settings();
        List<Layer> shown = source.layers().stream().filter(Layer::isShown).toList();
        for (Layer layer : shown) {
            Stage last = lastById.get(layer.id());
            Stage stage = Stage.prepare(layer, source, heights, below, last);
            if (heights == level && layer.kind() == MapKind.SCULPT && layer.isPlain()) {
                heights = Channel.HEIGHTS.cast(stage.maps().get(0));
            } else if (layer.changes(Channel.HEIGHTS)) {
                heights = shape(stage, last, finished, progress.share(stages.size(), shown.size()));
            }
            stages.add(stage.withAfter(heights));
            if (!stage.effect().landmarks().equals(Landmarks.NONE)) {
                below = below.withLandmarks(below.landmarks().and(stage.effect().landmarks()));
            }
        }
        return stages;
    }

    private static HeightField shape(Stage stage, @Nullable Stage last, HeightField finished, Progress progress) {
        HeightField below = stage.below();
        Outdated outdated = new Outdated(below.tiling());
        if (last == null || !last.layer().changes(Channel.HEIGHTS)) {
            stage.markAll(outdated);
        } else {
            IntStream.of(below.changedSince(last.below())).forEach(outdated::addTile);
            stage.markChanges(last, () -> Outdated.differences(last.below(), below), outdated);
        }
        HeightField old = last == null || !last.layer().changes(Channel.HEIGHTS) ? below : last.after();
        HeightField spare = finished.tiling().equals(below.tiling()) ? finished : old;
        return old.withTiles(Parallel.byIndex(outdated.tiles(), progress, index -> {
            PlacedPiece piece = stage.pieces()[index];
            HeightTile under = below.tile(index);
            if (piece == null) {
                return under;
            }
            float[] values = shaped(stage, piece, index);
            for (HeightTile known : List.of(under, old.tile(index), spare.tile(index))) {
                if (Arrays.equals(known.values(), values)) {
                    return known;
                }
            }
            return new HeightTile(under.width(), values);
        }));
    }

    private static float[] shaped(Stage stage, PlacedPiece piece, int index) {
        float[] under = stage.below().tile(index).values();
        float[] values = piece.relief().applyTo(under);
        if (!stage.layer().isPlain()) {
            float[] weights = stage.weights(
                    new GroundPatch(stage.below(), stage.below().tiling().region(index)), () -> new int[0]);
            for (int i = 0; i < values.length; i++) {
                values[i] = under[i] + (values[i] - under[i]) * weights[i];
            }
        }
        return values;
    }
}
