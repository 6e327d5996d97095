package org.diorama.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.WorkFile;
import org.diorama.graph.Colliders;
import org.diorama.graph.SceneGraph;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.navigation.BuiltTiles;
import org.diorama.runtime.navigation.LinkedMesh;
import org.diorama.runtime.navigation.NavigationFile;
import org.diorama.runtime.navigation.StoredTile;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.navigation.NavigationBake;
import org.joml.Vector3d;

/** The island's navigation mesh beside {@link PlainRecast}, which is built once for all these rows. */
enum NavigationRow implements Row {
    /** From the compiled scene to the file in the cache, with nothing baked before. */
    BUILD,
    /** The same after a house has moved. */
    EDIT,
    /** Paths between random places that both reach. */
    PATHS;

    private static final String PEER = "recast4j 1.5.6";
    private static PlainRecast plain;

    @Override
    public Result run(Path checkout) throws Exception {
        Path file = checkout.resolve("examples/island.diorama");
        SceneGraph island = SceneCompiler.compile(file).runtime();
        try (WorkFile scratch = WorkFile.scratchFolder()) {
            BuiltTiles tiles = new BuiltTiles();
            NavigationFile mesh = bake(island, scratch.path(), tiles);
            plain = plain == null ? new PlainRecast(island, mesh.agent()) : plain;
            return switch (this) {
                case BUILD -> build(island, mesh);
                case EDIT -> edit(file, scratch.path(), tiles);
                case PATHS -> paths(mesh);
            };
        }
    }

    private static Result build(SceneGraph island, NavigationFile first) throws Exception {
        Timing ours = Timing.of(0, 3, run -> {
            try (WorkFile empty = WorkFile.scratchFolder()) {
                Row.require(
                        Arrays.equals(
                                first.toBytes(),
                                bake(island, empty.path(), new BuiltTiles()).toBytes()),
                        "two bakes differ");
            }
        });
        String note = first.tiles().size() + " tiles in " + Numbers.bytes(first.size());
        return new Result("s", ours.median() / 1000, plain.seconds, PEER, note);
    }

    private static Result edit(Path file, Path folder, BuiltTiles tiles) throws Exception {
        Scene scene = SceneFile.read(file);
        Node house = Scenes.all(scene, Node.class).stream()
                .filter(node -> node.getName().equals("House 6"))
                .findFirst()
                .orElseThrow();
        SceneCompiler compiler = new SceneCompiler();
        List<SceneGraph> states = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            house.setPosition(house.getPosition().with(0, house.getPosition().x() + 1));
            states.add(
                    compiler.compile(SceneDescription.of(scene, file), Map.of()).runtime());
        }
        Set<StoredTile> all = new HashSet<>();
        Timing ours = Timing.of(
                0,
                states.size(),
                run -> all.addAll(bake(states.get(run), folder, tiles).tiles()));
        int built = all.size() - bake(states.get(0), folder, tiles).tiles().size();
        Row.require(built >= states.size() - 1, "the mesh does not follow the house");
        return new Result(
                "s",
                ours.median() / 1000,
                plain.seconds,
                PEER + " building all",
                Numbers.rounded(built / (states.size() - 1.0), 1) + " tiles an edit");
    }

    private static Result paths(NavigationFile file) throws Exception {
        LinkedMesh even = file.link(1);
        LinkedMesh withRoads = file.link(0.5);
        Random random = new Random(1);
        Supplier<Vector3d> place =
                () -> even.nearest(new Vector3d(100 + random.nextInt(440), 20, 100 + random.nextInt(440)))
                        .orElseThrow();
        List<List<Vector3d>> pairs = Stream.generate(() -> List.of(place.get(), place.get()))
                .filter(ends -> even.way(ends.get(0), ends.get(1)).isComplete()
                        && plain.pathLength(ends.get(0), ends.get(1)) > 0)
                .limit(300)
                .toList();
        double[] lengths = new double[3];
        List<ToDoubleFunction<List<Vector3d>>> searches = List.of(
                ends -> even.way(ends.get(0), ends.get(1)).cost(),
                ends -> plain.pathLength(ends.get(0), ends.get(1)),
                ends -> withRoads.way(ends.get(0), ends.get(1)).cost());
        double[] millis = new double[3];
        for (int i = 0; i < millis.length; i++) {
            int index = i;
            millis[i] = Timing.of(
                                    2,
                                    5,
                                    run -> lengths[index] = pairs.stream()
                                            .mapToDouble(searches.get(index))
                                            .average()
                                            .orElseThrow())
                            .median()
                    / pairs.size();
        }
        return new Result(
                "ms",
                millis[0],
                millis[1],
                "Detour",
                String.format(
                        Locale.ROOT,
                        "a path has %.1f m, and Detour's %.1f m; with roads at half cost it takes %.2f ms",
                        lengths[0],
                        lengths[1],
                        millis[2]));
    }

    private static NavigationFile bake(SceneGraph scene, Path folder, BuiltTiles tiles) throws InputException {
        return new NavigationBake(
                        scene,
                        NavigationBake.areasOf(scene),
                        Colliders.NONE.next(scene, 0),
                        folder.resolve("a.diorama"),
                        tiles)
                .await(Progress.NONE)
                .get(0)
                .file();
    }
}
