package org.diorama.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.level.Instances;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.SceneExport;
import org.diorama.testing.Game;
import org.joml.Matrix4d;
import org.joml.Matrix4f;

/**
 * Frames of the island in each engine, against the same level with a node of the engine for each plant and post. Both
 * have the same shaders, shadows and ground cover, and the engine culls each of the peer's nodes. The result is that of
 * the engine that gains less.
 */
record GameFrameRow(int width, int height, int samples, int rounds) implements Row {
    private static final List<String> CAMERAS = List.of("Road", "Approach", "Harbour", "Bridge");

    @Override
    public Result run(Path checkout) throws Exception {
        Path folder = Files.createTempDirectory("diorama-game-frame");
        try {
            SceneExport island = SceneExport.read(checkout.resolve("examples/island.diorama"), Map.of(), Progress.NONE);
            List<Path> levels = Stream.of("ours", "whole", "simplified").map(folder::resolve).toList();
for (Path level : levels) {
FolderExport.run(island, LevelWriter.PRESET, level, Progress.NONE);
}
placeOneByOne(levels.get(1), false);
placeOneByOne(levels.get(2), true);
            List<String> notes = new ArrayList<>();
            double[] worst = {1, Double.POSITIVE_INFINITY};
            for (String engine : Game.ENGINES) {
                try (Game game = new Game(checkout, engine, width, height, samples)) {
                    double[] millis = new double[levels.size()];
                    for (int i = 0; i < millis.length; i++) {
                        millis[i] = frame(game.tell("load", levels.get(i)));
                    }
                    worst = millis[1] / millis[0] < worst[1] / worst[0] ? millis : worst;
                    notes.add(String.format(
                            Locale.ROOT,
                            "%s on %s: %.2f against %.2f, or %.2f with levels of detail for each",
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

    /** Returns the mean of the cameras' median frames, after as many to warm up. */
    private double frame(Game game) throws IOException {
        double sum = 0;
        for (String camera : CAMERAS) {
            game.tell("camera", camera);
            double[] millis = new double[2 * rounds];
            for (int i = 0; i < millis.length; i++) {
                millis[i] = Double.parseDouble(game.ask("time"));
            }
            sum += new Timing(Arrays.stream(millis).skip(rounds).sorted().toArray()).median();
        }
        return sum / CAMERAS.size();
    }

    /** Rewrites a level with a mesh node in place of each instance. */
private static void placeOneByOne(Path folder, boolean keepsLevels) throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        JsonNode json = mapper.readTree(folder.resolve("level.json").toFile());
        ArrayNode nodes = (ArrayNode) json.get("nodes");
        List<LevelNode> all = Level.load(folder).nodes();
        for (int index = 0; index < all.size(); index++) {
            Optional<Instances> instances = all.get(index).instances();
            if (instances.isEmpty()) {
                continue;
            }
            ObjectNode owner = (ObjectNode) nodes.get(index);
            FloatBuffer matrices = FloatBuffer.allocate(16 * instances.get().count());
            instances.get().matrices(0, matrices);
            for (int at = 0; at < matrices.capacity(); at += 16) {
                Matrix4d world = new Matrix4d(all.get(index).transform()).mul(new Matrix4f().set(matrices.array(), at));
                ObjectNode node =
                        nodes.addObject().put("name", "").put("kind", "mesh").put("parent", index);
                node.put("id", index + " " + at).set("mesh", owner.get("mesh"));
                node.set("matrix", mapper.valueToTree(world.get(new double[16])));
                if (keepsLevels && owner.has("levels")) {
                    node.set("levels", owner.get("levels"));
                }
            }
            owner.put("kind", "group").retain("id", "name", "kind", "parent", "matrix");
        }
        mapper.writeValue(folder.resolve("level.json").toFile(), json);
    }
}
