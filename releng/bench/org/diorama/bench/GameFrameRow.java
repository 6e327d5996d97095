package org.diorama.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.graph.SceneCamera;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.SceneExport;
import org.diorama.testing.Game;

/**
 * Frames of the island from four cameras in each engine, against the same level with a node of the engine for each
 * instance. Both have the same shaders and shadows, and the engine culls each of the peer's nodes. The result is that
 * of the engine that gains less.
 */
record GameFrameRow(int width, int height, int samples, int rounds) implements Row {
    private static final List<String> CAMERAS = List.of("Road", "Approach", "Harbour", "Bridge");

    @Override
    public Result run(Path checkout) throws Exception {
        Path folder = Files.createTempDirectory("diorama-game-frame");
        try {
            SceneExport island = SceneExport.read(checkout.resolve("examples/island.diorama"), Map.of(), Progress.NONE);
            Path ours = folder.resolve("ours");
            FolderExport.run(island, LevelWriter.PRESET, ours, Progress.NONE);
            Path woods = new OneByOne(ours).write(folder.resolve("woods"));
            for (SceneCamera camera : island.atStart().cameras()) {
                new OneByOne(ours)
                        .withCover(island.atStart(), camera.viewpoint().position())
                        .write(folder.resolve(camera.name()));
            }
            List<String> notes = new ArrayList<>();
            double[] worst = {1, Double.POSITIVE_INFINITY};
            for (String engine : Game.ENGINES) {
                try (Game game = new Game(checkout, engine, width, height, samples)) {
                    double[] millis = {
                        frame(game, camera -> ours), frame(game, folder::resolve), frame(game, camera -> woods)
                    };
                    worst = millis[1] / millis[0] < worst[1] / worst[0] ? millis : worst;
                    notes.add(String.format(
                            Locale.ROOT,
                            "%s on %s: %.1f against %.1f, or %.1f if the ground cover stays instanced",
                            engine,
                            game.ask("driver"),
                            millis[0],
                            millis[1],
                            millis[2]));
                }
            }
            return new Result("ms", worst[0], worst[1], "one object for each instance", String.join("; ", notes));
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }

    /** Returns the mean of the cameras' median frames, each after as many to warm up. */
    private double frame(Game game, Function<String, Path> levelFor) throws IOException {
        double sum = 0;
        for (String camera : CAMERAS) {
            game.tell("load", levelFor.apply(camera)).tell("camera", camera);
            double[] millis = new double[2 * rounds];
            for (int i = 0; i < millis.length; i++) {
                millis[i] = Double.parseDouble(game.ask("time"));
            }
            sum += new Timing(Arrays.stream(millis).skip(rounds).sorted().toArray()).median();
        }
        return sum / CAMERAS.size();
    }
}
