package org.diorama.scene.navigation;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import org.diorama.assets.solid.Fit;
import org.diorama.base.Bounds;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.tick.EditorTicker;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Colliders;
import org.diorama.graph.Liveliness;
import org.diorama.graph.NavigationArea;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.navigation.BuiltTiles;
import org.diorama.navigation.Fixture;
import org.diorama.navigation.MeshPlan;
import org.diorama.navigation.PlacedTerrain;
import org.diorama.navigation.TilePlan;
import org.diorama.runtime.navigation.NavigationFile;
import org.diorama.runtime.navigation.StoredTile;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;

/**
 * One bake of a scene's navigation meshes. It takes each tile from memory or from the scene's {@link BakeCache} if it
 * can, and so builds only those whose inputs have changed.
 */
public final class NavigationBake {
    public static final String LABEL = "Baking the navigation mesh";

    /** An editor and its exports share their tiles. */
    private static final BuiltTiles SHARED = new BuiltTiles();

    /** Missing tiles are looked for in this many of the agent's newest files. */
    private static final int MOST_FILES_SEARCHED = 4;

    /** A finished mesh. */
    public record Mesh(NavigationArea area, NavigationFile file) {}

    private final SceneGraph scene;
    private final Path sceneFile;
    private final List<NavigationArea> areas;
    private final List<MeshPlan> plans = new ArrayList<>();
    private final BuiltTiles tiles;
    private final BakeCache cache;
    private int missing;

    /**
     * Finds out what is to be built. It reads files, and so is not for the UI thread.
     *
     * @param areas those of the scene that are wanted
     * @param colliders the scene's at time 0
     * @throws InputException if a mesh is past the limit
     */
    public NavigationBake(SceneGraph scene, List<NavigationArea> areas, Colliders colliders, Path sceneFile)
            throws InputException {
        this(scene, areas, colliders, sceneFile, SHARED);
    }

    /** @param tiles in place of those that the whole process shares */
    public NavigationBake(
            SceneGraph scene, List<NavigationArea> areas, Colliders colliders, Path sceneFile, BuiltTiles tiles)
            throws InputException {
        this.scene = scene;
        this.sceneFile = sceneFile;
        this.areas = areas;
        this.tiles = tiles;
        List<PlacedTerrain> lands = scene.at(0).withAllVisible().terrains().stream()
                .map(ground -> new PlacedTerrain(ground.terrain(), ground.transform()))
                .toList();
        for (NavigationArea area : areas) {
            try {
                plans.add(MeshPlan.of(area.agent(), area.box(), lands, fixtures(scene, colliders, area)));
            } catch (IllegalArgumentException tooLarge) {
                throw refused(area, tooLarge);
            }
        }
        cache = new BakeCache(
                sceneFile,
                NavigationFile.EXTENSION,
                plans.stream().map(MeshPlan::key).collect(Collectors.toSet()));
        for (MeshPlan plan : plans) {
            readStored(plan);
            missing += tiles.missing(plan).size();
        }
    }

    /** Bakes and stores all of a scene's meshes, and waits for that. So it is not for the UI thread or a worker. */
    public static List<Mesh> run(SceneGraph scene, Path sceneFile, Progress progress) throws InputException {
        List<NavigationArea> areas = areasOf(scene);
        return areas.isEmpty()
                ? List.of()
                : new NavigationBake(scene, areas, Colliders.NONE.next(scene, 0), sceneFile).await(progress);
    }

    /** Returns the included nodes that ask for a mesh, as they are at time 0. */
    public static List<NavigationArea> areasOf(SceneGraph scene) {
        List<NavigationArea> areas = new ArrayList<>();
        for (SceneNode node : scene.nodes()) {
            if (node.content() instanceof NavigationArea area && node.shown()) {
                areas.add(area.withTransform(scene.worldAt(node, 0)));
            }
        }
        return areas;
    }

    /** Reports each mesh that is past the limit. It looks only at bounds, and so is quick enough for a compilation. */
    public static void check(SceneGraph scene, CompileContext context) {
        for (NavigationArea area : areasOf(scene)) {
            Bounds content = scene.nodes().stream()
                    .filter(node -> node.shown()
                            && (node.content() instanceof TerrainObject
                                    || node.solidity().fit() != Fit.NONE))
                    .map(node -> node.content() instanceof SceneObject object ? object.bounds() : Bounds.EMPTY)
                    .reduce(Bounds.EMPTY, Bounds::union);
            MeshPlan.refusal(area.agent(), area.box(), content)
                    .ifPresent(reason -> context.report(Problem.error(area.id(), refusal(scene, area, reason))));
        }
    }

    /** Returns the number of tiles that are to be built. */
    public int missing() {
        return missing;
    }

    /** Builds on the ticker, to whose thread this method belongs. Cancelling the progress stops it. */
    public CompletableFuture<List<Mesh>> start(EditorTicker ticker, Progress progress) {
        List<Mesh> meshes = new ArrayList<>();
        CompletableFuture<?> all = CompletableFuture.completedFuture(null);
        for (int i = 0; i < plans.size(); i++) {
            int index = i;
            all = all.thenCompose(done -> start(index, ticker, progress.share(index, plans.size())))
                    .thenAccept(file -> meshes.add(new Mesh(areas.get(index), file)));
        }
        return all.thenApply(done -> List.copyOf(meshes));
    }

    /** Writes this bake's meshes to the cache, unless they are there. It is not for the UI thread. */
    public void store(List<Mesh> meshes) {
        cache.keepExisting();
        for (int i = 0; i < plans.size(); i++) {
            String key = plans.get(i).key();
            NavigationFile baked = meshes.get(i).file;
            try {
                if (missing > 0 || !Files.exists(cache.file(key))) {
                    cache.write(key, file -> SafeFiles.write(file, baked.toBytes()));
                }
            } catch (InputException readOnlyOrFull) {
                // The tiles stay in memory.
            }
        }
    }

    /** Builds and stores the meshes, and waits for that. */
    public List<Mesh> await(Progress progress) throws InputException {
        try {
            List<Mesh> meshes = EditorTicker.await(ticker -> start(ticker, progress), progress);
            store(meshes);
            return meshes;
        } catch (CompletionException e) {
            if (e.getCause() instanceof InputException refusal) {
                throw refusal;
            }
            throw e;
        }
    }

    private CompletableFuture<NavigationFile> start(int index, EditorTicker ticker, Progress progress) {
        return tiles.start(plans.get(index), ticker, progress)
                .exceptionallyCompose(failure -> CompletableFuture.failedFuture(
                        failure.getCause() instanceof IllegalArgumentException reason
                                ? refused(areas.get(index), reason)
                                : failure));
    }

    private InputException refused(NavigationArea area, IllegalArgumentException reason) {
        return new InputException(sceneFile, refusal(scene, area, String.valueOf(reason.getMessage())), reason);
    }

    /** Takes the plan's tiles from its own file, or else from those of the scene's earlier states. */
    private void readStored(MeshPlan plan) {
        Set<Long> wanted = tiles.missing(plan).stream().map(TilePlan::hash).collect(Collectors.toSet());
        if (wanted.isEmpty()) {
            return;
        }
        Path own = cache.file(plan.key());
        List<Path> files = cache.storedKeys().stream()
                .filter(key -> key.startsWith(plan.agentKey()))
                .map(cache::file)
                .sorted(Comparator.comparingLong(file ->
                        file.equals(own) ? Long.MIN_VALUE : -FileStamp.of(file).modifiedNanos()))
                .limit(MOST_FILES_SEARCHED)
                .toList();
        for (int i = 0; i < files.size() && !wanted.isEmpty(); i++) {
            try {
                for (StoredTile tile : NavigationFile.read(files.get(i)).tiles()) {
                    if (wanted.remove(tile.hash())) {
                        tiles.add(tile);
                    }
                }
            } catch (InputException damaged) {
                // Its tiles are built again.
            }
        }
    }

    /** Returns the colliders near an area that never move or vanish. */
    private static List<Fixture> fixtures(SceneGraph scene, Colliders colliders, NavigationArea area) {
        Map<String, Boolean> arePlants = new HashMap<>();
        return colliders.within(MeshPlan.reach(area.agent(), area.box(), colliders.bounds())).stream()
                .filter(found -> !found.changes())
                .map(found -> new Fixture(
                        found.placed(),
                        arePlants.computeIfAbsent(
                                found.nodeId(), id -> isPlant(scene.node(id).orElseThrow()))))
                .toList();
    }

    private static boolean isPlant(SceneNode node) {
        return node.solidity().fit() == Fit.PLANT
                || node.content() instanceof AnimatedObject copies
                        && !copies.liveliness().equals(Liveliness.NONE);
    }

    private static String refusal(SceneGraph scene, NavigationArea area, String reason) {
        return "'" + scene.node(area.id()).orElseThrow().name() + "' is not baked: " + reason;
    }
}
