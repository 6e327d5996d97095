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

    private record Frame(double whole, double onThread) {}

    @Override
    public Result run(Path checkout) throws Exception {
        Path folder = Files.createTempDirectory("diorama-game-frame");
        try {
            SceneExport island = SceneExport.read(checkout.resolve("examples/island.diorama"), Map.of(), Progress.NONE);
            Path ours = folder.resolve("ours");
            FolderExport.run(island, LevelWriter.PRESET, ours, Progress.NONE);

            for (SceneCamera camera : island.atStart().cameras()) {
                new OneByOne(ours)
                        .withCover(island.atStart(), camera.viewpoint().position())
                        .write(folder.resolve(camera.name()));
            }
            List<String> notes = new ArrayList<>();
            double[] worst = {1, Double.POSITIVE_INFINITY};
            for (String engine : Game.ENGINES) {
                try (Game game = new Game(checkout, engine, width, height, samples)) {
                    Frame own = frame(game, camera -> ours);
                    Frame peer = frame(game, folder::resolve);
                    worst = peer.whole / own.whole < worst[1] / worst[0] ? new double[] {own.whole, peer.whole} : worst;
                    notes.add(String.format(
                            Locale.ROOT,
                            "%s on %s: %.1f against %.1f, of which the game's thread works %.1f against %.1f",
                            engine,
                            game.ask("driver"),
                            own.whole,
                            peer.whole,
                            own.onThread,
                            peer.onThread));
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
    private Frame frame(Game game, Function<String, Path> levelFor) throws IOException {
        double[] sums = new double[2];
        for (String camera : CAMERAS) {
            game.tell("load", levelFor.apply(camera)).tell("camera", camera);
            List<String[]> answers = new ArrayList<>();
            while (answers.size() < 2 * rounds) {
                answers.add(game.ask("time").split(" "));
            }
            Arrays.setAll(
                    sums,
                    i -> sums[i]
                            + new Timing(answers.stream()
                                            .skip(rounds)
                                            .mapToDouble(each -> Double.parseDouble(each[i]))
                                            .sorted()
                                            .toArray())
                                    .median());
        }
        return new Frame(sums[0] / CAMERAS.size(), sums[1] / CAMERAS.size());
    }
}
