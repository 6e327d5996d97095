package org.diorama.scene.mesh;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.diorama.assets.detail.BakedLevels;
import org.diorama.assets.detail.LevelShape;
import org.diorama.assets.light.DistanceField;
import org.diorama.assets.light.FieldShape;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.graph.SceneGraph;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.compile.CompileContext;
import org.eclipse.jdt.annotation.NonNull;

/**
 * Bakes one kind of thing for the meshes of a scene, into its {@link BakeCache}. The next compilation finds them there.
 *
 * @param <S> all about a mesh that the result depends on
 * @param <V> the result
 */
public abstract sealed class MeshBakes<S, V> permits FieldBakes, LevelBakes {
    public static final MeshBakes<FieldShape, DistanceField> FIELDS = new FieldBakes();
    public static final MeshBakes<LevelShape, BakedLevels> LEVELS = new LevelBakes();
    public static final List<MeshBakes<?, ?>> ALL = List.of(LEVELS, FIELDS);

    private final String label;
    private final String extension;
    private final Class<V> type;

    MeshBakes(String label, String extension, Class<V> type) {
        this.label = label;
        this.extension = extension;
        this.type = type;
    }

    /** Returns the shapes that the scene needs a result for, and has none. */
    public abstract List<S> missing(SceneGraph scene);

    /** Returns the shapes that the scene needs a result for, whether it has one or not. */
    abstract List<S> needed(SceneGraph scene);

    abstract SceneGraph with(SceneGraph scene, Map<S, V> baked);

    abstract String hash(@NonNull S shape);

    /** Prepares a bake on a worker, and returns what starts it on the ticker's thread. */
    abstract BiFunction<EditorTicker, Progress, CompletableFuture<V>> baker(@NonNull S shape);

    abstract @NonNull V read(Path file, @NonNull S shape) throws InputException;

    abstract void write(Path file, @NonNull V baked) throws InputException;

    /** Returns what users call the results, in lower case. */
    public String label() {
        return label;
    }

    /** Returns the scene with those of its results that are baked already. */
    public SceneGraph attach(SceneGraph scene, CompileContext context) {
        Map<S, String> hashes = new HashMap<>();
        needed(scene).forEach(shape -> hashes.put(shape, context.cached(String.class, shape, () -> hash(shape))));
        BakeCache cache = new BakeCache(context.sceneFile(), extension, Set.copyOf(hashes.values()));
        cache.keepExisting();
        Map<S, V> baked = new HashMap<>();
        hashes.forEach((shape, hash) -> cache.load(hash, type, file -> read(file, shape), context)
                .ifPresent(result -> baked.put(shape, result)));
        return baked.isEmpty() ? scene : with(scene, baked);
    }

    /** Returns the scene as a picture or an export needs it. It bakes what is missing in memory, and waits for that. */
    public SceneGraph completed(SceneGraph scene, Progress progress) {
        return completed(scene, missing(scene), progress);
    }

    final SceneGraph completed(SceneGraph scene, List<S> shapes, Progress progress) {
        Map<S, V> baked = new HashMap<>();
        shapes.forEach(shape -> baked.put(shape, await(shape, progress)));
        return baked.isEmpty() ? scene : with(scene, baked);
    }

    /** Bakes and writes the missing results, and waits for that. */
    public void bake(SceneGraph scene, Path sceneFile, Progress progress) {
        bake(scene, missing(scene), sceneFile, progress);
    }

    /** Bakes and writes those of the missing results that an output needs, and returns whether there were any. */
    public boolean bakeForOutputs(SceneGraph scene, Path sceneFile, Progress progress) {
        List<S> shapes = missingInOutputs(scene);
        if (!shapes.isEmpty()) {
            bake(scene, shapes, sceneFile, progress);
        }
        return !shapes.isEmpty();
    }

    List<S> missingInOutputs(SceneGraph scene) {
        return missing(scene);
    }

    private void bake(SceneGraph scene, List<S> shapes, Path sceneFile, Progress progress) {
        BakeCache cache = cache(scene, sceneFile);
        for (int i = 0; i < shapes.size(); i++) {
            store(cache, shapes.get(i), await(shapes.get(i), progress.share(i, shapes.size())));
        }
    }

    /** @param tickerThread runs work on the ticker's thread */
    public CompletableFuture<Void> bake(
            SceneGraph scene, Path sceneFile, EditorTicker ticker, Executor tickerThread, Progress progress) {
        CompletableFuture<BakeCache> cache = CompletableFuture.supplyAsync(() -> cache(scene, sceneFile));
        CompletableFuture<Void> all = CompletableFuture.completedFuture(null);
        List<S> shapes = missing(scene);
        for (int i = 0; i < shapes.size(); i++) {
            @NonNull S shape = shapes.get(i);
            Progress part = progress.share(i, shapes.size());
            all = all.thenApplyAsync(done -> baker(shape))
                    .thenComposeAsync(baker -> baker.apply(ticker, part), tickerThread)
                    .thenAcceptBothAsync(cache, (baked, files) -> store(files, shape, baked));
        }
        return all;
    }

    private @NonNull V await(@NonNull S shape, Progress progress) {
        return EditorTicker.await(ticker -> baker(shape).apply(ticker, progress), progress);
    }

    private BakeCache cache(SceneGraph scene, Path sceneFile) {
        return new BakeCache(
                sceneFile, extension, needed(scene).stream().map(this::hash).collect(Collectors.toSet()));
    }

    private void store(BakeCache cache, @NonNull S shape, @NonNull V baked) {
        cache.store(hash(shape), baked, file -> write(file, baked));
    }
}
