package org.diorama.scene.light;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.assets.light.DistanceField;
import org.diorama.assets.light.FieldBaker;
import org.diorama.assets.light.FieldFile;
import org.diorama.assets.light.FieldShape;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.graph.Illumination;
import org.diorama.graph.SceneGraph;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.compile.CompileContext;

/** Bakes distance fields into a scene's {@link BakeCache}. The next compilation finds them there. */
public final class FieldBakes {
    private FieldBakes() {}

    /** Returns the scene with those of its fields that are baked already. */
    public static SceneGraph attach(SceneGraph scene, CompileContext context) {
        Map<FieldShape, String> hashes = new HashMap<>();
        scene.illumination()
                .shapesFor(scene.objects())
                .forEach(shape -> hashes.put(shape, context.cached(String.class, shape, shape::hash)));
        BakeCache cache = cache(context.sceneFile(), hashes.values().stream());
        cache.keepExisting();
        Map<FieldShape, DistanceField> baked = new HashMap<>();
        hashes.forEach((shape, hash) -> cache.load(hash, DistanceField.class, FieldFile::read, context)
                .ifPresent(field -> baked.put(shape, field)));
        return baked.isEmpty() ? scene : scene.withFields(baked);
    }

    /** Returns the shapes that need a field and have none. */
    public static List<FieldShape> missing(SceneGraph scene) {
        Illumination light = scene.illumination();
        return light.shapesFor(scene.objects()).stream()
                .filter(shape -> !light.fields().containsKey(shape))
                .toList();
    }

    /** Returns the scene with all its fields. It bakes the missing ones in memory, and waits for that. */
    public static SceneGraph completed(SceneGraph scene, Progress progress) {
        Map<FieldShape, DistanceField> fields =
                new HashMap<>(scene.illumination().fields());
        missing(scene).forEach(shape -> fields.put(shape, FieldBaker.bake(shape, progress)));
        return scene.withFields(fields);
    }

    /** Bakes and writes the missing fields, and waits for that. */
    public static void bake(SceneGraph scene, Path sceneFile, Progress progress) {
        BakeCache cache = cache(scene, sceneFile);
        List<FieldShape> shapes = missing(scene);
        for (int i = 0; i < shapes.size(); i++) {
            store(cache, shapes.get(i), FieldBaker.bake(shapes.get(i), progress.share(i, shapes.size())));
        }
    }

    /** @param tickerThread runs work on the ticker's thread */
    public static CompletableFuture<Void> bake(
            SceneGraph scene, Path sceneFile, EditorTicker ticker, Executor tickerThread, Progress progress) {
        List<FieldShape> shapes = missing(scene);
        CompletableFuture<BakeCache> cache = CompletableFuture.supplyAsync(() -> cache(scene, sceneFile));
        CompletableFuture<Void> all = CompletableFuture.completedFuture(null);
        for (int i = 0; i < shapes.size(); i++) {
            FieldShape shape = shapes.get(i);
            Progress part = progress.share(i, shapes.size());
            all = all.thenApplyAsync(done -> new FieldBaker(shape))
                    .thenComposeAsync(baker -> baker.start(ticker, part), tickerThread)
                    .thenAcceptBothAsync(cache, (field, files) -> store(files, shape, field));
        }
        return all;
    }

    private static BakeCache cache(Path sceneFile, Stream<String> hashes) {
        return new BakeCache(sceneFile, "field", hashes.collect(Collectors.toSet()));
    }

    private static BakeCache cache(SceneGraph scene, Path sceneFile) {
        return cache(
                sceneFile,
                scene.illumination().shapesFor(scene.objects()).stream().map(FieldShape::hash));
    }

    private static void store(BakeCache cache, FieldShape shape, DistanceField field) {
        cache.store(shape.hash(), field, file -> FieldFile.write(file, field));
    }
}
